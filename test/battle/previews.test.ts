import fc from 'fast-check';
import { expect, it } from 'vitest';
import { battle } from '../../src/battle/index.js';
import { orThrow } from '../../src/core/index.js';
import {
  after,
  attack,
  codeOf,
  combat,
  endPhase,
  listed,
  move,
  position,
  previewOf,
  rules,
  seen,
} from './positions.js';
import { randomPositions, randomSteps } from './random-games.js';

function expectAttack(before, action, shown) {
  const [{ state, probability }, ...others] = orThrow(battle.outcomes(before, action));
  const { player, target } = action;
  const lost = seen(state).eliminated.slice(seen(before).eliminated.length);
  const advancing = battle.result(state) ? null : after(state, endPhase(player));
  const advances = advancing ? listed(advancing, 'advance', player) : [];
  const mayAdvance = advances.filter(({ to }) => to === target).map(({ unit }) => unit);
  expect([probability, others]).toEqual([1, []]);
  expect(shown.aftermath).toEqual({
    eliminated: lost.map(({ id }) => id),
    mayAdvance,
    mustAdvance: mayAdvance.length > 0 && codeOf(advancing, endPhase(player)) !== undefined,
    winner: battle.result(state)?.winners[0] ?? null,
  });
  const { attack: strength, defence, result } = shown;
  expect(orThrow(battle.step(before, action)).events[0]).toMatchObject({
    attack: strength,
    defence,
    result,
  });
}

function expectMove({ action, state, events }, shown) {
  const { spent, makingRoom } = seen(state, action.player);
  expect(events[0].path).toEqual(shown.path);
  expect(spent.includes(action.unit)).toBe(!shown.mayAttack);
  expect(makingRoom?.displaced ?? null).toBe(shown.displaces);
}

it.each([[[]], [['fog-of-war']], [['forced-advance', 'to-the-other-shore']]])(
  'in any period, with any optional rules beside %j, a preview from the player’s view is what happens',
  (always) => {
    const count = { move: 0, attack: 0 };
    const positions = randomPositions({ radius: 3, most: 20, always });
    const property = fc.property(positions, fc.nat(), (options, seed) => {
      for (const step of randomSteps(options, seed, 25)) {
        const { before, action } = step;
        if (action.type === 'move') expectMove(step, previewOf(before, action));
        if (action.type === 'attack') expectAttack(before, action, previewOf(before, action));
        if (action.type in count) count[action.type]++;
      }
    });
    fc.assert(property, { seed: 5, numRuns: 20 });
    expect(Math.min(count.move, count.attack)).toBeGreaterThan(10);
  },
);

const TANK = { tank: 'red armoured 0605' };
const WOODS = {
  terrain: { woods: ['0606'] },
  card: { units: { infantry: { strength: { woods: 1 } } } },
};

it.each([
  ['infantry', {}, 'Eliminated: foe.\ntank may then advance into the hex.'],
  ['infantry', rules('forced-advance'), 'tank must then advance into the hex.'],
  ['infantry', WOODS, 'No attacker can advance into the hex.'],
  ['infantry', { terrain: { town: ['0606'] } }, 'Result: attackers eliminated.\nEliminated: tank.'],
  ['headquarters', {}, 'Eliminated: foe.\nThe game is won by red.'],
])(
  '§6.2 §7 the preview of an attack on %s with %j says what becomes of the units',
  (type, settings, text) => {
    const state = combat({ ...TANK, foe: `blue ${type} 0606` }, settings);
    expect(battle.describe(previewOf(state, attack(['tank'], '0606')))).toContain(text);
  },
);

it('§4.4 only its owner has a preview of a face-down unit’s move', () => {
  const state = position({ ...TANK, foe: 'blue infantry 0611' }, rules('fog-of-war'));
  for (const viewer of ['blue', null]) {
    const { id } = seen(state, viewer).units.find(({ at }) => at === '0605');
    expect(battle.preview(seen(state, viewer), move(id, '0607')).left).toMatchObject({
      code: 'face-down',
      message: 'That move depends on the face-down unit in 0605.',
    });
  }
  expect(previewOf(state, move('tank', '0607')).cost).toBe(2);
});
