import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fieldOfBattle } from '../../src/fieldofbattle/index.js';
import { opponentOf, game, step, view } from './positions.js';
import { skirmishes, spiritedPlay } from './random-battles.js';

const RUNS = Number(process.env.SANDTABLE_RUNS ?? 8);
const seeds = fc.noShrink(fc.nat());
const check = (test) =>
  fc.assert(fc.property(fc.noShrink(skirmishes), seeds, test), { seed: 1, numRuns: RUNS });

/** A unit's corners by plain trigonometry, drawn in by what rounding is allowed. */
function cornersOf({ at, facing, width, depth }) {
  const [sin, cos] = [Math.sin((facing * Math.PI) / 180), Math.cos((facing * Math.PI) / 180)];
  const slack = 1 / 30;
  const [side, front, back] = [width / 2 - slack, slack, depth - slack];
  return [
    [-side, front],
    [side, front],
    [side, back],
    [-side, back],
  ].map(([right, behind]) => ({
    x: at.x + right * cos - behind * sin,
    y: at.y + right * sin + behind * cos,
  }));
}

const turnOf = (a, b, c) => Math.sign((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));
const sidesOf = (corners) => corners.map((corner, index) => [corner, corners[(index + 1) % 4]]);
const holds = (corners, point) => sidesOf(corners).every(([a, b]) => turnOf(a, b, point) > 0);
const cross = ([a, b], [c, d]) =>
  turnOf(a, b, c) * turnOf(a, b, d) < 0 && turnOf(c, d, a) * turnOf(c, d, b) < 0;

function overlap(one, other) {
  if (holds(one, other[0]) || holds(other, one[0])) return true;
  return sidesOf(one).some((side) => sidesOf(other).some((another) => cross(side, another)));
}

it('§4.4 §4.5 units never overlap, and never leave the table but by routing off it', () => {
  check((options, seed) => {
    for (const { state } of spiritedPlay(game(options, seed), seed, 200)) {
      const { units } = view(state);
      const shapes = units.map(cornersOf);
      const strays = units.filter(
        ({ town }, index) =>
          !town && shapes[index].some(({ x, y }) => Math.min(x, y) < 0 || Math.max(x, y) > 48),
      );
      const overlapping = units.filter((_, index) =>
        shapes.slice(0, index).some((shape) => overlap(shape, shapes[index])),
      );
      expect([...strays, ...overlapping, ...fieldOfBattle.violations(state)]).toEqual([]);
    }
  });
});

it('§2.42 §1.5 every card is in the deck or has been turned this turn', () => {
  check((options, seed) => {
    const start = game(options, seed);
    let turned = { red: [], blue: [] };
    for (const { state, events } of spiritedPlay(start, seed, 200)) {
      for (const event of events) {
        if (event.type === 'card-turned') turned[event.player].push(event.card);
        if (event.type === 'turn-began') turned = { red: [], blue: [] };
      }
      for (const player of ['red', 'blue']) {
        const cards = [...view(state).armies[player].unturned, ...turned[player]];
        expect(cards.sort()).toEqual([...view(start).armies[player].deck].sort());
      }
    }
  });
});

it('§2.5 each point of Unit Integrity lost in combat costs a morale point, or gives the enemy one', () => {
  check((options, seed) => {
    for (const { before, state, events } of spiritedPlay(game(options, seed), seed, 200)) {
      const units = new Map(view(before).units.map((unit) => [unit.id, { ...unit }]));
      const points = {
        red: view(before, 'red').moralePoints.red,
        blue: view(before, 'blue').moralePoints.blue,
      };
      const pay = (player) =>
        points[player] > 0 ? points[player]-- : points[opponentOf(player)]++;
      for (const event of events) {
        const unit = units.get(event.unit);
        if (event.type === 'status-changed') unit.status = event.status;
        if (
          event.type === 'integrity-lost' &&
          ['fire', 'melee'].includes(event.cause) &&
          unit.status !== 'routed'
        ) {
          for (let point = 0; point < event.amount; point++) pay(unit.player);
        }
        if (event.fate === 'destroyed' && view(state).rules.weapons[unit.weapon]?.prized)
          pay(unit.player);
        if (event.contest === 'leaderless' && event.margin < 0) {
          const drain = [1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4][-event.margin - 1];
          points[event.player] = Math.max(0, points[event.player] - drain);
        }
      }
      expect({
        red: view(state, 'red').moralePoints.red,
        blue: view(state, 'blue').moralePoints.blue,
      }).toEqual(points);
    }
  });
});

/** Anything with each of its points moved, and each of its bearings turned. */
function moved(value, move, turn) {
  if (Array.isArray(value)) return value.map((item) => moved(item, move, turn));
  if (typeof value !== 'object' || value === null) return value;
  if ('x' in value) return move(value);
  const whole = value.kind === 'town' ? { facing: 0, ...value } : value;
  return Object.fromEntries(
    Object.entries(whole).map(([key, part]) => [
      key,
      ['facing', 'bearing', 'away', 'threat'].includes(key) && part !== null
        ? (part + turn) % 360
        : moved(part, move, turn),
    ]),
  );
}

function expectSameGame(options, twinOptions, transform, seed) {
  const table = (state) => ({ ...view(state, 'red'), rules: null });
  const listed = (state) => fieldOfBattle.legalActions(state, fieldOfBattle.toAct(state)[0]);
  const sorted = (actions) => actions.map((action) => JSON.stringify(action)).sort();
  let twin = game(twinOptions, seed);
  for (const { before, action, rolls, state, events } of spiritedPlay(
    game(options, seed),
    seed,
    150,
  )) {
    expect(sorted(listed(twin))).toEqual(sorted(transform(listed(before))));
    const report = step(
      twin,
      transform(action),
      rolls.map(({ face }) => face),
    );
    twin = report.state;
    expect(JSON.stringify([report.events, table(twin)])).toEqual(
      JSON.stringify(transform([events, table(state)])),
    );
  }
}

it('a game on a table that is turned half round goes exactly the same way', () => {
  check((options, seed) => {
    const transform = (value) => moved(value, ({ x, y }) => ({ x: 48 - x, y: 48 - y }), 180);
    const { red, blue } = transform(options.armies);
    const twin = {
      ...transform(options),
      armies: { red: { ...red, edge: 'north' }, blue: { ...blue, edge: 'south' } },
    };
    expectSameGame(options, twin, transform, seed);
  });
});

it('a game that is shifted across a wide table goes exactly the same way', () => {
  check((options, seed) => {
    const shift = (dx, dy) => (value) => moved(value, ({ x, y }) => ({ x: x + dx, y: y + dy }), 0);
    const wide = { ...shift(300, 400)(options), table: { width: 1000, depth: 1000 } };
    const transform = shift(217 + 5 / 256, 63.25);
    expectSameGame(wide, transform(wide), transform, seed);
  });
});
