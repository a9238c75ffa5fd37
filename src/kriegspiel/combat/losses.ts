import type { Draft } from 'immer';
import { findById } from '../../core/pieces.js';
import { nextLosses, tollOf } from '../../hex/combat/losses.js';
import type { Frame, LossCause } from '../model/frames.js';
import type { FrameRules, Lookups, Referee } from '../model/game.js';
import type { Player } from '../model/names.js';
import type { Unit } from '../model/pieces.js';
import { refuse } from '../refusals.js';
import { closeCf, hasStepToSpare, loseStep, remove } from '../units.js';

type Losses = Frame<'losses'>;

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
function stepsOf({ rules }: Lookups, unit: Unit, { measure }: Losses): number[] {
  const whole = closeCf(rules, unit);
  if (measure === 'whole-factors') return [whole];
  if (measure === 'units' || !hasStepToSpare(rules, unit)) {
    return [measure === 'factors' ? whole : 1];
  }
  const half = closeCf(rules, { ...unit, reduced: true });
  return measure === 'factors' ? [whole - half, half] : [1, 1];
}

/** §9.3 The units that may be given up next. A 3 is no use beside a 6 when 4 are owed. */
function findSacrifices(lookups: Lookups, losses: Losses): Unit[] {
  if (losses.owed <= 0) return [];
  const units = lookups.survivors(losses.units);
  const steps = units.map((unit) => stepsOf(lookups, unit, losses));
  return nextLosses(units, steps, losses);
}

const sacrifices = (lookups: Lookups, losses: Losses): Unit[] =>
  lookups.once('sacrifices', () => findSacrifices(lookups, losses));

/** How many of its steps a unit gives up, at the least and at the most, as its owner settles a loss. */
export function tollOn(
  lookups: Lookups,
  unit: Unit,
  losses: Losses,
): [least: number, most: number] {
  const own = stepsOf(lookups, unit, losses);
  const others = lookups
    .survivors(losses.units)
    .filter(({ id }) => id !== unit.id)
    .map((other) => stepsOf(lookups, other, losses));
  return tollOf(own, others, losses.owed);
}

function giveUp(referee: Referee, unit: Unit, losses: Draft<Losses>): void {
  const [worth = 1] = stepsOf(referee.before, unit, losses);
  losses.owed -= worth;
  losses.smallest = Math.min(losses.smallest ?? worth, worth);
  if (losses.measure === 'units') remove(referee, unit.id, losses.cause, 'reserve');
  else if (losses.measure === 'whole-factors') remove(referee, unit.id, losses.cause);
  else loseStep(referee, unit.id, losses.cause);
}

/** §9.3, §23.1 The owner picks its losses one at a time, wherever it has a choice. */
export const losses: FrameRules<'losses'> = {
  toAct: (lookups, frame) => (sacrifices(lookups, frame).length > 1 ? [frame.player] : []),

  actions: {
    lose: {
      candidates: (lookups, _player, frame) =>
        sacrifices(lookups, frame).map(({ id }) => ({ unit: id })),
      check(lookups, { unit }, frame) {
        if (findById(sacrifices(lookups, frame), unit)) return null;
        const isAtRisk = findById(lookups.survivors(frame.units), unit);
        return refuse(isAtRisk ? 'needless-loss' : 'unknown-unit', '§9.3', { unit });
      },
      effect: (_game, { unit }, referee, frame) =>
        giveUp(referee, referee.before.unit(unit), frame),
    },
  },

  resolve(game, referee, frame) {
    const [unit] = sacrifices(referee.before, frame);
    if (unit) giveUp(referee, unit, frame);
    else game.stack.pop();
  },
};
