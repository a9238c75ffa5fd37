import { lookupsOf } from '../lookups.js';
import type { CampaignFrame } from '../model/frames.js';
import { kindOf } from '../model/names.js';
import type { Campaign } from '../model/state.js';

type Kind = CampaignFrame['kind'];

/** §11.11 What each kind of frame may lie on, and so be followed by. */
const FOLLOWED_BY: Record<Kind, readonly Kind[]> = {
  season: [],
  'national-morale': ['season'],
  rosters: ['national-morale', 'held-battle', 'end-of-season'],
  survey: ['rosters'],
  'order-roll': ['season'],
  'draw-order': ['season'],
  'campaign-cards': ['season'],
  'held-battle': ['campaign-cards'],
  attempt: ['held-battle'],
  'card-bid': ['held-battle'],
  opposition: ['held-battle'],
  'battle-card': ['held-battle'],
  plan: ['held-battle', 'rosters'],

  engagement: ['season'],
  'set-up-roll': ['season'],
  'take-field': ['season'],
  entries: ['take-field'],
  'squares-roll': ['entries'],
  'deployment-order': ['entries'],
  'squares-order': ['deployment-order'],
  squares: ['deployment-order'],
  strength: ['squares-roll'],
  'terrain-works': ['strength'],
  'terrain-classes': ['terrain-works'],
  orientation: ['terrain-works'],
  battlefield: ['orientation'],
  'operational-initiative': ['battlefield'],
  'off-board': ['operational-initiative'],
  battle: ['season'],
  report: ['season'],

  'end-of-season': ['season'],
  'shift-front': ['rosters'],
  checks: ['rosters', 'shift-front'],
  discretion: ['checks'],
  'commander-fate': ['discretion'],
};

/** The frames that tell the phase. */
const PHASES: Partial<Record<Kind, Campaign['phase']>> = {
  survey: 'preparation',
  'order-roll': 'campaign',
  'draw-order': 'campaign',
  'campaign-cards': 'campaign',
  engagement: 'battle-set-up',
  'set-up-roll': 'battle-set-up',
  'take-field': 'battle-set-up',
  battle: 'battle',
  report: 'battle',
  'end-of-season': 'aftermath',
  'shift-front': 'aftermath',
  checks: 'aftermath',
};

const FIGHTING: readonly Kind[] = ['take-field', 'battle', 'report'];

export function* sequence({ rules, stack, phase, engagement, battle, result }: Campaign) {
  const kinds = stack.map(({ kind }) => kind);
  if (kinds[0] !== 'season') yield 'the campaign has no season to go on with.';
  for (const [index, kind] of kinds.entries()) {
    const next = kinds[index - 1];
    if (next && !FOLLOWED_BY[kind].includes(next)) yield `"${next}" cannot come after "${kind}".`;
    if ((PHASES[kind] ?? phase) !== phase) yield `"${kind}" has no place in the phase "${phase}".`;
  }
  const isAtRest = phase === 'preparation' || phase === 'campaign' || result !== null;
  if (!isAtRest && !kinds.some((kind) => PHASES[kind] === phase)) {
    yield `nothing is pending in the phase "${phase}".`;
  }
  if (
    kinds.some((kind) => FIGHTING.includes(kind)) !== (engagement !== null) ||
    kinds.includes('battle') !== (battle !== null) ||
    kinds.includes(rules.battles === 'played' ? 'report' : 'battle')
  ) {
    yield 'the battle does not fit what is pending.';
  }
}

/** What the frames name is there to be acted on. */
export function* framesInHand(state: Campaign) {
  const lookups = lookupsOf(state);
  for (const frame of state.stack) {
    if ('card' in frame && frame.card === 'weather') yield 'nobody rolls for a Weather card.';
    if ('to' in frame) {
      const goals = kindOf(frame.card) === 'move' ? lookups.area.links : [null];
      if (!goals.some((goal) => goal === frame.to)) yield 'the card in hand cannot lead there.';
    }
    if (frame.kind === 'commander-fate' && lookups.commanderOf(frame.player).die === null) {
      yield `${frame.player} has no commander to try.`;
    }
    if ('players' in frame && new Set(frame.players).size < frame.players.length) {
      yield 'a side is to roll twice.';
    }
  }
}
