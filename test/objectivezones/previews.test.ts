import fc from 'fast-check';
import { expect, it } from 'vitest';
import { odds } from '../../src/analysis/index.js';
import { orThrow } from '../../src/core/index.js';
import { objectiveZones } from '../../src/objectivezones/index.js';
import {
  allocated,
  battery,
  cavalry,
  CHARGING,
  combat,
  decision,
  fire,
  firing,
  IN_TRANSIT,
  inSector,
  INSIDE,
  preview,
  roll,
  takeLoss,
  toAct,
} from './positions.js';
import { forEveryAction, melees } from './random-games.js';

/** Every way in which an action can end, with each hit that an owner may place taken from its strongest unit. */
function endings(state, action) {
  return orThrow(objectiveZones.outcomes(state, action)).flatMap((outcome) => {
    if (decision(outcome.state) !== 'losses') return outcome;
    const open = objectiveZones.legalActions(outcome.state, toAct(outcome.state)[0]);
    const castingsOf = ({ unit }) => unitOf(outcome.state, unit).castings;
    const [{ unit }] = open.toSorted((a, b) => castingsOf(b) - castingsOf(a));
    return endings(outcome.state, takeLoss(unit)).map((next) => ({
      state: next.state,
      probability: outcome.probability * next.probability,
    }));
  });
}

const unitOf = (state, id) => state.units.find((one) => one.id === id);
const chanceOf = (cases, holds) =>
  cases.reduce((sum, one) => sum + (holds(one) ? one.probability : 0), 0);

function expectRisks(before, shown, ends) {
  for (const { id, place } of before.units) {
    const risk = shown.aftermath.units.find(({ unit }) => unit === id);
    const becomes = (wanted) =>
      place === wanted ? 0 : chanceOf(ends, ({ state }) => unitOf(state, id).place === wanted);
    expect(risk?.eliminated ?? 0).toBeCloseTo(becomes('eliminated'), 9);
    expect(risk?.drivenOut ?? 0).toBeCloseTo(becomes('outside'), 9);
  }
}

function expectFire(before, shown, ends) {
  const castings = ({ units }) => units.reduce((sum, one) => sum + one.castings, 0);
  const room = castings({ units: shown.aftermath.units.map(({ unit }) => unitOf(before, unit)) });
  for (const [hits, chance] of shown.odds.slice(0, room).entries()) {
    expect(chance).toBeCloseTo(
      chanceOf(ends, ({ state }) => castings(before) - castings(state) === hits),
      9,
    );
  }
}

function expectFight(before, attacker, { zone, sector, aftermath }, ends) {
  const fighters = before.units.filter((one) => one.zone === zone && one.sector === sector);
  const stay = (state, isAttacker) =>
    fighters.some(
      ({ id, player }) => (player === attacker) === isAttacker && unitOf(state, id).zone === zone,
    );
  const cases = {
    taken: [true, false],
    held: [false, true],
    engaged: [true, true],
    empty: [false, false],
  };
  for (const [name, [attackers, defenders]] of Object.entries(cases)) {
    const chance = chanceOf(
      ends,
      ({ state }) => stay(state, true) === attackers && stay(state, false) === defenders,
    );
    expect(aftermath.sector[name]).toBeCloseTo(chance, 9);
  }
  for (const player of ['attacker', 'defender']) {
    const hasAll = ({ state }) =>
      state.zones.find(({ id }) => id === zone).holder === player &&
      !state.units.some((one) => one.zone === zone && one.player !== player);
    expect(aftermath.zone[player]).toBeCloseTo(chanceOf(ends, hasAll), 9);
  }
}

/** Few dice keep the outcomes few, and low ratios and high attrition make the rare results common. */
const houseRuled = fc
  .tuple(melees, fc.integer({ min: 1, max: 3 }), fc.integer({ min: 0, max: 4 }))
  .map(([given, shatterRatio, attrition]) => {
    const grades = given.units
      .filter(({ arm = 'infantry' }) => arm === 'infantry')
      .map(({ grade = 'trained' }) => [grade, { meleeDice: 2 }]);
    const units = given.units.map((one) => ({ ...one, castings: 1 + (one.castings % 8) }));
    return {
      ...given,
      units,
      tables: { shatterRatio, attrition, grades: Object.fromEntries(grades) },
    };
  });

