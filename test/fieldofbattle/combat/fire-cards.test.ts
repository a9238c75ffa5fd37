import { expect, it } from 'vitest';
import {
  act,
  at,
  decision,
  morale,
  moving,
  ONE_WON_EVEN,
  pass,
  position,
  preview,
  refusal,
  step,
  THREE_SEGMENTS,
  toAct,
  turnCard,
  TWO_SEGMENTS,
  unit,
} from '../positions.js';
import {
  charge,
  fire,
  guns,
  horse,
  onMeleeCard,
  shoot,
  standing,
  town,
  unanswered,
  veterans,
} from './fights.js';

const MISS = [1, 6];
const markers = (state, ...ids) => ids.map((id) => unit(state, id).fireMarkers);
const move = (forward) => ({ type: 'move', unit: 'R1', forward });

it('§5.1 example: a battery that has fired waits for an Artillery Fire card', () => {
  const fired = shoot(position({ R1: guns(36, 40), B1: at(36, 26) }), MISS);
  expect(refusal(fired, fire())).toMatchObject({ code: 'fire-marker', rule: '§5.1' });
  expect(markers(turnCard(fired, 'infantry-fire'), 'R1')).toEqual([1]);
  expect(markers(shoot(turnCard(fired, 'artillery-fire'), MISS), 'R1')).toEqual([1]);
});

it('§5.1 §7.1 example: an unmarked unit fires twice on its Fire card, and only on that card', () => {
  const card = turnCard(position({ R1: at(36, 30), B1: at(36, 26) }), 'infantry-fire');
  const once = shoot(card, MISS);
  expect([markers(once, 'R1'), markers(shoot(once, MISS), 'R1')]).toEqual([[0], [1]]);
  expect(markers(shoot(turnCard(card, 'artillery-fire'), MISS), 'R1')).toEqual([1]);
});

it('§7.1 a Fire card serves its own arm and side, limbered guns too, but no router and no mounted cavalry', () => {
  const marked = (x, more) => at(x, 40, { fireMarkers: 1, ...more });
  const units = {
    R1: marked(5),
    R2: marked(15, { type: 'light-cavalry', formation: 'dismounted' }),
    R3: marked(25, { type: 'light-cavalry' }),
    R4: marked(35, { status: 'routed' }),
    R5: marked(45, { type: 'medium-artillery', formation: 'limbered' }),
    B1: marked(65),
  };
  const after = (card) =>
    markers(
      turnCard(position(units, { period: 'american-civil-war' }), card),
      ...Object.keys(units),
    );
  expect(after('infantry-fire')).toEqual([0, 0, 1, 1, 1, 1]);
  expect(after('artillery-fire')).toEqual([1, 1, 1, 1, 0, 1]);
});

it('§7.2 Rapid Fire serves breechloaders and repeaters, and Rolling Fire only repeaters', () => {
  const armed = (x, weapon, more) => at(x, 40, { fireMarkers: 1, weapon, ...more });
  const units = {
    R1: armed(5, 'rifle'),
    R2: armed(15, 'breechloading-rifle'),
    R3: armed(25, 'repeating-rifle'),
    R4: armed(35, 'breechloading-gun', { type: 'medium-artillery' }),
    R5: armed(45, 'repeating-rifle', { status: 'routed' }),
    B1: at(36, 5),
  };
  const after = (card) =>
    markers(
      turnCard(position(units, { period: 'american-civil-war' }), card),
      'R1',
      'R2',
      'R3',
      'R4',
      'R5',
    );
  expect(after('rapid-fire')).toEqual([1, 0, 0, 0, 1]);
  expect(after('rolling-fire')).toEqual([1, 1, 0, 1, 1]);
});

it('§7.2 all machine guns use Artillery Fire and Rapid Fire, and late ones Rolling Fire too', () => {
  const units = {
    R1: at(20, 40, { type: 'machine-gun', fireMarkers: 1 }),
    R2: at(30, 40, { type: 'maxim', fireMarkers: 1 }),
    B1: at(36, 5),
  };
  const state = position(units, { period: 'anglo-sudan-war', red: { list: 'britain-1885-99' } });
  const cards = ['artillery-fire', 'rapid-fire', 'rolling-fire'];
  expect(cards.map((card) => markers(turnCard(state, card), 'R1', 'R2'))).toEqual([
    [0, 0],
    [0, 0],
    [1, 0],
  ]);
});

it('§5.11 a unit fires before its move or after it, but not in between', () => {
  const state = moving(
    position({ R2: at(50, 30), B1: at(50, 24, { fireMarkers: 1 }) }),
    TWO_SEGMENTS,
  );
  const nudge = { type: 'move', unit: 'R2', forward: 1 };
  expect(unit(act(shoot(state, MISS, 'R2'), nudge), 'R2').at.y).toBe(29);
  expect(refusal(shoot(act(state, nudge), MISS, 'R2'), nudge).code).toBe('no-segments');
});

it('§3.1 example: several units may fire at a unit before it moves out of range, once each', () => {
  const start = moving(
    position({
      R1: at(36, 30),
      B1: at(33, 26),
      B2: at(39, 26),
      B3: at(45, 26, { fireMarkers: 1 }),
    }),
  );
  const asked = act(start, move(-4));
  expect([decision(asked), toAct(asked)]).toEqual(['opportunity', 'blue']);
  expect(refusal(asked, fire('B1', 'R1', { after: 4 })).code).toBe('out-of-range');
  expect(refusal(asked, fire('B3', 'R1')).code).toBe('fire-marker');
  const state = act(act(asked, fire('B1', 'R1'), MISS), fire('B2', 'R1'), MISS);
  expect([decision(state), unit(state, 'R1').at.y, markers(state, 'B1', 'B2')]).toEqual([
    'group-move',
    34,
    [1, 1],
  ]);
});

