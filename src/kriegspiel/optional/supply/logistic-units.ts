import * as c from '../../../core/codec/index.js';
import type { OptionalRule } from '../../../core/optional-rules.js';
import { routine, schedule } from '../../agenda.js';
import { cellsFacing, isAtPeace } from '../../combat/engagement.js';
import { stepsOfRetreat } from '../../combat/retreat.js';
import type { Hooks, Lookups, Referee } from '../../model/game.js';
import { PLAYERS } from '../../model/names.js';
import type { Depot, LogisticUnit, Unit } from '../../model/pieces.js';
import { isStruck } from '../../movement/entry.js';
import { refuse } from '../../refusals.js';
import { earn } from '../../stocks.js';
import { optionalRule, termsOf } from '../hooks.js';
import { captureAfterBattle, captureOnTheWay } from './capture.js';
import { addDepot, reviewDepots } from './depots.js';
import { isolate } from './isolation.js';
import { logisticsInReach, removeLogistics, workingDepots } from './lines.js';

/** §19 An installation under a strike marker neither makes logistic units nor sends them out. */
export function activeDepots(lookups: Lookups): Depot[] {
  return workingDepots(lookups, lookups.state.toMove).filter(
    ({ hexes }) => !hexes.some((hex) => isStruck(lookups, lookups.cell(hex))),
  );
}

/** The logistic units that could sustain a unit's attack. */
export function sustainers(lookups: Lookups, unit: Unit): LogisticUnit[] {
  return logisticsInReach(lookups, unit, termsOf(lookups, logisticUnits).range).filter(
    ({ isConverted }) => !isConverted,
  );
}

/** The attacker's units that face the enemy, and that no logistic unit sustains. */
export function unsupplied(lookups: Lookups): Unit[] {
  if (isAtPeace(lookups)) return [];
  const isInContact = (unit: Unit) => !unit.fortified && cellsFacing(lookups, unit).length > 0;
  return lookups
    .unitsOf(lookups.state.toMove)
    .filter((unit) => isInContact(unit) && sustainers(lookups, unit).length === 0);
}

/** They fall back one hex, steered by their owner. */
export function withdrawUnsupplied(referee: Referee): void {
  const lookups = referee.lookups();
  const { toMove: player } = lookups.state;
  const units = unsupplied(lookups).map(({ id }) => ({ unit: id, distance: 1 }));
  schedule(referee, ...stepsOfRetreat(lookups, player, { kind: 'retreat', player, units }));
}

function endHalfTurn(referee: Referee): void {
  for (const { id } of referee.read().logistics.filter(({ isUsed }) => isUsed)) {
    removeLogistics(referee, id, 'spent');
  }
  for (const unit of referee.game.logistics) {
    Object.assign(unit, { hasMoved: false, isConverted: false });
  }
  reviewDepots(referee);
  isolate(referee);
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
      prepare: (referee) => earn(referee, 'logistics', activeDepots(referee.lookups()).length),
      afterEntering: captureOnTheWay,
      beforeBattles: () => [routine('check-supply')],
      checkAttacker: (lookups, unit) =>
        sustainers(lookups, unit).length > 0
          ? null
          : refuse('no-supply-line', '§20.2', { unit: unit.id }),
      beforeTactics: () => [{ kind: 'draw-supply' }],
      afterRetreats: captureAfterBattle,
      atEndOfHalfTurn: endHalfTurn,
    }),
  });
