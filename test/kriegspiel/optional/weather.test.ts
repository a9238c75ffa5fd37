import { describe, expect, it } from 'vitest';
import {
  after,
  attack,
  battle,
  codeOf,
  combat,
  deployAll,
  destinations,
  endHalf,
  endPhase,
  endTurn,
  forceRetreat,
  game,
  inPool,
  invade,
  move,
  onPrintedMap,
  position,
  previewOf,
  refusalOf,
  rule,
  rules,
  seen,
  stepOf,
  survivors,
  walk,
} from '../positions.js';

const under = (weather, ...others) => ({ ...rules('weather', ...others), weather });

/** The last phase of a turn in some month. */
const lastPhaseOf = (start, units = {}, settings = {}) =>
  onPrintedMap(units, {
    ...rule('weather', { start }),
    phase: 'combat',
    first: 'blue',
    ...settings,
  });

describe('the calendar', () => {
  function firstTurn(start, faces) {
    const state = game({
      ...rule('weather', start),
      forces: { red: { starting: 1 }, blue: { starting: 1 } },
    });
    const ready = after(deployAll(deployAll(state, 'red'), 'blue'), endPhase('red'));
    return seen(stepOf(ready, endPhase('blue'), faces).state);
  }

  it('§14 play starts in September, or in a month that is agreed', () => {
    expect(firstTurn(true, [1])).toMatchObject({ month: 'september', weather: 'clear' });
    expect(firstTurn({ start: 'january' }, [1, 2])).toMatchObject({
      month: 'january',
      weather: 'snow',
    });
  });

  it('§14 the sum of two dice may give the starting month', () => {
    expect(firstTurn({ start: 'random' }, [1, 3, 4]).month).toBe('july');
    expect(firstTurn({ start: 'random' }, [1, 1, 1, 1]).month).toBe('february');
    expect(firstTurn({ start: 'random' }, [1, 6, 6, 1]).month).toBe('december');
  });

  it.each([
    ['november', 'october', 'clear clear clear clear mud mud'],
    ['december', 'november', 'clear clear mud mud snow snow'],
    ['january', 'december', 'clear snow snow snow snow snow'],
    ['february', 'january', 'clear clear mud snow snow snow'],
    ['march', 'february', 'clear clear clear mud mud snow'],
  ])('§14 Table 5 gives the weather of %s', (month, before, row) => {
    const state = lastPhaseOf(before);
    for (const [index, weather] of row.split(' ').entries()) {
      expect(seen(endHalf(state, [1, index + 1]))).toMatchObject({ month, weather });
    }
  });

  it('§14 the first faction rolls, and the weather holds for the whole turn', () => {
    const { state, rolls } = stepOf(lastPhaseOf('december'), endPhase(), [2, 6]);
    expect(rolls[1]).toEqual({ sides: 6, face: 6, player: 'blue', purpose: 'weather' });
    expect(seen(endHalf(state, []))).toMatchObject({ toMove: 'red', weather: 'snow' });
  });

  it('§14 from April on it is clear, without a roll', () => {
    const state = endHalf(lastPhaseOf('march', {}, { weather: 'snow' }), [1]);
    expect(seen(state)).toMatchObject({ month: 'april', weather: 'clear' });
  });
});

