import { expect, it } from 'vitest';
import { createRandom, orThrow } from '../../../src/core/index.js';
import { fieldOfBattle, periods } from '../../../src/fieldofbattle/index.js';
import {
  act,
  at,
  decision,
  officer,
  positionOptions,
  preview,
  refusal,
  rules,
  toAct,
  unit,
  view,
} from '../positions.js';
import { fire, melee, town } from './fights.js';

/* Each preview is held against what `outcomes` shows of the game, among random periods, ground and incidents. */

const INCIDENTS = [
  'ammunition',
  'ragged-fire',
  'stand-off',
  'rash-advance',
  'timid-advance',
  'cowardly-retreat',
];
const OTHER_RULES = ['pursuit', 'massed-batteries', 'woods-disorder', 'throwing-spears', 'resolve'];

const some = (random, items) => items.filter(() => random.below(3) > 0);

/** R1 faces B1 across a gap, with things in the way of either's retreat. */
function scene(random, gap, { red = {}, units = {}, ...settings }) {
  const period = settings.period ?? random.pick(Object.keys(periods));
  const { troops, armies } = periods[period];
  const y = random.pick([8, 24]);
  const drawn = (x, front, more) =>
    at(x, front, {
      type: random.pick(Object.keys(troops)),
      combatDie: random.pick(['D4', 'D6', 'D8']),
      defenseDie: random.pick(['D4', 'D6']),
      integrity: 1 + random.below(3),
      status: random.pick(['ordered', 'ordered', 'disordered']),
      ...more,
    });
  const river = [0, 72].map((x) => ({ x, y: y - 5 - random.below(3) }));
  const grounds = [
    [],
    [],
    [{ kind: 'river', id: 'river', path: river, width: 1, class: 2 + random.below(3) }],
    [town('farm', 36, y - 3, 1), ...some(random, [town('barn', 36, y - 9, 1)])],
  ];
  const terrain = random.pick(grounds);
  const target = drawn(36, y, { fireMarkers: 1, ...units.B1 });
  if (terrain[0]?.kind === 'town') Object.assign(target, { at: undefined, town: 'farm' });
  const obstacles = [
    {},
    { R3: drawn(36, y - 5, { facing: 180 }) },
    { B2: drawn(36, y - 4, { fireMarkers: 1 }) },
    { B2: drawn(36, y + gap + 5, { facing: 0, fireMarkers: 1 }) },
  ];
  const incidents = some(random, INCIDENTS);
  const all = {
    R1: drawn(36, y + gap, units.R1),
    B1: JSON.parse(JSON.stringify(target)),
    R9: drawn(8, 44),
    B9: drawn(64, 4, { fireMarkers: 1 }),
    ...(units.R2 && { R2: drawn(units.R2.x, y) }),
    ...random.pick(obstacles),
  };
  const army = () => ({ list: random.pick(Object.keys(armies)) });
  const options = positionOptions(all, {
    ...rules(...incidents, ...some(random, OTHER_RULES)),
    ...{ period, terrain, incidents, ...settings },
    red: {
      ...army(),
      commander: { at: { x: 2, y: 47 } },
      officers: { R: { at: { x: 70, y: 47 } } },
      ...red,
    },
    blue: { ...army(), commander: { at: { x: 2, y: 1 } }, officers: { B: { at: { x: 9, y: 1 } } } },
  });
  return fieldOfBattle.setup(options, 1).right;
}

/** Calls `check` with so many drawn states in which their action is legal. */
function forCases(count, draw, check) {
  const random = createRandom(count);
  for (let found = 0, tries = 0; found < count; tries++) {
    expect(tries).toBeLessThan(2000 * count);
    const [state, action] = draw(random);
    if (!state || refusal(state, action)) continue;
    check(state, action);
    found++;
  }
}

