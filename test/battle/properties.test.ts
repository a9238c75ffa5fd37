import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { battle } from '../../src/battle/index.js';
import { after, hexOf, listed, seen } from './positions.js';
import { distance, terrainAt, waterBetween } from './printed-board.js';
import { randomOpenings, randomPositions, randomSteps } from './random-games.js';

const CROWDED = randomPositions({ radius: 3, most: 16 });
const FOGGY = randomPositions({ radius: 7, most: 10, always: ['fog-of-war'] });

/** Checks each step of some random games. */
function forEachStep(games, check, { numRuns = 30, length = 50 } = {}) {
  const property = fc.property(games, fc.nat(), (options, seed) => {
    for (const step of randomSteps(options, seed, length)) check(step);
  });
  fc.assert(property, { seed: 1, numRuns });
}

/** Every unit on the board, as its owner sees it. */
const trueUnits = (state) =>
  ['red', 'blue'].flatMap((owner) =>
    seen(state, owner).units.filter(({ player }) => player === owner),
  );

/** The hexes that an event takes a unit through, with the one that it starts from. */
function trailOf(event) {
  if (event.type === 'moved') return [event.from, ...event.path];
  return event.type === 'advanced' ? [event.from, event.to] : [];
}

describe('over random periods, optional rules and positions', () => {
  it('§5.1 units share a hex only while one makes room, and a phase can always end', () => {
    forEachStep(CROWDED, ({ state }) => {
      const { units, makingRoom, toAct, phase } = seen(state);
      expect(units.length - new Set(units.map(({ at }) => at)).size).toBe(makingRoom ? 1 : 0);
      if (toAct.length === 0) return;

      let current = state;
      for (let moves = 0; listed(current, 'end-phase', toAct[0]).length === 0; moves++) {
        expect(moves).toBeLessThan(units.length);
        current = after(current, battle.legalActions(current, toAct[0])[0]);
      }
      expect(seen(current).phase).toBe(phase);
    });
  });

  it('§5 no unit enters forbidden terrain or an enemy hex, even in passing', () => {
    forEachStep(CROWDED, ({ before, events }) => {
      const [view, units] = [seen(before), trueUnits(before)];
      for (const event of events) {
        for (const hex of trailOf(event)) {
          const { type } = units.find(({ id }) => id === event.unit);
          expect(view.rules.card.units[type].strength).toHaveProperty(terrainAt(view, hex));
          expect(units.some(({ at, player }) => at === hex && player !== event.player)).toBe(false);
        }
      }
    });
  });

  it('§5.2 a river is crossed, or attacked across, only as an optional rule allows', () => {
    let fords = 0;
    forEachStep(
      CROWDED,
      ({ before, state, events: [event] }) => {
        const view = seen(before);
        const isOn = (id) => id in view.rules.optionalRules;
        const trail = event ? trailOf(event) : [];
        for (const [step, hex] of trail.slice(1).entries()) {
          if (waterBetween(view, trail[step], hex) !== 'river') continue;
          fords++;
          expect(isOn('stop-on-crossing') || isOn('no-attack-on-crossing')).toBe(true);
          if (isOn('stop-on-crossing')) expect(step).toBe(trail.length - 2);
          if (isOn('no-attack-on-crossing'))
            expect(seen(state, event.player).spent).toContain(event.unit);
        }
        for (const id of event?.attackers ?? []) {
          const water = waterBetween(view, hexOf(before, id), event.target);
          expect(
            !water ||
              isOn('to-the-other-shore') ||
              (water === 'bridge' && isOn('storming-the-bridge')),
          ).toBe(true);
        }
      },
      { numRuns: 60 },
    );
    expect(fords).toBeGreaterThan(0);
  });

  it('§6.2 every unit is on the board or eliminated, and none comes back', () => {
    const roster = (state) =>
      [...trueUnits(state), ...seen(state).eliminated]
        .map(({ id, player, type }) => `${id} ${player} ${type}`)
        .sort();
    forEachStep(CROWDED, ({ before, state, events }) => {
      const lost = (game) => seen(game).eliminated.map(({ id }) => id);
      expect(roster(state)).toEqual(roster(before));
      expect(lost(state)).toEqual([
        ...lost(before),
        ...events.filter(({ type }) => type === 'eliminated').map(({ unit }) => unit),
      ]);
      expect(battle.violations(state)).toEqual([]);
    });
  });

  it('§4.4 a unit is turned over exactly when an enemy comes within two hexes', () => {
    const faceDown = (state) =>
      ['red', 'blue'].flatMap((owner) =>
        seen(state, owner)
          .faceDown.map(({ unit }) => unit)
          .filter((id) => id.startsWith('u')),
      );
    forEachStep(FOGGY, ({ before, state, events: [event] }) => {
      const units = trueUnits(before);
      const trail = event ? trailOf(event) : [];
      const sighted = units.filter(
        ({ player, at }) =>
          player !== event?.player && trail.slice(1).some((hex) => distance(hex, at) <= 2),
      );
      const turned = sighted.length > 0 ? [event.unit, ...sighted.map(({ id }) => id)] : [];
      expect(faceDown(state)).toEqual(faceDown(before).filter((id) => !turned.includes(id)));
    });
  });

  it.each([
    ['in play', FOGGY, { numRuns: 15, length: 30 }],
    ['from the set-up on', randomOpenings, { numRuns: 8, length: 60 }],
  ])('§4.4 a guess at the secrets is sound, and agrees with the view, %s', (_, games, size) => {
    forEachStep(
      games,
      ({ state }) => {
        const view = seen(state, 'blue');
        const guess = battle.determinize(view, 1);
        expect([...battle.violations(state), ...battle.violations(guess)]).toEqual([]);
        expect(seen(guess, 'blue')).toEqual(view);
        expect(battle.legalActions(guess, 'blue')).toEqual(battle.legalActions(state, 'blue'));
      },
      size,
    );
  });
});
