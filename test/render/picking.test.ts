import { describe, expect, test } from 'vitest';
import { choicesOf, createRandom, orThrow, seatView, startMatch } from '../../src/core/index.js';
import { canonicalJson } from '../../src/core/json.js';
import { locate, startPicking } from '../../src/tools/render.js';
import { rulesets } from '../../src/tools/rulesets.js';
import { decisionsOf } from '../walks.js';

const piece = (id) => ({ kind: 'piece', id });
const cell = (id) => ({ kind: 'cell', id });
const keyOf = ({ kind, id }) => `${kind} ${id}`;
const texts = (actions) => actions.map(canonicalJson).sort();
const overTheWire = (value) => JSON.parse(JSON.stringify(value));

/** An action's places, with each list such as the attackers the other way round. */
function listsReversed(places) {
  const fields = [...new Set(places.map(({ field }) => field))];
  return fields.flatMap((field) => places.filter((place) => place.field === field).reverse());
}

/** Clicks only what is offered, and nothing twice. */
function clicked(start, places) {
  const once = new Map(places.map((place) => [keyOf(place), place]));
  return [...once].reduce((picking, [key, place]) => {
    if (!picking.next.some((next) => keyOf(next) === key)) throw new Error(`No ${key} to click.`);
    return picking.click(place);
  }, start);
}

describe.each(Object.values(rulesets))('$id', (ruleset) => {
  test('clicks reach every legal action, and nothing else', () => {
    const random = createRandom(ruleset.id);
    const opening = orThrow(ruleset.setup(Object.values(ruleset.scenarios)[0].options, 1));
    const seen = new Map();
    for (const { state, player, actions, action } of decisionsOf(ruleset, opening, 1, 200)) {
      seen.set(action.type, (seen.get(action.type) ?? 0) + 1);
      if (seen.get(action.type) > (actions.length > 500 ? 1 : 3)) continue;
      const view = ruleset.view(state, player);
      const seat = overTheWire({ view, choices: choicesOf(ruleset, view, actions) });
      const start = startPicking(ruleset, seat);
      const legal = new Map(actions.map((one) => [canonicalJson(one), locate(ruleset, view, one)]));
      expect(texts(start.actions)).toEqual(texts(actions));

      for (const [text, places] of legal) {
        if (places.length === 0) continue;
        const end = clicked(start, random.below(2) ? places : listsReversed(places));
        const offered = end.settled ? [end.settled] : end.actions;
        if (!offered.some((one) => canonicalJson(one) === text)) expect.fail(text);
      }

      for (let picking = start; picking.next.length > 0;) {
        picking = picking.click(random.pick(picking.next));
        const naming = [...legal].filter(([, places]) =>
          picking.picked.every((place) => places.map(keyOf).includes(keyOf(place))),
        );
        expect(naming).not.toEqual([]);
        expect(texts(picking.actions)).toEqual(naming.map(([text]) => text).sort());
      }
      expect(new Set(start.next.map(start.nameOf)).size).toBe(start.next.length);
    }
    expect(seen.size).toBeGreaterThan(2);
  });
});

describe('in a skirmish', () => {
  const { battle } = rulesets;
  const units = [
    { id: 'gun', player: 'red', type: 'artillery', at: '0605' },
    { id: 'tank', player: 'red', type: 'armoured', at: '0607' },
    { id: 'foot', player: 'blue', type: 'infantry', at: '0606' },
    { id: 'scout', player: 'red', type: 'infantry', at: '0602' },
    { id: 'red-hq', player: 'red', type: 'headquarters', at: '0502' },
    { id: 'blue-hq', player: 'blue', type: 'headquarters', at: '0611' },
  ];
  const pickingIn = (phase, player = 'red', game = battle) => {
    const options = { period: 'basic', position: { toMove: 'red', phase, units } };
    return startPicking(game, orThrow(seatView(orThrow(startMatch(battle, options, 1)), player)));
  };

  test('a piece and then a cell settle a move', () => {
    const selected = pickingIn('movement').click(piece('scout'), cell('0602'));
    expect(selected.settled).toBeNull();
    expect(selected.click(cell('0603')).settled).toMatchObject({ unit: 'scout', to: '0603' });
  });

  test('attackers are clicked in any order, and an enemy stands for its cell', () => {
    for (const [one, other] of [
      ['gun', 'tank'],
      ['tank', 'gun'],
    ]) {
      const both = pickingIn('combat').click(piece(one)).click(piece(other));
      const { settled } = both.click(piece('foot'), cell('0606'));
      expect([settled.attackers.toSorted(), settled.target]).toEqual([['gun', 'tank'], '0606']);
    }
  });

  test('another piece begins afresh, and the same piece or nothing drops the picks', () => {
    const selected = pickingIn('movement').click(piece('scout'));
    expect(selected.click(piece('gun')).picked).toMatchObject([piece('gun')]);
    expect(selected.click(piece('scout')).picked).toEqual([]);
    expect(selected.click().picked).toEqual([]);
    expect(selected.picked).toMatchObject([piece('scout')]);
  });

  test("a useless click gives the rules' refusal, and keeps the picks", () => {
    const refused = pickingIn('movement').click(piece('scout')).click(cell('0111'));
    expect(refused.refusal.message).toContain('0111');
    expect(refused).toMatchObject({ picked: [piece('scout')], settled: null });
    expect(refused.click(cell('0603')).refusal).toBeNull();
  });

  test('a seat that waits has nothing to pick', () => {
    const idle = pickingIn('movement', 'blue').click(piece('foot'));
    expect(idle).toMatchObject({ next: [], actions: [], settled: null, refusal: null });
  });

  test('a piece is named by what and where it is', () => {
    expect(pickingIn('movement').nameOf(piece('gun'))).toBe("Red's artillery in 0605");
  });

  test('a toolkit that names no pieces gets names from its scene', () => {
    const game = { ruleset: battle, scene: battle.scene };
    const { nameOf } = pickingIn('movement', 'red', game);
    expect(['gun', 'red-hq'].map(piece).map(nameOf)).toEqual([
      'artillery in 0605',
      'headquarters in 0502',
    ]);
  });
});