/** The outcomes of an action when the enemy holds its fire. */
function played(state, action) {
  const outcomes = orThrow(fieldOfBattle.outcomes(state, { player: toAct(state), ...action }));
  const [{ state: next }] = outcomes;
  const isAsked = outcomes.length === 1 && !next.result && decision(next) === 'opportunity';
  return isAsked ? played(next, { type: 'pass' }) : outcomes;
}

function tally(chances, nameOf) {
  const totals = {};
  for (const chance of chances) {
    const name = nameOf(chance);
    totals[name] = (totals[name] ?? 0) + chance.probability;
  }
  return totals;
}

function expectSameOdds(shown, real) {
  expect(Object.keys(shown).sort()).toEqual(Object.keys(real).sort());
  for (const [name, chance] of Object.entries(real))
    expect(shown[name], name).toBeCloseTo(chance, 9);
}

function centreOf({ at: { x, y }, facing, depth }) {
  const angle = (facing * Math.PI) / 180;
  return [x - (Math.sin(angle) * depth) / 2, y + (Math.cos(angle) * depth) / 2];
}

/** Distances are compared to the inch, from a point that no whole or half inch is near. */
const roughly = (inches) => Math.floor(inches + 0.61);

/** What has become of a unit. A garrison's distance is left out, since it is not from its centre. */
function fateOf(start, state, id) {
  const [before, after] = [unit(start, id), unit(state, id)];
  const lost = before.integrity - after.integrity;
  if (after.fate) return `${lost} ${after.fate}`;
  if (before.town) return `${lost} ${after.status} ${after.town === before.town}`;
  const [[x, y], [toX, toY]] = [centreOf(before), centreOf(after)];
  return `${lost} ${after.status} ${roughly(Math.hypot(toX - x, toY - y))}`;
}

/** The same, as a preview has it. */
function foretold(start, id, { integrityLost, effect, distance, retreat }) {
  const { status, town: section } = unit(start, id);
  if (effect === 'destroyed') return `${integrityLost} destroyed`;
  if (retreat === 'off-table') return `${integrityLost} routed-off`;
  const moves = effect === 'routs' || effect === 'falls-back';
  const after = { none: status, routs: 'routed' }[effect] ?? 'disordered';
  return `${integrityLost} ${after} ${section ? !moves : roughly(moves ? distance : 0)}`;
}

function checkShot(state, action) {
  const { odds, bystanders = [] } = preview(state, action);
  const outcomes = played(state, action);
  for (const { id } of view(state).units) {
    const harm = id === 'B1' ? odds : bystanders.find((one) => one.unit === id)?.odds;
    expectSameOdds(
      harm
        ? tally(harm, (outcome) => foretold(state, id, outcome))
        : { [fateOf(state, state, id)]: 1 },
      tally(outcomes, (outcome) => fateOf(state, outcome.state, id)),
    );
  }
  const markers = unit(state, 'R1').type.includes('rocket') ? 2 : 1;
  expectSameOdds(
    tally(odds, ({ incidents = [] }) =>
      ['ammunition', 'ragged-fire'].map((incident) => incidents.includes(incident)).join(),
    ),
    tally(outcomes, (outcome) => {
      const { outOfAmmunition, fireMarkers } = unit(outcome.state, 'R1');
      return [outOfAmmunition, fireMarkers > markers].join();
    }),
  );
}

const STRONG = { combatDie: 'D12', status: 'ordered', integrity: 3 };

it('§5.16 the odds of a shot are those of play', () => {
  const draw = (random) => [scene(random, 1 + random.below(5), { units: { R1: STRONG } }), fire()];
  forCases(40, draw, checkShot);
});

it('§5.11 the odds of a shot into a melee are those of play', () => {
  const units = { R1: { combatDie: 'D4' }, R2: { x: 41.5 } };
  const draw = (random) => {
    const state = scene(random, 5, { units });
    return [state && !refusal(state, fire()) && preview(state, fire()).bystanders && state, fire()];
  };
  forCases(2, draw, checkShot);
});

