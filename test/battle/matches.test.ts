import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { battle } from '../../src/battle/index.js';
import {
  loadMatch,
  orThrow,
  play,
  replay,
  saveMatch,
  startMatch,
  undo,
  viewLog,
} from '../../src/core/index.js';
import {
  after,
  buy,
  deploy,
  endPhase,
  game,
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

  it('a save of 1.0 replays and plays on with the card of 1.0', () => {
    const figuresOf = (state) => {
      const { cohort, elephant, chariot } = seen(state).rules.card.units;
      return [cohort.strength.clear, elephant.cost, chariot.cost];
    };
    const match = orThrow(loadMatch(battle, fixture('battle-fog-and-bought-armies')));
    expect(figuresOf(game({ period: 'ancient' }))).toEqual([4, 16, 11]);
    expect(orThrow(replay(match))).toEqual(match.state);

    const bought = after(match.start, buy('elephant'), buy('chariot'));
    expect(seen(bought, 'red').decision.pointsLeft).toBe(100 - 14 - 10);

    const { state } = battle.playout(match.state, 1);
    expect(figuresOf(state)).toEqual([3, 14, 10]);
  });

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