describe('mud and snow', () => {
  const terrain = { mountain: ['F11'] };

  it.each(['mud', 'snow'])('§14 %s costs every unit 2 MF, and closes the mountains', (weather) => {
    const state = position({ R3: 'F10' }, { ...under(weather), terrain });
    expect(codeOf(state, move('R3', 'F8'))).toBeUndefined();
    expect(codeOf(state, move('R3', 'F7'))).toBe('too-far');
    expect(refusalOf(state, move('R3', 'F11'))).toMatchObject({ code: 'weather', rule: '§14' });
  });

  it('§14 a mountain can be left in mud, but not in snow', () => {
    const from = (weather) => position({ R3: 'F11' }, { ...under(weather), terrain });
    expect(codeOf(from('mud'), move('R3', 'F10'))).toBeUndefined();
    expect(codeOf(from('snow'), move('R3', 'F10'))).toBe('weather');
    expect(codeOf(from('snow'), walk('R3', 'F10'))).toBe('weather');
    expect(destinations(from('snow'), 'R3')).toEqual([]);
  });

  it('§14 a unit that is snowed in cannot retreat', () => {
    const state = combat({ R5: 'F10', B9: 'F11' }, { ...under('snow'), terrain });
    const fight = battle(['R5'], ['F11'], 'engage-and-hold', 'fighting-retreat');
    expect(survivors(after(state, fight, forceRetreat()))).toEqual(['R5']);
  });

  it('§14 a road costs ½ MF in snow, and ⅓ in mud', () => {
    const cost = (weather) =>
      previewOf(onPrintedMap({ R5: 'H7' }, under(weather, 'terrain-effects')), move('R5', 'H8'))
        .cost;
    expect([cost('snow'), cost('mud')]).toEqual([1 / 2, 1 / 3]);
  });

  it('§14 without Terrain effects a road costs 1 MF in any weather', () => {
    const cost = (weather) =>
      previewOf(onPrintedMap({ R5: 'H7' }, under(weather)), move('R5', 'H8')).cost;
    expect([cost('snow'), cost('mud')]).toEqual([1, 1]);
  });

  it('§14 snow never makes a road faster, whatever it costs in fair weather', () => {
    for (let road = 1; road <= 6; road++) {
      const optionalRules = { weather: true, 'terrain-effects': { sixths: { road } } };
      const state = onPrintedMap({ R5: 'H7' }, { optionalRules, weather: 'snow' });
      expect(previewOf(state, move('R5', 'H8')).cost).toBe(Math.max(3, road) / 6);
    }
  });

  it('§14 there are no invasions in snow', () => {
    expect(codeOf(onPrintedMap({ R3: 'D4' }, under('snow')), invade('R3', 'CC7'))).toBe('weather');
    expect(codeOf(onPrintedMap({ R3: 'D4' }, under('mud')), invade('R3', 'CC7'))).toBeUndefined();
  });
});

describe('ice', () => {
  const SNOW = under('snow', 'terrain-effects');
  const cost = (from, to) => previewOf(onPrintedMap({ R1: from }, SNOW), walk('R1', to)).cost;

  it('§14 rivers and seas within the freeze border are clear in snow', () => {
    expect([cost('II10', 'II9'), cost('II10', 'JJ10')]).toEqual([1, 1]);
    expect(cost('FF5', 'EE5')).toBe(3);
    expect(codeOf(onPrintedMap({ R1: 'CC7' }, SNOW), move('R1', 'CC8'))).toBe('prohibited-terrain');
  });

  it("§14 so is red's sea that is nearest to that border, and not its other", () => {
    expect(cost('H16', 'H17')).toBe(1);
    expect(codeOf(onPrintedMap({ R1: 'B3' }, SNOW), move('R1', 'C3'))).toBe('prohibited-terrain');
    const turned = { ...SNOW, join: { red: 'west', blue: 'west' } };
    expect(codeOf(onPrintedMap({ R1: 'B3' }, turned), move('R1', 'C3'))).toBeUndefined();
  });

  it('§14 a frozen river does not double its defender', () => {
    const defence = (weather) =>
      previewOf(
        onPrintedMap({ R1: 'II10', B14: 'JJ10' }, { ...SNOW, weather, phase: 'combat' }),
        attack(['R1'], ['JJ10']),
      ).defence;
    expect([defence('snow'), defence('mud')]).toEqual([3, 6]);
  });

  it('§14 a ZOC reaches on to the ice', () => {
    expect(codeOf(onPrintedMap({ R1: 'H18', B14: 'H16' }, SNOW), walk('R1', 'H17', 'I18'))).toBe(
      'enemy-zoc',
    );
  });

  it('§14 units on the sea fall through the ice when the snow ends', () => {
    const state = lastPhaseOf('january', { R1: 'H17', B1: 'II9', B2: 'JJ10' }, { weather: 'snow' });
    expect(survivors(endTurn(state, [1, 6]))).toEqual(['R1', 'B1', 'B2']);
    expect(inPool(endTurn(state, [1, 3]), 'eliminated')).toEqual(['R1', 'B1']);
    expect(inPool(endTurn(state, [1, 1]), 'eliminated')).toEqual(['R1', 'B1']);
  });

  it('§14 so does a unit on a river that a house rule closes to it', () => {
    const figures = { defeatBelow: { red: 0, blue: 0 }, prohibited: { river: ['armoured'] } };
    const state = lastPhaseOf('january', { R2: 'JJ10', B1: 'DD11' }, { weather: 'snow', figures });
    expect(survivors(endTurn(state, [1, 6]))).toEqual(['R2', 'B1']);
    expect(inPool(endTurn(state, [1, 1]), 'eliminated')).toEqual(['R2']);
  });
});
