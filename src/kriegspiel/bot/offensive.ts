import { best, total } from '../../bots/scoring.js';
import { enemiesBeside, isAtPeace } from '../combat/engagement.js';
import { defenceMultiplier } from '../combat/strength.js';
import type { Action, Lookups } from '../model/game.js';
import type { Unit } from '../model/pieces.js';
import { isFreeToMarch } from '../movement/reach.js';
import { isInForce, termsOf } from '../optional/hooks.js';
import { logisticsOf } from '../optional/supply/lines.js';
import { logisticUnits } from '../optional/supply/logistic-units.js';
import { closeCf, garrisonOf, totalCloseCf } from '../units.js';
import { isOnGuard } from './posts.js';

/** The odds to attack at, and those beyond which more units add nothing. */
const WORTHWHILE = 2;
const AMPLE = 3;

interface Approach {
  readonly move: Action<'move'>;
  readonly unit: Unit;
  readonly cell: number;
}

function isSustained(lookups: Lookups, cell: number): boolean {
  if (!isInForce(lookups, logisticUnits)) return true;
  const { range } = termsOf(lookups, logisticUnits);
  return logisticsOf(lookups, lookups.state.toMove).some(
    ({ at }) => lookups.board.distance(cell, lookups.cell(at)) <= range,
  );
}

/** The moves that bring a unit next to exactly one enemy hex, by that hex. */
function approachesOf(lookups: Lookups, moves: readonly Action<'move'>[]): Map<number, Approach[]> {
  const zone = lookups.zoneAgainst(lookups.state.toMove);
  const approaches = new Map<number, Approach[]>();
  for (const move of moves) {
    const cell = lookups.cell(move.to);
    if (!zone[cell]) continue;
    const [target, other] = enemiesBeside(lookups, cell);
    if (target === undefined || other !== undefined || !isSustained(lookups, cell)) continue;
    const unit = lookups.unit(move.unit);
    if (isOnGuard(lookups, unit)) continue;
    const approach = { move, unit, cell };
    if (!approaches.get(target)?.push(approach)) approaches.set(target, [approach]);
  }
  return approaches;
}

function defenceOf(lookups: Lookups, target: number): number {
  const defence = (unit: Unit) => closeCf(lookups.rules, unit) * defenceMultiplier(lookups, unit);
  return total(garrisonOf(lookups, target), defence);
}

/** The attacker's units that face a hex and no other. */
function unitsFacing(lookups: Lookups, target: number): Unit[] {
  return lookups.board
    .neighbours(target)
    .filter(
      (cell) =>
        !lookups.holdsEnemyOf(lookups.state.toMove, cell) &&
        enemiesBeside(lookups, cell).length === 1,
    )
    .flatMap((cell) => garrisonOf(lookups, cell));
}

/** Whether a unit is part of an attack that is strong enough already. */
export function isWellEngaged(lookups: Lookups, unit: Unit): boolean {
  const cell = lookups.cell(unit.at);
  const [target, other] = enemiesBeside(lookups, cell);
  if (target === undefined || other !== undefined || !isSustained(lookups, cell)) return false;
  return (
    totalCloseCf(lookups, unitsFacing(lookups, target)) >= WORTHWHILE * defenceOf(lookups, target)
  );
}

/** Gathers the strongest units round a hex, from opposite sides so as to cut off its retreat. */
function planAttack(lookups: Lookups, target: number, approaches: readonly Approach[]) {
  const facing = unitsFacing(lookups, target);
  const defence = Math.max(1, defenceOf(lookups, target));
  const taken = facing.map(({ at }) => lookups.cell(at));
  const plan: Approach[] = [];
  const odds = () => totalCloseCf(lookups, [...facing, ...plan.map(({ unit }) => unit)]) / defence;
  while (odds() < AMPLE) {
    const hasRoom = (cell: number) =>
      plan.filter((other) => other.cell === cell).length <
      Math.max(1, lookups.rules.stackingLimit - garrisonOf(lookups, cell).length);
    const open = approaches.filter(
      ({ unit, cell }) =>
        !facing.includes(unit) && !plan.some((other) => other.unit === unit) && hasRoom(cell),
    );
    const spread = (cell: number) =>
      Math.min(2, ...taken.map((other) => lookups.board.distance(cell, other)));
    const next = best(open, ({ unit, cell }) => closeCf(lookups.rules, unit) + spread(cell) / 4);
    if (!next) break;
    plan.push(next);
    taken.push(next.cell);
  }
  const isBegun = facing.some((unit) => !isFreeToMarch(unit));
  const isCity = lookups.board.terrain[target] === 'city';
  const merit = Math.min(odds(), AMPLE) + (isBegun ? 10 : 0) + (isCity ? 2 : 0) - plan.length / 10;
  return { move: plan[0]?.move, merit: odds() >= WORTHWHILE || isBegun ? merit : 0 };
}

/** The next move of the most promising attack, if there is one worth making. */
export function nextAssault(
  lookups: Lookups,
  moves: readonly Action<'move'>[],
): Action<'move'> | undefined {
  if (isAtPeace(lookups)) return undefined;
  const plans = [...approachesOf(lookups, moves)].map(([target, approaches]) =>
    planAttack(lookups, target, approaches),
  );
  return best(plans, ({ move, merit }) => (move ? merit : 0), 0)?.move;
}
