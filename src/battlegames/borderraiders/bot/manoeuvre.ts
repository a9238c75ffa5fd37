import { best, ofType } from '../../../bots/scoring.js';
import type { Random } from '../../../core/random.js';
import { DROVER } from '../board.js';
import type { BorderRaidersAction as Action } from '../model/actions.js';
import type { Unit } from '../model/state.js';
import { menNeeded } from '../victory.js';
import { fightsIn, nextAttacker } from './attacks.js';
import { paceOf } from './appraisal.js';
import type { Mission } from './missions.js';
import { patrols } from './patrols.js';
import { raids } from './raids.js';
import type { Outlook } from './outlook.js';

/** The most that chance adds to the worth of a station. A man who is content stays where he is. */
const WHIM = 0.3;

/** The steps that it is worth to reach a goal, and to help burn or sack something. */
const [ARRIVAL, PLUNDER] = [2, 3];

/** How many stations of each man's a search is given to try. */
const STATIONS = 3;

function moveOf({ player, board }: Outlook, man: Unit, cell: number): Action {
  return { type: 'move', player, unit: man.id, to: board.grid.label(cell) };
}

/** A side grows bolder as it runs out of time. */
const cautionOf = (outlook: Outlook): number => outlook.temper.caution * (1 - outlook.desperation);

/** The drive that takes a mission's animal furthest toward Castle Grimmigen, for the least risk. */
function nextDrive(outlook: Outlook, mission: Mission, actions: readonly Action[]) {
  if (mission.animal === undefined) return undefined;
  const { board, steps } = outlook;
  const drives = ofType(actions, 'herd').filter(({ animal }) => animal === mission.animal);
  const escort = mission.crew.slice(0, outlook.rules.figures.stackLimit);
  return best(drives, ({ to, herders }) => {
    const cell = board.cellOf(to);
    const ofCrew = mission.crew.filter(({ id }) => herders.includes(id)).length;
    const risk = (outlook.danger(cell, escort) * cautionOf(outlook)) / 2;
    return ofCrew - steps(DROVER, cell, board.castleGrimmigen) - risk;
  });
}

/** Gives what it is worth, in steps, for a man who makes for a goal to end his move in a cell. */
function stationsIn(outlook: Outlook) {
  const { rules, temper, friendsIn, reachersOf, isFree, steps, danger } = outlook;
  const { stackLimit } = rules.figures;
  const caution = cautionOf(outlook);
  const hands = new Map(
    outlook.targets
      .filter(({ animal }) => outlook.player === 'karl' && !animal)
      .map(({ cell, prize }) => [cell, menNeeded(rules.figures, prize)]),
  );

  // A man counts on those who can join him, and stands by those who have counted on him.
  return (man: Unit, cell: number, goal: number): number => {
    if (outlook.enemiesIn(cell).length > 0) return -Infinity;
    const settled = friendsIn(cell).filter((other) => !isFree(other));
    const stack = [...settled, man];
    for (const mate of reachersOf(cell)) {
      if (stack.length < stackLimit && mate !== man && isFree(mate)) stack.push(mate);
    }
    const risk = danger(cell, stack) - danger(cell, settled);
    const needed = hands.get(cell) ?? 0;
    const isPlundering = settled.length < needed && needed <= stack.length;
    return (
      temper.company * stack.length -
      caution * risk +
      temper.sniping * outlook.shotFrom(cell, man) +
      (isPlundering ? PLUNDER : 0) +
      (cell === goal ? ARRIVAL : 0) -
      steps(man, cell, goal)
    );
  };
}

const missionsOf = (outlook: Outlook): Iterable<Mission> =>
  outlook.player === 'karl' ? raids(outlook) : patrols(outlook);

/** The next thing to do in a movement phase: fights first, then each mission in its turn. */
export function nextMove(outlook: Outlook, actions: readonly Action[], random: Random) {
  const attack = nextAttacker(outlook);
  if (attack) return moveOf(outlook, attack.man, attack.cell);
  const slowestFirst = (a: Unit, b: Unit): number =>
    paceOf(outlook.rules, a) - paceOf(outlook.rules, b);
  const worthOf = stationsIn(outlook);

  for (const mission of missionsOf(outlook)) {
    const drive = nextDrive(outlook, mission, actions);
    if (drive) return drive;
    // The slowest go first, so that the others can keep with them.
    for (const man of mission.crew.filter(outlook.isFree).sort(slowestFirst)) {
      const whimFor = (cell: number) => WHIM * (cell === man.at ? 1 : random.fraction());
      const cell = best(outlook.reachOf(man), (to) => worthOf(man, to, mission.cell) + whimFor(to));
      if (cell !== undefined && cell !== man.at) return moveOf(outlook, man, cell);
    }
  }
  return ofType(actions, 'end-phase')[0];
}

/** The moves that deserve a thought: the start of each fight, and the few best stations of each man. */
export function likelyMoves(outlook: Outlook): Action[] {
  const moves = fightsIn(outlook).map(({ man, cell }) => moveOf(outlook, man, cell));
  const worthOf = stationsIn(outlook);
  const taken = new Set<number>();
  for (const { crew, cell: goal } of missionsOf(outlook)) {
    for (const man of crew.filter(outlook.isFree)) {
      const cells = outlook.reachOf(man).filter((cell) => cell !== man.at && !taken.has(cell));
      const stations = cells.map((cell) => ({ cell, worth: worthOf(man, cell, goal) }));
      for (const { cell } of stations.sort((a, b) => b.worth - a.worth).slice(0, STATIONS)) {
        taken.add(cell);
        moves.push(moveOf(outlook, man, cell));
      }
    }
  }
  return moves;
}
