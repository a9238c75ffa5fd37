import { best } from '../../../bots/scoring.js';
import type { Unit } from '../model/state.js';
import { survivors } from './appraisal.js';
import type { Outlook } from './outlook.js';

/** What the enemy could do to those who are left after a fight. */
function replyTo(outlook: Outlook, band: readonly Unit[], cell: number): number {
  const foes = outlook.enemiesIn(cell);
  const left = survivors(outlook.rules, foes, band);
  const avengers = outlook.threatsTo(cell).filter((man) => man.at !== cell || left.includes(man));
  const stack = avengers.slice(0, outlook.rules.figures.stackLimit);
  return Math.min(0, outlook.exchange(survivors(outlook.rules, band, foes), stack));
}

/** Each cell in which more men could join a fight, with those men and the first of them. */
export function fightsIn({ rules, theirs, friendsIn, reachersOf }: Outlook) {
  return [...new Set(theirs.map(({ at }) => at))].flatMap((cell) => {
    const room = rules.figures.stackLimit - friendsIn(cell).length;
    const near = reachersOf(cell).filter(({ at }) => at !== cell);
    const joining = near.slice(0, Math.max(0, room));
    const [man] = joining;
    return man ? { man, cell, joining } : [];
  });
}

/** The next man to send into the most profitable fight, or into one that has been started. */
export function nextAttacker(outlook: Outlook): { man: Unit; cell: number } | undefined {
  const { temper, friendsIn } = outlook;
  const fights = fightsIn(outlook);
  const started = fights.find(({ cell }) => friendsIn(cell).length > 0);
  if (started || fights.length === 0) return started;

  const prizes = new Set(outlook.targets.map(({ cell }) => cell));
  const worthOf = ({ cell, joining }: (typeof fights)[number]): number =>
    outlook.exchange(joining, outlook.enemiesIn(cell)) +
    temper.reply * replyTo(outlook, joining, cell) +
    (prizes.has(cell) ? temper.stake : 0) +
    temper.haste * outlook.desperation;
  return best(fights, worthOf, temper.margin);
}
