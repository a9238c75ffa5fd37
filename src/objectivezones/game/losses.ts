import type { Draft } from 'immer';
import { menu } from '../../core/engine/menus.js';
import type { FrameOf, FrameRules, GameDraft, Referee } from '../model/game.js';
import type { Player } from '../model/names.js';
import type { Unit } from '../model/pieces.js';
import type { LossCause } from '../model/play.js';
import { refuse } from '../refusals.js';
import type { Lookups } from './lookups.js';
import { loseCastings } from './units.js';

type Losses = FrameOf<'losses'>;

const idsOf = (units: readonly Unit[]): string[] => units.map(({ id }) => id);

/** Has a player take hits from some units, and from others once those are gone. */
export function inflict(
  game: GameDraft,
  player: Player,
  hits: number,
  cause: LossCause,
  exposed: readonly Unit[],
  sheltered: readonly Unit[] = [],
): void {
  if (hits === 0) return;
  const [units, others] = [idsOf(exposed), idsOf(sheltered)];
  game.stack.push({ kind: 'losses', player, hits, units, others, cause, struck: [] });
}

/** The units that the next hit may be taken from. */
export function nextVictims(lookups: Lookups, { hits, units, others }: Losses): string[] {
  if (hits === 0) return [];
  const first = units.filter((id) => lookups.find(id));
  return first.length > 0 ? first : others.filter((id) => lookups.find(id));
}

function strike(referee: Referee, frame: Draft<Losses>, id: string, hits: number): void {
  frame.hits -= hits;
  if (!frame.struck.includes(id)) frame.struck.push(id);
  loseCastings(referee, id, hits, frame.cause);
}

/** Basic G: the owner picks the units that were most exposed. Those in a zone that guns have hit check morale. */
export const losses: FrameRules<'losses'> = {
  toAct: (lookups, frame) => (nextVictims(lookups, frame).length > 1 ? [frame.player] : []),
  actions: {
    'take-loss': {
      candidates: (lookups, player, frame) => [
        menu(nextVictims(lookups, frame), (unit) => ({ type: 'take-loss', player, unit })),
      ],
      check(lookups, { unit }, frame) {
        const units = nextVictims(lookups, frame);
        const rule = frame.cause === 'melee' ? '§Assault.D' : '§Basic.G';
        return units.includes(unit) ? null : refuse('not-exposed', rule, { unit, exposed: units });
      },
      effect: (_game, { unit }, referee, frame) => strike(referee, frame, unit, 1),
    },
  },
  resolve(game, referee, frame) {
    const lookups = referee.before;
    const [id] = nextVictims(lookups, frame);
    if (id !== undefined) {
      return strike(referee, frame, id, Math.min(frame.hits, lookups.unit(id).castings));
    }
    game.stack.pop();
    if (frame.cause === 'artillery') {
      game.stack.push({ kind: 'morale', units: [...frame.struck] });
    }
  },
};
