import { cachedByIdentity } from '../../core/cache.js';
import { firstBroken } from '../../core/invariants.js';
import { pieceAt } from '../../core/pieces.js';
import { castleOf } from './board/castle.js';
import { boardFlaws } from './board/soundness.js';
import { retreatsOf } from './combat/retreat.js';
import { labelOf } from './men.js';
import { isDeFender, PLAYERS, WEAPONS } from './model/names.js';
import type { SiegeRules, SiegeState } from './model/state.js';
import { stockOf } from './weapons.js';

function* repeats<T>(items: readonly T[]): Iterable<T> {
  const seen = new Set<T>();
  for (const item of items) {
    if (seen.has(item)) yield item;
    seen.add(item);
  }
}

const flawsOf = cachedByIdentity((rules: SiegeRules) => [...boardFlaws(castleOf(rules))]);

const soundBoard = ({ rules }: SiegeState): Iterable<string> => flawsOf(rules);

function* bounds({ rules, units, weapons, breaches }: SiegeState): Iterable<string> {
  const size = castleOf(rules).grid.cells.length;
  const cells = [...units, ...weapons].map(({ at }) => at);
  if ([...cells, ...breaches].some((cell) => cell >= size)) yield 'something is off the board.';
}

/** §1, §3 */
function* armies({ units, reserve, eliminated, result }: SiegeState): Iterable<string> {
  const men = [...units, ...reserve, ...eliminated];
  for (const id of repeats(men.map(({ id }) => id))) yield `two men have the id "${id}".`;
  for (const side of PLAYERS) {
    const leaders = men.filter(({ player, type }) => player === side && type === 'leader');
    if (leaders.length > 1) yield `the ${side} has more than one leader.`;
  }
  if (!result && eliminated.some(isDeFender)) yield 'de Fender is seized, but the game goes on.';
}

/** §4 to §6 */
function* places(state: SiegeState): Iterable<string> {
  const { square } = castleOf(state.rules);
  for (const cell of repeats(state.units.map(({ at }) => at))) {
    yield `two men are in ${labelOf(state, cell)}.`;
  }
  for (const unit of state.units) {
    const { terrain, isInside } = square(unit.at);
    if (terrain === 'moat') yield `${unit.id} is in the moat.`;
    if (unit.player === 'defender' && !isInside) yield `${unit.id} is outside the castle.`;
    if (isDeFender(unit) && terrain !== 'donjon') yield 'de Fender is outside the donjon.';
    if (Math.max(unit.movedOn, unit.attackedOn) > state.turn) {
      yield `${unit.id} has acted on a later day.`;
    }
  }
}

/** §6 */
function* siegeworks(state: SiegeState): Iterable<string> {
  const { engines, gates, square } = castleOf(state.rules);
  const { manned, breaches, stack } = state;
  for (const id of manned) {
    if (!engines.some((engine) => engine.id === id)) yield `the board has no engine "${id}".`;
  }
  for (const { id, cells } of engines) {
    const isFull = cells.every((cell) => pieceAt(state.units, cell));
    if (isFull && !manned.includes(id)) yield `${id} has a full crew, but is not marked as manned.`;
  }
  for (const cell of breaches) {
    const here = labelOf(state, cell);
    const holder = pieceAt(state.units, cell);
    const isLeaving = stack.some((frame) => frame.kind === 'retreat' && frame.unit === holder?.id);
    if (!square(cell).isWall) yield `${here} is breached, but is neither wall nor gate.`;
    if (square(cell).terrain === 'wall' && holder?.player === 'defender' && !isLeaving) {
      yield `${here} is breached, but a defender holds it.`;
    }
  }
  for (const cell of repeats(breaches)) yield `${labelOf(state, cell)} is breached twice.`;
  for (const { key, cells } of gates) {
    const open = cells.filter((cell) => breaches.includes(cell)).length;
    if (open > 0 && open < cells.length) yield `the gate in ${labelOf(state, key)} is half broken.`;
  }
}

/** §7 */
function* weaponPieces(state: SiegeState): Iterable<string> {
  const { square } = castleOf(state.rules);
  const cells = state.weapons.map(({ at }) => at);
  for (const cell of cells) {
    if (!square(cell).isWall) yield `the weapon piece in ${labelOf(state, cell)} is not on a wall.`;
  }
  for (const cell of repeats(cells)) yield `two weapon pieces are in ${labelOf(state, cell)}.`;
  for (const weapon of WEAPONS) {
    if (stockOf(state, weapon) < 0) yield `more pieces of ${weapon} are placed than there are.`;
  }
}

/** §4 */
function* garrison({ rules, stack, units, reserve }: SiegeState): Iterable<string> {
  const { inside, donjon } = castleOf(rules);
  const toPlace = reserve.filter(({ player }) => player === 'defender');
  if (toPlace.length === 0) return;
  if (stack[0]?.kind !== 'deployment') yield 'a defender is still to be placed.';
  const isDonjonFull = donjon.every((cell) => units.some(({ at }) => at === cell));
  if (toPlace.length + units.length > inside.length || (isDonjonFull && toPlace.some(isDeFender))) {
    yield 'the castle has no room for all the defenders.';
  }
}

/** §5 to §8 */
function* sequence(state: SiegeState): Iterable<string> {
  const { rules, turn, toMove, stack, manned, breaches } = state;
  const [phase, above] = stack;
  if (turn > Math.min(rules.figures.days, rules.turnLimit)) {
    yield `the siege is over before day ${turn}.`;
  }
  if (
    phase?.kind === 'retreat' ||
    (above && (above.kind !== 'retreat' || phase?.kind !== 'combat'))
  ) {
    yield 'the frames are out of order.';
  }
  if (phase?.kind === 'weapons' && toMove === 'attacker') {
    yield 'only the defender places weapon pieces.';
  }
  if (phase?.kind === 'combat' && phase.assaulted.some((id) => !manned.includes(id))) {
    yield 'an engine has attacked without being manned.';
  }
  if (phase?.kind === 'movement') {
    for (const cell of new Set(phase.passed)) {
      const isOpen =
        breaches.includes(cell) && castleOf(rules).gates.some(({ key }) => key === cell);
      const count = phase.passed.filter((other) => other === cell).length;
      if (!isOpen) yield 'a man has passed what is not the first square of a broken gate.';
      if (count > rules.figures.menThroughGate) yield 'too many men have passed through a gate.';
    }
  }
  if (above?.kind === 'retreat') {
    const loser = state.units.find(({ id }) => id === above.unit);
    if (!loser || retreatsOf(state, loser).length === 0) {
      yield `${above.unit} must retreat, but cannot.`;
    }
    if (loser?.player === toMove) yield `${above.unit} cannot be beaten in his own side's turn.`;
  }
}

/** The invariants that a state breaks. */
export function violations(state: SiegeState): string[] {
  return firstBroken(
    [
      [soundBoard, bounds],
      [armies, places, siegeworks, weaponPieces, garrison, sequence],
    ],
    state,
  );
}
