import { describe, expect, it } from 'vitest';
import { orThrow } from '../../../src/core/index.js';
import { kriegspiel } from '../../../src/kriegspiel/index.js';
import {
  after,
  blue,
  combat,
  game,
  launch,
  PEACE,
  position,
  red,
  seen,
  selectionOf,
  talks,
} from './positions.js';

/** All that a faction, or a spectator, can learn from some actions and from trying `probes` after them. */
function knowledgeOf(viewer, start, actions, probes) {
  const events = [];
  let state = start;
  for (const action of actions) {
    const step = orThrow(kriegspiel.step(state, action));
    events.push(...kriegspiel.viewEvents(step.events, viewer));
    state = step.state;
  }
  const view = seen(state, viewer);
  const own = probes.filter(({ player }) => player === viewer);
  return {
    view,
    events,
    guess: kriegspiel.determinize(view, 7),
    legal: viewer && kriegspiel.legalActions(state, viewer),
    previews: own.map((action) => kriegspiel.preview(view, action)),
    refusals: own.map((action) => kriegspiel.apply(state, action).left),
  };
}

/** Twin games look alike to everyone but the faction whose secret they differ in. */
function expectSecret(keeper, start, twins, probes) {
  const known = (viewer) => twins.map((actions) => knowledgeOf(viewer, start, actions, probes));
  for (const viewer of [keeper === 'red' ? 'blue' : 'red', null]) {
    const [one, other] = known(viewer);
    expect(one).toEqual(other);
  }
  const [one, other] = known(keeper);
  expect(one.view).not.toEqual(other.view);
}

const byBoth = (type, field, values) =>
  values.flatMap((value) => [red, blue].map((faction) => faction(type, { [field]: value })));

describe('peace talks', () => {
  const called = () => after(position([...PEACE, 'supply-cities'], {}), red('negotiate'));
  const probes = [
    ...byBoth('offer', 'offer', ['nuclear-ban', 'de-escalation']),
    ...byBoth('counter-offer', 'counter', ['a', 'b', 'c', 'd']),
  ];

  it('§22.1 the offer is secret until the counter offer is made', () => {
    const twins = ['nuclear-ban', 'de-escalation'].map((offer) => [red('offer', { offer })]);
    expectSecret('red', called(), twins, probes);
  });

  it('§22.1 the counter offer is secret until the offer is made', () => {
    const twins = ['a', 'd'].map((counter) => [blue('counter-offer', { counter })]);
    expectSecret('blue', called(), twins, probes);
  });

  it('§22.1 both are then revealed to all', () => {
    const [, ...picks] = talks('de-escalation', 'b');
    expect(knowledgeOf(null, called(), picks, []).events).toContainEqual(
      expect.objectContaining({ type: 'talks-ended', offer: 'de-escalation', counter: 'b' }),
    );
  });
});

describe('a nuclear strike', () => {
  const marked = () =>
    after(
      combat(['replacement-factors', 'nuclear-weapons', 'nuclear-pariah'], { B1: 'D9' }),
      ...launch('rocket', 'D9', 'D10', 'D11'),
    );
  const hexes = ['D9', 'D10', 'D11', 'D12'];
  const probes = ['aim', 'intercept', 'mark'].flatMap((type) => byBoth(type, 'hex', hexes));

  it('§19 the real target is secret until the defender has guessed', () => {
    const twins = ['D9', 'D11'].map((hex) => [red('aim', { hex })]);
    expectSecret('red', marked(), twins, probes);
  });

  it("§19 the defender's guess is secret until the real target is named", () => {
    const twins = ['D9', 'D11'].map((hex) => [blue('intercept', { hex })]);
    expectSecret('blue', marked(), twins, probes);
  });

  it('§19 the weapon and the markers are public', () => {
    expect(seen(marked(), 'blue').decision).toMatchObject({
      weapon: 'rocket',
      marked: hexes.slice(0, 3),
    });
  });
});

describe('deployment behind the divider', () => {
  const forces = { red: { starting: 1 }, blue: { starting: 1 } };
  const start = (...rules) =>
    after(
      game({ optionalRules: selectionOf(rules), forces }),
      red('deploy', { unit: 'R5', to: 'D9' }),
      blue('deploy', { unit: 'B14', to: 'FF12' }),
    );
  const CAMPS = ['prisoners-of-war', 'alternate-pow', 'step-loss-by-factors'];
  const camp = (hex, faction = red) => faction('place-camp', { hex });
  const probes = [
    ...byBoth('place-camp', 'hex', ['D9', 'G9', 'FF12']),
    ...byBoth('fortify', 'unit', ['R5', 'R6', 'B14']),
    blue('end-phase'),
  ];

  it('§21.2 whether and where a camp has been placed is secret', () => {
    const state = start(...CAMPS);
    expectSecret('red', state, [[camp('D9')], []], probes);
    const twins = ['D9', 'G9'].map((hex) => [camp(hex), red('end-phase')]);
    expectSecret('red', state, twins, probes);
  });

  it.each(['fortified-position', 'dug-in-infantry'])(
    '§18 a unit that starts as %s is secret',
    (rule) => {
      const state = start(rule);
      const twins = [[red('fortify', { unit: 'R5' })], []];
      expectSecret('red', state, twins, probes);
      expectSecret(
        'red',
        state,
        twins.map((actions) => [...actions, red('end-phase')]),
        probes,
      );
    },
  );

  it('§21.2 camps and fortifications are revealed with the armies', () => {
    const actions = [
      camp('G9'),
      red('fortify', { unit: 'R5' }),
      red('end-phase'),
      camp('FF9', blue),
      blue('end-phase'),
    ];
    const { view, events } = knowledgeOf('blue', start(...CAMPS, 'dug-in-infantry'), actions, []);
    expect(view.factions.red.sites.camp).toBe('G9');
    expect(events.find(({ type }) => type === 'armies-revealed')).toMatchObject({
      camps: { red: 'G9', blue: 'FF9' },
      units: expect.arrayContaining([{ unit: 'R5', at: 'D9', fortified: true }]),
    });
  });
});
