import type { Draft } from 'immer';
import { menu } from '../../core/engine/procedures.js';
import { countTo } from '../agenda.js';
import type { LossCause } from '../model/frames.js';
import type { Pending, Procedure, Survey, Umpire } from '../model/game.js';
import type { Player } from '../model/names.js';
import type { Unit } from '../model/pieces.js';
import { refuse } from '../refusals.js';
import { closeCf, hasStepToSpare, loseStep, remove } from '../units.js';

type Losses = Pending<'losses'>;

export function lossesOf(
  player: Player,
  units: readonly string[],
  owed: number,
  measure: Losses['measure'],
  cause: LossCause,
): Losses {
  return { kind: 'losses', player, units: [...units], owed, measure, smallest: null, cause };
}

/** What each step of a unit is worth toward a loss, in the order in which they go. */
function stepsOf({ rules }: Survey, unit: Unit, { measure }: Losses): number[] {
  const whole = closeCf(rules, unit);
  if (measure === 'whole-factors') return [whole];
  if (measure === 'units' || !hasStepToSpare(rules, unit)) {
    return [measure === 'factors' ? whole : 1];
  }
  const half = closeCf(rules, { ...unit, reduced: true });
  return measure === 'factors' ? [whole - half, half] : [1, 1];
}

const sum = (steps: readonly number[]): number => steps.reduce((total, step) => total + step, 0);

/** Whether some further steps can settle a debt, and make none of the steps taken needless. */
function canSettle(owed: number, smallest: number, units: readonly (readonly number[])[]): boolean {
  const ways = new Map([[`${owed} ${smallest}`, { owed, smallest }]]);
  for (const steps of units) {
    for (let way of [...ways.values()]) {
      for (const step of steps) {
        if (way.owed <= 0) break;
        way = { owed: way.owed - step, smallest: Math.min(way.smallest, step) };
        ways.set(`${way.owed} ${way.smallest}`, way);
      }
    }
  }
  return [...ways.values()].some((way) => way.owed <= 0 && -way.owed < way.smallest);
}

/** §9.3 The units that may be given up next. A 3 is no use beside a 6 when 4 are owed. */
function sacrifices(survey: Survey, losses: Losses): Unit[] {
  if (losses.owed <= 0) return [];
  const units = survey.survivors(losses.units);
  const steps = units.map((unit) => stepsOf(survey, unit, losses));
  if (sum(steps.flat()) <= losses.owed) {
    return units.slice(0, 1);
  }
  // Units whose steps are worth the same have the same answer.
  const answers = new Map<string, boolean>();
  return units.filter((_unit, index) => {
    const [first = 0, ...later] = steps[index] ?? [];
    const key = [first, ...later].join();
    const smallest = Math.min(losses.smallest ?? first, first);
    const isFit =
      answers.get(key) ?? canSettle(losses.owed - first, smallest, steps.with(index, later));
    answers.set(key, isFit);
    return isFit;
  });
}

/** How many of its steps a unit gives up, at the least and at the most, as its owner settles a loss. */
export function tollOn(survey: Survey, unit: Unit, losses: Losses): [least: number, most: number] {
  const own = stepsOf(survey, unit, losses);
  const others = survey
    .survivors(losses.units)
    .filter(({ id }) => id !== unit.id)
    .map((other) => stepsOf(survey, other, losses));
  const counts = countTo(own.length, 0).filter((count) => {
    const taken = own.slice(0, count);
    return canSettle(losses.owed - sum(taken), Math.min(...taken), others);
  });
  return [counts[0] ?? own.length, counts.at(-1) ?? own.length];
}

function giveUp(umpire: Umpire, survey: Survey, unit: Unit, losses: Draft<Losses>): void {
  const [worth = 1] = stepsOf(survey, unit, losses);
  losses.owed -= worth;
  losses.smallest = Math.min(losses.smallest ?? worth, worth);
  if (losses.measure === 'units') remove(umpire, unit.id, losses.cause, 'reserve');
  else if (losses.measure === 'whole-factors') remove(umpire, unit.id, losses.cause);
  else loseStep(umpire, unit.id, losses.cause);
}

/** §9.3, §23.1 The owner picks its losses one at a time, wherever it has a choice. */
export const losses: Procedure<'losses'> = {
  toAct: (survey, frame) => (sacrifices(survey, frame).length > 1 ? [frame.player] : []),

  orders: {
    lose: {
      candidates: (survey, player, frame) => [
        menu(sacrifices(survey, frame), ({ id }) => ({ type: 'lose', player, unit: id })),
      ],
      check(survey, { unit }, frame) {
        if (!survey.survivors(frame.units).some(({ id }) => id === unit)) {
          return refuse('unknown-unit', '§9.3', { unit });
        }
        const isNeeded = survey
          .once('sacrifices', () => sacrifices(survey, frame))
          .some(({ id }) => id === unit);
        return isNeeded ? null : refuse('needless-loss', '§9.3', { unit });
      },
      effect: (umpire, { unit }, survey, frame) => giveUp(umpire, survey, survey.unit(unit), frame),
    },
  },

  resolve(umpire, frame) {
    const survey = umpire.survey();
    const [unit] = sacrifices(survey, frame);
    if (unit) giveUp(umpire, survey, unit, frame);
    else umpire.game.stack.pop();
  },
};
