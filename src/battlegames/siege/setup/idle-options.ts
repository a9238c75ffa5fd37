import { isOnlyRedrawn, isSameUpTo, type Idle } from '../../../core/idle-settings.js';
import type { Flaw } from '../../../core/option-errors.js';
import { castleOf } from '../board/castle.js';
import type { Engine } from '../board/plan.js';
import { BOARD } from '../data/board.js';
import { FIGURES } from '../data/figures.js';
import { WEAPONS, type Player } from '../model/names.js';
import type { SiegeState } from '../model/state.js';

const menOf = ({ units, reserve }: SiegeState, side: Player) =>
  [...units, ...reserve].filter(({ player }) => player === side);

/** §6 The engines that have had their crew, or for which the attacker has the men. */
function workingEngines(state: SiegeState): Engine[] {
  const men = menOf(state, 'attacker').length;
  return castleOf(state.rules).engines.filter(
    ({ id, cells }) => state.manned.includes(id) || cells.length <= men,
  );
}

function* idleLimits({ rules, stack }: SiegeState): Iterable<Idle> {
  const { days } = rules.figures;
  if (rules.turnLimit > days) yield [`the siege is lifted after ${days} days`, '/turnLimit'];
  if (rules.turnLimit < Math.min(days, FIGURES.days)) {
    yield [`"turnLimit" ends the game after ${rules.turnLimit} days`, '/figures/days'];
  }
  if (stack[0]?.kind !== 'deployment') yield ['a position names its own men', '/figures/knights'];
}

/** §6 */
function* idleSiegeworks(state: SiegeState): Iterable<Idle> {
  const { rules, breaches } = state;
  const engines = workingEngines(state);
  if (engines.every(({ kind }) => kind === 'ram')) {
    yield ['the attacker can man no tower or scaling ladder', '/undefendedWalls'];
  }
  if (engines.every(({ catapults }) => catapults.length === 0)) {
    yield ['the attacker can man no engine that has a catapult', '/figures/catapultBonus'];
  }
  if (engines.length === 0) yield ['the attacker can man no engine', '/figures/contactBonus'];
  if (!menOf(state, 'defender').some(({ type }) => type === 'knight')) {
    yield ['the defender has no knight to hold a wall', '/figures/contactBonus'];
  }

  const gates = castleOf(rules).gates.filter(
    ({ key, cells }) =>
      breaches.includes(key) ||
      engines.some(({ targets }) => targets.some((cell) => cells.includes(cell))),
  );
  if (gates.length === 0) {
    yield ['the attacker can break no gate', '/fightThroughGates', '/figures/menThroughGate'];
  }
  // Each man who passes needs a square of his own at both ends.
  const widest = Math.max(
    0,
    ...gates.map(({ mouths, courtyard }) => Math.min(mouths.length, courtyard.length)),
  );
  if (isSameUpTo(widest, rules.figures.menThroughGate, FIGURES.menThroughGate)) {
    yield [`no gate has room for more than ${widest} men in a turn`, '/figures/menThroughGate'];
  }
}

/** §7, §8 */
function* idleBlows(state: SiegeState): Iterable<Idle> {
  const { figures, weaponAttacks } = state.rules;
  const hasWeapons = WEAPONS.some((weapon) => figures.weapons[weapon] > 0);
  if (!hasWeapons) yield ['there are no weapon pieces', '/weaponAttacks', '/figures/weaponValue'];
  if (workingEngines(state).length === 0 && !(hasWeapons && weaponAttacks === 'assault')) {
    yield ['the attacker can man no engine', '/figures/assaultMargin', '/figures/weaponValue'];
  }
  if (menOf(state, 'attacker').length === 0 || menOf(state, 'defender').length === 0) {
    yield [
      'one side has no men',
      '/figures/winningThrow',
      '/figures/weaponValue',
      '/weaponAttacks',
      '/fightThroughGates',
    ];
  }
}

function* idleBoard({ rules }: SiegeState): Iterable<Idle> {
  const faced = castleOf(rules).engines.flatMap(({ targets }) => targets);
  const meaningOf = (sign: string, cell: number) =>
    faced.includes(cell) ? sign : sign.replace(/\d+/, '').replace('i', 'o');
  if (isOnlyRedrawn(rules.board, BOARD, meaningOf)) {
    yield [
      'it changes only the name of a bailey, or the value of a wall that no engine faces',
      '/board',
    ];
  }
}

/** The settings on which a siege from this start could not depend. */
export function* idleSettings(state: SiegeState): Iterable<Idle> {
  for (const idle of [idleLimits, idleSiegeworks, idleBlows, idleBoard]) yield* idle(state);
}

/** §6 The breaches of a position that nobody could use. */
export function* idleBreaches({ rules, breaches }: SiegeState): Iterable<Flaw> {
  const { grid, engines, gates } = castleOf(rules);
  const faced = [
    ...engines.flatMap(({ targets }) => targets),
    ...gates.flatMap(({ cells, mouths }) => (mouths.length > 0 ? cells : [])),
  ];
  for (const cell of breaches) {
    if (!faced.includes(cell)) {
      yield ['', `it would have no effect, since no engine faces ${grid.label(cell)}.`];
    }
  }
}