it('the odds in every preview are those of the states that the action can lead to', () => {
  const seen = { fire: 0, 'sector-fight': 0 };
  forEveryAction(fc.noShrink(houseRuled), 21, 30, ({ before, action }) => {
    const shown = preview(before, action);
    if (shown.kind === 'plain') {
      // The last hit that an owner places sets off the morale checks of a roll that had its preview.
      if (action.type !== 'take-loss')
        expect(orThrow(objectiveZones.outcomes(before, action))).toHaveLength(1);
      return;
    }
    if (shown.aftermath.units.length > 4 || seen[shown.kind] >= 60) return;
    const ends = endings(before, action);
    expectRisks(before, shown, ends);
    if (shown.kind === 'fire') expectFire(before, shown, ends);
    else expectFight(before, action.player, shown, ends);
    seen[shown.kind]++;
  });
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(25);
});

it('§Assault.D a preview says who falls, who is driven out and who has the zone', () => {
  const units = { A1: CHARGING, D1: { ...INSIDE, castings: 1 }, D2: cavalry(INSIDE) };
  const state = allocated(combat('B', units), { A1: 1, D1: 1 });
  const shown = preview(state, roll(state));
  // Any hit of five dice at 30% kills the last casting, although it takes three to shatter.
  expect(shown.aftermath.units[1]).toMatchObject({
    unit: 'D1',
    eliminated: expect.closeTo(1 - 0.7 ** 5, 12),
  });
  const text = objectiveZones.describe(shown);
  expect(text).toMatch(/The attackers take the sector: \d+%.*The attacker has all of Z: \d+%/s);
  expect(text).toContain('D1 is eliminated: 83%.');
  expect(text).toMatch(/D2 is driven outside: \d+%/);
});

it('§Morale a preview of a barrage gives the chance that the garrison breaks', () => {
  const state = firing('A', { A1: battery(1), D1: { ...INSIDE, castings: 40 } }, 'attacker');
  // It is hit unless three dice miss, and then fails on 7 to 9.
  expect(objectiveZones.describe(preview(state, fire('A1')))).toContain(
    'D1 is driven outside: 8%.',
  );
});

const ask = (question, terms, options) =>
  orThrow(odds({ ruleset: 'objective-zones', question, terms, options }));
const chances = (results) => results.map(({ probability }) => expect.closeTo(probability, 12));

it('`odds` gives a fight the chances of play, with tables that its scenario does not use', () => {
  const options = { tables: { classes: { F: { defence: 1 } } }, optionalRules: { repulse: true } };
  const units = { A1: inSector(1), A2: CHARGING, D1: inSector(1), D2: IN_TRANSIT };
  const state = allocated(
    combat(
      { class: 'F', control: ['defender', 'attacker', 'attacker', 'attacker'] },
      units,
      options,
    ),
    { A2: 1, D2: 1 },
  );
  const terms = {
    zone: 'F',
    attackers: ['trained:12', 'trained:12:fresh'],
    defenders: ['trained:12', 'trained:12:transit:fresh'],
    engaged: true,
  };
  const shown = preview(state, roll(state));
  const answer = Object.fromEntries(
    ask('fight', terms, options).results.map(({ result, probability }) => [result, probability]),
  );
  expect(answer).toMatchObject({
    'The defenders are shattered': expect.closeTo(shown.shatters, 12),
    'The attackers are repulsed': expect.closeTo(
      chanceOf(shown.odds, ({ outcome }) => outcome === 'repulsed'),
      12,
    ),
  });
});

it.each([
  ['bombardment', { zone: 'F', dice: 6 }, 'F', { A1: battery(2), D1: INSIDE }, fire('A1')],
  [
    'bombardment',
    { zone: 'C', dice: 6, transit: true },
    'C',
    { A1: battery(2), D1: IN_TRANSIT },
    fire('A1'),
  ],
  ['musketry', { castings: 12, atGarrison: true }, 'A', { A1: {}, D1: INSIDE }, fire('A1')],
  ['musketry', { castings: 12 }, 'A', { A1: {}, D1: INSIDE }, fire('D1', 'A1')],
  ['guns', {}, 'C', { A1: {}, D1: battery(1, INSIDE) }, fire('D1', 'A1')],
])('`odds` gives %s with %j the chances of play', (question, terms, kind, units, action) => {
  const state = firing(kind, units, action.player);
  expect(preview(state, action).odds).toEqual(chances(ask(question, terms).results));
});
