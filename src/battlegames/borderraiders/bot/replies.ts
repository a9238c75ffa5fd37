import { best, total } from '../../../bots/scoring.js';
import { required } from '../../../core/errors.js';
import type { Unit } from '../model/state.js';
import type { Outlook } from './outlook.js';

/** The share that counts of a counter-attack, which the enemy has a turn to prepare for. */
const SUPPORT = 0.5;

/** Some men in a cell, as they are likely to be when this turn's fights are over. */
export interface Stack {
  readonly cell: number;
  readonly men: readonly Unit[];
}

/** What the enemy's attack on a stack would cost us, less what those nearby could then do to him. */
function costOf(outlook: Outlook, stacks: readonly Stack[], target: Stack, band: readonly Unit[]) {
  const { rules, exchange, survivors, canReach } = outlook;
  const cost = -exchange(target.men, band);
  if (cost <= 0) return cost;
  const avengers = stacks
    .flatMap(({ men }) => (men === target.men ? [] : men))
    .filter((man) => canReach(man, target.cell))
    .slice(0, rules.figures.stackLimit);
  return cost - SUPPORT * Math.max(0, exchange(avengers, survivors(band, target.men)));
}

/** What the enemy's next turn should cost us. He makes his best attack first, and each man fights once. */
export function costOfReplies(outlook: Outlook, stacks: readonly Stack[], fallen: readonly Unit[]) {
  const { rules, board, threatsTo } = outlook;
  const busy = new Set(fallen);
  const isIdle = (enemy: Unit): boolean => !busy.has(enemy);
  let open = stacks.filter(({ cell }) => threatsTo(cell).length > 0);
  let sum = 0;
  while (open.length > 0) {
    const attacks = open.map((target) => {
      const band = threatsTo(target.cell).filter(isIdle).slice(0, rules.figures.stackLimit);
      return { target, band, cost: costOf(outlook, stacks, target, band) };
    });
    const { target, band, cost } = required(best(attacks, (attack) => attack.cost));
    if (cost <= 0) break;
    sum += cost;
    for (const enemy of band) busy.add(enemy);
    open = open.filter((other) => other !== target);
  }

  const archers = outlook.theirs.filter((enemy) => enemy.type === 'archers' && isIdle(enemy));
  const shotOf = (enemy: Unit, { cell, men }: Stack): number =>
    board.grid.neighbours(cell).some((next) => threatsTo(next).includes(enemy))
      ? -outlook.arrowAt(men)
      : 0;
  const shots = total(archers, (enemy) => Math.max(0, ...stacks.map((one) => shotOf(enemy, one))));
  return sum + SUPPORT * shots;
}
