import type { Draft } from 'immer';
import { menu } from '../../core/engine/procedures.js';
import type { Frame, LossCause } from '../model/frames.js';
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
): Frame {
  return { kind: 'losses', player, units: [...units], owed, measure, smallest: null, cause };
}

/** What each step of a unit is worth toward a loss, in the order in which they go. */
function stepsOf({ rules }: Survey, unit: Unit, { measure }: Losses): number[] {
  const whole = closeCf(rules, unit);
  if (measure === 'units' || !hasStepToSpare(rules, unit)) {
    return [measure === 'factors' ? whole : 1];
  }
  const half = closeCf(rules, { ...unit, reduced: true });
  return measure === 'factors' ? [whole - half, half] : [1, 1];
}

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
  if (steps.flat().reduce((total, step) => total + step, 0) <= losses.owed) {
    return units.slice(0, 1);
  }
  return units.filter((_unit, index) => {
    const [first = 0, ...later] = steps[index] ?? [];
    return canSettle(
      losses.owed - first,
      Math.min(losses.smallest ?? first, first),
      steps.with(index, later),
    );
  });
}

function giveUp(umpire: Umpire, survey: Survey, unit: Unit, losses: Draft<Losses>): void {
  const [worth = 1] = stepsOf(survey, unit, losses);
  losses.owed -= worth;
  losses.smallest = Math.min(losses.smallest ?? worth, worth);
  if (losses.measure === 'units') remove(umpire, unit.id, losses.cause, 'reserve');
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
