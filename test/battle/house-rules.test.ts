import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { battle, battleToolkit } from '../../src/battle/index.js';
import { createRandom, extend, orThrow, refusal } from '../../src/core/index.js';
import { checkContract } from '../../src/testing/index.js';
import { createSearch, heuristic, playMatch } from '../../src/tools/bots.js';
import { advance, attack, endPhase, move, positionOptions, rules, walk } from './positions.js';

const house = (...list) => extend(battleToolkit, { id: 'ours', title: 'Ours', rules: list });
const hooked = (...sets) =>
  house(...sets.map((hooks, index) => ({ id: `rule-${index}`, title: 'A rule', hooks })));

const range = (most) => ({
  mayAttack: (may, { unit, distance }) =>
    may || (unit.type.endsWith('artillery') && distance > 1 && distance <= most),
});

/** A position of a variant, and what can be asked of it. */
function table({ ruleset }, units, settings) {
  const at = (state) => ({
    state,
    view: (player = 'red') => ruleset.view(state, player),
    after: (...actions) =>
      at(actions.reduce((now, one) => orThrow(ruleset.apply(now, one)), state)),
    refusal: (action) => ruleset.apply(state, action).left,
    events: (action) => orThrow(ruleset.step(state, action)).events,
    preview: (action) => orThrow(ruleset.preview(ruleset.view(state, 'red'), action)),
    listed: (type) => ruleset.legalActions(state, 'red').filter((one) => one.type === type),
    survivors: () =>
      ruleset
        .view(state, 'red')
        .units.map(({ id }) => id)
        .sort(),
  });
  return at(orThrow(ruleset.setup(positionOptions(units, settings), 1)));
}
const fight = (kit, units, settings) => table(kit, units, { phase: 'combat', ...settings });

describe('mayAttack', () => {
  const guns = hooked(range(2));
  const duel = { gun: 'red artillery 0604', foe: 'blue artillery 0606' };

  it('lets a unit attack from afar, in the variant alone and while the rule is on', () => {
    const shot = attack(['gun'], '0606');
    const game = fight(guns, duel);
    expect(game.listed('attack')).toEqual([shot]);
    expect(guns.ruleset.prompt(game.view())).toMatch(/^You may attack 0606/);
    const off = fight(guns, duel, { optionalRules: { 'rule-0': false } });
    for (const plain of [off, fight(battleToolkit, duel)]) {
      expect(plain.listed('attack')).toEqual([]);
      expect(plain.refusal(shot).code).toBe('not-adjacent');
    }
  });

  it('loses only the attackers that stand next to the defender', () => {
    const units = { ...duel, foot: 'red infantry 0607' };
    const game = fight(guns, units, { terrain: { woods: ['0606'] } });
    expect(game.preview(attack(['gun'], '0606')).result).toBe('no-effect');
    const hill = fight(
      guns,
      { ...units, foe: 'blue infantry 0606' },
      { terrain: { hills: ['0606'] } },
    );
    const both = attack(['foot', 'gun'], '0606');
    expect(hill.preview(both).aftermath.eliminated).toEqual(['foot']);
    expect(hill.after(both).survivors()).toEqual(['foe', 'gun']);
  });

  it('lets only those advance, under Forced advance too', () => {
    const units = { ...duel, other: 'red artillery 0608', foot: 'red infantry 0607' };
    const game = fight(guns, units, rules('forced-advance'));
    const joint = attack(['foot', 'gun'], '0606');
    expect(game.preview(joint).aftermath).toMatchObject({
      mayAdvance: ['foot'],
      mustAdvance: true,
    });
    expect(game.after(joint, endPhase()).listed('advance')).toEqual([advance('foot', '0606')]);

    const barrage = attack(['gun', 'other'], '0606');
    expect(game.preview(barrage).aftermath).toMatchObject({
      eliminated: ['foe'],
      mustAdvance: false,
    });
    const next = game.after(barrage, endPhase());
    expect(next.listed('advance')).toEqual([]);
    expect(next.refusal(endPhase())).toBeUndefined();
  });

  it('opens a river to an attack, but not to the advance', () => {
    const units = { tank: 'red armoured 0307', foe: 'blue infantry 0308' };
    const kit = hooked({ mayAttack: (may, { hexside }) => may || hexside === 'river' });
    const next = fight(kit, units).after(attack(['tank'], '0308'), endPhase());
    expect(next.survivors()).toEqual(['tank']);
    expect(next.refusal(advance('tank', '0308')).code).toBe('river');
    const vacated = next.view().vacated;
    const resumed = table(kit, { tank: units.tank }, { phase: 'advance', vacated });
    expect(resumed.view().vacated).toEqual([{ hex: '0308', attackers: ['tank'] }]);
  });

  it('forbids an attack that the book allows', () => {
    const kit = hooked({ mayAttack: (may, { targetTerrain }) => may && targetTerrain !== 'town' });
    const units = { tank: 'red armoured 0605', foe: 'blue infantry 0606' };
    const game = fight(kit, units, { terrain: { town: ['0606'] } });
    expect(game.listed('attack')).toEqual([]);
    expect(game.refusal(attack(['tank'], '0606')).code).toBe('attack-barred');
  });

  it.each([
    [8, 255],
    [20, 39],
  ])('lets %i units attack together, and lists %i groups', (count, groups) => {
    const hexes = Array.from(
      { length: count },
      (_, n) => `0${1 + (n % 9)}0${1 + Math.floor(n / 9)}`,
    );
    const units = Object.fromEntries(hexes.map((hex) => [hex, `red artillery ${hex}`]));
    const game = fight(hooked(range(20)), { ...units, foe: duel.foe });
    expect(game.listed('attack')).toHaveLength(groups);
    expect(game.after(attack(hexes, '0606')).survivors()).not.toContain('foe');
  });

  it('reaches no face-down enemy, and turns a face-down attacker over', () => {
    const kit = hooked(range(4));
    const units = {
      gun: 'red artillery 0602',
      scout: 'red infantry 0608',
      seen: 'blue infantry 0606',
      hidden: 'blue infantry 0302',
    };
    const game = fight(kit, units, rules('fog-of-war'));
    const shot = attack(['gun'], '0606');
    expect(game.listed('attack')).toEqual([shot]);
    expect(game.refusal(attack(['gun'], '0302')).code).toBe('not-adjacent');
    const cover = game.view('blue').units.find(({ at }) => at === '0602').id;
    expect(kit.ruleset.preview(game.view('blue'), attack([cover], '0606')).left.code).toBe(
      'face-down',
    );
    expect(game.events(shot).map(({ type }) => type)).toEqual(['revealed', 'attacked']);
  });
});

