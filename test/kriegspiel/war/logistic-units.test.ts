import { describe, expect, it } from 'vitest';
import {
  after,
  attack,
  blue,
  codeOf,
  combat,
  listed,
  logisticsOf,
  onTo,
  placeOf,
  position,
  preparation,
  previewOf,
  question,
  red,
  stocksOf,
  tactics,
  unitOf,
} from './positions.js';

const LOGISTICS = ['logistic-units'];
const TRAIN = 'red-logistics-1';
const haul = (to) => red('move-logistics', { unit: TRAIN, to });
const bring = (to) => red('bring-logistics', { to });
const move = (unit, to) => red('move', { unit, to });
const convert = (hex) => red('convert', { hex });
const trains = (...logistics) => ({ logistics });
const WIN = tactics('engage-and-hold', 'standfast');

describe('making and moving logistic units', () => {
  it('§20.2 each installation makes one in a turn, and they can be kept in reserve', () => {
    const state = preparation(LOGISTICS, {});
    expect(stocksOf(state).logistics).toBe(2);
    expect(stocksOf(onTo(state, 2, 'red')).logistics).toBe(4);
    expect(stocksOf(preparation(LOGISTICS, {}, { captured: ['G17'] })).logistics).toBe(1);
  });

  it('§20.2 they enter at any installation, and do not count for stacking', () => {
    const start = preparation(LOGISTICS, { R5: 'H11' });
    expect(listed(start, 'bring-logistics')).toEqual([bring('H11'), bring('G17')]);
    const state = after(start, bring('H11'), bring('H11'));
    expect(logisticsOf(state)).toEqual(['red H11', 'red H11']);
    expect(codeOf(state, bring('H11'))).toBe('cannot-afford');
  });

  it('§20.2 capturing both enemy installations wins a third, in a friendly city', () => {
    expect(question(preparation(LOGISTICS, {}, { captured: ['FF4'] }))).toBe('red movement');
    const start = preparation(LOGISTICS, {}, { captured: ['FF4', 'DD17'] });
    expect(codeOf(start, red('place-supply', { hex: 'GG8' }))).toBe('not-a-choice');
    const state = onTo(after(start, red('place-supply', { hex: 'E5' })), 2, 'red', 'preparation');
    expect([question(state), stocksOf(state).logistics]).toEqual(['red movement', 2 + 3]);
  });

  it('§20.2 one moves 10 hexes once in a turn, over any terrain and no faster on a road', () => {
    const state = position([...LOGISTICS, 'terrain-effects'], {}, trains('red I4'));
    expect(codeOf(state, haul('I15'))).toBe('no-route');
    expect(codeOf(after(state, haul('I14')), haul('I13'))).toBe('already-moved');
    expect(codeOf(state, haul('I12'))).toBeUndefined();
  });

  it('§20.2 it may cross the sea, but not stop there', () => {
    const state = position([{ 'logistic-units': { mf: 2 } }], {}, trains('red C2'));
    expect(codeOf(state, haul('D3'))).toBe('prohibited-terrain');
    expect(logisticsOf(after(state, haul('D4')))).toEqual(['red D4']);
  });

  it('§20.2 one that enters an enemy ZOC is eliminated, and cannot be converted', () => {
    const start = position(LOGISTICS, { R5: 'D10', B14: 'D11' }, trains('red D7'));
    const state = after(start, haul('D10'));
    expect([logisticsOf(state), question(state)]).toEqual([[], 'red movement']);
  });
});

describe('capturing logistic units', () => {
  const unguarded = (units) => position(LOGISTICS, units, trains('blue FF12', 'blue FF12'));

  it('§20.2 they have no ZOC, and a unit that marches on past them eliminates them', () => {
    const past = red('move', { unit: 'R1', to: 'FF14', path: ['FF11', 'FF12', 'FF13', 'FF14'] });
    const state = after(unguarded({ R1: 'FF10' }), past);
    expect([logisticsOf(state), question(state)]).toEqual([[], 'red movement']);
  });

  it('§20.2 a unit that stops next to them may convert one or more', () => {
    const state = after(unguarded({ R1: 'FF9' }), move('R1', 'FF11'), convert('FF12'));
    expect(logisticsOf(after(state, red('pass')))).toEqual(['red FF12']);
    expect(logisticsOf(after(state, convert('FF12')))).toEqual(['red FF12', 'red FF12']);
  });

  it('§20.2 a converted unit may move, but sustains no attack in that turn', () => {
    const start = unguarded({ R1: 'FF9', R5: 'FF14', B14: 'FF15' });
    const state = after(start, move('R1', 'FF11'), convert('FF12'), red('pass'), haul('FF13'));
    expect(question(after(state, red('end-phase')))).toBe('red retreat');
  });

  it('§20.2 paratroopers capture what they drop on, and march on only if they eliminate it', () => {
    const state = after(unguarded({ R4: 'D4' }), red('drop', { unit: 'R4', to: 'FF12' }));
    expect(codeOf(after(state, red('pass')), move('R4', 'FF13'))).toBeUndefined();
    const converted = after(state, convert('FF12'), red('pass'));
    expect(codeOf(converted, move('R4', 'FF13'))).toBe('already-moved');
  });

  it('§20.2 invaders land on a beach that only logistic units hold, and capture them', () => {
    const start = position(LOGISTICS, { R3: 'D4' }, trains('blue CC7'));
    const state = after(start, red('invade', { unit: 'R3', to: 'CC7' }), convert('CC7'));
    expect([placeOf(state, 'R3'), ...logisticsOf(state)]).toEqual(['CC7', 'red CC7']);
  });

  const guarded = () =>
    position(LOGISTICS, { R5: 'FF10', B14: 'FF12' }, trains('red FF9', 'blue FF12'));
  const battle = [move('R5', 'FF11'), red('end-phase'), attack(['R5'], 'FF12')];

  it('§20.2 one with a defender is captured only when the defender is eliminated', () => {
    const declared = after(guarded(), ...battle);
    expect(logisticsOf(declared)).toContain('blue FF12');
    expect(logisticsOf(after(declared, ...WIN, convert('FF12')))).toEqual(['red FF9', 'red FF12']);
  });

  it('§20.2 one retreats with the unit in its hex', () => {
    const state = after(
      guarded(),
      ...battle,
      ...tactics('engage-and-hold', 'fighting-retreat'),
      red('force-retreat'),
      red('retreat', { unit: 'B14', to: 'FF14' }),
    );
    expect(logisticsOf(state)).toContain('blue FF14');
  });

  it('§20.2 one whose defenders surrender is captured', () => {
    const rules = [...LOGISTICS, 'prisoners-of-war'];
    const start = position(rules, { R5: 'FF10', B14: 'FF12' }, trains('red FF9', 'blue FF12'));
    expect(question(after(start, ...battle, blue('surrender')))).toBe('red spoils');
  });
});

