import type { Frame } from '../model/frames.js';
import type { Lookups } from '../model/game.js';
import { PLAYERS } from '../model/names.js';
import type { Unit } from '../model/pieces.js';
import { fitsIn, isStruck } from '../movement/entry.js';
import { dugInInfantry } from '../optional/fortifications.js';
import { termsOf } from '../optional/hooks.js';
import { logisticsId } from '../optional/supply/lines.js';
import { isDugIn } from '../units.js';

function hexesIn(frame: Frame): readonly (string | null)[] {
  if (frame.kind === 'spoils') return frame.hexes;
  if (frame.kind === 'strike') return [...frame.marked, ...Object.values(frame.picks)];
  if (frame.kind === 'open-strike' || frame.kind === 'massing') return [frame.target];
  return frame.kind === 'fallout' ? [frame.centre, ...frame.struck] : [];
}

/** §8.1.1 */
export function* onTheMap({ state, board }: Lookups): Iterable<string> {
  const hexes = [
    ...state.units.flatMap(({ at, beach }) => [at, beach]),
    ...state.logistics.map(({ at }) => at),
    ...PLAYERS.flatMap((player) => Object.values(state.factions[player].sites)),
    ...state.captured,
    ...state.depots.flatMap(({ hexes }) => hexes),
    ...state.strikes.map(({ hex }) => hex),
    ...(state.battle ? [...state.battle.targets, ...state.battle.origins] : []),
    ...state.stack.flatMap(hexesIn),
  ];
  for (const hex of hexes) {
    const cell = hex === null ? null : board.find(hex);
    if (cell === undefined) yield `${hex} is not a whole hex of the map.`;
    else if (cell !== null && board.label(cell) !== hex) yield `${hex} must go by red's label.`;
  }
  if (state.control.length !== board.cells.length) yield 'control is not given for each hex.';
}

/** No unit comes or goes unaccounted for. */
export function* census({ state, rules }: Lookups): Iterable<string> {
  const counters = [...state.units, ...state.offBoard];
  const ids = new Set<string>();
  for (const { id } of [...counters, ...state.logistics]) {
    if (ids.has(id)) yield `two units have the id "${id}".`;
    ids.add(id);
  }
  for (const player of PLAYERS) {
    const count = counters.filter((unit) => unit.player === player).length;
    if (count !== rules.strength[player]) {
      yield `${player} has ${count} ground units, not ${rules.strength[player]}.`;
    }
  }
  for (const { id, reduced } of counters) {
    if (reduced && !rules.hasSteps) {
      yield `"${id}" is at half strength without a rule for step loss.`;
    }
  }
  for (const player of PLAYERS) {
    const prefix = logisticsId(player, '');
    const isToCome = (id: string) =>
      id.startsWith(prefix) &&
      Number(id.slice(prefix.length)) > state.factions[player].logisticsMade;
    for (const id of [...ids].filter(isToCome)) yield `the id "${id}" is kept for a logistic unit.`;
  }
}

/** §8.1.2, §8.1.3, §8.1.5, §19 */
function* placeOf(lookups: Lookups, unit: Unit): Iterable<string> {
  const { rules, board, state } = lookups;
  const { id, at, type, player } = unit;
  const cell = lookups.cell(at);
  const terrain = board.surface[cell] ?? 'clear';
  const stack = lookups.unitsAt(cell);
  const isInvading =
    unit.beach !== null &&
    player === state.toMove &&
    lookups.board.areAdjacent(cell, lookups.cell(unit.beach));
  if (terrain === 'sea' ? !isInvading : rules.figures.prohibited[terrain]?.includes(type)) {
    yield `"${id}" is ${type}, and cannot be in the ${terrain} in ${at}.`;
  }
  if (stack.some((other) => other.player !== player)) yield `both factions have units in ${at}.`;
  else if (!fitsIn(rules, stack, unit) || stack.filter(({ fortified }) => fortified).length > 1) {
    yield `${at} is overstacked.`;
  }
  if (isStruck(lookups, cell)) yield `"${id}" is under a nuclear strike marker.`;
  const mayInvade =
    player === state.toMove && rules.figures.invaders.includes(type) && unit.activity !== 'ready';
  if (unit.beach && !(mayInvade && board.terrain[lookups.cell(unit.beach)] === 'beach')) {
    yield `"${id}" cannot be invading ${unit.beach}.`;
  }
}

export function places(lookups: Lookups): string[] {
  return lookups.state.units.flatMap((unit) => [...placeOf(lookups, unit)]);
}

/** §18 */
export function* fortifications(lookups: Lookups): Iterable<string> {
  const { rules, state } = lookups;
  for (const unit of state.units.filter(({ fortified }) => fortified)) {
    if (!rules.fortification) yield `"${unit.id}" is fortified without a rule for it.`;
    if (isDugIn(rules, unit) && unit.type !== 'infantry') {
      yield `"${unit.id}" is dug in, but is not infantry.`;
    }
  }
  for (const player of rules.fortification === 'dug-in' ? PLAYERS : []) {
    const count = lookups.unitsOf(player).filter(({ fortified }) => fortified).length;
    if (count > termsOf(lookups, dugInInfantry)[player]) {
      yield `${player} has too many units dug in.`;
    }
  }
}

/** §5, §20.2, §22 */
export function* holdings(lookups: Lookups): Iterable<string> {
  const { state, board } = lookups;
  for (const hex of state.captured) {
    if (board.terrain[lookups.cell(hex)] !== 'city') yield `${hex} is captured, but is not a city.`;
  }
  if (new Set(state.captured).size < state.captured.length) yield 'a hex is captured twice.';
  const deals = state.deals.map(({ id }) => id);
  if (new Set(deals).size < deals.length || deals.some((id) => id > state.talksHeld)) {
    yield 'the peace deals are misnumbered.';
  }
  for (const unit of state.logistics) {
    const isLost =
      lookups.isAtSea(unit) || lookups.holdsEnemyOf(unit.player, lookups.cell(unit.at));
    if (isLost) yield `"${unit.id}" cannot be in ${unit.at}.`;
  }
}
