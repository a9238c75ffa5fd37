import { orThrow } from '../../src/core/index.js';
import { fieldOfBattle, periods } from '../../src/fieldofbattle/index.js';

/*
 * The table is 72 by 48. Red faces north (toward y = 0) and blue south, unless a unit says otherwise.
 * A unit's `at` is the centre of its front, so R1 at (36, 30) and B1 at (36, 26) are 4 inches apart.
 * Units whose ids begin with R are red and those with B are blue. Each side's units are in one group,
 * `R` or `B`, unless they name another as `command`. Dice are D10 for combat and leadership, D6 for defense.
 */

export const ownerOf = (id) => (id.startsWith('B') || id.startsWith('blue') ? 'blue' : 'red');
export const opponentOf = (player) => (player === 'red' ? 'blue' : 'red');

/** A unit for `position`: infantry with its front at a point, and any further options. */
export const at = (x, y, more = {}) => ({ at: { x, y }, ...more });

export const rectangle = (x, y, width, depth) => [
  { x, y },
  { x: x + width, y },
  { x: x + width, y: y + depth },
  { x, y: y + depth },
];

const POSITION_FIELDS =
  'turn toMove points replyPoints card acted group melee unturned advantages moraleLost moraleGained gaps incidents';

const withoutCommand = (unit) =>
  Object.fromEntries(Object.entries(unit).filter(([key]) => key !== 'command'));

function armyOf(player, units, period, { officers = {}, ...army } = {}) {
  const own = Object.entries(units).filter(([id]) => ownerOf(id) === player);
  const commandOf = (unit) => unit.command ?? (player === 'red' ? 'R' : 'B');
  return {
    list: period === 'napoleonic' ? 'france-1807-12' : Object.keys(periods[period].armies)[0],
    moralePoints: 20,
    commands: [...new Set(own.map(([, unit]) => commandOf(unit)))].map((id) => ({
      id,
      ...officers[id],
      units: own
        .filter(([, unit]) => commandOf(unit) === id)
        .map(([id, unit]) => ({ id, type: 'infantry', ...withoutCommand(unit) })),
    })),
    ...army,
  };
}

/**
 * Options for a position in which red has 5 initiative points. `settings` mixes options, fields of
 * the position, and `red` and `blue`: fields of an army, with `officers` for its groups by id.
 */
export function positionOptions(units, { red, blue, ...settings } = {}) {
  const fields = (isWanted) =>
    Object.fromEntries(
      Object.entries(settings).filter(
        ([key]) => POSITION_FIELDS.split(' ').includes(key) === isWanted,
      ),
    );
  const { period = 'napoleonic' } = settings;
  return {
    ...fields(false),
    armies: { red: armyOf('red', units, period, red), blue: armyOf('blue', units, period, blue) },
    position: { toMove: 'red', points: 5, ...fields(true) },
  };
}

export const game = (options, seed = 1) => orThrow(fieldOfBattle.setup(options, seed));
export const position = (units, settings) => game(positionOptions(units, settings));

/** The options that turn on some optional rules with their default parameters. */
export const rules = (...ids) => ({
  optionalRules: Object.fromEntries(ids.map((id) => [id, true])),
});

export const view = (state, player = null) => fieldOfBattle.view(state, player);
export const toAct = (state) => fieldOfBattle.toAct(state)[0];

/** The kind of decision in hand. */
export const decision = (state) => view(state).pending.at(-1).kind;

/** A unit, on the table or off it. */
export function unit(state, id) {
  const { units, offTable } = view(state);
  return [...units, ...offTable].find((one) => one.id === id);
}

export const officer = (state, id) =>
  view(state, ownerOf(id)).officers.find((one) => one.id === id);
export const morale = (state, player) => view(state, player).moralePoints[player];

/** An action by whoever is to act, unless it names its player. */
const signed = (state, action) => ({ player: toAct(state), ...action });

/** Takes an action with exactly these faces, and gives the state, the events and the rolls. */
export const step = (state, action, faces = []) =>
  orThrow(fieldOfBattle.step(state, signed(state, action), faces));

export const act = (state, action, faces) => step(state, action, faces).state;

export const pass = (state, faces) => act(state, { type: 'pass' }, faces);
export const roll = (state, faces) => act(state, { type: 'roll' }, faces);

/** Takes an action, and has the enemy hold its fire. `faces` are for what follows. */
export function unopposed(state, action, faces = []) {
  const tried = fieldOfBattle.step(state, signed(state, action), []);
  if (tried._tag === 'Right' && decision(tried.right.state) === 'opportunity')
    return pass(tried.right.state, faces);
  return act(state, action, faces);
}

/** The refusal of an action, or `undefined` if it is accepted. */
export const refusal = (state, action) => fieldOfBattle.apply(state, signed(state, action)).left;

export const preview = (state, action) =>
  orThrow(fieldOfBattle.preview(view(state, toAct(state)), signed(state, action)));

export const legal = (state, type) =>
  fieldOfBattle.legalActions(state, toAct(state)).filter((action) => !type || action.type === type);

/** The face that turns a card for the side that is to act. */
export const faceOf = (state, card) => view(state).armies[toAct(state)].unturned.indexOf(card) + 1;

/** Turns a card. `faces` are for any dice that it throws at once. */
export const turnCard = (state, card, faces = []) =>
  act(state, { type: 'turn-card' }, [faceOf(state, card), ...faces]);

/** The faces of a D10 and a D6 for a movement roll. */
export const ONE_SEGMENT = [3, 3];
export const TWO_SEGMENTS = [5, 1];
export const THREE_SEGMENTS = [9, 1];
export const ONE_WON_EVEN = [4, 3];
export const THREE_WON_EVEN = [8, 2];

/** Turns a Move card and rolls for a group, by default the side's first. */
export function moving(state, faces = ONE_SEGMENT, command = toAct(state) === 'red' ? 'R' : 'B') {
  return act(turnCard(state, 'move'), { type: 'activate', command }, faces);
}
