import { describe, expect, it } from 'vitest';
import { orThrow, play, startMatch, undo, viewLog } from '../../src/core/index.js';
import { kriegspiel } from '../../src/kriegspiel/index.js';
import {
  attack,
  choose,
  deploy,
  endPhase,
  opponentOf,
  move,
  positionOptions,
  refusalOf,
  rules,
  seen,
} from './positions.js';

/** All that a faction and a spectator can learn from a match, also by trying actions. */
function knowledgeOf(player, match, probes) {
  const { state } = match;
  return {
    views: [seen(state, player), seen(state, null)],
    events: [viewLog(match, player), viewLog(match, null)],
    actions: kriegspiel.legalActions(state, player),
    refusals: probes.map((action) => refusalOf(state, action)),
    previews: probes.map((action) => kriegspiel.preview(seen(state, player), action)),
    guess: kriegspiel.determinize(seen(state, player), 5),
  };
}

function matchAfter(options, actions, seed = 1) {
  return actions.reduce(
    (match, action) => orThrow(play(match, action)),
    orThrow(startMatch(kriegspiel, options, seed)),
  );
}

/** Only `keeper` may be able to tell the twins apart. Text is compared, since order could tell too. */
function expectTwins(keeper, options, first, second, probes) {
  const [a, b] = [matchAfter(options, first, 1), matchAfter(options, second, 2)];
  const text = (player, match) => JSON.stringify(knowledgeOf(player, match, probes));
  expect(text(keeper, a)).not.toBe(text(keeper, b));
  expect(text(opponentOf(keeper), a)).toBe(text(opponentOf(keeper), b));
}

describe('behind the divider', () => {
  const FEW = { forces: { red: { starting: 2 }, blue: { starting: 2 } } };
  const placing = (units) => Object.entries(units).map(([unit, hex]) => deploy(unit, hex));
  const ARMY = placing({ R1: 'J9', R5: 'E9' });
  const PROBES = [
    ...['J9', 'E9', 'J10', 'K10', 'BB15'].map((hex) => deploy('B2', hex)),
    ...['R1', 'R2', 'R5'].map((id) => ({ ...deploy(id, 'BB15'), player: 'blue' })),
    ...['R1', 'R2'].map((unit) => ({ type: 'fortify', player: 'blue', unit })),
    move('B1', 'K10'),
    endPhase('blue'),
  ];

  it.each([
    ['which units are chosen', placing({ R2: 'J9', R17: 'E9' })],
    ['where they are', placing({ R1: 'J10', R5: 'E7' })],
    ['the order of placing', ARMY.toReversed()],
  ])('§2 %s is secret, also once the faction is ready', (_secret, other) => {
    const blue = deploy('B1', 'BB16');
    expectTwins('red', FEW, [...ARMY, blue], [blue, ...other], PROBES);
    expectTwins('red', FEW, [...ARMY, endPhase(), blue], [...other, endPhase(), blue], PROBES);
  });

  it('§2 how many are placed so far is secret', () => {
    expectTwins('red', FEW, ARMY, [], PROBES);
  });

  it("§2 blue's deployment is as secret as red's", () => {
    const probes = [deploy('R1', 'BB15'), deploy('R1', 'J9')];
    expectTwins('blue', FEW, [deploy('B1', 'BB15')], [deploy('B9', 'DD10')], probes);
  });

  it('§2 no optional rule for deployment gives it away', () => {
    const options = { ...FEW, ...rules('corps-deployment', 'stacking', 'dug-in-infantry') };
    const dugIn = [
      ...placing({ R1: 'J10', R5: 'J9' }),
      { type: 'fortify', player: 'red', unit: 'R5' },
    ];
    expectTwins('red', options, dugIn, placing({ R8: 'E9', R9: 'E9' }), PROBES);
  });

  it('§2 the order of placing stays secret after the armies are revealed', () => {
    const rest = [...placing({ B1: 'BB16', B2: 'BB15' }), endPhase('red'), endPhase('blue')];
    const options = { ...FEW, optionalRules: { 'fixed-order': { first: 'blue' } } };
    expectTwins('red', options, [...ARMY, ...rest], [...ARMY.toReversed(), ...rest], PROBES);
  });

  it('§2 a guess at a finished deployment is a legal one, and varies', () => {
    const view = seen(matchAfter(FEW, [...ARMY, endPhase()]).state, 'blue');
    const guesses = [1, 2, 3].map((seed) => kriegspiel.determinize(view, seed));
    for (const guess of guesses) {
      expect(kriegspiel.violations(guess)).toEqual([]);
      expect(seen(guess, 'red').units).toHaveLength(2);
      expect(seen(guess, 'blue')).toEqual(view);
    }
    expect(seen(guesses[0], 'red').units).not.toEqual(seen(guesses[1], 'red').units);
  });
});

describe('tactics', () => {
  const OPTIONS = positionOptions({ R5: 'E9', B14: 'E10' }, { phase: 'combat' });
  const DECLARE = attack(['R5'], ['E10']);
  const TACTICS = ['engage-and-hold', 'blitzkrieg', 'standfast', 'abandon-position'];

  it.each([
    ['red', 'engage-and-hold', 'blitzkrieg'],
    ['blue', 'standfast', 'abandon-position'],
  ])("§9.3 %s's tactic is secret until both have chosen", (keeper, one, other) => {
    const probes = TACTICS.flatMap((tactic) => [choose('red', tactic), choose('blue', tactic)]);
    expectTwins(
      keeper,
      OPTIONS,
      [DECLARE, choose(keeper, one)],
      [DECLARE, choose(keeper, other)],
      probes,
    );
  });

  it('§9.3 a guess at a hidden tactic may be any of them', () => {
    const view = seen(matchAfter(OPTIONS, [DECLARE, choose('blue', 'standfast')]).state, 'red');
    const guess = (seed) =>
      seen(kriegspiel.determinize(view, seed), 'blue').pending.at(-1).picks.blue;
    expect(new Set(Array.from({ length: 30 }, (_, seed) => guess(seed))).size).toBe(4);
  });

  it('§9.3 tactics that are revealed cannot be taken back', () => {
    const picked = matchAfter(OPTIONS, [DECLARE, choose('blue', 'standfast')]);
    expect(undo(picked, 'blue').left).toBeUndefined();
    expect(undo(orThrow(play(picked, choose('red', 'blitzkrieg'))), 'red').left).toBeDefined();
  });
});