it('§10.0 the odds of a rocket are those of play', () => {
  const units = { R1: { type: 'rockets', combatDie: 'D4' }, B1: { defenseDie: 'D4' } };
  forCases(2, (random) => [scene(random, 14, { units, period: 'napoleonic' }), fire()], checkShot);
});

it('§3.1 the odds of a shot at a point of a move are those of play', () => {
  const group = { command: 'R', segments: 1 };
  const move = { type: 'move', unit: 'R1', forward: 3 };
  const draw = (random) => {
    const units = { B1: { ...STRONG, fireMarkers: 0 } };
    const state = scene(random, 5, { units, card: 'move', group });
    const shot = fire('B1', 'R1', { after: random.below(4) });
    return [state && !refusal(state, move) && act(state, move), shot];
  };
  forCases(12, draw, (state, action) => {
    const start = unit(state, 'R1');
    const [, y] = centreOf(start);
    expectSameOdds(
      tally(preview(state, action).odds, ({ integrityLost, effect, distance, retreat }) => {
        if (effect === 'destroyed' || retreat === 'off-table') return `${integrityLost} gone`;
        const isDriven = effect === 'routs' || effect === 'falls-back' || retreat;
        return `${integrityLost} ${roughly(isDriven ? distance - action.after : -3)}`;
      }),
      tally(played(state, action), (outcome) => {
        const after = unit(outcome.state, 'R1');
        const lost = start.integrity - after.integrity;
        return after.fate ? `${lost} gone` : `${lost} ${roughly(centreOf(after)[1] - y)}`;
      }),
    );
  });
});

/** The ends of a melee, round by round. A round that changes nothing is thrown again. */
function foughtOut(start, action) {
  const keyOf = (state) => {
    const { pending, units } = view(state);
    const frame = pending.at(-1);
    if (state.result || frame.kind !== 'melee') return null;
    return JSON.stringify([{ ...frame, rounds: Math.min(frame.rounds, 2) }, units]);
  };
  const ends = [];
  for (let open = [{ state: start, probability: 1, action }]; open.length > 0;) {
    const further = new Map();
    for (const line of open) {
      const outcomes = played(line.state, line.action)
        .map((outcome) => ({ ...outcome, key: keyOf(outcome.state) }))
        .filter(({ key }) => key !== line.key);
      const whole = outcomes.reduce((sum, { probability }) => sum + probability, 0);
      for (const { state, key, probability: share } of outcomes) {
        const probability =
          (line.probability * share) / whole + (further.get(key)?.probability ?? 0);
        if (key) further.set(key, { state, key, probability, action: { type: 'roll' } });
        else ends.push({ state, probability });
      }
    }
    open = [...further.values()];
  }
  return ends;
}

it('§5.26 the odds of a melee are those of play', () => {
  const draw = (random) => {
    const isSupported = random.below(2) === 0;
    const units = isSupported ? { R1: { formation: 'attack-column' }, R2: { x: 41 } } : {};
    const state = scene(random, 0, { units, card: 'melee' });
    return [state, melee('R1', 'B1', isSupported ? { support: 'R2' } : {})];
  };
  forCases(10, draw, (state, action) => {
    const { odds } = preview(state, action);
    const ends = foughtOut(state, action);
    const withoutStatus = (fate) => fate.replace(/ (dis)?ordered/, '');
    const shown = (id, role, outcome) => {
      const { loser, pursuit, distance, defenderDistance, supportDistance = distance } = outcome;
      const drawn = (inches) => ({
        integrityLost: 0,
        effect: inches > 0 ? 'falls-back' : 'none',
        distance: inches,
      });
      if (role === 'support')
        return foretold(state, id, drawn(loser === 'defender' ? 0 : supportDistance));
      if (loser === null)
        return foretold(state, id, drawn(role === 'attacker' ? distance : defenderDistance));
      if (loser === role) return foretold(state, id, outcome);
      const { integrityLost = 0, destroyed = false } = pursuit ?? {};
      return foretold(state, id, { integrityLost, effect: destroyed ? 'destroyed' : 'none' });
    };
    // §5.3 A winner that routs a garrison takes its place at once.
    const roles = [
      ...(unit(state, 'B1').town ? [] : [['R1', 'attacker']]),
      ['B1', 'defender'],
      ...(action.support ? [['R2', 'support']] : []),
    ];
    expectSameOdds(
      tally(odds, (one) => roles.map(([id, role]) => withoutStatus(shown(id, role, one))).join()),
      tally(ends, (end) => roles.map(([id]) => withoutStatus(fateOf(state, end.state, id))).join()),
    );
  });
});

