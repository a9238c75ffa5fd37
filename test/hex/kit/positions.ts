import { orThrow } from '../../../src/core/index.js';
import { defineHexGame } from '../../../src/hex/index.js';

/** Each face gives another result, so that a test picks the result by its die. */
const COLUMN = ['AE', 'AR', '--', 'EX', 'DR', 'DE', 'DR2'];

/** A clear map of 7 by 7. 0404 touches 0403, 0503, 0504, 0405, 0304 and 0303. */
export const DATA = {
  players: ['red', 'blue'],
  map: { rows: Array(7).fill('. . . . . . .'), legend: { '.': 'clear' } },
  tables: {
    terrain: {
      woods: { cost: 2, costFor: { horse: 'prohibited' }, blocksSight: true, shift: 1 },
      town: { defence: 2, blocksZoc: true },
      lake: { cost: 'prohibited' },
    },
    hexsides: {
      river: { cost: 1, costFor: { gun: 'prohibited' }, blocksZoc: true, defence: 3 },
      bridge: { cancels: ['river'] },
      road: { rate: 1 / 3, rateFor: { gun: 1 } },
      cliff: { cost: 'prohibited', blocksAttack: true, blocksSight: true },
    },
    unitTypes: {
      foot: { attack: 2, movement: 2 },
      horse: { attack: 2, movement: 4 },
      gun: { attack: 2, defence: 1, movement: 1, range: 3, zoc: false },
    },
    combat: { results: { '1:2': COLUMN, '1:1': COLUMN, '2:1': COLUMN, '3:1': COLUMN } },
  },
  position: { units: [] },
};

export const define = (more = {}) =>
  defineHexGame({ id: 'trial', title: 'Trial', turnLimit: 2, ...DATA, ...more });

export const game = define();

const unitOf =
  (player) =>
  (id, at, more = {}) => ({ id, player, type: 'foot', at, ...more });
export const [red, blue] = [unitOf('red'), unitOf('blue')];

/** A position in red's phase, with some ways to ask about it and to play on. */
export function at(phase, units, { position = {}, ...options } = {}, ruleset = game) {
  const start = orThrow(ruleset.setup({ ...options, position: { units, phase, ...position } }, 1));
  return playing(ruleset, start);
}

function playing(ruleset, state, events = []) {
  const [player] = ruleset.toAct(state);
  const whole = (type, fields) => ({ type, player, ...fields });
  const view = ruleset.view(state, player ?? null);
  const legal = (type, unit?) => ruleset.legalActions(state, player, { type, unit });
  const play = (type, fields = {}, faces?) => {
    const step = orThrow(ruleset.step(state, whole(type, fields), faces));
    return playing(ruleset, step.state, step.events);
  };
  return {
    state,
    view,
    events,
    player,
    legal,
    play,
    hexes: (type, unit?) =>
      legal(type, unit)
        .map(({ to }) => to)
        .sort(),
    where: (id) => state.units.find((unit) => unit.id === id)?.at,
    refusal: (type, fields = {}) => ruleset.apply(state, whole(type, fields)).left?.code,
    preview: (type, fields) => orThrow(ruleset.preview(view, whole(type, fields))),
    fight: (attackers, targets, result) =>
      play('attack', { attackers, targets }, [COLUMN.indexOf(result) + 1]),
  };
}
