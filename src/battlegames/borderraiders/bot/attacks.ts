import { best, total } from '../../../bots/scoring.js';
import { PRIZES } from '../model/names.js';
import type { Unit } from '../model/state.js';
import type { Outlook } from './outlook.js';

/** How near a side is to losing if it does nothing, from 0 to 1: Karl by the clock, Conrad by the plunder. */
export function desperation({ player, turn, rules, plunder }: Outlook): number {
  if (player === 'karl') return turn / rules.turnLimit;
  return 1 / (1 + total(PRIZES, (prize) => Math.max(0, rules.goal[prize] - plunder[prize])));
}

/** What the enemy could do to those who are left after a fight. */
function replyTo(outlook: Outlook, band: readonly Unit[], cell: number): number {
  const foes = outlook.enemiesIn(cell);
  const left = outlook.survivors(foes, band);
  const avengers = outlook.threatsTo(cell).filter((man) => man.at !== cell || left.includes(man));
  const stack = avengers.slice(0, outlook.rules.figures.stackLimit);
  return Math.min(0, outlook.exchange(outlook.survivors(band, foes), stack));
}

/** The next man to send into the most profitable fight, or into one that has been started. */
export function nextAttacker(outlook: Outlook): { man: Unit; cell: number } | undefined {
  const { rules, temper, theirs, friendsIn, reachersOf } = outlook;
  const cells = [...new Set(theirs.map(({ at }) => at))];
  const fights = cells.flatMap((cell) => {
    const room = rules.figures.stackLimit - friendsIn(cell).length;
    const near = reachersOf(cell).filter(({ at }) => at !== cell);
    const joining = near.slice(0, Math.max(0, room));
    const [man] = joining;
    return man ? { man, cell, joining } : [];
  });
  const started = fights.find(({ cell }) => friendsIn(cell).length > 0);
  if (started || fights.length === 0) return started;

  const prizes = new Set(outlook.targets.map(({ cell }) => cell));
  const worthOf = ({ cell, joining }: (typeof fights)[number]): number =>
    outlook.exchange(joining, outlook.enemiesIn(cell)) +
    temper.reply * replyTo(outlook, joining, cell) +
    (prizes.has(cell) ? temper.stake : 0) +
    temper.haste * desperation(outlook);
  return best(fights, worthOf, temper.margin);
}