it('§3.1 a passive unit is no target for opportunity fire', () => {
  const start = position({ R1: at(36, 30), R2: at(42, 30), B1: at(39, 26) });
  expect(refusal(start, { ...fire('B1', 'R1'), player: 'blue' })).toBeDefined();
  expect(refusal(act(moving(start), move(1)), fire('B1', 'R2'))).toMatchObject({
    code: 'passive-target',
    rule: '§3.1',
  });
});

it('§3.1 example: cavalry that is driven back at 12 inches ends at 15, and loses its other segments', () => {
  const asked = act(
    moving(position({ R1: horse(36, 40), B1: guns(36, 17) }), THREE_SEGMENTS),
    move(20),
  );
  expect(preview(asked, fire('B1', 'R1', { after: 11 })).range).toBe(12);
  const state = act(asked, fire('B1', 'R1', { after: 11 }), [6, 3]);
  expect(standing(state, 'R1')).toEqual([3, 'disordered', 17 + 15]);
  expect(refusal(state, move(1)).code).toBe('no-segments');
});

it('§3.1 example: infantry may hold its fire until the cavalry is 2 inches off', () => {
  const asked = act(moving(position({ R1: horse(36, 36), B1: veterans(36, 26) })), move(8));
  expect(refusal(asked, fire('B1', 'R1', { after: 0 })).code).toBe('out-of-range');
  expect(preview(asked, fire('B1', 'R1', { after: 8 }))).toMatchObject({ range: 2, shift: 1 });
  expect(refusal(asked, fire('B1', 'R1', { after: 9 })).code).toBe('not-on-the-way');
});

it('§3.1 a mover that stands the fire goes on, and cannot be fired at where it has been', () => {
  const asked = act(
    moving(position({ R1: horse(36, 40), B1: guns(33, 17), B2: guns(39, 17) })),
    move(12),
  );
  const hit = act(asked, fire('B1', 'R1', { after: 6 }), [5, 1]);
  expect(refusal(hit, fire('B2', 'R1', { after: 5 })).code).toBe('not-on-the-way');
  expect(standing(pass(hit), 'R1')).toEqual([3, 'ordered', 28]);
});

it('§3.1 example: fire at a unit that has moved comes before its own, and weakens it', () => {
  const moved = unanswered(
    moving(position({ R1: veterans(36, 38), B1: veterans(36, 26) })),
    move(8),
  ).state;
  const { rolls } = step(act(moved, fire()), fire('B1', 'R1'), [5, 2, 1, 1]);
  expect(rolls.map(({ player, sides }) => `${player} ${sides}`)).toEqual([
    'blue 10',
    'red 6',
    'red 8',
    'blue 6',
  ]);
});

it('§3.1 a shot is lost, and not spent, if pre-emptive fire drives the firer out of range', () => {
  const state = act(
    act(moving(position({ R1: veterans(36, 30), B1: veterans(36, 26) })), fire()),
    fire('B1', 'R1'),
    [6, 2],
  );
  expect([standing(state, 'R1'), markers(state, 'R1')]).toEqual([[3, 'disordered', 34], [0]]);
});

it('§3.1 example: two batteries exchange fire at the same time, even if one is destroyed', () => {
  const start = position({
    R1: guns(36, 40, { integrity: 2, combatDie: 'D12' }),
    R2: at(5, 40),
    B1: guns(36, 26),
  });
  const { state, rolls } = step(act(start, fire()), fire('B1', 'R1'), [7, 1, 8, 2]);
  expect(rolls.map(({ sides }) => sides)).toEqual([8, 6, 8, 6]);
  expect([standing(state, 'R1'), standing(state, 'B1'), morale(state, 'red')]).toEqual([
    'destroyed',
    [1, 'disordered', 26],
    18,
  ]);
});

it('§3.1 a unit that is driven back as it maneuvers falls back first, and then makes its change', () => {
  const start = position({ R1: at(36, 30), B1: veterans(36, 26) });
  for (const card of [moving(start, ONE_WON_EVEN), turnCard(start, 'leadership')]) {
    const state = act(
      act(card, { type: 'form', unit: 'R1', formation: 'square' }),
      fire('B1', 'R1'),
      [4, 2],
    );
    expect(unit(state, 'R1')).toMatchObject({
      formation: 'square',
      status: 'disordered',
      at: { y: 32 },
    });
  }
});

it('§3.1 a move to contact on a Melee card may be stopped by fire', () => {
  const asked = act(onMeleeCard({ R1: at(36, 30), B1: veterans(36, 26) }), charge());
  const state = act(asked, fire('B1', 'R1', { after: 4 }), [4, 2]);
  expect(standing(state, 'R1')).toEqual([4, 'disordered', 28]);
  expect(refusal(state, charge()).code).toBe('already-acted');
});

it('§3.1 a garrison that fires may be answered, even where its section runs off the table', () => {
  const start = position(
    { R1: { town: 'farm' }, B1: at(36, 39) },
    { terrain: [town('farm', 36, 46)] },
  );
  const { rolls } = step(act(start, fire()), fire('B1', 'R1'), [...MISS, ...MISS]);
  expect(rolls).toHaveLength(4);
});
