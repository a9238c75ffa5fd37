import { expect, it } from 'vitest';
import { fieldOfBattle } from '../../../src/fieldofbattle/index.js';
import { at, position, view } from '../positions.js';
import { APART } from './fixtures.js';

const terrain = [{ kind: 'town', id: 'mill', at: { x: 10, y: 24 }, width: 6, depth: 6, class: 2 }];
const sound = position({ ...APART, R2: at(50, 36) }, { terrain });
const set = (pick, fields) => (state) => Object.assign(pick(state), fields);
const first = (fields) => set((state) => state.units[0], fields);
const leader = (fields) => set((state) => state.officers[1], fields);
const red = (fields) => set((state) => state.armies.red, fields);
const points = (fields) => set((state) => state.armies.red.morale, fields);
const push =
  (...frames) =>
  (state) =>
    state.stack.push(...frames);
const contest = { player: 'red', advantage: { red: null, blue: null } };
const fighter = (id) => ({ unit: id, hits: 0, pistols: false });
const arrival = { by: 'segments', progress: 0, needs: 2, at: { x: 9, y: 9 }, arrived: false };

it('§2.0 a position that has been set up breaks no invariant', () => {
  expect(fieldOfBattle.violations(sound)).toEqual([]);
});

it.each([
  ['two units or officers have the same id.', first({ id: 'R2' })],
  [
    'the optional rules do not fit together.',
    set((state) => state.rules, { optionalRules: { sniper: {} } }),
  ],
  ['red does not have one commander.', leader({ isCommander: true })],
  ['R1 is in no command group.', first({ command: 'B' })],
  ['R1 is of no known type.', first({ type: 'camels' })],
  ['R1 has no known weapon.', first({ weapon: 'sling' })],
  ['R1 has more than its full Unit Integrity.', first({ integrity: 5 })],
  ['R1 has not been rated.', first({ combatDie: null })],
  ['R has not been rated.', leader({ die: null })],
  ['R has fallen and is still at risk.', leader({ lost: true, atRisk: true })],
  ['R is not on the table.', leader(at(73, 9))],
  ['R has nowhere to arrive.', leader({ arrival })],
  [
    'R has nowhere to arrive.',
    leader({ arrival: { ...arrival, needs: null, at: { x: 0, y: 9 } } }),
  ],
  [
    'R has nowhere to arrive.',
    (state) => state.offTable.push({ ...state.units.shift(), fate: 'reserve' }),
  ],
  ['R1 is on the table with no Unit Integrity.', first({ integrity: 0 })],
  ['R1 is in a formation that it does not have.', first({ formation: 'shot-forward' })],
  ['R1 is the wrong size.', first({ width: 5 })],
  ['R1 cannot hold that town section.', first({ town: 'mill', status: 'routed' })],
  ['R1 is not wholly on the table.', first(at(2, 36))],
  ['R2 overlaps R1.', first(at(48, 36))],
  ['a square has a unit that is gone.', (state) => state.squares.push(['R1', 'R9'])],
  ['the deck of red has the wrong cards.', (state) => state.armies.red.deck.push('move')],
  ['the deck of red has the wrong cards.', (state) => state.armies.red.deck.pop()],
  [
    'red has more cards to turn than its deck holds.',
    (state) => state.armies.red.unturned.push('move'),
  ],
  ['red holds a card that is in its deck.', red({ advantages: 1 })],
  ['red has no deck or no morale.', red({ grade: null, deck: [], unturned: [] })],
  ['the morale of red is not known.', points({ start: null })],
  ['red has lost more Army Morale Points than it had.', points({ lost: 21 })],
  ['red began with less morale than it has shown.', points({ atLeast: 21 })],
  ['red has not shown that it is out of morale.', points({ lost: 20 })],
  ['the game has no turn to go on with.', (state) => state.stack.shift()],
  [
    'what is pending does not belong to the phase.',
    set((state) => state, { phase: 'preparation' }),
  ],
  ['what is pending does not belong to the phase.', push({ kind: 'muster', players: [] })],
  [
    'the pending "reform" does not fit the table.',
    push({ kind: 'reform', player: 'red', unit: 'R9' }),
  ],
  [
    'the pending "movement-roll" does not fit the table.',
    push({ kind: 'movement-roll', ...contest, command: 'R', officer: 'R9' }),
  ],
  ['the pending "melee-round" does not fit the table.', push({ kind: 'melee-round', ...contest })],
  [
    'the pending "melee" does not fit the table.',
    push(
      { kind: 'melee', attacker: fighter('R1'), defender: fighter('B9'), rounds: 0 },
      { kind: 'melee-round', ...contest },
    ),
  ],
  [
    'the pending "event" does not fit the table.',
    push({ kind: 'event', player: 'red', card: 'advance', subjects: ['R'] }),
  ],
  ['R1 is not in its town section.', first({ town: 'mill', depth: 6 })],
  ['red began with less morale than it has shown.', points({ start: null, atLeast: 2 })],
  [
    'what is pending leaves an army unready for battle.',
    (state) => {
      state.phase = 'preparation';
      state.units[0].combatDie = null;
      state.stack.push({ kind: 'muster', players: [] });
    },
  ],
  ...[
    { kind: 'routs', units: ['R1'] },
    { kind: 'group-move', command: 'R', mayReroll: true },
    { kind: 'maneuver', unit: 'R1', change: { formation: 'limbered' } },
    { kind: 'melee', attacker: fighter('R1'), defender: fighter('B1'), support: 'R9', rounds: 1 },
  ].map((frame) => [`the pending "${frame.kind}" does not fit the table.`, push(frame)]),
])('§2.0 a broken state is caught (%#): %s', (violation, spoil) => {
  const state = JSON.parse(JSON.stringify(sound));
  spoil(state);
  expect(fieldOfBattle.violations(state)).toContain(violation);
});

it('§2.0 a view that no game could give is refused', () => {
  const seen = view(sound, 'blue');
  const officers = seen.officers.filter(({ id }) => id !== 'R');
  const tags = [seen, { ...seen, officers }].map(
    (one) => fieldOfBattle.codecs.view.decode(one)._tag,
  );
  expect(tags).toEqual(['Right', 'Left']);
});