describe('strength', () => {
  const units = { tank: 'red armoured 0605', foe: 'blue artillery 0606' };
  const charge = attack(['tank'], '0606');
  const bonus = { strength: (strength, { role }) => strength + (role === 'attacker' ? 1 : 0) };

  it('decides a combat, and shows in the preview', () => {
    const game = fight(hooked(bonus), units);
    expect(game.after(charge).survivors()).toEqual(['tank']);
    expect(game.preview(charge).attackers).toMatchObject([{ printed: 2, house: 1, strength: 3 }]);
    expect(battle.describe(game.preview(charge))).toContain('3 in clear, with +1 by a house rule');
  });

  it('chains, rounds down and stops at 0', () => {
    const halved = fight(hooked(bonus, { strength: (strength) => strength / 2 }), units);
    expect(halved.preview(charge)).toMatchObject({ attack: 1, defence: 1 });
    const sapped = fight(hooked({ strength: (strength) => strength - 9 }), units);
    expect(sapped.preview(charge)).toMatchObject({ attack: 0, defence: 0 });
  });

  it('is told public facts', () => {
    const told = [];
    const strength = (value, facts) => (told.push(facts), value);
    fight(hooked({ strength }), units, { turn: 4 }).after(charge);
    expect(told.at(-1)).toEqual({
      unit: { id: 'foe', player: 'blue', type: 'artillery', at: '0606' },
      role: 'defender',
      enemies: [{ id: 'tank', player: 'red', type: 'armoured', at: '0605' }],
      distance: 1,
      terrain: 'clear',
      turn: 4,
    });
  });
});

describe('moveCost', () => {
  const foot = { foot: 'red infantry 0602', foe: 'blue infantry 0111' };
  const road = (step) => ({ moveCost: (cost, { to }) => (to.startsWith('06') ? step : cost) });
  const reach = (game) => game.listed('move').map(({ to }) => to);

  it('lengthens a move by fractions that add up exactly', () => {
    const game = table(hooked(road(0.2)), foot);
    expect(reach(game)).toContain('0607');
    expect(game.preview(move('foot', '0607'))).toMatchObject({ cost: 1, mayAttack: true });
    expect(game.refusal(move('foot', '0608')).details).toMatchObject({ length: 1.2, allowance: 1 });
    expect(reach(table(battleToolkit, foot))).not.toContain('0604');
  });

  it('makes a dear move strategic', () => {
    const game = table(hooked(road(3)), { tank: 'red armoured 0602' });
    expect(game.preview(move('tank', '0603'))).toMatchObject({ cost: 3, strategic: true });
  });

  it('opens a river, and bars a step or an advance', () => {
    const swim = hooked({ moveCost: (cost, { hexside }) => (hexside ? 1 : cost) });
    expect(reach(table(swim, { foot: 'red infantry 0307' }))).toContain('0308');
    const wall = hooked(road(Infinity));
    expect(table(wall, foot).refusal(walk('foot', '0603')).code).toBe('step-barred');
    const game = fight(wall, { tank: 'red armoured 0602', foe: 'blue infantry 0603' });
    expect(game.after(attack(['tank'], '0603'), endPhase()).listed('advance')).toEqual([]);
  });

  it('may turn on the unit and the turn', () => {
    const moveCost = (cost, { unit, turn }) => (unit.id === 'foot' && turn === 1 ? 2 : cost);
    const kit = hooked({ moveCost });
    expect(reach(table(kit, foot))).toEqual([]);
    expect(reach(table(kit, { other: foot.foot }))).toHaveLength(6);
    for (const turn of [2, 9]) expect(reach(table(kit, foot, { turn }))).toHaveLength(6);
  });

  it('counts in what a face-down unit could be', () => {
    const game = table(hooked(road(0.5)), foot, rules('fog-of-war'));
    const { faceDown } = game.after(move('foot', '0604')).view();
    expect(faceDown.find(({ unit }) => unit === 'foot').couldBe).toContain('infantry');
  });
});

