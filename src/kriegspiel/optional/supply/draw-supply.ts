import { pieceById } from '../../../core/pieces.js';
import { proceed, theAttacker } from '../../agenda.js';
import { battleIn } from '../../combat/strength.js';
import type { FrameRules, Lookups, Referee } from '../../model/game.js';
import type { LogisticUnit, Unit } from '../../model/pieces.js';
import { checkChoice } from '../../refusals.js';
import { idsOf } from '../../units.js';
import { termsOf } from '../hooks.js';
import { logisticsOf } from './lines.js';
import { logisticUnits, sustainers } from './logistic-units.js';

/** Those in range of a unit, whatever lies between. */
function inRangeOf(lookups: Lookups, unit: Unit): LogisticUnit[] {
  const { range } = termsOf(lookups, logisticUnits);
  return logisticsOf(lookups, unit.player).filter(
    ({ at, isConverted }) =>
      !isConverted && lookups.board.distance(lookups.cell(at), lookups.cell(unit.at)) <= range,
  );
}

/** The logistic units that could sustain the battle. There is no choice if one is in use already. */
function suppliers(lookups: Lookups): string[] {
  const attackers = lookups.survivors(battleIn(lookups).attackers);
  const traced = attackers.flatMap((unit) => sustainers(lookups, unit));
  // The attackers had lines as the battles began. An attack is not free because one is cut since.
  const inReach = [
    ...new Set(traced.length > 0 ? traced : attackers.flatMap((unit) => inRangeOf(lookups, unit))),
  ];
  return inReach.some(({ isUsed }) => isUsed) ? [] : idsOf(inReach);
}

function sustain(referee: Referee, id: string | undefined): void {
  if (id !== undefined) pieceById(referee.game.logistics, id).isUsed = true;
  proceed(referee);
}

/** §20.2 One logistic unit sustains a battle, and any number of others in its reach. */
export const drawSupply: FrameRules<'draw-supply'> = {
  toAct: (lookups) => (suppliers(lookups).length > 1 ? theAttacker(lookups) : []),
  actions: {
    'draw-supply': {
      candidates: (lookups) => suppliers(lookups).map((unit) => ({ unit })),
      check: (lookups, { unit }) => checkChoice('§20.2', unit, suppliers(lookups)),
      effect: (_game, { unit }, referee) => sustain(referee, unit),
    },
  },
  resolve: (_game, referee) => sustain(referee, suppliers(referee.before)[0]),
};
