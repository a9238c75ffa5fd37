import { expect, it } from 'vitest';
import { createRandom } from '../../../src/core/index.js';
import { fieldOfBattle } from '../../../src/fieldofbattle/index.js';
import { at, legal, positionOptions, view } from '../positions.js';
import { charge } from './fights.js';

const RUNS = Number(process.env.SANDTABLE_RUNS ?? 8);

const between = (random, least, most) => least + random.below((most - least) * 20 + 1) / 20;

/** R1 faces about north from (36, 30), with enemies, friends and terrain close ahead of it. */
function encounterOf(random) {
  const point = () => ({ x: between(random, 29, 43), y: between(random, 24, 30) });
  const facing = (usual) =>
    random.pick([usual, usual, 90, (usual + 320 + random.below(80)) % 360, random.below(360)]);
  const troops = () =>
    random.pick([
      {},
      { formation: 'attack-column' },
      { formation: 'attack-column' },
      { type: 'light-cavalry' },
      { type: 'light-cavalry', status: 'disordered' },
    ]);
  const patch = ({ x, y }) => [
    { x, y },
    { x: x + 2, y: y - 0.5 },
    { x: x + 1, y: y - 2 },
  ];
  const terrain = [
    { kind: 'rough', class: 2 + random.below(3), outline: patch(point()) },
    { kind: 'rough', class: 2, outline: patch(point()) },
    { kind: random.pick(['wall', 'hedge']), path: [point(), point()] },
    { kind: 'river', class: 1 + random.below(3), width: 0.5, path: [point(), point()] },
  ].filter(() => random.below(4) === 0);
  const others = ['R2', 'R3', 'B2'].filter(() => random.below(2) === 0);
  const drawn = (id) => [id, { at: point(), ...troops(), facing: facing(id < 'C' ? 180 : 0) }];
  return {
    units: {
      R1: at(36, 30, { ...troops(), facing: random.pick([0, 0, 350, 17]) }),
      ...Object.fromEntries(['B1', ...others].map(drawn)),
    },
    terrain: terrain.map((feature, index) => ({ id: `terrain-${index}`, ...feature })),
  };
}

const setUp = ({ units, terrain }, settings) =>
  fieldOfBattle.setup(positionOptions(units, { terrain, ...settings }), 1).right;

/** A Move card on which each unit has so much left. No roll gives half a segment. */
function withSegments(state, left) {
  const stack = state.stack.map((frame) =>
    frame.kind === 'group-move'
      ? { ...frame, marches: frame.marches.map((march) => ({ ...march, left })) }
      : frame,
  );
  return { ...state, stack };
}

/** The same position on a Melee card, and on a Move card with half a segment and with more. */
function* positions(seed, count) {
  const random = createRandom(seed);
  for (let found = 0; found < count;) {
    const encounter = encounterOf(random);
    const onMelee = setUp(encounter, { card: 'melee' });
    if (!onMelee || attackable(onMelee).length > 0) continue;
    const onMove = setUp(encounter, { card: 'move', group: { command: 'R', segments: 2 } });
    found++;
    yield { random, onMelee, onMove, onHalfMove: withSegments(onMove, 0.5) };
  }
}

/** The enemies that R1 has its front against. */
function attackable(state) {
  const stack = [{ kind: 'melee-card', player: 'red', frenzied: false, charged: [], fought: [] }];
  const attacks = legal({ ...state, stack: [state.stack[0], ...stack] }, 'melee');
  return [...new Set(attacks.filter(({ unit }) => unit === 'R1').map(({ target }) => target))];
}

const tried = (state, action) => fieldOfBattle.step(state, { player: 'red', ...action });

/** All that comes of an action if the enemy holds its fire: what it is asked, the events and the table. */
function outcomeOf(start, action) {
  const first = tried(start, action);
  if (first.left) return null;
  let { state, events } = first.right;
  const asked = [];
  while (fieldOfBattle.toAct(state)[0] === 'blue') {
    asked.push(view(state).pending.at(-1), legal(state));
    const report = fieldOfBattle.step(state, { type: 'pass', player: 'blue' }).right;
    [state, events] = [report.state, [...events, ...report.events]];
  }
  return { asked, events, units: view(state).units, contacts: attackable(state) };
}

/** Measured moves that end against an enemy, found by going as far as a refusal says at random obliques. */
function* contactMoves(state, random, segments, tries) {
  for (let count = 0; count < tries; count++) {
    const slant = { forward: random.pick([6, 6, 6, 4, 1, 0, -2]), right: between(random, -4, 4) };
    const whole = { type: 'move', unit: 'R1', ...scaled(slant, segments) };
    const reach = tried(state, whole).left?.details.reach;
    const share = (reach ?? Infinity) / Math.hypot(whole.forward, whole.right);
    const move = share < 1 ? { ...whole, ...scaled(whole, share) } : whole;
    const { contact } =
      fieldOfBattle.preview(view(state, 'red'), { player: 'red', ...move }).right ?? {};
    const outcome = contact && outcomeOf(state, move);
    if (outcome?.contacts.length > 0) yield { move, outcome };
  }
}

const scaled = ({ forward, right }, times) => ({ forward: forward * times, right: right * times });

/** §4.4, §5.22 What the book allows on a Move card only: passing through a friend, or meeting an unseen enemy. */
function isExcused(onMove, onMelee, action) {
  const { state } = tried(onMove, action).right;
  const { mingled } = view(state).pending.find(({ kind }) => kind === 'move-card');
  return mingled.length > 0 || tried(onMelee, action).left?.code === 'out-of-sight';
}

it('§5.22 a move to contact is the same on a Melee card as in half a segment of a Move card', () => {
  let compared = 0;
  for (const { random, onMelee, onHalfMove } of positions(1, 6 * RUNS)) {
    for (const { move, outcome } of contactMoves(onHalfMove, random, 1, 8)) {
      if (isExcused(onHalfMove, onMelee, move)) continue;
      expect(outcomeOf(onMelee, move)).toEqual(outcome);
      compared++;
    }
    for (const { move, outcome } of contactMoves(onMelee, random, 1, 4)) {
      expect(outcomeOf(onHalfMove, move)).toEqual(outcome);
    }
    for (const action of legal(onMelee, 'charge').filter(({ unit }) => unit === 'R1')) {
      const outcome = outcomeOf(onMelee, action);
      expect(outcome.contacts).toContain(action.target);
      if (!isExcused(onHalfMove, onMelee, action)) {
        expect(outcomeOf(onHalfMove, action)).toEqual(outcome);
      }
    }
  }
  expect(compared).toBeGreaterThan(4 * RUNS);
});

it('§5.21 a charge reaches each enemy that any measured move does, with that oblique or with none given', () => {
  let reached = 0;
  for (const { random, onMelee, onMove } of positions(2, 6 * RUNS)) {
    for (const [state, segments] of [
      [onMelee, 1],
      [onMove, 2],
    ]) {
      const listed = legal(state, 'charge').filter(({ unit }) => unit === 'R1');
      for (const { move, outcome } of contactMoves(state, random, segments, 8)) {
        for (const target of outcome.contacts) {
          const bare = { ...charge('R1', target), player: 'red' };
          if (tried(state, bare).left?.code === 'out-of-sight') continue;
          expect(listed).toContainEqual(bare);
          expect(outcomeOf(state, { ...bare, right: move.right })?.contacts).toContain(target);
          reached++;
        }
      }
    }
  }
  expect(reached).toBeGreaterThan(10 * RUNS);
});
