import { describe, expect, it } from 'vitest';
import { objectiveZones } from '../../src/objectivezones/index.js';
import { frames } from '../../src/objectivezones/ruleset.js';
import {
  act,
  after,
  allocate,
  allocated,
  battery,
  charge,
  CHARGING,
  combat,
  fight,
  fire,
  firing,
  hits,
  IN_TRANSIT,
  inSector,
  INSIDE,
  moving,
  position,
  toAct,
  view,
} from './positions.js';

const charging = position('B', { A1: {}, D1: INSIDE });
const assault = (more = {}, settings = {}) =>
  combat('B', { A1: CHARGING, D1: INSIDE, ...more }, settings);
const melee = (settings) => allocated(assault({}, settings), { A1: 1, D1: 1 });
const guns = { A1: battery(1), D1: INSIDE, D2: INSIDE };
const muskets = firing('A', { A1: {}, D1: IN_TRANSIT, D2: IN_TRANSIT }, 'attacker');
const pair = allocated(assault({ A2: CHARGING }), { A1: 1, A2: 1, D1: 1 });

const DECISIONS = {
  charge: [charging, "Your infantry may charge Z, to fight there in this turn's combat phase."],
  'no-charges': [after(charging, charge('A1')), 'no further charge'],
  move: [
    moving('B', { A1: inSector(1), D1: inSector(1), D2: battery(1, IN_TRANSIT) }, 'defender'),
    'you have 2 units yet to move. Note that an engaged unit can only withdraw, at a cost of 1 casting, and that 1 battery in transit in a contested zone will flee if left there.',
  ],
  'no-moves': [moving('B', { A1: {}, D1: INSIDE }, 'attacker'), 'no unit that can move'],
  'initial-fire': [
    firing('C', guns, 'attacker'),
    "before this turn's melees: 1 unit can still fire",
  ],
  'secondary-fire': [
    position('C', guns, { phase: 'secondary-fire' }),
    'for the last time this turn',
  ],
  'no-shots': [act(firing('C', guns, 'attacker'), fire('A1'), hits(0, 2)), 'no shot left'],
  allocate: [assault({ A2: CHARGING }), 'in Z: 2 units must still be given a sector.'],
  reinforce: [after(assault({ A2: battery(1) }), allocate('A1', 1)), 'to 1 more unit'],
  'confirm-allocation': [after(assault(), allocate('A1', 1)), 'no more units to allocate in Z'],
  melee: [
    melee(),
    'Roll for your attack on sector 1 of Z: 5 dice hitting on 2 or less, against 5 dice hitting on 3 or less. You shatter the defenders with 3 times their hits (at least 3), and check morale if you take more than you score.',
  ],
  'take-melee-loss': [fight(pair, 2, 2).state, '2 hits left to take from the melee.'],
  'take-musketry-loss': [act(muskets, fire('A1'), hits(1, 3)), '1 hit left to take from musketry.'],
  'take-artillery-loss': [
    act(firing('C', guns, 'attacker'), fire('A1'), hits(1, 2)),
    'must then check its morale',
  ],
};

const asked = (state) => view(state, toAct(state)[0]);

describe('prompts', () => {
  it.each(Object.entries(DECISIONS))('%s has words of its own', (code, [state, words]) => {
    expect(objectiveZones.promptFacts(asked(state)).code).toBe(code);
    expect(objectiveZones.prompt(asked(state))).toContain(words);
  });

  it('cover every kind of decision', () => {
    const covered = Object.values(DECISIONS).map(([state]) => asked(state).decision.kind);
    const kinds = Object.keys(frames).filter((kind) => frames[kind].actions);
    expect(new Set(covered)).toEqual(new Set(kinds));
  });

  it('mark the melee in hand, and say when a beaten attack is thrown out', () => {
    const seen = asked(melee({ optionalRules: { repulse: true } }));
    expect(objectiveZones.promptFacts(seen).about).toEqual({ pieces: ['A1', 'D1'], cells: ['Z'] });
    expect(objectiveZones.prompt(seen)).toContain('are thrown out if you take more');
  });
});

it.each([
  [{}, ', or by holding out to the end of turn 20.'],
  [{ turnLimit: 3 }, '. Otherwise the game is drawn after turn 3.'],
])('the goal under %j names the objectives', (settings, ending) => {
  const zones = [
    { id: 'old-mill', class: 'B' },
    { id: 'farm', class: 'B', objective: false },
  ];
  expect(objectiveZones.goal(view(position(zones, { D1: {} }, settings)))).toBe(
    `The attacker wins by holding the old mill at the end of a turn. The defender wins by eliminating all the attacker's infantry${ending}`,
  );
});
