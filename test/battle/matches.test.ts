import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { battle } from '../../src/battle/index.js';
import {
  loadMatch,
  orThrow,
  play,
  saveMatch,
  startMatch,
  undo,
  viewLog,
} from '../../src/core/index.js';
import {
  buy,
  deploy,
  endPhase,
  move,
  positionOptions,
  reportTime,
  rules,
  seen,
} from './positions.js';

const fixture = (name) =>
  readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url), 'utf8');

const matchAfter = (options, ...actions) =>
  actions.reduce(
    (match, action) => orThrow(play(match, action)),
    orThrow(startMatch(battle, options, 1)),
  );

describe('undo', () => {
  const foggy = positionOptions(
    { tank: 'red armoured 0602', foe: 'blue infantry 0607' },
    rules('fog-of-war', 'timed-game'),
  );

  it('a move that reveals nothing can be taken back', () => {
    const match = matchAfter(foggy, move('tank', '0604'));
    expect(orThrow(undo(match, 'red')).state).toEqual(match.start);
    expect(undo(match, 'blue').left.code).toBe('cannot-undo');
  });

  it.each([
    ['a move that turns a unit over', foggy, [move('tank', '0605')]],
    ['a report of time', foggy, [reportTime(10)]],
    [
      'the deployment that lifts the screen',
      rules('buying-armies'),
      [endPhase('blue'), buy('infantry'), endPhase(), deploy('infantry', '0101')],
    ],
    [
      'the headquarters that reveals the terrain',
      {
        ...rules('faction-defined'),
        tiles: { 'large-hill': null, 'small-hill': null, woods: null, town: null },
      },
      [deploy('headquarters', '0611', 'blue'), deploy('headquarters', '0602')],
    ],
  ])('%s cannot be taken back', (_, options, actions) => {
    expect(undo(matchAfter(options, ...actions), 'red').left).toMatchObject({
      code: 'cannot-undo',
      details: { reason: 'reveal' },
    });
  });
});

describe('saves', () => {
  it.each(['battle-basic', 'battle-fog-and-bought-armies'])(
    '%s opens, and plays on to the end',
    (name) => {
      let match = orThrow(loadMatch(battle, fixture(name)));
      expect(seen(match.state)).toMatchObject({ result: null, phase: 'movement' });
      expect(seen(match.state).eliminated).not.toEqual([]);

      for (let taken = 0; taken < 20 && !battle.result(match.state); taken++) {
        const [player] = battle.toAct(match.state);
        match = orThrow(play(match, battle.legalActions(match.state, player)[0]));
      }
      expect(orThrow(loadMatch(battle, saveMatch(match))).state).toEqual(match.state);
      const { state } = battle.playout(match.state, 1);
      expect(battle.result(state)).not.toBeNull();
      expect(battle.violations(state)).toEqual([]);
    },
  );

  it('a saved game keeps its secrets', () => {
    const match = orThrow(loadMatch(battle, fixture('battle-fog-and-bought-armies')));
    expect(seen(match.state, 'red').units).toContainEqual(
      expect.objectContaining({ player: 'blue', type: null }),
    );
    const buyers = viewLog(match, 'red')
      .filter(({ type }) => type === 'bought')
      .map(({ player }) => player);
    expect(new Set(buyers)).toEqual(new Set(['red']));
  });

  it('half a save is refused, with the line at which it breaks off', () => {
    const text = fixture('battle-basic');
    const half = text.slice(0, text.length / 2);
    const { code, message } = loadMatch(battle, half).left;
    expect(code).toBe('invalid-json');
    expect(message).toContain(`line ${half.split('\n').length}`);
  });

  it('a save whose state breaks the rules is refused, with the cause', () => {
    const save = JSON.parse(fixture('battle-basic'));
    save.state.units.splice(
      save.state.units.findIndex(({ type }) => type === 'infantry'),
      1,
    );
    expect(loadMatch(battle, JSON.stringify(save)).left.message).toContain('is short of units');
  });
});
