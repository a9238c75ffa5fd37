import { expect, it } from 'vitest';
import { orThrow } from '../../../src/core/index.js';
import {
  assessFire,
  assessMelee,
  assessMovement,
  assessRally,
  fieldOfBattle,
} from '../../../src/fieldofbattle/index.js';
import { at, decision, position, preview, rectangle, turnCard, unit, view } from '../positions.js';
import { fire, guns, horse, melee, onMeleeCard, town } from './fights.js';

const RESERVES = (type) => ({ R9: at(5, 45, { type }), B9: at(5, 5, { type }) });
const SILENT = { fireMarkers: 1 };

function add(totals, key, probability) {
  totals[key] = (totals[key] ?? 0) + probability;
}

function expectSameOdds(actual, expected) {
  expect(Object.keys(actual).sort()).toEqual(Object.keys(expected).sort());
  for (const [key, chance] of Object.entries(expected))
    expect(actual[key], key).toBeCloseTo(chance, 9);
}

/** What became of a unit, in the words of a result. */
function fateOf(start, state, id) {
  const [before, after] = [unit(start, id), unit(state, id)];
  const moved = Math.hypot(after.at?.x - before.at.x, after.at?.y - before.at.y);
  const lost = before.integrity - after.integrity;
  if (after.fate) return `${id} ${lost} destroyed`;
  if (after.status === 'routed') return `${id} ${lost} routs`;
  return moved > 0 ? `${id} ${lost} falls-back ${moved}` : `${id} ${lost} ${after.status}`;
}

/** The odds of a whole melee, from the outcomes of the game, round by round. A round that changes nothing is thrown again. */
function playedOdds(start) {
  const totals = {};
  const keyOf = (state) => {
    const { pending, units } = view(state);
    return JSON.stringify([
      { ...pending.at(-1), rounds: Math.min(pending.at(-1).rounds, 2) },
      units,
    ]);
  };
  let open = [{ state: start, chance: 1, action: melee() }];
  while (open.length > 0) {
    const further = new Map();
    for (const { state, chance, action, key } of open) {
      const outcomes = orThrow(fieldOfBattle.outcomes(state, { player: 'red', ...action }))
        .map((outcome) => ({
          ...outcome,
          key: decision(outcome.state) === 'melee' ? keyOf(outcome.state) : null,
        }))
        .filter((outcome) => outcome.key !== key);
      const whole = outcomes.reduce((sum, { probability }) => sum + probability, 0);
      for (const outcome of outcomes) {
        const share = (chance * outcome.probability) / whole;
        if (outcome.key) {
          const sum = share + (further.get(outcome.key)?.chance ?? 0);
          further.set(outcome.key, { ...outcome, chance: sum, action: { type: 'roll' } });
        } else {
          const isBeaten = unit(outcome.state, 'R1').integrity < unit(start, 'R1').integrity;
          const [loser, winner] = isBeaten ? ['R1', 'B1'] : ['B1', 'R1'];
          add(
            totals,
            `${fateOf(start, outcome.state, loser)}, winner ${unit(outcome.state, winner).status}`,
            share,
          );
        }
      }
    }
    open = [...further.values()];
  }
  return totals;
}

const wordsFor = (id, { integrityLost, effect, distance }) =>
  `${id} ${integrityLost} ${{ 'falls-back': `falls-back ${distance}`, holds: 'disordered', none: 'ordered' }[effect] ?? effect}`;

const infantry = { type: 'infantry' };
const SMALL = { combatDie: 'D6' };

/** Each is a position, and the same melee as a player would describe it. */
const MELEES = {
  'an attack in the rear': [
    {
      R1: at(36, 28.5, { facing: 180, ...SMALL }),
      B1: at(36, 30, { combatDie: 'D8', integrity: 3 }),
    },
    {
      attacker: { ...infantry, ...SMALL },
      defender: { ...infantry, combatDie: 'D8', integrity: 3 },
      aspect: 'rear',
    },
  ],
  'cavalry against a worn square': [
    {
      R1: horse(36, 30, { combatDie: 'D8' }),
      B1: at(36, 30, { formation: 'square', integrity: 2, ...SMALL }),
    },
    {
      attacker: { type: 'heavy-cavalry', combatDie: 'D8' },
      defender: { ...infantry, formation: 'square', integrity: 2, ...SMALL },
    },
  ],
  'an attack on limbered guns': [
    { R1: at(36, 30), B1: guns(36, 30, { formation: 'limbered' }) },
    { attacker: infantry, defender: { type: 'medium-artillery', formation: 'limbered' } },
  ],
  'gallopers against trotters': [
    {
      R1: at(36, 30, { type: 'gallopers', ...SMALL }),
      B1: at(36, 30, { type: 'trotters', ...SMALL }),
      ...RESERVES('foot'),
    },
    {
      period: 'english-civil-war',
      attacker: { type: 'gallopers', ...SMALL },
      defender: { type: 'trotters', ...SMALL },
    },
  ],
};

