import { rollOpposed, shifted, type DieSize, type OpposedRoll } from '../core/dice/ladder.js';
import { leaveFrame } from '../core/engine/frames.js';
import type { ContestName } from './model/events.js';
import type { Frame } from './model/frames.js';
import type { ActionRules, FrameOf, FrameRules, Referee } from './model/game.js';
import { opponentOf, sidesFrom, type Player } from './model/names.js';

/* A contest is a roll of one die against another, on which both sides may play Tactical Advantage. */

type ContestKind = Extract<Frame, { advantage: unknown }>['kind'];

/** The fields of a contest on which nobody has been asked yet. */
export const contestOf = (player: Player) => ({ player, advantage: { red: null, blue: null } });

/** The same for a die that is thrown against no other, and that only its own side may raise. */
export const loneRollOf = (player: Player) => ({
  player,
  advantage: { red: null, blue: null, [opponentOf(player)]: false },
});

/** Throws a player's die against the enemy's, and reports it. */
export function roll(
  { dice, emit }: Pick<Referee, 'dice' | 'emit'>,
  contest: ContestName,
  player: Player,
  subject: string | null,
  pair: readonly [DieSize, DieSize],
): OpposedRoll {
  const thrown = rollOpposed(dice, contest, sidesFrom(player), pair);
  emit?.({ type: 'rolled', contest, player, subject, ...thrown });
  return thrown;
}

/** Whether the side that rolls, and then its enemy, have played Tactical Advantage. */
export type Advantages = readonly [own: boolean, enemy: boolean];

/** §7.1 A pair of dice, each Up 1 if its side has played Tactical Advantage. */
export const raised = ([die, against]: readonly [DieSize, DieSize], [own, enemy]: Advantages) =>
  [shifted(die, Number(own)), shifted(against, Number(enemy))] as const;

/** §7.1 The rules of a roll: each side that holds a card is asked, and then `settle` throws. */
export function contest<Kind extends ContestKind>(
  settle: (referee: Referee, frame: FrameOf<Kind>, played: Advantages) => void,
): FrameRules<Kind> {
  const rules: FrameRules<ContestKind> = {
    toAct({ state }, { player, advantage }) {
      const isAsked = (side: Player) =>
        advantage[side] === null && state.armies[side].advantages > 0;
      if (isAsked(player)) return [player];
      return isAsked(opponentOf(player)) ? [opponentOf(player)] : [];
    },
    actions: {
      'play-advantage': {
        effect(game, { player }, { emit }, frame) {
          frame.advantage[player] = true;
          game.armies[player].advantages--;
          emit?.({ type: 'advantage-played', player });
        },
      },
      pass: {
        effect(_game, { player }, _referee, frame) {
          frame.advantage[player] = false;
        },
      },
    },
    resolve(game, referee, frame) {
      const { player, advantage } = frame;
      game.stack.pop();
      settle(referee, frame as FrameOf<Kind>, [
        advantage[player] === true,
        advantage[opponentOf(player)] === true,
      ]);
    },
  };
  return rules as unknown as FrameRules<Kind>;
}

/** Finishes with the frame in hand. */
export const pass: ActionRules<'pass'> = { effect: leaveFrame };

/** The topmost frame of a kind, if there is one. */
export function frameIn<F extends { readonly kind: Frame['kind'] }, Kind extends F['kind']>(
  stack: readonly F[],
  kind: Kind,
): Extract<F, { kind: Kind }> | undefined {
  for (let index = stack.length - 1; index >= 0; index--) {
    if (stack[index]?.kind === kind) return stack[index] as Extract<F, { kind: Kind }>;
  }
  return undefined;
}
