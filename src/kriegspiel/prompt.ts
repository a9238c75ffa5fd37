import { passChance } from '../core/combat/rolls.js';
import { required } from '../core/errors.js';
import type { Prompt } from '../core/prompt-facts.js';
import { createRandom } from '../core/random.js';
import { isAtPeace } from './combat/engagement.js';
import { knownState } from './knowledge/determinize.js';
import type { Frame } from './model/frames.js';
import type { LookUp } from './model/game.js';
import { opponentOf, PLAYERS } from './model/names.js';
import type { Unit } from './model/pieces.js';
import type { KriegspielView } from './model/state.js';
import { isInForce } from './optional/hooks.js';
import { previewStrike } from './optional/nuclear/abm.js';
import { FURTHER_HEXES } from './optional/nuclear/impact.js';
import { isMarked, MARKERS, markersFor, WIDEST_SPREAD } from './optional/nuclear/strike.js';
import { isBound } from './optional/peace/deals.js';
import { solitairePeace } from './optional/peace/peace-negotiations.js';
import { alternatePow } from './optional/prisoners/alternate.js';
import { breakRoll } from './optional/prisoners/prison-break.js';
import { BATTLE_PROMPTS, type Prompts } from './prompt-battle.js';
import { ask, type KriegspielPrompt } from './prompt-messages.js';
import { openPreparations } from './sequence/phases.js';
import { unitsToDeploy } from './setup/deployment.js';
import { isBegun } from './setup/first-move.js';
import { stockOf } from './stocks.js';
import { poolOf } from './units.js';

type Decision = Exclude<Frame['kind'], 'routine'>;

const mayStillMove = ({ activity, fortified }: Unit): boolean =>
  !fortified && activity !== 'moved' && activity !== 'spent';

const PROMPTS: Prompts<Decision> = {
  ...BATTLE_PROMPTS,

  'choose-edge'(_lookups, frame) {
    if (!isBegun(frame)) return ask('toss-for-map', {});
    return frame.offered ? ask('join-edge', { offered: frame.offered }) : ask('offer-edge', {});
  },

  deployment(lookups, frame, player) {
    if (!isBegun(frame)) return ask('toss-for-deployment', {});
    const left = unitsToDeploy(lookups, player);
    const camp = isInForce(lookups, alternatePow) && !lookups.state.factions[player].sites.camp;
    if (left > 0) return ask('deploy', { left, camp, isSecret: frame.manner === 'secret' });
    if (camp) return ask('place-camp', {});
    return ask('end-deployment', { mayFortify: lookups.rules.fortification !== null });
  },

  preparation: (lookups, frame, player) =>
    ask('prepare', {
      open: openPreparations(lookups, frame),
      replacementFactors: stockOf(lookups, player, 'replacementFactors'),
      replacementUnits: stockOf(lookups, player, 'replacementUnits'),
      standDowns: lookups.state.deals.filter(({ id }) => frame.standDowns?.includes(id)).length,
    }),

  'prison-break'(lookups, { hasFailed }, player) {
    const { camp } = lookups.state.factions[opponentOf(player)].sites;
    const about = { cells: camp ? [camp] : [] };
    if (hasFailed) return ask('lose-prisoner', {}, about);
    const prisoners = poolOf(lookups, player, 'prisoner').length;
    return ask('break-out', { prisoners, chance: passChance(breakRoll(lookups)) }, about);
  },

  movement(lookups, _frame, player) {
    const reinforcements = stockOf(lookups, player, 'reinforcements');
    if (isBound(lookups, player, 'no-manoeuvres')) return ask('stand-still', { reinforcements });
    const unmoved = lookups.unitsOf(player).filter(mayStillMove).length;
    if (isBound(lookups, player, 'withdraw')) return ask('withdraw', { unmoved });
    return ask('move', { unmoved, reinforcements, isAtPeace: isAtPeace(lookups) });
  },

  spoils(_lookups, frame) {
    const [hexes, { captor }] = [[...new Set(frame.hexes)], frame];
    const about = { cells: hexes, pieces: captor === null ? [] : [captor] };
    return ask('convert', { hexes, haltsCaptor: captor !== null }, about);
  },

  strikes: (lookups, _frame, player) =>
    ask('launch', {
      rocket: stockOf(lookups, player, 'rocket'),
      icbm: stockOf(lookups, player, 'icbm'),
    }),

  strike(lookups, frame, player) {
    const { weapon, marked } = frame;
    if (!isMarked(frame)) {
      const facts = { weapon, left: MARKERS - marked.length, spread: WIDEST_SPREAD };
      return ask('mark-strike', facts, { cells: marked });
    }
    const hexes = markersFor(lookups, player, frame);
    const code = player === lookups.state.toMove ? 'aim-strike' : 'intercept-strike';
    return ask(code, { weapon, hexes }, { cells: hexes });
  },

  'open-strike'(lookups, { weapon, target }, player) {
    if (!target) return ask('aim-openly', { weapon });
    const { probability: chance, eliminated } = previewStrike(lookups, target, 0);
    const facts = { weapon, target, chance, held: stockOf(lookups, player, 'abmPoints') };
    return ask('spend-abm', facts, { cells: [target], pieces: eliminated });
  },

  fallout(_lookups, { centre, struck }) {
    const left = FURTHER_HEXES - struck.length;
    return ask('spread-strike', { centre, left }, { cells: [centre, ...struck] });
  },

  talks: (lookups, _frame, player) =>
    player === lookups.state.toMove
      ? ask('make-offer', { isRolled: isInForce(lookups, solitairePeace) })
      : ask('counter-offer', {}),

  'best-counter-offer': (_lookups, { offer }) => ask('best-counter-offer', { offer }),

  release: (_lookups, { factors }) => ask('release', { factors }),
};

function promptFor<Kind extends Decision>(
  view: KriegspielView,
  kind: Kind,
  frame: Frame<Kind>,
  lookUp: LookUp,
) {
  const player = required(PLAYERS.find((each) => each === view.viewer));
  return PROMPTS[kind](lookUp(knownState(view, createRandom(0))), frame, player);
}

/** What a faction that is to act must decide, and what is at stake. */
export function prompt(view: KriegspielView, lookUp: LookUp): Prompt<KriegspielPrompt> | string {
  const { decision } = view;
  if (!decision || decision.kind === 'routine') return 'There is nothing to decide.';
  return promptFor(view, decision.kind, decision, lookUp);
}
