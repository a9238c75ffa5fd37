import { defenceMultiplier } from '../combat/strength.js';
import type { Action, Survey } from '../model/game.js';
import type { Unit } from '../model/pieces.js';
import { isFreeToMarch } from '../movement/reach.js';
import { isInForce, termsOf } from '../optional/hooks.js';
import { logisticsOf } from '../optional/supply/lines.js';
import { logisticUnits } from '../optional/supply/logistic-units.js';
import { closeCf, garrisonOf } from '../units.js';
import { best } from '../../bots/scoring.js';
import { isOnGuard } from './posts.js';

/** The odds to attack at, and those beyond which more units add nothing. */
const WORTHWHILE = 2;
const AMPLE = 3;

interface Approach {
  readonly move: Action<'move'>;
  readonly unit: Unit;
  readonly cell: number;
}

function enemiesBeside(survey: Survey, cell: number): number[] {
  return survey.board
    .neighbours(cell)
    .filter((other) => survey.holdsEnemyOf(survey.state.toMove, other));
}

function isSustained(survey: Survey, cell: number): boolean {
  if (!isInForce(survey, logisticUnits)) return true;
  const { range } = termsOf(survey, logisticUnits);
  return logisticsOf(survey, survey.state.toMove).some(
    ({ at }) => survey.board.distance(cell, survey.cell(at)) <= range,
  );
}

/** The moves that bring a unit next to exactly one enemy hex, by that hex. */
function approachesOf(survey: Survey, moves: readonly Action<'move'>[]): Map<number, Approach[]> {
  const zone = survey.zoneAgainst(survey.state.toMove);
  const approaches = new Map<number, Approach[]>();
  for (const move of moves) {
    const cell = survey.cell(move.to);
    const [target, other] = zone[cell] ? enemiesBeside(survey, cell) : [];
    if (target === undefined || other !== undefined || !isSustained(survey, cell)) continue;
    const unit = survey.unit(move.unit);
    if (!isOnGuard(survey, unit)) {
      approaches.set(target, [...(approaches.get(target) ?? []), { move, unit, cell }]);
    }
  }
  return approaches;
}

const strengthOf = ({ rules }: Survey, units: readonly Unit[]): number =>
  units.reduce((total, unit) => total + closeCf(rules, unit), 0);

function defenceOf(survey: Survey, target: number): number {
  return garrisonOf(survey, target).reduce(
    (total, unit) => total + closeCf(survey.rules, unit) * defenceMultiplier(survey, unit),
    0,
  );
}

/** The attacker's units that face a hex and no other. */
function unitsFacing(survey: Survey, target: number): Unit[] {
  return survey.board
    .neighbours(target)
    .filter(
      (cell) =>
        !survey.holdsEnemyOf(survey.state.toMove, cell) && enemiesBeside(survey, cell).length === 1,
    )
    .flatMap((cell) => garrisonOf(survey, cell));
}

/** Whether a unit is part of an attack that is strong enough already. */
export function isWellEngaged(survey: Survey, unit: Unit): boolean {
  const cell = survey.cell(unit.at);
  const [target, other] = enemiesBeside(survey, cell);
  if (target === undefined || other !== undefined || !isSustained(survey, cell)) return false;
  return strengthOf(survey, unitsFacing(survey, target)) >= WORTHWHILE * defenceOf(survey, target);
}

/** Gathers the strongest units round a hex, from opposite sides so as to cut off its retreat. */
function planAttack(survey: Survey, target: number, approaches: readonly Approach[]) {
  const facing = unitsFacing(survey, target);
  const defence = Math.max(1, defenceOf(survey, target));
  const taken = facing.map(({ at }) => survey.cell(at));
  const plan: Approach[] = [];
  const odds = () => strengthOf(survey, [...facing, ...plan.map(({ unit }) => unit)]) / defence;
  while (odds() < AMPLE) {
    const hasRoom = (cell: number) =>
      plan.filter((other) => other.cell === cell).length <
      Math.max(1, survey.rules.stackingLimit - garrisonOf(survey, cell).length);
    const open = approaches.filter(
      ({ unit, cell }) =>
        !facing.includes(unit) && !plan.some((other) => other.unit === unit) && hasRoom(cell),
    );
    const spread = (cell: number) =>
      Math.min(2, ...taken.map((other) => survey.board.distance(cell, other)));
    const next = best(open, ({ unit, cell }) => closeCf(survey.rules, unit) + spread(cell) / 4);
    if (!next) break;
    plan.push(next);
    taken.push(next.cell);
  }
  const isBegun = facing.some((unit) => !isFreeToMarch(unit));
  const isCity = survey.ground.terrain[target] === 'city';
  const merit = Math.min(odds(), AMPLE) + (isBegun ? 10 : 0) + (isCity ? 2 : 0) - plan.length / 10;
  return { move: plan[0]?.move, merit: odds() >= WORTHWHILE || isBegun ? merit : 0 };
}

/** The next move of the most promising attack, if there is one worth making. */
export function nextAssault(
  survey: Survey,
  moves: readonly Action<'move'>[],
): Action<'move'> | undefined {
  if (survey.hooks.checkHostilities.some((check) => check(survey, survey.state.toMove))) {
    return undefined;
  }
  const plans = [...approachesOf(survey, moves)].map(([target, approaches]) =>
    planAttack(survey, target, approaches),
  );
  return best(plans, ({ move, merit }) => (move ? merit : 0), 0)?.move;
}