for (const [name, [units, situation]] of Object.entries(MELEES)) {
  it(`§5.23 §5.26 the odds of ${name} are those of the game, played out round by round`, () => {
    const { period = 'napoleonic' } = situation;
    const start = onMeleeCard(
      { ...RESERVES('infantry'), ...units, B1: { ...units.B1, ...SILENT } },
      { period },
    );
    const assessment = orThrow(assessMelee(situation));
    const totals = {};
    for (const result of assessment.odds) {
      const words = wordsFor(result.loser === 'attacker' ? 'R1' : 'B1', result);
      add(
        totals,
        `${words}, winner ${result.winnerDisordered ? 'disordered' : 'ordered'}`,
        result.probability,
      );
    }
    const played = playedOdds(start);
    expectSameOdds(totals, played);
    const wins = Object.entries(played).reduce(
      (sum, [key, chance]) => sum + (key.startsWith('B1') ? chance : 0),
      0,
    );
    expect(assessment.attackerWins).toBeCloseTo(wins, 9);
    expect(preview(start, melee())).toEqual({ kind: 'melee', ...assessment });
  });
}

it('§5.23 a melee between equals, with no Initiated bonus, is an even chance', () => {
  const militia = { type: 'militia' };
  const { attackerWins } = orThrow(
    assessMelee({ period: 'american-war-of-independence', attacker: militia, defender: militia }),
  );
  expect(attackerWins).toBeCloseTo(0.5, 12);
});

it('§5.3 the preview of a supported attack on a town agrees with the calculator', () => {
  const units = { R1: at(33, 30), R2: at(39, 30), B1: { town: 'farm' } };
  const state = onMeleeCard(units, { terrain: [town('farm', 36, 27, 2)] });
  const assessment = orThrow(
    assessMelee({
      attacker: infantry,
      defender: { ...infantry, place: 'town', cover: 2 },
      supported: true,
    }),
  );
  expect(preview(state, melee('R1', 'B1', { support: 'R2' }))).toEqual({
    kind: 'melee',
    ...assessment,
  });
});

it('§5.16 the odds of a shot are those of the game, and its preview agrees with the calculator', () => {
  const terrain = [{ kind: 'woods', id: 'copse', class: 2, outline: rectangle(30, 20, 12, 6) }];
  const start = position(
    { R1: guns(36, 36), B1: at(36, 26, { integrity: 3 }), B9: at(5, 5) },
    { terrain },
  );
  const assessment = orThrow(
    assessFire({
      firer: { type: 'medium-artillery' },
      target: { ...infantry, integrity: 3, cover: 2 },
      range: 10,
    }),
  );
  const [totals, played] = [{}, {}];
  for (const result of assessment.odds) add(totals, wordsFor('B1', result), result.probability);
  for (const { state, probability } of orThrow(
    fieldOfBattle.outcomes(start, { player: 'red', ...fire() }),
  )) {
    add(played, fateOf(start, state, 'B1'), probability);
  }
  expectSameOdds(totals, played);
  expect(preview(start, fire())).toEqual({
    kind: 'fire',
    range: 10,
    aspect: 'front',
    ...assessment,
  });
});

it('§6.1 §4.0 the previews of a rally and of a movement roll agree with the calculator', () => {
  const start = position({ R1: at(36, 30, { integrity: 2 }), B1: at(36, 20) });
  const rally = orThrow(
    assessRally({ leadershipDie: 'D10', enemy: 'near', integrityLost: 2, daring: 2 }),
  );
  expect(
    preview(turnCard(start, 'leadership'), { type: 'rally', unit: 'R1', officer: 'R', daring: 2 }),
  ).toEqual({ kind: 'rally', ...rally });
  const movement = orThrow(assessMovement({ leadershipDie: 'D10' }));
  expect(preview(turnCard(start, 'move'), { type: 'activate', command: 'R' })).toEqual({
    kind: 'movement-roll',
    ...movement,
  });
});