it.each([
  ['moveCost', -1, 'movement'],
  ['moveCost', NaN, 'movement'],
  ['mayAttack', undefined, 'combat'],
  ['strength', NaN, 'combat'],
])('%s may not give %s', (name, answer, phase) => {
  const units = { tank: 'red armoured 0605', foe: 'blue infantry 0606' };
  const game = table(hooked({ [name]: () => answer }), units, { phase });
  const action = phase === 'combat' ? attack(['tank'], '0606') : move('tank', '0604');
  expect(() => game.after(action)).toThrow(
    new RegExp(`^In the house rule "[\\w-]+", the hook "${name}" must give`),
  );
});

describe('a variant with every hook', () => {
  const kit = hooked(range(3), {
    moveCost(cost, { unit, to, terrain, hexside, turn }) {
      if (to.endsWith('05')) return 0;
      if (hexside === 'river' && unit.player === 'red') return 0.5;
      return terrain === 'clear' ? cost * (turn % 2 ? 2 / 3 : 1) : cost + 1;
    },
    mayAttack: (may, { terrain }) => may && terrain !== 'town',
    strength: (strength, { distance }) => strength + 1 - distance / 2,
  });
  const { ruleset } = kit;

  it.each(['fog-of-war', 'river-crossing'])('keeps the contract in %s', (scenario) => {
    const options = fc.constant({ ...battle.scenarios[scenario].options, turnLimit: 8 });
    expect(() => checkContract(ruleset, { options, games: 1, maxActions: 90 })).not.toThrow();
  });

  it.each([{}, rules('stop-on-crossing', 'no-attack-on-crossing', 'fog-of-war')])(
    'lists just what it accepts: %j',
    (options) => {
      const units = {
        gun: 'red artillery 0306',
        tank: 'red armoured 0307',
        foot: 'red infantry 0406',
        foe: 'blue artillery 0309',
        raider: 'blue armoured 0608',
      };
      const random = createRandom(1);
      let { state } = table(kit, units, {
        ...options,
        terrain: { hills: ['0506'], town: ['0407'] },
      });
      const hexes = ruleset.scene(ruleset.view(state, null)).cells.map(({ id }) => id);
      for (let step = 0; step < 30; step++) {
        const [player] = ruleset.toAct(state);
        const view = ruleset.view(state, player);
        const own = view.units.filter((unit) => unit.player === player);
        const make = { movement: move, advance, combat: (id, ...rest) => attack([id], ...rest) };
        const tried = own.flatMap(({ id }) =>
          hexes.map((hex) => make[view.phase](id, hex, player)),
        );
        const legal = ruleset.legalActions(state, player);
        const single = legal.filter((one) => one.unit ?? one.attackers?.length === 1);
        const accepted = tried.filter((one) => !ruleset.apply(state, one).left);
        expect(new Set(single)).toEqual(new Set(accepted));
        for (const one of accepted.filter(({ type }) => type === 'move')) {
          const { path } = orThrow(ruleset.preview(view, one));
          expect(ruleset.apply(state, { ...one, path }).left).toBeUndefined();
        }
        state = orThrow(ruleset.apply(state, random.pick(legal)));
      }
    },
  );
});

describe('the bots', () => {
  const kit = hooked(range(2));
  const { ruleset } = kit;

  it('move a gun into range of the headquarters, and fire', () => {
    const units = { gun: 'red artillery 0603', hq: 'blue headquarters 0606' };
    const options = positionOptions(units, { turnLimit: 1 });
    for (const bot of [heuristic, createSearch({ iterations: 10, guide: kit.guide })]) {
      const { state } = orThrow(playMatch(ruleset, options, 1, [bot, bot]));
      expect(ruleset.result(state).winners).toEqual(['red']);
    }
  });

  it('value what a gun can reach', () => {
    const { state } = fight(kit, { gun: 'red artillery 0604', hq: 'blue headquarters 0606' });
    const { evaluate } = kit.guide;
    expect(evaluate(state, 'red', ruleset)).toBeGreaterThan(evaluate(state, 'red', battle) + 0.2);
  });

  it.each(['move', 'attack', 'advance', 'buy'])('play on when a rule forbids %s', (type) => {
    const forbid = (_view, action) => (action.type === type ? refusal('no', 'H1', 'No.') : null);
    const strict = house({ id: 'ban', title: 'A ban', forbid, hooks: range(2) }).ruleset;
    const options = { turnLimit: 5, ...rules('buying-armies') };
    const { state } = orThrow(playMatch(strict, options, 1, [heuristic, heuristic]));
    expect(strict.result(state)).not.toBeNull();
  });
});
