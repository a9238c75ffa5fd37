import { refuseOption } from '../../../core/option-errors.js';
import { castleOf } from '../board/castle.js';
import { cellOf, labelOf } from '../men.js';
import type { SiegeRules, SiegeState } from '../model/state.js';
import { stateOf, type Standing } from '../view.js';
import type { SiegePosition } from './options.js';

/** An empty board on the first morning. */
export function blankStanding(rules: SiegeRules): Standing {
  return {
    result: null,
    rules,
    turn: 1,
    toMove: 'attacker',
    phase: 'combat',
    units: [],
    reserve: [],
    eliminated: [],
    weapons: [],
    manned: [],
    breaches: [],
    moved: [],
    spent: [],
    assaulted: [],
    passed: [],
    retreating: null,
  };
}

function refuseStrays(standing: Standing): void {
  const { rules, units, weapons, breaches, passed, retreating, toMove, phase } = standing;
  const { grid } = castleOf(rules);
  const squares = {
    units: units.map(({ at }) => at),
    weapons: weapons.map(({ at }) => at),
    breaches,
    passed,
  };
  for (const [list, labels] of Object.entries(squares)) {
    const index = labels.findIndex((label) => grid.find(label) === undefined);
    if (index >= 0) {
      refuseOption(`/position/${list}/${index}`, `the board has no square ${labels[index]}.`);
    }
  }
  for (const list of ['moved', 'spent'] as const) {
    const stray = standing[list].find(
      (id) => !units.some((unit) => unit.id === id && unit.player === toMove),
    );
    if (stray !== undefined) {
      refuseOption(`/position/${list}`, `the ${toMove} has no man "${stray}" on the board.`);
    }
  }
  if (standing.assaulted.length > 0 && (phase !== 'combat' || toMove !== 'attacker')) {
    refuseOption('/position/assaulted', "it belongs to the attacker's combat phase.");
  }
  if (retreating !== null && phase !== 'combat') {
    refuseOption('/position/retreating', 'it belongs to a combat phase.');
  }
  if (retreating !== null && !units.some(({ id }) => id === retreating)) {
    refuseOption('/position/retreating', `there is no man "${retreating}" on the board.`);
  }
  if (passed.length > 0 && (phase !== 'movement' || toMove !== 'attacker')) {
    refuseOption('/position/passed', "it belongs to the attacker's movement phase.");
  }
}

/** A state knows a gate by its first square, but a position may name any. */
function firstOfGate(standing: Standing, square: string): string {
  const cell = cellOf(standing, square);
  const gate = castleOf(standing.rules).gates.find(({ cells }) => cells.includes(cell));
  return gate ? labelOf(standing, gate.key) : square;
}

/** The state for a position. Whether it keeps the invariants is for the caller to ask. */
export function positioned(rules: SiegeRules, position: SiegePosition): SiegeState {
  const given = { ...blankStanding(rules), ...position };
  refuseStrays(given);
  const tidy = (ids: readonly string[]) => ids.map((id) => id.trim().toLowerCase());
  const state = stateOf({
    ...given,
    manned: tidy(given.manned),
    assaulted: tidy(given.assaulted),
    passed: given.passed.map((square) => firstOfGate(given, square)),
  });

  const { engines, gates } = castleOf(rules);
  const held = new Set(state.units.map(({ at }) => at));
  const crewed = engines.filter(({ cells }) => cells.every((cell) => held.has(cell)));
  const broken = gates.filter(({ cells }) => cells.some((cell) => state.breaches.includes(cell)));
  return {
    ...state,
    manned: [...new Set([...state.manned, ...crewed.map(({ id }) => id)])],
    breaches: [...new Set([...state.breaches, ...broken.flatMap(({ cells }) => cells)])],
  };
}
