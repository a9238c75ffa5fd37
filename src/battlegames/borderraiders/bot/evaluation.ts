import { least, standing, total } from '../../../bots/scoring.js';
import { groupedBy } from '../../../core/groups.js';
import { DROVER } from '../board.js';
import { PRIZES } from '../model/names.js';
import type { BorderRaidersState as State } from '../model/state.js';
import { worthOf } from './appraisal.js';
import { desperation } from './attacks.js';
import { outlookOf, type Outlook } from './outlook.js';
import { costOfReplies } from './replies.js';
import type { Weights } from './weights.js';

/** In points of fighting value: each prize, each step of a drive, and each step of a man's march. */
const PLUNDER = { villages: 7, fields: 3, flocks: 1, herds: 1 };
const [DRIVE, MARCH] = [0.7, 0.18];

/** The lead that counts as three quarters of a win. It is long, so that a point is worth much the same anywhere. */
export const CLEAR_LEAD = 500;

/** What Karl still has to do, if he takes the easiest prizes. */
function labourOf({ rules, board, plunder, targets, steps }: Outlook): number {
  return total(PRIZES, (prize) => {
    const drives = targets
      .filter((target) => target.prize === prize)
      .map(({ cell, animal }) => (animal ? steps(DROVER, cell, board.castleGrimmigen) : 0));
    const easiest = drives.sort((a, b) => a - b).slice(0, rules.goal[prize] - plunder[prize]);
    return total(easiest, (drive) => PLUNDER[prize] + DRIVE * drive);
  });
}

/** The steps from each man to the nearest enemy. */
function marchesOf({ board, ours, theirs, steps }: Outlook): number {
  const far = board.grid.columns + board.grid.rows;
  return total(ours, (man) => least(theirs, ({ at }) => steps(man, at, man.at), far));
}

/** What the fights and shots of this turn should bring, and then the enemy's best replies. */
function fightingOf(outlook: Outlook): number {
  const { temper, ours, enemiesIn, survivors, exchange, shotFrom } = outlook;
  const stacks = [...groupedBy(ours, ({ at }) => at)].map(([cell, men]) => {
    const foes = enemiesIn(cell);
    const left = foes.length > 0 ? survivors(foes, men) : foes;
    const gain =
      foes.length > 0
        ? exchange(men, foes) + temper.haste * desperation(outlook)
        : total(men, (man) => shotFrom(cell, man));
    const fallen = foes.filter((foe) => !left.includes(foe));
    return { cell, men: survivors(men, foes), fallen, gain };
  });
  const fallen = stacks.flatMap((stack) => stack.fallen);
  return total(stacks, ({ gain }) => gain) - costOfReplies(outlook, stacks, fallen);
}

/** How Conrad stands when he has made his moves. */
export function evaluateDefence(state: State, weights: Weights): number {
  const outlook = outlookOf(state, 'conrad', weights, []);
  const { rules, ours, theirs } = outlook;
  const forces = worthOf(rules, ours) - worthOf(rules, theirs);
  const progress = labourOf(outlook) - MARCH * marchesOf(outlook);
  return standing(forces + progress + fightingOf(outlook), CLEAR_LEAD);
}
