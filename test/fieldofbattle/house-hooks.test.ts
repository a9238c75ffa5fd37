import { describe, expect, it } from 'vitest';
import { extend, orThrow } from '../../src/core/index.js';
import { fieldOfBattle } from '../../src/fieldofbattle/index.js';
import { charge, fire, guns, horse, melee, shifts, town } from './combat/fights.js';
import { at, positionOptions, rectangle } from './positions.js';

/** A position of a variant that has one rule for each set of hooks. */
function table(hookSets, units, settings) {
  const rules = [hookSets].flat().map((hooks, n) => ({ id: `rule-${n}`, title: 'Ours', hooks }));
  const ruleset = extend(fieldOfBattle, { id: 'ours', title: 'Ours', rules });
  const tableOf = (state) => {
    const [player] = ruleset.toAct(state);
    const view = ruleset.view(state, player);
    const step = (action, faces = []) => orThrow(ruleset.step(state, { player, ...action }, faces));
    return {
      view,
      prompt: () => ruleset.prompt(view),
      text: (item) => ruleset.describe(item, view),
      unit: (id) => view.units.find((unit) => unit.id === id),
      legal: (type) => ruleset.legalActions(state, player, { type }),
      refusal: (action) => ruleset.apply(state, { player, ...action }).left?.code,
      preview: (action) => orThrow(ruleset.preview(view, { player, ...action })),
      outcomes: (action) => orThrow(ruleset.outcomes(state, { player, ...action })),
      dice: (action, faces) => step(action, faces).rolls.map(({ sides }) => sides),
      act: (action, faces) => tableOf(step(action, faces).state),
      at: tableOf,
    };
  };
  return tableOf(orThrow(ruleset.setup(positionOptions(units, settings), 1)));
}

const spent = { fireMarkers: 1 };
const APART = { R1: at(36, 30), B1: at(36, 26, spent) };
const TOUCHING = { R1: at(36, 30, spent), B1: at(36, 30, spent) };
const FAR = { R1: at(36, 40), B1: at(5, 2, spent) };
const MOVING = { card: 'move', group: { command: 'R', segments: 1, wonEven: false } };
const MELEE = { card: 'melee' };
const advance = { type: 'advance', unit: 'R1', way: 'ahead' };
const activate = { type: 'activate', command: 'R' };
const rally = { type: 'rally', unit: 'R1', officer: 'R' };
const up = (wanted, by = 1) => ({
  dieModifier: (modifier, { kind }) => (kind === wanted ? modifier + by : modifier),
});

describe('moveCost', () => {
  it.each([
    [2, 4],
    [0.5, 16],
  ])('of %d makes a segment of 8 inches into %d', (cost, inches) => {
    const game = table({ moveCost: () => cost }, FAR, MOVING);
    expect(game.preview(advance).distance).toBe(inches);
    expect(game.act(advance).unit('R1').at.y).toBe(40 - inches);
    expect(game.refusal({ type: 'move', unit: 'R1', forward: inches + 1 })).toBe('too-far');
  });

  it('lists a charge that it brings within reach', () => {
    const units = { R1: at(36, 30), B1: at(36, 23, spent) };
    expect(table({ moveCost: (cost) => cost }, units, MELEE).legal('charge')).toEqual([]);
    expect(table({ moveCost: () => 0.5 }, units, MELEE).legal('charge')[0]).toMatchObject(charge());
  });

  it('leaves a slow column a listed way onto the table', () => {
    const arrival = { by: 'move-cards', needs: 1, at: { x: 0, y: 20 } };
    const units = { R1: { command: 'flank' }, R2: at(50, 40), B1: at(60, 2) };
    const settings = { red: { officers: { flank: { arrival } } }, unturned: { red: ['move'] } };
    const game = table({ moveCost: () => 3 }, units, settings)
      .act({ type: 'turn-card' }, [1])
      .act({ type: 'activate', command: 'flank' }, [3, 3]);
    expect(game.legal('deploy')).not.toEqual([]);
  });
});

