import * as c from '../../../core/codec/index.js';
import type { OptionalRule } from '../../../core/optional-rules.js';
import { routine, schedule } from '../../agenda.js';
import { cellsFacing, isAtPeace } from '../../combat/engagement.js';
import { stepsOfRetreat } from '../../combat/retreat.js';
import type { Survey, Umpire } from '../../model/game.js';
import { PLAYERS } from '../../model/names.js';
import type { Depot, LogisticUnit, Unit } from '../../model/pieces.js';
import { isStruck } from '../../movement/entry.js';
import { refuse } from '../../refusals.js';
import { earn } from '../../stocks.js';
import { optionalRule, termsOf, type Hooks } from '../hooks.js';
import { captureAfterBattle, captureOnTheWay } from './capture.js';
import { addDepot, reviewDepots } from './depots.js';
import { isolate } from './isolation.js';
import { logisticsInReach, removeLogistics, workingDepots } from './lines.js';

/** §19 An installation under a strike marker neither makes logistic units nor sends them out. */
export function activeDepots(survey: Survey): Depot[] {
  return workingDepots(survey, survey.state.toMove).filter(
    ({ hexes }) => !hexes.some((hex) => isStruck(survey, survey.cell(hex))),
  );
}

/** The logistic units that could sustain a unit's attack. */
export function sustainers(survey: Survey, unit: Unit): LogisticUnit[] {
  return logisticsInReach(survey, unit, termsOf(survey, logisticUnits).range).filter(
    ({ isConverted }) => !isConverted,
  );
}

/** The attacker's units that face the enemy, and that no logistic unit sustains. */
export function unsupplied(survey: Survey): Unit[] {
  if (isAtPeace(survey)) return [];
  return survey
    .unitsOf(survey.state.toMove)
    .filter(
      (unit) =>
        !unit.fortified &&
        cellsFacing(survey, unit).length > 0 &&
        sustainers(survey, unit).length === 0,
    );
}

/** They fall back one hex, steered by their owner. */
export function withdrawUnsupplied(umpire: Umpire): void {
  const survey = umpire.survey();
  const { toMove: player } = survey.state;
  const units = unsupplied(survey).map(({ id }) => ({ unit: id, distance: 1 }));
  schedule(umpire, ...stepsOfRetreat(survey, player, { kind: 'retreat', player, units }));
}

function endHalfTurn(umpire: Umpire): void {
  for (const { id } of umpire.read().logistics.filter(({ isUsed }) => isUsed)) {
    removeLogistics(umpire, id, 'spent');
  }
  for (const unit of umpire.game.logistics) {
    Object.assign(unit, { hasMoved: false, isConverted: false });
  }
  reviewDepots(umpire);
  isolate(umpire);
}

/** Installations make logistic units, which are the supply points, and which attacks use up. */
export const logisticUnits: OptionalRule<Hooks, 'logistic-units', { mf: number; range: number }> =
  optionalRule({
    id: 'logistic-units',
    title: 'Logistic units',
    section: '§20.2',
    parameters: {
      codec: c.object({ mf: c.integer(0, 100), range: c.integer(0, 100) }),
      defaults: { mf: 10, range: 3 },
    },
    hooks: () => ({
      muster(game) {
        for (const player of PLAYERS) {
          for (const hex of new Set(game.rules.maps[player].installations.supply)) {
            addDepot(game, player, [hex]);
          }
        }
      },
      prepare: (umpire) => earn(umpire, 'logistics', activeDepots(umpire.survey()).length),
      afterEntering: captureOnTheWay,
      beforeBattles: () => [routine('check-supply')],
      checkAttacker: (survey, unit) =>
        sustainers(survey, unit).length > 0
          ? null
          : refuse('no-supply-line', '§20.2', { unit: unit.id }),
      beforeTactics: () => [{ kind: 'draw-supply' }],
      afterRetreats: captureAfterBattle,
      atEndOfHalfTurn: endHalfTurn,
    }),
  });
