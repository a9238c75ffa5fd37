import {
  opposed,
  rollOpposed,
  shifted,
  sidesOf,
  type DieSize,
  type OpposedRoll,
} from '../../core/dice/ladder.js';
import { opponentOf, sidesFrom, type Player } from '../model/names.js';
import type { Lookups } from './lookups.js';
import type { CampaignRoll } from './model/events.js';
import type { CampaignFrame } from './model/frames.js';
import type { FrameOf, FrameRules, Referee } from './model/game.js';
import { changeMorale } from './steps.js';

/** A side's Leadership Die, with any Up 1 that it has bought and a further `shift`. */
type DieOf = (player: Player, shift?: number) => DieSize;

/** Throws a commander's die against another. With `untied`, ties are thrown again. */
export function rollLeadership(
  { dice, emit }: Referee,
  contest: CampaignRoll,
  player: Player,
  [die, against]: readonly [DieSize, DieSize],
  untied = false,
): OpposedRoll {
  let roll: OpposedRoll;
  if (untied) {
    const [face, againstFace] = dice.rollOff(
      { sides: sidesOf(die), player, purpose: contest },
      { sides: sidesOf(against), player: opponentOf(player), purpose: contest },
      (a, b) => opposed(die, a, against, b).margin === 0,
    );
    roll = opposed(die, face, against, againstFace);
  } else {
    roll = rollOpposed(dice, contest, sidesFrom(player), [die, against]);
  }
  emit?.({ type: 'leadership-rolled', contest, player, ...roll });
  return roll;
}

/** The side whose commander throws higher. */
export function rollOff(
  referee: Referee,
  roll: CampaignRoll,
  player: Player,
  dieOf: DieOf,
): Player {
  const dice = [dieOf(player), dieOf(opponentOf(player))] as const;
  return rollLeadership(referee, roll, player, dice, true).margin > 0 ? player : opponentOf(player);
}

type BidKind = Extract<CampaignFrame, { bought: unknown }>['kind'];

/** The fields of a roll that both sides may buy an Up 1 for. */
export const bothBid = () => ({ player: 'red' as Player, bought: { red: null, blue: null } });

/** The fields of a roll that only one side's commander makes. */
export const oneBids = (player: Player) => ({
  player,
  bought: { red: false, blue: false, [player]: null },
});

/** §11.3 The highest face of the D4 in the price of an Up 1. */
export const PRICE_DIE = 4;

/** A side may buy only what it is sure to be able to pay for. */
function canBuy(lookups: Lookups, player: Player): boolean {
  return lookups.moraleOf(player) >= PRICE_DIE + lookups.termsFor(player).cost;
}

/** §11.3 The rules of a Leadership Die roll: each side may buy an Up 1, and then `settle` goes on. */
export function bid<K extends BidKind>(
  settle: (referee: Referee, frame: FrameOf<K>, dieOf: DieOf) => void,
): FrameRules<K> {
  const rules: FrameRules<BidKind> = {
    toAct: (lookups, { player, bought }) =>
      sidesFrom(player)
        .filter((side) => bought[side] === null && canBuy(lookups, side))
        .slice(0, 1),
    actions: {
      buy: {
        effect(_game, { player }, referee, frame) {
          const { cost } = referee.before.termsFor(player);
          const price = cost + referee.dice.roll({ sides: PRICE_DIE, player, purpose: 'price' });
          frame.bought[player] = true;
          changeMorale(referee, player, -price, 'purchase');
        },
      },
      pass: {
        effect(_game, { player }, _referee, frame) {
          frame.bought[player] = false;
        },
      },
    },
    resolve(game, referee, frame) {
      const lookups = referee.before;
      game.stack.pop();
      settle(referee, frame as FrameOf<K>, (player, shift = 0) =>
        shifted(lookups.dieOf(player), shift + Number(frame.bought[player] === true)),
      );
    },
  };
  return rules as unknown as FrameRules<K>;
}
