import fc from 'fast-check';
import { expect, it } from 'vitest';
import { heuristic } from '../../../src/tools/bots.js';
import { createRandom, orThrow } from '../../../src/core/index.js';
import { fieldOfBattle } from '../../../src/fieldofbattle/index.js';
import { renderFieldOfBattle } from '../../../src/fieldofbattle/picture/picture.js';
import { checkContract } from '../../../src/testing/index.js';
import { act, at, game, morale, officer, rules, toAct, unit, view } from '../positions.js';
import { battle, group, optionError, rated, turning } from './fixtures.js';

const WEST = { x: 0, y: 20 };
const LONE = [{ id: 'hussars', type: 'light-cavalry', combatDie: 'D8' }];
const STRONG = [{ id: 'guard', quality: 'elite' }, { id: 'guns', type: 'heavy-artillery' }, 'line'];

/** Blue has two battalions on the table, and a secret group. */
function ambush(units, { arrival = { by: 'move-cards', needs: 9 }, blue, ...settings } = {}) {
  const commands = [
    group('BB', units, { die: 'D10', arrival: { at: WEST, secret: true, ...arrival } }),
    group('B', [{ id: 'B1', ...at(36, 24) }, 'B2']),
  ];
  const red = { commands: [group('R', [{ id: 'R1', ...at(36, 30) }, 'R2'])] };
  return battle({ red, blue: { commands, ...blue }, ...settings });
}

/** All that red, or a spectator, can learn of a state and of the events that led to it. */
function seenOf({ state, events }) {
  const [own, open] = [view(state, 'red'), view(state, null)];
  const actions = fieldOfBattle.legalActions(state, 'red');
  const probes = ['hussars', 'guard', 'unseen-1'].flatMap((id) => [
    { type: 'fire', player: 'red', unit: 'R1', target: id },
    { type: 'deploy', player: 'red', unit: id, at: { x: 9, y: 40 }, facing: 0 },
  ]);
  return JSON.stringify({
    views: [own, open],
    picture: renderFieldOfBattle(own),
    events: ['red', null].map((viewer) => fieldOfBattle.viewEvents(events, viewer)),
    actions,
    previews: actions.slice(0, 3).map((action) => fieldOfBattle.preview(own, action)),
    refusals: probes.map((action) => fieldOfBattle.apply(state, action).left),
    guess: fieldOfBattle.determinize(own, 7),
  });
}

/** Takes one action in both games. The second throws the first's dice, but for the secret ratings. */
function stepBoth([one, other], action) {
  const first = orThrow(fieldOfBattle.step(one, action));
  const { kind, officers } = view(one).pending.at(-1);
  const faces = first.rolls.map(({ face }) => face);
  const isSecret = kind === 'ratings' && officers[0] === 'BB';
  return [first, orThrow(fieldOfBattle.step(other, action, isSecret ? undefined : faces))];
}

it.each([
  ['move-cards', { arrival: { by: 'move-cards', needs: 9 } }],
  [
    'segments',
    { arrival: { by: 'segments', needs: 12 }, position: { moraleGained: { red: 20, blue: 20 } } },
  ],
  ['event', { arrival: { by: 'event' }, ...rules('reinforcements-arrive') }],
])(
  '§1.5 games that differ only in a secret group that comes by %s look the same',
  (by, settings) => {
    const random = createRandom(by);
    let twins = [LONE, STRONG].map((units) => game(ambush(units, settings), by));
    let taken = 0;
    expect(seenOf({ state: twins[0], events: [] })).toBe(seenOf({ state: twins[1], events: [] }));
    for (; taken < 25; taken++) {
      const action = random.pick(fieldOfBattle.legalActions(twins[0], toAct(twins[0])));
      const reports = stepBoth(twins, action);
      if (reports.some(({ events }) => events.some(fieldOfBattle.isIrreversible))) break;
      expect(seenOf(reports[0])).toBe(seenOf(reports[1]));
      twins = reports.map(({ state }) => state);
    }
    expect(taken).toBeGreaterThan(12);
  },
);

const DUE = { arrival: { by: 'move-cards', needs: 1 } };
const placed = (options) => {
  for (const { commands } of Object.values(options.armies)) commands.at(-1).units.pop();
  return game({ ...options, position: { toMove: 'blue' } });
};

