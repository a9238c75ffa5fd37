import { best, ofType } from '../../../bots/scoring.js';
import type { Random } from '../../../core/random.js';
import { DROVER } from '../board.js';
import type { BorderRaidersAction as Action } from '../model/actions.js';
import type { Unit } from '../model/state.js';
import { menNeeded } from '../victory.js';
import { desperation, nextAttacker } from './attacks.js';
import { paceOf, type Mission } from './missions.js';
import { patrols } from './patrols.js';
import { raids } from './raids.js';
import type { Outlook } from './outlook.js';

/** The most that chance adds to the worth of a station. A man who is content stays where he is. */
const WHIM = 0.3;

/** The steps that it is worth to reach a goal, and to help burn or sack something. */
const [ARRIVAL, PLUNDER] = [2, 3];

function moveOf({ player, board }: Outlook, man: Unit, cell: number): Action {
  return { type: 'move', player, unit: man.id, to: board.grid.label(cell) };
}

/** A side grows bolder as it runs out of time. */
const cautionOf = (outlook: Outlook): number => outlook.temper.caution * (1 - desperation(outlook));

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

/** One decision's search for the places where men do best to end their moves. */
function stationsOf(outlook: Outlook, random: Random) {
  const { rules, temper, friendsIn, reachOf, reachersOf, isFree, steps, danger } = outlook;
  const { stackLimit } = rules.figures;
  const caution = cautionOf(outlook);
  const hands = new Map(
    outlook.targets
      .filter(({ animal }) => outlook.player === 'karl' && !animal)
      .map(({ cell, prize }) => [cell, menNeeded(rules.figures, prize)]),
  );

  /** A man counts on those of his crew who can join him, and stands by those who have counted on him. */
  return (man: Unit, goal: number, crew: ReadonlySet<Unit>): number | undefined =>
    best(reachOf(man), (cell) => {
      if (outlook.enemiesIn(cell).length > 0) return -Infinity;
      const settled = friendsIn(cell).filter((other) => !isFree(other));
      const stack = [...settled, man];
      for (const mate of reachersOf(cell)) {
        if (stack.length < stackLimit && mate !== man && isFree(mate) && crew.has(mate)) {
          stack.push(mate);
        }
      }
      const risk = danger(cell, stack) - danger(cell, settled);
      const needed = hands.get(cell) ?? 0;
      const isPlundering = settled.length < needed && needed <= stack.length;
      return (
        temper.company * stack.filter((other) => crew.has(other)).length -
        caution * risk +
        outlook.shotFrom(cell, man) +
        (isPlundering ? PLUNDER : 0) +
        (cell === goal ? ARRIVAL : 0) +
        WHIM * (cell === man.at ? 1 : random.fraction()) -
        steps(man, cell, goal)
      );
    });
}

/** The next thing to do in a movement phase: fights first, then each mission in its turn. */
export function nextMove(outlook: Outlook, actions: readonly Action[], random: Random) {
  const attack = nextAttacker(outlook);
  if (attack) return moveOf(outlook, attack.man, attack.cell);
  const { player, isFree } = outlook;
  const slowestFirst = (a: Unit, b: Unit): number => paceOf(outlook, a) - paceOf(outlook, b);
  const everyone = new Set(outlook.ours);
  const stationOf = stationsOf(outlook, random);

  for (const mission of player === 'karl' ? raids(outlook) : patrols(outlook)) {
    const drive = nextDrive(outlook, mission, actions);
    if (drive) return drive;
    // Any free man may fall in with one of Conrad's.
    const mates = player === 'karl' ? new Set(mission.crew) : everyone;
    // The slowest go first, so that the others can keep with them.
    for (const man of mission.crew.filter(isFree).sort(slowestFirst)) {
      const cell = stationOf(man, mission.cell, mates);
      if (cell !== undefined && cell !== man.at) return moveOf(outlook, man, cell);
    }
  }
  return ofType(actions, 'end-phase')[0];
}
