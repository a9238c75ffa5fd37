import { expect, it } from 'vitest';
import { fieldOfBattle } from '../../../src/fieldofbattle/index.js';
import { at, position, preview, rules, step, turnCard } from '../positions.js';
import { fire, guns, horse, melee, onMeleeCard, town, veterans } from './fights.js';

const chanceOf = (odds, matches) =>
  odds.reduce((sum, outcome) => sum + (matches(outcome) ? outcome.probability : 0), 0);
const inForce = (id) => ({ ...rules(id), incidents: [id] });

/** A D10 against a D6 from 3 inches, at a unit whose rear is at y = 25.5. */
const VOLLEY = { R1: veterans(36, 30), B1: at(36, 27), B9: at(5, 5) };
const volley = (units, settings) => preview(position({ ...VOLLEY, ...units }, settings), fire());

/** Of 60 throws, 8 and 10 beat the D6 by six or more in 2 and 4. */
const ROUTS = 6 / 60;

it('§4.52 a preview counts a rout into the enemy as destruction', () => {
  const shot = volley({ R2: at(36, 23, { facing: 180 }) });
  expect(chanceOf(shot.odds, ({ effect }) => effect === 'routs')).toBe(0);
  expect(chanceOf(shot.odds, ({ retreat }) => retreat === 'cut-off')).toBeCloseTo(ROUTS);
  expect(fieldOfBattle.describe(shot)).toContain('routs with no way out, and is destroyed: 10%');
});

it('§4.51 a preview gives the distance that there is room to fall back', () => {
  const { odds } = volley({ R2: at(36, 23, { facing: 180 }) });
  const falls = odds.filter(({ effect }) => effect === 'falls-back');
  const distances = new Set(falls.map(({ hits, distance }) => `${hits}: ${distance}`));
  expect([...distances].sort()).toEqual(['1: 1', '2: 2', '3: 2.5', '4: 2.5', '5: 2.5']);
  expect(fieldOfBattle.describe(volley())).toContain(
    'It loses 1 integrity and falls back 3" to 5"',
  );
});

it('§4.24 a preview counts the loss of a router at a river', () => {
  const path = [0, 72].map((x) => ({ x, y: 21 }));
  const { odds } = volley(
    {},
    { terrain: [{ kind: 'river', id: 'ebro', path, width: 2, class: 2 }] },
  );
  const eight = odds.find(({ hits, effect }) => hits === 8 && effect === 'routs');
  expect(eight).toMatchObject({ integrityLost: 3, distance: 3.5, retreat: 'river' });
});

it('§7.2 a preview gives the chance that the firer runs out of ammunition', () => {
  const shot = volley({}, inForce('ammunition'));
  // 1 against 3 or 5, and 3 against 5.
  expect(chanceOf(shot.odds, ({ incidents }) => incidents)).toBeCloseTo(3 / 60);
  expect(fieldOfBattle.describe(shot)).toContain('The firer runs out of ammunition: 5%');
  expect(chanceOf(volley({}, rules('ammunition')).odds, ({ incidents }) => incidents)).toBe(0);
});

it('§5.11 a preview gives the risk to a friend in contact with the target', () => {
  const units = { R1: guns(36, 40), R2: at(41, 27), B1: at(36, 27) };
  const { bystanders } = preview(position(units), fire());
  expect(bystanders.map(({ unit }) => unit)).toEqual(['R2']);
  expect(chanceOf(bystanders[0].odds, ({ hits }) => hits > 0)).toBeGreaterThan(0.5);
});

it('§10.0 a preview counts the disorder under a rocket', () => {
  const units = { R1: at(36, 40, { type: 'rockets' }), R2: at(46, 26), B1: at(36, 24) };
  const [{ unit, odds }] = preview(position(units), fire()).bystanders;
  // Only a D12 of 9 or more to the right takes it over the friend, whose D6 then loses to a D8.
  expect(unit).toBe('R2');
  expect(chanceOf(odds, ({ effect }) => effect === 'disordered')).toBeCloseTo(
    (1 / 6) * (4 / 12) * (27 / 48),
  );
});

it('§7.2 under Stand Off a melee may end with no winner', () => {
  const units = { R1: at(36, 30), B1: at(36, 30) };
  const fight = preview(onMeleeCard(units, inForce('stand-off')), melee());
  expect(fight.attackerWins).toBeCloseTo(0.497, 3);
  expect(chanceOf(fight.odds, () => true)).toBeCloseTo(1, 12);
  expect(fieldOfBattle.describe(fight)).toMatch(
    /A stand-off, in which the attacker draws back 0.3" to 2" and the defender 0.3" to 2": \d+%/,
  );
});

it('§5.26 a preview gives the cost of pursuit', () => {
  const units = { R1: horse(36, 30, { integrity: 2 }), R9: at(5, 45), B1: at(36, 30) };
  const { odds } = preview(onMeleeCard(units, rules('pursuit')), melee());
  for (const { loser, wonEven, integrityLost, pursuit } of odds) {
    const cost = { integrityLost: Math.min(integrityLost, 2), destroyed: integrityLost >= 2 };
    expect(pursuit).toEqual(loser === 'defender' && !wonEven ? cost : undefined);
  }
});

it('§4.51 a preview says that a beaten garrison takes the next section', () => {
  const terrain = [town('farm', 36, 27, 2), town('barn', 36, 21, 2)];
  const fight = preview(
    onMeleeCard({ R1: at(36, 30), B1: { town: 'farm' } }, { terrain }),
    melee(),
  );
  expect(fieldOfBattle.describe(fight)).toContain(
    'The defender loses 1 integrity and falls back to the next town section',
  );
});

it.each([
  ['rash', 'rash-advance', 'A rash advance of 4" to 8" straight ahead, with a survival test: 5%'],
  ['timid', 'timid-advance', 'A timid advance of 1 segment at half speed: 5%'],
  ['coward', 'cowardly-retreat', 'A cowardly retreat of 1 segment straight back: 5%'],
])('§7.2 the preview of a %s leader’s roll counts his incident', (temperament, incident, line) => {
  const settings = {
    ...inForce(incident),
    card: 'move',
    red: { officers: { R: { temperament } } },
  };
  const state = position({ R1: at(36, 30), B1: at(5, 5) }, settings);
  const activate = { type: 'activate', command: 'R' };
  expect(fieldOfBattle.describe(preview(state, activate))).toContain(line);
  const { events } = step(state, activate, temperament === 'rash' ? [1, 3, 12] : [1, 3]);
  expect(events.find(({ type }) => type === 'activated').incident).toBe(incident);
});

it('§10.0 a preview says when horse that scatter would be destroyed', () => {
  const units = {
    R1: at(36, 40, { type: 'gallopers', integrity: 1 }),
    B1: at(5, 5, { type: 'foot' }),
  };
  const state = turnCard(position(units, { period: 'english-civil-war' }), 'leadership');
  const { odds } = preview(state, { type: 'rally', unit: 'R1', officer: 'R' });
  // The D8 beats the D10 by three or more in 15 throws of 80.
  expect(chanceOf(odds, ({ destroyed }) => destroyed)).toBeCloseTo(15 / 80);
});

it('§5.11 a preview gives the spare hits that a shot will really leave', () => {
  const units = { R1: guns(36, 36), R2: at(8, 40), B1: at(36, 26) };
  const { odds } = preview(position(units, rules('massed-batteries')), fire());
  expect(new Set(odds.map(({ spareHits }) => spareHits))).toEqual(new Set([0]));
});