it('§7.1 the odds of a rally are those of play', () => {
  const red = { officers: { R: { at: { x: 44, y: 24 } } }, moralePoints: 0 };
  const draw = (random) => {
    const units = { R1: { status: random.pick(['disordered', 'routed']) } };
    const attempt = { type: 'rally', unit: 'R1', officer: 'R', daring: random.below(4) };
    return [scene(random, random.pick([0, 6, 14]), { units, red, card: 'leadership' }), attempt];
  };
  forCases(15, draw, (state, action) => {
    const { odds, risk } = preview(state, action);
    const { integrity } = unit(state, 'R1');
    const outcomes = played(state, action);
    const spared = outcomes.filter((outcome) => !officer(outcome.state, 'R').lost);
    expectSameOdds(
      tally(
        odds.map((one) => ({ ...one, probability: one.probability * (1 - risk) })),
        ({ rallied, integrityChange, destroyed }) =>
          destroyed ? 'gone' : `${rallied} ${integrityChange}`,
      ),
      tally(spared, (outcome) => {
        const after = unit(outcome.state, 'R1');
        return after.fate ? 'gone' : `${after.status === 'ordered'} ${after.integrity - integrity}`;
      }),
    );
  });
});

it('§4.0 the odds of a movement roll, the commander’s too, are those of play', () => {
  const activate = { type: 'activate', command: 'R' };
  const draw = (random) => {
    const leader = (x) => ({
      at: { x, y: 47 },
      die: random.pick(['D8', 'D12+1']),
      temperament: random.pick(['rash', 'timid', 'coward']),
    });
    const red = { commander: leader(30), officers: { R: leader(36) } };
    const state = scene(random, 14, { red, card: 'move' });
    if (!state || random.below(2) === 0) return [state, activate];
    return [act(state, activate, [2, 2]), { type: 'commander-roll' }];
  };
  forCases(20, draw, (state, action) => {
    const { odds, die, against } = preview(state, action);
    const [sides, others] = [die, against].map((size) => parseInt(size.slice(1)));
    const throws = Array.from({ length: sides * others }, (_, index) => {
      const faces = [1 + (index % sides), 1 + Math.floor(index / sides)];
      // A rash advance goes on to throw for survival, and may throw for a melee.
      const tried = () => fieldOfBattle.step(state, { player: 'red', ...action }, faces).right;
      while (!tried() && faces.length < 12) faces.push(3 + (faces.length % 2));
      const { events, state: after } = tried();
      const { kind, segments = 0, wonEven = false, pace = 1 } = view(after).pending.at(-1);
      const { incident } = events.find(({ type }) => type === 'activated');
      const isSlow = kind === 'group-move' && pace < 1;
      return {
        name: `${segments} ${wonEven} ${isSlow} ${incident}`,
        probability: 1 / (sides * others),
      };
    });
    expectSameOdds(
      tally(
        odds,
        ({ segments, wonEven, incident }) =>
          `${segments} ${wonEven} ${incident === 'timid-advance'} ${incident}`,
      ),
      tally(throws, ({ name }) => name),
    );
  });
});
