import { everyThrow, type Branch } from '../core/dice/enumerated.js';
import { boxOf, distanceBetween } from './geometry/boxes.js';
import { distance, TOUCH } from './geometry/points.js';
import type { GameDraft, Lookups, Referee } from './model/game.js';
import type { Unit } from './model/pieces.js';
import type { Retreat } from './model/previews.js';
import { copyGame } from './model/relocated.js';

/* A preview learns what a result does on the table by running the rule itself on a copy of the game. */

/** The table after an effect, for each way that any dice of its own can fall. */
export function rehearse(lookups: Lookups, effect: (referee: Referee) => void): Branch<Lookups>[] {
  const runs = everyThrow((dice) => {
    const game = copyGame(lookups.state) as GameDraft;
    effect({
      game,
      dice,
      emit: undefined,
      before: lookups.of(game),
      read: () => game,
      lookups: () => lookups.of(game),
      finish(winners, reason) {
        game.result ??= { winners: [...winners], reason };
      },
    });
    return lookups.of(game);
  });
  return [...runs];
}

/** The Unit Integrity that a unit has lost since it stood so, whether it is still on the table or not. */
export function integrityLostBy({ id, integrity }: Unit, after: Lookups): number {
  const now = after.find(id) ?? after.state.offTable.find((one) => one.id === id);
  return integrity - (now?.integrity ?? 0);
}

/**
 * The inches of the rules that a unit has gone since it stood so, when the dice drove it `wanted`.
 * §4.51 A garrison measures from the edge of its section.
 */
export function inchesGoneBy(unit: Unit, after: Lookups, wanted: number): number {
  const now = after.find(unit.id);
  if (!now) return 0;
  const measure = unit.town === null ? distance : distanceBetween;
  const length = now.town === null ? measure(boxOf(unit), boxOf(now)) : 0;
  if (length > 0 && Math.abs(length - after.scaled(wanted)) <= TOUCH / 2) return wanted;
  return Math.round((length / after.rules.scale) * 64) / 64;
}

interface Verdict<Effect> {
  readonly effect: Effect | 'falls-back' | 'routs' | 'destroyed';
  readonly integrityLost: number;
  readonly distance: number;
}

/**
 * §4.5 What comes of a fall-back or a rout that the tables call for, given the room that there is.
 * `stays` is the effect on a unit that cannot move at all.
 */
export function retreatOf<Effect extends string>(
  unit: Unit,
  after: Lookups,
  verdict: Verdict<Effect>,
  stays: Effect,
): Partial<Verdict<Effect>> & { retreat?: Retreat } {
  const { effect, distance: wanted } = verdict;
  if (effect !== 'falls-back' && effect !== 'routs') return {};
  const integrityLost = integrityLostBy(unit, after);
  const now = after.find(unit.id);
  if (!now) {
    const hasLeft = after.state.offTable.some(
      ({ id, fate }) => id === unit.id && fate === 'routed-off',
    );
    return hasLeft
      ? { integrityLost, distance: 0, retreat: 'off-table' }
      : { integrityLost, distance: 0, effect: 'destroyed', retreat: 'cut-off' };
  }
  const gone = inchesGoneBy(unit, after, wanted);
  if (integrityLost > verdict.integrityLost) {
    return { integrityLost, distance: gone, retreat: 'river' };
  }
  if (now.town !== null && now.town !== unit.town) return { distance: 0, retreat: 'next-section' };
  if (gone === 0 && effect === 'falls-back') {
    return { effect: stays, distance: 0, retreat: 'stopped' };
  }
  const isShort = gone < wanted && unit.town === null;
  return isShort ? { distance: gone, retreat: 'stopped' } : { distance: gone };
}