it('§1.5 a secret group shows its own side all, and the enemy its officer until it arrives', () => {
  const state = placed(ambush(STRONG, DUE));
  const known = (now, viewer) => view(now, viewer).offTable.map(({ id }) => id);
  expect([known(state, 'blue'), known(state, 'red')]).toEqual([['guard', 'guns', 'line'], []]);
  expect(view(state, 'red').officers.map(({ id }) => id)).toContain('BB');
  const arrived = turning(state, 'move').state;
  expect(officer(arrived, 'BB').arrival.arrived).toBe(true);
  expect(unit(arrived, 'guard')).toMatchObject({ quality: 'elite', fate: 'reserve' });
});

it('§2.51 an army counts its secret units for morale, and the enemy cannot', () => {
  const state = placed(ambush(STRONG, DUE));
  expect([morale(state, 'blue'), view(state, 'red').rules.sides.blue.strength]).toEqual([4, 1]);

  const options = rated(ambush(STRONG, { blue: { deck: 'average' } }));
  options.armies.red = { ...options.armies.red, deck: 'average', moralePoints: 9 };
  for (const { commands } of Object.values(options.armies)) commands.at(-1).units.pop();
  const rolled = act(act(game(options), { type: 'roll' }), { type: 'roll' }, [6]);
  expect(morale(rolled, 'blue')).toBe(4);
});

it('§1.5 a guess gives a secret group some troops like those on show', () => {
  const seen = view(placed(ambush(LONE, DUE)), 'red');
  const sizes = new Set();
  for (let seed = 0; seed < 20; seed++) {
    const guess = fieldOfBattle.determinize(seen, seed);
    const { offTable } = view(guess, 'blue');
    sizes.add(offTable.length);
    expect(new Set(offTable.map(({ type }) => type))).toEqual(new Set(['infantry']));
    expect([view(guess, 'red'), fieldOfBattle.violations(guess)]).toEqual([seen, []]);
  }
  expect(sizes.size).toBeGreaterThan(2);
});

it('§10.0 the weapons of the units on show do not depend on a secret group', () => {
  const weapons = (units) => {
    const settings = { period: 'russo-turkish-war', blue: { list: 'russia' } };
    const options = ambush(units, settings);
    options.armies.red.list = 'russia';
    return ['B1', 'B2'].map((id) => unit(game(options), id).weapon);
  };
  expect(weapons(['one'])).toEqual(weapons(['one', 'two']));
});

it.each([
  [
    'a card that only it brings',
    { period: 'american-civil-war' },
    { weapon: 'repeating-rifle' },
    'deck',
  ],
  ['a loss that all have seen', { position: {} }, { fate: 'destroyed' }, 'gone already'],
  ['a rule that names it', { optionalRules: { pursuit: { troops: ['X'] } } }, {}, 'pursuit'],
])('§1.5 a unit cannot be secret with %s', (_what, settings, more, words) => {
  const options = ambush([{ id: 'X', ...more }, 'Y'], settings);
  const { list } = fieldOfBattle.scenarios[settings.period ?? 'napoleonic'].options.armies.red;
  for (const army of Object.values(options.armies)) army.list = list;
  expect(optionError(options).message).toContain(words);
});

it('keeps the contract with a secret group', () => {
  const options = fc.constant(ambush(STRONG, { ...DUE, turnLimit: 2 }));
  const settings = { options, openTable: true, games: 1, maxActions: 25 };
  expect(() => checkContract(fieldOfBattle, settings)).not.toThrow();
});

it('the heuristic fights a battle with a secret group to its end, and brings the group on', () => {
  let state = game(ambush(STRONG, { ...DUE, blue: { moralePoints: 12 }, turnLimit: 2 }));
  const deployed = [];
  for (let seed = 0; !fieldOfBattle.result(state); seed++) {
    const player = toAct(state);
    const actions = fieldOfBattle.legalActions(state, player);
    const action = heuristic.choose({
      ruleset: fieldOfBattle,
      view: view(state, player),
      actions,
      seed,
    });
    if (action.type === 'deploy') deployed.push(action.unit);
    state = orThrow(fieldOfBattle.apply(state, action));
  }
  expect(deployed).toContain('guard');
});
