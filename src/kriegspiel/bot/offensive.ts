import { best } from '../../bots/scoring.js';
import { enemiesBeside, isAtPeace } from '../combat/engagement.js';
import { defenceMultiplier } from '../combat/strength.js';
import { mayAttack } from '../house.js';
import type { Action, Lookups } from '../model/game.js';
import type { Unit } from '../model/pieces.js';
import { isFreeToMarch } from '../movement/reach.js';
import { isInForce, termsOf } from '../optional/hooks.js';
import { logisticsOf } from '../optional/supply/lines.js';
import { logisticUnits } from '../optional/supply/logistic-units.js';
import { garrisonOf } from '../units.js';
import { isOnGuard } from './posts.js';
import { strengthAgainst } from './strengths.js';

/** The odds to attack at, and those beyond which more units add nothing. */
const WORTHWHILE = 2;
const AMPLE = 3;

interface Approach {
  readonly move: Action<'move'>;
  readonly unit: Unit;
  readonly cell: number;
  /** The unit as it would stand after the move. */
  readonly arrived: Unit;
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
    const arrived = { ...unit, at: move.to };
    if (!mayAttack(lookups, arrived, target, 'attack')) continue;
    const approach = { move, unit, cell, arrived };
    if (!approaches.get(target)?.push(approach)) approaches.set(target, [approach]);
  }
  return approaches;
}

const attackOn = (lookups: Lookups, target: number, attackers: readonly Unit[]): number =>
  strengthAgainst(lookups, 'attack', attackers, garrisonOf(lookups, target));

const defenceOf = (lookups: Lookups, target: number, attackers: readonly Unit[]): number =>
  strengthAgainst(lookups, 'defence', garrisonOf(lookups, target), attackers, defenceMultiplier);

/** The attacker's units that face a hex and no other. */
function unitsFacing(lookups: Lookups, target: number): Unit[] {
  return lookups.board
    .neighbours(target)
    .filter(
      (cell) =>
        !lookups.holdsEnemyOf(lookups.state.toMove, cell) &&
        enemiesBeside(lookups, cell).length === 1,
    )
    .flatMap((cell) => garrisonOf(lookups, cell))
    .filter((unit) => mayAttack(lookups, unit, target, 'attack'));
}

/** Whether a unit is part of an attack that is strong enough already. */
export function isWellEngaged(lookups: Lookups, unit: Unit): boolean {
  const cell = lookups.cell(unit.at);
  const [target, other] = enemiesBeside(lookups, cell);
  if (target === undefined || other !== undefined || !isSustained(lookups, cell)) return false;
  if (!mayAttack(lookups, unit, target, 'attack')) return false;
  const facing = unitsFacing(lookups, target);
  return attackOn(lookups, target, facing) >= WORTHWHILE * defenceOf(lookups, target, facing);
}

/** Gathers the strongest units round a hex, from opposite sides so as to cut off its retreat. */
function planAttack(lookups: Lookups, target: number, approaches: readonly Approach[]) {
  const facing = unitsFacing(lookups, target);
  const taken = facing.map(({ at }) => lookups.cell(at));
  const plan: Approach[] = [];
  const odds = () => {
    const attackers = [...facing, ...plan.map(({ arrived }) => arrived)];
    if (attackers.length === 0) return 0;
    return (
      attackOn(lookups, target, attackers) / Math.max(1, defenceOf(lookups, target, attackers))
    );
  };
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
    const next = best(
      open,
      ({ arrived, cell }) => attackOn(lookups, target, [arrived]) + spread(cell) / 4,
    );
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