describe('terrainClass', () => {
  const wood = { kind: 'woods', id: 'wood', outline: rectangle(20, 20, 30, 18), class: 3 };
  const settings = { ...MOVING, terrain: [wood] };

  it('opens ground that the book closes', () => {
    const units = { ...FAR, R1: horse(36, 38) };
    expect(table({ terrainClass: (own) => own }, units, settings).refusal(advance)).toBe('blocked');
    const terrainClass = (own, { unit, terrain }) =>
      unit.arm === 'cavalry' && terrain.kind === 'woods' ? 1 : own;
    expect(table({ terrainClass }, units, settings).preview(advance).distance).toBe(12);
  });

  it('closes ground that the book leaves open', () => {
    const units = { ...FAR, R1: at(36, 38) };
    expect(table({ terrainClass: (own) => own }, units, settings).refusal(advance)).toBeUndefined();
    expect(table({ terrainClass: () => 4 }, units, settings).refusal(advance)).toBe('blocked');
  });
});

describe('mayAttack', () => {
  const anyone = { mayAttack: () => true };
  const pointBlank = { mayAttack: (may, { kind, range }) => may && kind === 'fire' && range <= 2 };

  it('bars a shot, a charge and a melee', () => {
    const game = table(pointBlank, APART, MELEE);
    expect([game.refusal(fire()), game.refusal(charge())]).toEqual([
      'barred-by-house-rule',
      'barred-by-house-rule',
    ]);
    expect([...game.legal('fire'), ...game.legal('charge')]).toEqual([]);
    expect(table(pointBlank, TOUCHING, MELEE).refusal(melee())).toBe('barred-by-house-rule');
  });

  it('offers opportunity fire only where the shot is allowed', () => {
    const game = table(pointBlank, { R1: at(36, 30), B1: at(36, 21) }, MOVING);
    const short = game.act({ type: 'move', unit: 'R1', forward: 6 });
    expect(short.view.viewer).toBe('red');
    expect(game.act(advance).legal('fire')).toMatchObject([{ unit: 'B1', after: 8 }]);
  });

  it('lets a column of march fire, but never a router', () => {
    const column = { ...APART, R1: at(36, 30, { formation: 'march' }) };
    expect(table(anyone, column).legal('fire')).toMatchObject([fire()]);
    expect(table({ mayAttack: (may) => may }, column).refusal(fire())).toBe('cannot-fire');
    const router = { ...APART, R1: at(36, 30, { status: 'routed' }), R2: at(60, 40) };
    expect(table(anyone, router).refusal(fire())).toBe('cannot-fire');
  });

  it('reloads horse that it lets fire from the saddle', () => {
    const units = { R1: at(36, 30, { type: 'light-cavalry', ...spent }), B1: at(36, 2) };
    const settings = { period: 'american-civil-war', unturned: { red: ['infantry-fire'] } };
    const markers = (hooks) =>
      table(hooks, units, settings).act({ type: 'turn-card' }, [1]).unit('R1').fireMarkers;
    expect([markers(anyone), markers({ mayAttack: (may) => may })]).toEqual([0, 1]);
  });

  it('lets guns charge and start a melee', () => {
    const limbered = { ...APART, R1: guns(36, 28, { formation: 'limbered' }) };
    expect(table(anyone, limbered, MELEE).legal('charge')[0]).toMatchObject(charge());
    const game = table(anyone, { ...TOUCHING, R1: guns(36, 30) }, MELEE);
    expect(game.legal('melee')).toMatchObject([melee()]);
  });

  it('lets horse storm a town, which they still cannot hold', () => {
    const units = { R1: horse(36, 30), B1: { town: 'farm', ...spent }, B2: at(5, 2) };
    const terrain = [{ ...town('farm', 36, 27), width: 6, depth: 6 }];
    const game = table(anyone, units, { ...MELEE, terrain });
    const ends = game.outcomes(melee()).map(({ state }) => game.at(state));
    expect(ends.some((end) => end.unit('B1')?.town !== 'farm')).toBe(true);
    expect(ends.every((end) => !end.unit('R1')?.town)).toBe(true);
  });
});

