import { tournament } from '../../../src/battlegames/tournament/index.js';
import { orThrow } from '../../../src/core/index.js';

export const start = (options = {}, seed = 1) => orThrow(tournament.setup(options, seed));

export const seen = (state, viewer = null) => tournament.view(state, viewer);

export const knight = (state, id) => seen(state).units.find((unit) => unit.id === id);

export const step = (state, action, faces) => orThrow(tournament.step(state, action, faces));

export const act = (state, action, faces = []) => step(state, action, faces).state;

export const refusal = (state, action) => tournament.apply(state, action).left?.code;

export const preview = (state, action) =>
  orThrow(tournament.preview(seen(state, action.player), action));

export const jousters = (state) => seen(state).joust?.map(({ unit }) => unit);

const PLAYERS = { r: 'red', b: 'blue', g: 'green', y: 'yellow' };

/** `'R1 C4 3'` is red's rider R1 in C4, with prowess 3. An id in lower case is on foot. */
export function unit(text) {
  const [id, at, prowess = 1] = text.split(' ');
  const type = id === id.toLowerCase() ? 'on-foot' : 'mounted';
  return { id, player: PLAYERS[id[0].toLowerCase()], type, at, prowess: Number(prowess) };
}

export const melee = (units, position = {}, options = {}) =>
  start({ ...options, position: { units: units.map(unit), ...position } });

/** The eight knights at the start of a phase, with changes to some of them by id. */
export function morning(phase, changes = {}, options = {}, position = {}) {
  const units = seen(start(options)).units.map(({ id, player }) => ({
    id,
    player,
    ...changes[id],
  }));
  return start({ ...options, position: { phase, units, ...position } });
}

export const choice = (state, id, marker) => ({
  type: 'choose-target',
  player: knight(state, id).player,
  unit: id,
  marker,
});

/** Runs one course of the joust in hand. Markers and faces are in the order of `view.joust`. */
export function course(state, markers, faces) {
  const [first, second] = jousters(state);
  const waiting = act(state, choice(state, first, markers[0]));
  return step(waiting, choice(state, second, markers[1]), faces);
}

/** Has a knight win the joust in hand. His 6 and body beat a sweep whatever the ratings. */
export function win(state, id) {
  const place = jousters(state).indexOf(id);
  if (place < 0) throw new Error(`${id} is not jousting, but ${jousters(state)} are.`);
  return course(state, ['sweep', 'sweep'].with(place, 'body'), [1, 1].with(place, 6)).state;
}

export const challenge = (state, id, opponent) => ({
  type: 'challenge',
  player: knight(state, id).player,
  unit: id,
  opponent,
});

export const ROLL = { type: 'roll', player: 'red' };
