import { expect } from 'vitest';
import {
  act,
  at,
  moving,
  pass,
  position,
  preview,
  rectangle,
  refusal,
  turnCard,
  unit,
} from '../positions.js';

/* Positions in which R1 moves north from y = 40, unless it says otherwise, and nobody fires. */

export const TWO_WON_EVEN = [6, 2];

export const CAVALRY = { type: 'light-cavalry' };
export const LIMBERED = { type: 'medium-artillery', formation: 'limbered' };
export const GUNS = { type: 'medium-artillery', formation: 'unlimbered' };
export const SKIRMISHERS = { type: 'light-infantry', formation: 'skirmish' };
export const MARCH = { formation: 'march' };
export const DISORDERED = { status: 'disordered' };

/** A unit that has fired, and so lets others move in peace. */
export const spent = (x, y, more = {}) => at(x, y, { fireMarkers: 1, ...more });

/** A position with a blue unit in a far corner. */
export function field(units, settings = {}) {
  const type = settings.period === 'english-civil-war' ? 'foot' : 'infantry';
  const blue = { officers: { B: { at: { x: 71, y: 1 } } }, commander: { at: { x: 71, y: 1 } } };
  return position(
    { ...units, B9: spent(66, 4, { type }) },
    { ...settings, blue: { ...blue, ...settings.blue } },
  );
}

/** Red's group after its movement roll. */
export const drill = (units, faces, settings?) => moving(field(units, settings), faces);

/** The same, with R1 alone on some terrain. */
export const alone = (more, faces?, terrain = [], settings = {}) =>
  drill({ R1: at(36, 40, more) }, faces, { terrain, ...settings });

/** Ends the group's move and the card, and rolls for the group on another. */
export const nextCard = (state, faces?) => moving(pass(pass(state)), faces);

export const move = (forward, right = 0, id = 'R1') => ({ type: 'move', unit: id, forward, right });
export const advance = (way = 'ahead', segments = 1) => ({
  type: 'advance',
  unit: 'R1',
  way,
  segments,
});
export const turn = (facing, pivot?) => ({
  type: 'turn',
  unit: 'R1',
  facing,
  ...(pivot && { pivot }),
});
export const form = (formation, more = {}) => ({ type: 'form', unit: 'R1', formation, ...more });
export const charge = (target = 'B1') => ({ type: 'charge', unit: 'R1', target });

export const play = (state, ...actions) => actions.reduce((now, action) => act(now, action), state);
export const place = (state, id = 'R1') => unit(state, id).at;
export const code = (state, action) => refusal(state, action)?.code;

/** Where the front of R1 is after each of the segments that it can spend going straight ahead. */
export function stages(state) {
  const reached = [];
  for (let now = state; !refusal(now, advance());) {
    now = act(now, advance());
    reached.push(place(now).y);
  }
  return reached;
}

/** Asserts a place to within what rounding at an odd angle allows. */
export function expectNear(point, x, y) {
  expect(Math.hypot(point.x - x, point.y - y), JSON.stringify(point)).toBeLessThan(0.04);
}

/** The point so far ahead of another on a bearing, and so far to the right, by plain trigonometry. */
export function offset({ x, y }, bearing, ahead, right = 0) {
  const [sin, cos] = [Math.sin((bearing * Math.PI) / 180), Math.cos((bearing * Math.PI) / 180)];
  return { x: x + ahead * sin + right * cos, y: y - ahead * cos + right * sin };
}

const across = (y) => [
  { x: 0, y },
  { x: 72, y },
];

/** A belt of terrain across the table, from `north` to `south`. */
export const belt = (kind, difficulty, north, south) => ({
  kind,
  id: kind,
  class: difficulty,
  outline: rectangle(0, north, 72, south - north),
});

/** It flows east, and its south bank is at y = 37. */
export const river = (difficulty, width = 2) => ({
  kind: 'river',
  id: 'river',
  class: difficulty,
  width,
  path: across(37 - width / 2),
});

export const fence = (kind) => ({ kind, id: kind, path: across(37) });
export const crossing = (kind, y = 36) => ({ kind, id: kind, at: { x: 36, y } });
export const ROAD = {
  kind: 'road',
  id: 'road',
  path: [
    { x: 36, y: 48 },
    { x: 36, y: 0 },
  ],
};
export const town = (id, x, y) => ({
  kind: 'town',
  id,
  at: { x, y },
  width: 6,
  depth: 6,
  class: 2,
});

/** Blue's battery B1 scores so many hits on R1 with an even face, on a die with nothing added to it. */
export function shelled({ B1 = at(36, 18), ...units }, hits, settings = {}) {
  const fire = { type: 'fire', unit: 'B1', target: 'R1' };
  const state = ['D12', 'D10', 'D8', 'D6']
    .map((combatDie) => ({ B1: { ...B1, ...GUNS, combatDie }, ...units }))
    .map((all) => field(all, { toMove: 'blue', ...settings }))
    .find((one) => !preview(one, fire).die.includes('+'));
  const face = hits + 2 - (hits % 2);
  return act(state, fire, [face, face - hits]);
}

/** The routers of the side to act run on a Move card. */
export const running = (state, faces, card = 'move') =>
  act(turnCard(state, card), { type: 'roll' }, faces);
