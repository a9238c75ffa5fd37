import { describe, expect, it } from 'vitest';
import { kriegspiel } from '../../src/kriegspiel/index.js';
import { DECISIONS, momentsOfPlay } from './moments.js';
import { after, attack, battle, combat, deploy, game, rules, seen } from './positions.js';

const promptFor = (state, player) => kriegspiel.prompt(seen(state, player));

it('every kind of decision has a prompt of its own', () => {
  const kindsByCode = new Map();
  const codesByText = new Map();
  for (const { view } of momentsOfPlay()) {
    const [{ code, about }, text] = [kriegspiel.promptFacts(view), kriegspiel.prompt(view)];
    const { kind } = view.decision;
    expect(kindsByCode.get(code) ?? kind).toBe(kind);
    expect(codesByText.get(text) ?? code).toBe(code);
    kindsByCode.set(code, kind);
    codesByText.set(text, code);
    expect(text).not.toMatch(/to decide:|undefined|NaN|Infinity|may \.| {2}|\b0 (more|unit)/);

    const pieces = [...view.units, ...view.logistics].map(({ id }) => id);
    expect(about.pieces.filter((id) => !pieces.includes(id))).toEqual([]);
  }
  expect([...new Set(kindsByCode.values())].sort()).toEqual(DECISIONS.toSorted());
});

it('§2 deployment counts the units that are left', () => {
  const state = after(game(), deploy('R5', 'E9'));
  const left = seen(state).rules.starting.red.picks - 1;
  expect(promptFor(state, 'red')).toBe(
    `Deploy ${left} more units in your own nation. The enemy sees nothing until you are both ready.`,
  );
});

it('§9.3 a tactic is asked for with its battle, which is marked', () => {
  const state = after(combat({ R1: 'E9', B14: 'E10' }), attack(['R1'], ['E10']));
  expect(promptFor(state, 'blue')).toBe(
    'Choose your tactic for the defence of E10, at 8 to 3 (2:1). The enemy picks its own in secret, and the pair decides the result.',
  );
  expect(kriegspiel.promptFacts(seen(state, 'red'))).toEqual({
    code: 'choose-offence',
    details: { targets: ['E10'], attack: 8, defence: 3, odds: '2:1' },
    about: { pieces: ['R1', 'B14'], cells: ['E10'] },
  });
});

it('§9.4 the order to retreat says how far, and what passing does', () => {
  const fight = battle(['R5'], ['E10'], 'engage-and-hold', 'abandon-position');
  expect(promptFor(after(combat({ R5: 'E9', B14: 'E10' }), fight), 'red')).toBe(
    "Make the enemy's unit in E10 retreat 4 hexes, or pass to order no retreat. You steer, and a unit with no way out is eliminated.",
  );
});

describe('the goal', () => {
  const goalOf = (options) => kriegspiel.goal(seen(game(options)));

  it('§3 is conquest or attrition in Game I', () => {
    expect(goalOf({ turnLimit: 9 })).toBe(
      'A faction wins if, at the end of a turn, it has captured every enemy city and has a unit in each. A faction loses if it ends a turn with fewer than 20 combat factors on the map, and fewer than its enemy. After turn 9, a game that is undecided is drawn.',
    );
  });

  it('§31 differs for the two factions in B aggression', () => {
    expect(goalOf(kriegspiel.scenarios['b-aggression'].options)).toMatch(
      /^Red wins if.* 15 \(red\) or 20 \(blue\) .*After turn 12, .* is won by red\.$/,
    );
  });

  it('§12 has the points and the line that were agreed', () => {
    expect(goalOf({ ...rules('specific-objectives'), turnLimit: 5 })).toContain(
      'After turn 5, the faction with more victory points wins (2 for each city hex controlled and 1 for each enemy unit eliminated)',
    );
    expect(goalOf(rules('specific-territory'))).toContain('in supply across the border wins');
  });
});
