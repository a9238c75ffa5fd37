import type { Draft } from 'immer';
import { menu } from '../../core/engine/procedures.js';
import type { GameDraft, Pending, Procedure, Survey, Umpire } from '../model/game.js';
import type { Player } from '../model/names.js';
import type { Unit } from '../model/pieces.js';
import type { LossCause } from '../model/play.js';
import { refuse } from '../refusals.js';
import { loseCastings } from './units.js';

type Losses = Pending<'losses'>;

const idsOf = (units: readonly Unit[]): string[] => units.map(({ id }) => id);

/** Has a player take hits from some units, and from others once those are gone. */
export function inflict(
  game: GameDraft,
  player: Player,
  hits: number,
  cause: LossCause,
  units: readonly Unit[],
  others: readonly Unit[] = [],
): void {
  if (hits > 0) {
    game.stack.push({
      kind: 'losses',
      player,
      hits,
      units: idsOf(units),
      others: idsOf(others),
      cause,
      struck: [],
    });
  }
}

/** The units that the next hit may be taken from. */
function exposed(survey: Survey, { hits, units, others }: Losses): string[] {
  if (hits === 0) return [];
  const first = units.filter((id) => survey.find(id));
  return first.length > 0 ? first : others.filter((id) => survey.find(id));
}

function strike(umpire: Umpire, frame: Draft<Losses>, id: string, hits: number): void {
  frame.hits -= hits;
  if (!frame.struck.includes(id)) frame.struck.push(id);
  loseCastings(umpire, id, hits, frame.cause);
}

/** Basic G: the owner picks the units that were most exposed. Those in a zone that guns have hit check morale. */
export const losses: Procedure<'losses'> = {
  toAct: (survey, frame) => (exposed(survey, frame).length > 1 ? [frame.player] : []),
  orders: {
    'take-loss': {
      candidates: (survey, player, frame) => [
        menu(exposed(survey, frame), (unit) => ({ type: 'take-loss', player, unit })),
      ],
      check(survey, { unit }, frame) {
        const units = exposed(survey, frame);
        const rule = frame.cause === 'melee' ? '§Assault.D' : '§Basic.G';
        return units.includes(unit) ? null : refuse('not-exposed', rule, { unit, exposed: units });
      },
      effect: (umpire, { unit }, _survey, frame) => strike(umpire, frame, unit, 1),
    },
  },
  resolve(umpire, frame) {
    const survey = umpire.survey();
    const [id] = exposed(survey, frame);
    if (id !== undefined) {
      return strike(umpire, frame, id, Math.min(frame.hits, survey.unit(id).castings));
    }
    umpire.game.stack.pop();
    if (frame.cause === 'artillery') {
      umpire.game.stack.push({ kind: 'morale', units: [...frame.struck] });
    }
  },
};