describe('dieModifier', () => {
  const shaken = { ...FAR, R1: at(36, 40, { status: 'disordered' }) };

  it.each([
    ['fire', APART, {}, fire()],
    ['rally', shaken, { card: 'leadership' }, rally],
    ['movement', FAR, { card: 'move' }, activate],
  ])('shifts the die of a %s roll, in the preview and in play', (kind, units, settings, action) => {
    const game = table(
      { dieModifier: (own, roll) => (roll.kind === kind ? -2 : own) },
      units,
      settings,
    );
    const preview = game.preview(action);
    expect(preview).toMatchObject({ shift: -2, die: 'D6' });
    expect(game.text(preview)).toMatch(/house rule Down \d/);
    expect(game.dice(action, [3, 3])[0]).toBe(6);
  });

  it('chains from rule to rule', () => {
    const double = { dieModifier: (modifier) => 2 * modifier };
    const game = table([up('movement'), double], FAR, { card: 'move' });
    expect(shifts(game.preview(activate))).toEqual({ 'house-rule': 2 });
  });

  it('leaves Tactical Advantage on top, and shows in its prompt', () => {
    const settings = { card: 'move', advantages: { red: 1 } };
    const asked = table({ dieModifier: () => -2 }, FAR, settings).act(activate);
    expect(JSON.stringify(asked.prompt())).toMatch(/D8/);
    expect(asked.dice({ type: 'play-advantage' }, [3, 3])).toEqual([8, 6]);
  });

  it.each(['line', 'march'])('gives the odds of a melee on a %s as it is played', (formation) => {
    const dieModifier = (modifier, { role, round, unit, enemy }) =>
      modifier + (role === 'attacker' ? round - 2 : 0) + Number(unit.status !== enemy.status);
    const units = { ...TOUCHING, B1: at(36, 30, { ...spent, formation }), B2: at(5, 2) };
    const game = table({ dieModifier }, units, MELEE);

    let loss = 0;
    let open = [[game, melee(), 1]];
    while (open.length > 0) {
      const further = new Map();
      for (const [before, action, chance] of open) {
        for (const { state, probability } of before.outcomes(action)) {
          const after = game.at(state);
          const key = JSON.stringify([after.view.units, after.view.decision]);
          const sum = chance * probability + (further.get(key)?.[2] ?? 0);
          if (after.view.decision?.kind === 'melee') {
            further.set(key, [after, { type: 'roll' }, sum]);
          } else loss += chance * probability * (4 - (after.unit('B1')?.integrity ?? 0));
        }
      }
      open = [...further.values()].filter(([, , chance]) => chance > 2e-4);
    }
    const foreseen = game
      .preview(melee())
      .odds.filter(({ loser }) => loser === 'defender')
      .reduce((sum, { integrityLost, probability }) => sum + integrityLost * probability, 0);
    expect(foreseen).toBeCloseTo(loss, 2);
  });
});

it.each([
  ['moveCost', -1, advance],
  ['moveCost', 0, advance],
  ['moveCost', NaN, advance],
  ['terrainClass', 5, advance],
  ['mayAttack', undefined, fire()],
  ['dieModifier', 0.5, fire()],
])('throws an error that names %s when it gives %s', (name, answer, action) => {
  const terrain = [{ kind: 'rough', id: 'scrub', outline: rectangle(30, 27, 12, 2), class: 2 }];
  const previewing = () =>
    table({ [name]: () => answer }, APART, { ...MOVING, terrain }).preview(action);
  expect(previewing).toThrow(`hook "${name}" must give`);
});
