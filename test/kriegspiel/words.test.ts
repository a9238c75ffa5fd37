import { describe, expect, it } from 'vitest';
import { orThrow, playAs, startMatch } from '../../src/core/index.js';
import { kriegspiel } from '../../src/kriegspiel/index.js';
import { decisionsOf } from '../walks.js';
import { momentsOfPlay } from './moments.js';
import {
  after,
  attack,
  battle,
  choose,
  combat,
  deploy,
  eventsOf,
  forceRetreat,
  game,
  move,
  position,
  positionOptions,
  previewOf,
  rules,
  seen,
  walk,
} from './positions.js';
import * as war from './war/positions.js';

const said = (state, action) => kriegspiel.describe(action, seen(state, action.player));
const linesOf = (state, action) =>
  kriegspiel.describe(previewOf(state, action), seen(state, action.player)).split('\n');

it('with a view, no sentence has a unit’s id, and no two actions read alike', () => {
  let count = 0;
  for (const { view, actions, action, step } of momentsOfPlay()) {
    if (actions.length > 100 && count++ % 30 !== 0) continue;
    const texts = actions.map((each) => kriegspiel.describe(each, view));
    expect(new Set(texts).size).toBe(texts.length);

    const later = kriegspiel.view(step.state, null);
    const all = [
      ...texts,
      kriegspiel.prompt(view),
      kriegspiel.describe(orThrow(kriegspiel.preview(view, action)), view),
      ...step.events.map((event) => kriegspiel.describe(event, later)),
    ].join('\n');
    // B1 to B16 are hexes too.
    expect(all).not.toMatch(/\bR\d|\bB(1[7-9]|[2-7]\d)|[RB]-X|-logistics-|undefined/);
  }
});

describe('a piece', () => {
  it('goes by its factors, its type and its hex', () => {
    expect(said(position({ R5: 'E9', R6: 'E8' }), move('R5', 'E10'))).toBe(
      'Red moves its 4-4 infantry in E9 to E10.',
    );
  });

  it('has the number of its chit where a like one is in the same place', () => {
    expect(said(position({ R5: 'E9', R6: 'E9' }, rules('stacking')), move('R6', 'E10'))).toBe(
      'Red moves its 4-4 infantry no. 6 in E9 to E10.',
    );
    expect(said(game(), deploy('R1', 'E9'))).toBe('Red deploys its 8-6 armour no. 1 in E9.');
  });

  it('is named in an event after it has died, and in a view of another game', () => {
    const fight = battle(['R5', 'R6'], ['E10'], 'engage-and-hold', 'fighting-retreat');
    const state = after(combat({ R5: 'E9', R6: 'E11', B14: 'E10' }), fight);
    const [removed] = eventsOf(state, forceRetreat());
    expect(kriegspiel.describe(removed, seen(after(state, forceRetreat())))).toBe(
      "Blue's 3-4 infantry in E10 cannot retreat, and is eliminated.",
    );
    expect(kriegspiel.describe(removed, seen(position({ R5: 'E9' })))).toBe(
      'A unit in E10 cannot retreat, and is eliminated.',
    );
  });
});

describe('§9.3 the preview of a tactic', () => {
  const state = after(combat({ R1: 'E9', B14: 'E10' }), attack(['R1'], ['E10']));

  it("has a line for each of the attacker's, for the defender", () => {
    expect(linesOf(state, choose('blue', 'standfast'))).toMatchInlineSnapshot(`
      [
        "Attack 8 against defence 3: the 2:1 column.",
        "Against engage and hold: the attacker loses 4 factors; the defender is eliminated; red's 8-6 armour in E9 is eliminated (A4/DE).",
        "Against escalating assault: the defender is eliminated; red's 8-6 armour in E9 may advance 2 hexes (DE).",
        "Against blitzkrieg: the attacker loses 4 factors; red's 8-6 armour in E9 is eliminated (A4).",
      ]
    `);
  });

  it("has a line for each of the defender's, for the attacker", () => {
    expect(linesOf(state, choose('red', 'engage-and-hold'))).toMatchInlineSnapshot(`
      [
        "Attack 8 against defence 3: the 2:1 column.",
        "Against abandon position: blue's 3-4 infantry in E10 can be made to retreat 4 hexes.",
        "Against fighting retreat: blue's 3-4 infantry in E10 can be made to retreat 2 hexes.",
        "Against standfast: the attacker loses 4 factors; the defender is eliminated; red's 8-6 armour in E9 is eliminated (A4/DE).",
        "Against hold at all cost: the attacker loses 4 factors; the defender is eliminated; red's 8-6 armour in E9 is eliminated (A4/DE).",
      ]
    `);
  });

  it('differs from that of each other tactic', () => {
    const actions = ['red', 'blue'].flatMap((player) => kriegspiel.legalActions(state, player));
    expect(new Set(actions.map((action) => linesOf(state, action).join())).size).toBe(7);
  });
});

it('§22.1 the preview of a counter offer has the terms that each offer would bring', () => {
  const start = war.position([...war.PEACE, 'supply-cities'], { R1: 'D9', B14: 'FF12' });
  const state = after(start, war.red('negotiate'));
  expect(linesOf(state, war.blue('counter-offer', { counter: 'b' }))).toMatchInlineSnapshot(`
    [
      "A nuclear ban, met by counter offer B: red builds no nuclear weapons; blue builds no nuclear weapons; red destroys its nuclear weapons; blue destroys its nuclear weapons.",
      "A prisoner exchange, met by counter offer B: red gives back 2 factors of prisoners for each 3 that blue does.",
      "De-escalation, met by counter offer B: red makes no attacks for 3 turns; blue makes no attacks for 3 turns; blue moves no units for 3 turns.",
    ]
  `);
});

it('a seat may take each listed action, and a move by a path of its own', () => {
  const options = positionOptions({ R1: 'E9', R5: 'D9', B14: 'G8', B1: 'G9' });
  let match = orThrow(startMatch(kriegspiel, options, 1));
  expect(playAs(match, 'red', walk('R1', 'E8', 'E9'))).toHaveProperty('right');
  for (const { player, action, step } of decisionsOf(kriegspiel, match.state, 1, 60)) {
    match = orThrow(playAs(match, player, action));
    expect(match.state).toEqual(step.state);
  }
});