describe('sustaining attacks', () => {
  const front = { R5: 'FF12', B14: 'FF13' };

  it('§20.2 an attacker needs a logistic unit within 3 hexes, and a defender none', () => {
    const state = combat(LOGISTICS, front, trains('red FF9'));
    expect(previewOf(state, attack(['R5'], 'FF13'))).toMatchObject({ attack: 4, defence: 3 });
  });

  it('§20.2 a unit without one must retreat one hex, away from the enemy', () => {
    const state = combat(LOGISTICS, front, trains('red FF8'));
    expect(
      listed(state, 'retreat')
        .map(({ to }) => to)
        .sort(),
    ).toEqual(['EE12', 'FF11', 'GG11']);
    const back = after(state, red('retreat', { unit: 'R5', to: 'FF11' }));
    expect(listed(back, 'attack')).toEqual([]);
  });

  it('§20.2 it is eliminated if it has no retreat, and stays without attacking if it is dug in', () => {
    expect(placeOf(combat(LOGISTICS, { ...front, B15: 'FF11' }), 'R5')).toBe('eliminated');
    const state = combat([...LOGISTICS, 'dug-in-infantry'], { ...front, R5: 'FF12 fortified' });
    expect([placeOf(state, 'R5'), listed(state, 'attack')]).toEqual(['FF12', []]);
  });

  it('§20.2 one sustains any number of battles, and is removed at the end of the phase', () => {
    const state = after(
      combat(
        LOGISTICS,
        { R5: 'D7', B14: 'D6', R6: 'D11', B15: 'D12' },
        trains('red D9', 'red G17'),
      ),
      attack(['R5'], 'D6'),
      ...WIN,
      attack(['R6'], 'D12'),
      ...WIN,
    );
    expect(logisticsOf(state)).toEqual(['red D9', 'red G17']);
    expect(logisticsOf(after(state, red('end-phase')))).toEqual(['red G17']);
  });

  it('§20.2 the attacker chooses among those in reach', () => {
    const start = combat(LOGISTICS, front, trains('red FF9', 'red FF10'));
    const drawn = after(start, attack(['R5'], 'FF13'), red('draw-supply', { unit: TRAIN }));
    expect(logisticsOf(after(drawn, ...WIN, red('end-phase')))).toEqual(['red FF10']);
  });

  it('§20.2 one that is used up does not keep a unit from being cut off', () => {
    const start = combat(LOGISTICS, front, trains('red FF9'));
    const state = after(start, attack(['R5'], 'FF13'), ...WIN, red('end-phase'));
    expect(unitOf(state, 'R5').turnsCutOff).toBe(1);
  });

  it('§20.2 logistic units are the supply points, at any distance, and installations are not', () => {
    const later = (settings) => onTo(position(LOGISTICS, { R5: 'FF12' }, settings), 2, 'blue');
    expect(placeOf(later(trains('red B1')), 'R5')).toBe('FF12');
    expect(placeOf(later({}), 'R5')).toBe('eliminated');
  });
});

describe('in bad weather', () => {
  it('§14 a logistic unit loses 2 MF like any other', () => {
    const state = position([...LOGISTICS, 'weather'], {}, { ...trains('red D6'), weather: 'mud' });
    expect([codeOf(state, haul('D14')), codeOf(state, haul('D15'))]).toEqual([
      undefined,
      'no-route',
    ]);
  });

  it('§14 a logistic unit falls through the ice', () => {
    const march = [...LOGISTICS, { weather: { start: 'march' } }];
    const state = position(march, {}, { ...trains('red JJ9', 'red D9'), weather: 'snow' });
    expect(logisticsOf(onTo(state, 2, 'red'))).toEqual(['red D9']);
  });
});
