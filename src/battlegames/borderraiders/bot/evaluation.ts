import { least, standing, total } from '../../../bots/scoring.js';
import { groupedBy } from '../../../core/groups.js';
import { DROVER } from '../board.js';
import { PRIZES, type Player } from '../model/names.js';
import type { BorderRaidersState as State } from '../model/state.js';
import { doomedIn } from '../plundering.js';
import { worthOf } from './appraisal.js';
import { desperation } from './attacks.js';
import { outlookOf, type Outlook } from './outlook.js';
import { costOfReplies } from './replies.js';
import type { Weights } from './weights.js';

/** In points of fighting value: each prize, each step of a drive, and each step of a man's march. */
const PLUNDER = { villages: 7, fields: 3, flocks: 1, herds: 1 };
const [DRIVE, MARCH] = [0.7, 0.18];

/** The least gain in an evaluation for which the search departs from the heuristic. */
export const MARGIN = 0.0005;

/** That gain in points. Karl's raids take many turns, of which an evaluation sees little. */
const CLEAR_GAIN = { karl: 2.5, conrad: 0.5 };

/** What Karl still has to do. What he is about to destroy counts as done. */
function labourOf(state: State, { rules, board, plunder, targets, steps, enemiesIn }: Outlook) {
  const isSettling = state.toMove === 'karl' && state.stack[0]?.kind === 'combat';
  return total(PRIZES, (prize) => {
    const efforts = targets
      .filter((target) => target.prize === prize)
      .map(({ cell, animal }) => {
        if (animal) return PLUNDER[prize] + DRIVE * steps(DROVER, cell, board.castleGrimmigen);
        const isDoomed = isSettling && doomedIn(state, cell) && enemiesIn(cell).length === 0;
        return isDoomed ? 0 : PLUNDER[prize];
      });
    const easiest = efforts.sort((a, b) => a - b).slice(0, rules.goal[prize] - plunder[prize]);
    return total(easiest, (effort) => effort);
  });
}

/** The steps from a side's men to their work: a prize for Karl, and a raider for Conrad. */
function marchesOf({ player, board, ours, theirs, targets, steps }: Outlook): number {
  const goals = player === 'karl' ? targets.map(({ cell }) => cell) : theirs.map(({ at }) => at);
  const far = board.grid.columns + board.grid.rows;
  return total(ours, (man) => least(goals, (goal) => steps(man, goal, man.at), far));
}

/** What the fights and shots of a side's turn should bring, and then the enemy's best replies. */
function fightingOf(outlook: Outlook): number {
  const { temper, ours, enemiesIn, survivors, exchange, shotFrom } = outlook;
  // A fight costs Karl time, and men whom he needs for other work.
  const reluctance = outlook.player === 'karl' ? temper.margin : 0;
  const stacks = [...groupedBy(ours, ({ at }) => at)].map(([cell, men]) => {
    const foes = enemiesIn(cell);
    const left = foes.length > 0 ? survivors(foes, men) : foes;
    const gain =
      foes.length > 0
        ? exchange(men, foes) + temper.haste * desperation(outlook) - reluctance
        : total(men, (man) => shotFrom(cell, man));
    return {
      cell,
      men: survivors(men, foes),
      fallen: foes.filter((foe) => !left.includes(foe)),
      gain,
    };
  });
  const fallen = stacks.flatMap((stack) => stack.fallen);
  return total(stacks, ({ gain }) => gain) - costOfReplies(outlook, stacks, fallen);
}

/** How a side stands when it has made its moves. */
export function evaluateRaid(state: State, player: Player, weights: Weights): number {
  const outlook = outlookOf(state, player, weights, []);
  const { rules, ours, theirs } = outlook;
  const forces = worthOf(rules, ours) - worthOf(rules, theirs);
  const labour = labourOf(state, outlook) * (player === 'karl' ? -1 : 1);
  // Karl's clock makes every step dearer as it runs down.
  const hurry = player === 'karl' ? 1 + 3 * desperation(outlook) : 1;
  const progress = hurry * (labour - MARCH * marchesOf(outlook));
  const lead = (forces + progress + fightingOf(outlook)) / CLEAR_GAIN[player];
  // Where the slope of `standing` is 1 / (2 * clear), a lead of 1 adds the margin.
  return standing(lead, 1 / (2 * MARGIN));
}
