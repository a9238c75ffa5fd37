import { best, ofType } from '../../../bots/scoring.js';
import { required } from '../../../core/errors.js';
import type { Random } from '../../../core/random.js';
import { DROVER } from '../board.js';
import type { BorderRaidersAction as Action } from '../model/actions.js';
import type { Unit } from '../model/state.js';
import { strongest } from './appraisal.js';
import { patrols, raids, targetsOf, type Mission } from './missions.js';
import type { Outlook } from './outlook.js';

/** The worth, beside the men killed, of a fight for something that Karl still needs. */
const STAKE = 1.5;

/** The least gain for which a fight is picked. */
const MARGIN = 0.5;

/** The steps of progress that a companion is worth. */
const COMPANY = 0.6;

function moveOf({ player, board }: Outlook, man: Unit, cell: number): Action {
  return { type: 'move', player, unit: man.id, to: board.grid.label(cell) };
}

/** The share of the game that is left. Karl grows bolder as it runs out. */
function patience({ player, view, rules }: Outlook): number {
  return player === 'karl' ? 1 - view.turn / rules.turnLimit : 1;
}

/** The next man to send into the most profitable fight, or into one that has been started. */
function nextAttacker(outlook: Outlook): Action | undefined {
  const { rules, theirs, friendsIn, reachersOf } = outlook;
  const prizes = new Set(targetsOf(outlook).map(({ cell }) => cell));
  const plans = [...new Set(theirs.map(({ at }) => at))].map((cell) => {
    const engaged = friendsIn(cell);
    const near = reachersOf(cell).filter(({ at }) => at !== cell);
    const joining = strongest(rules, near, rules.figures.stackLimit - engaged.length);
    const gain = outlook.exchange([...engaged, ...joining], outlook.enemiesIn(cell));
    const stake = (prizes.has(cell) ? STAKE : 0) + 4 * (1 - patience(outlook));
    return { cell, first: joining[0], worth: engaged.length > 0 ? Infinity : gain + stake };
  });
  const plan = best(plans, ({ first, worth }) => (first ? worth : -Infinity), MARGIN);
  return plan && moveOf(outlook, required(plan.first), plan.cell);
}

/** The drive that takes a mission's animal furthest toward Castle Grimmigen, for the least risk. */
function nextDrive(outlook: Outlook, mission: Mission, actions: readonly Action[]) {
  if (mission.animal === undefined) return undefined;
  const { board, steps } = outlook;
  const drives = ofType(actions, 'herd').filter(({ animal }) => animal === mission.animal);
  const escort = strongest(outlook.rules, mission.crew, outlook.rules.figures.stackLimit);
  return best(drives, ({ to, herders }) => {
    const cell = board.cellOf(to);
    const ofCrew = mission.crew.filter(({ id }) => herders.includes(id)).length;
    const risk = (outlook.danger(cell, escort) * patience(outlook)) / 4;
    return ofCrew - steps(DROVER, cell, board.castleGrimmigen) - risk;
  });
}

/** Where a man does best to end his move, counting on those of his crew who can join him. */
function stationOf(
  outlook: Outlook,
  man: Unit,
  goal: number,
  crew: ReadonlySet<Unit>,
  random: Random,
) {
  const { rules, friendsIn, reachOf, reachersOf, isFree, steps } = outlook;
  const { stackLimit } = rules.figures;
  const caution = 0.7 * patience(outlook);
  const cells = [...reachOf(man)].filter((cell) => outlook.enemiesIn(cell).length === 0);
  return best(cells, (cell) => {
    const settled = friendsIn(cell).filter((other) => other !== man && !isFree(other));
    const coming = reachersOf(cell).filter(
      (mate) => mate !== man && isFree(mate) && crew.has(mate),
    );
    const stack = [man, ...settled, ...strongest(rules, coming, stackLimit)].slice(0, stackLimit);
    const company = stack.filter((other) => crew.has(other)).length;
    const comfort = COMPANY * company - caution * outlook.danger(cell, stack);
    const whim = cell === man.at ? 0.3 : 0.3 * random.fraction();
    const arrival = cell === goal ? 2 : 0;
    return comfort + outlook.shotFrom(cell, man) + arrival + whim - steps(man, cell, goal);
  });
}

/** The next thing to do in a movement phase: fights first, then each mission in its turn. */
export function nextMove(outlook: Outlook, actions: readonly Action[], random: Random) {
  const attack = nextAttacker(outlook);
  if (attack) return attack;
  const { player, rules, isFree } = outlook;
  const paceOf = ({ type }: Unit): number => rules.armies[player][type].moves;
  const everyone = new Set(outlook.ours);

  for (const mission of player === 'karl' ? raids(outlook) : patrols(outlook)) {
    const drive = nextDrive(outlook, mission, actions);
    if (drive) return drive;
    // Any free man may fall in with one of Conrad's.
    const mates = player === 'karl' ? new Set(mission.crew) : everyone;
    // The slowest go first, so that the others can keep with them.
    for (const man of mission.crew.filter(isFree).sort((a, b) => paceOf(a) - paceOf(b))) {
      const cell = stationOf(outlook, man, mission.cell, mates, random);
      if (cell !== undefined && cell !== man.at) return moveOf(outlook, man, cell);
    }
  }
  return ofType(actions, 'end-phase')[0];
}
