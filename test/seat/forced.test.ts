import { describe, expect, it } from 'vitest';
import { history, orThrow, playForced, startMatch, undoAs } from '../../src/core/index.js';
import { battle } from '../../src/battle/index.js';
import { matchOf, played, stepsOf } from './games.js';

const eagerly = (match) => playForced(match, undefined, { keepUndo: false });

describe("playForced after a player's last move", () => {
  const units = [
    { id: 'R1', player: 'red', type: 'infantry', at: '0604' },
    { id: 'B1', player: 'blue', type: 'infantry', at: '0611' },
  ];
  const start = orThrow(startMatch(battle, { position: { units } }, 1));
  const moved = played(start, battle.legalActions(start.state, 'red', { type: 'move' })[0]);

  it('leaves the move to be undone', () => {
    expect(orThrow(undoAs(playForced(moved), 'red')).state).toEqual(start.state);
  });

  it('takes the rest once the player has confirmed it', () => {
    const confirmed = playForced(played(moved, { type: 'end-phase', player: 'red' }));
    expect(battle.toAct(confirmed.state)).toEqual(['blue']);
  });

  it('passes play on at once without `keepUndo`', () => {
    expect(battle.toAct(eagerly(moved).state)).toEqual(['blue']);
  });
});

it.each(['arsouf', 'tournament', 'season-of-battle'])(
  'playForced costs no undo of a choice in %s',
  (id) => {
    let undoable = 0;
    for (const { before, action, after } of stepsOf(matchOf(id), 120)) {
      const hadChoice = before.ruleset.legalActions(before.state, action.player).length > 1;
      if (!hadChoice || undoAs(after, action.player).left) continue;
      expect(undoAs(playForced(after), action.player).left).toBeUndefined();
      undoable++;
    }
    expect(undoable).toBeGreaterThan(0);
  },
);

describe('in Field of Battle', () => {
  const steps = [...stepsOf(matchOf('field-of-battle'), 250)].map(({ before, action }) => {
    const { ruleset, state } = before;
    const view = ruleset.view(state, action.player);
    return { before, view, legal: ruleset.legalActions(state, action.player) };
  });
  const { ruleset } = steps[0].before;

  it('playForced turns a card or passes if that is all, though morale is secret', () => {
    const lone = steps.filter(
      ({ view, legal }) => view.decision.kind === 'cards' && legal.length === 1,
    );
    expect(new Set(lone.map(({ legal }) => legal[0].type))).toEqual(new Set(['turn-card', 'pass']));
    for (const { before, legal } of lone) {
      expect(history(eagerly(before), before.length)[0].action).toEqual(legal[0]);
    }
  });

  it('playForced takes no pass while a unit could move by a measurement', () => {
    const passes = steps.filter(({ legal }) => legal.length === 1 && legal[0].type === 'pass');
    for (const { before, view } of passes) {
      if (eagerly(before) === before) continue;
      for (const { id: unit } of view.units) {
        const who = { player: view.viewer, unit };
        const tries = [
          { type: 'move', ...who, forward: 0.1, right: 0 },
          { type: 'turn', ...who, facing: 7 },
        ];
        for (const action of tries) {
          expect(ruleset.codecs.action.is(action)).toBe(true);
          expect(ruleset.apply(before.state, action)._tag).toBe('Left');
        }
      }
    }
    expect(passes.length).toBeGreaterThan(0);
  });

  it('a prompt offers fire to just the units that have a shot', () => {
    const counts = new Set();
    for (const { view, legal } of steps) {
      const { firers } = ruleset.promptFacts(view).details;
      if (firers === undefined) continue;
      const shots = legal.filter(({ type }) => type === 'fire');
      expect(firers).toBe(new Set(shots.map(({ unit }) => unit)).size);
      expect(ruleset.prompt(view).includes('may fire')).toBe(firers > 0);
      counts.add(firers > 0);
    }
    expect(counts.size).toBe(2);
  });
});
