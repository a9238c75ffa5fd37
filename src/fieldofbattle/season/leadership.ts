import {
  opposed,
  rollOpposed,
  shifted,
  sidesOf,
  type DieSize,
  type OpposedRoll,
} from '../../core/dice/ladder.js';
import { only } from '../../core/engine/procedures.js';
import { opponentOf, sidesFrom, type Player } from '../model/names.js';
import type { CampaignRoll } from './model/events.js';
import type { CampaignFrame } from './model/frames.js';
import type { Pending, Procedure, Survey, Umpire } from './model/game.js';
import { changeMorale } from './orders.js';

/** Throws a commander's die against another. With `untied`, ties are thrown again. */
export function rollLeadership(
  { dice, emit }: Umpire,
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

type BidKind = Extract<CampaignFrame, { bought: unknown }>['kind'];

/** The fields of a roll that both sides may buy an Up 1 for. */
export const bothBid = () => ({ player: 'red' as Player, bought: { red: null, blue: null } });

/** The fields of a roll that only one side's commander makes. */
export const oneBids = (player: Player) => ({
  player,
  bought: { red: false, blue: false, [player]: null },
});

/** §11.3 The highest face of the D4 in the price of an Up 1. */
const PRICE_DIE = 4;

/** A side may buy only what it is sure to be able to pay for. */
function canBuy(survey: Survey, player: Player): boolean {
  return (
    (survey.state.nations[player].nationalMorale ?? 0) >= PRICE_DIE + survey.termsFor(player).cost
  );
}

/** §11.3 The rules of a Leadership Die roll: each side may buy an Up 1, and then `settle` goes on. */
export function bid<K extends BidKind>(
  settle: (
    umpire: Umpire,
    frame: Pending<K>,
    dieOf: (player: Player, shift?: number) => DieSize,
  ) => void,
): Procedure<K> {
  const procedure: Procedure<BidKind> = {
    toAct: (survey, { player, bought }) =>
      sidesFrom(player)
        .filter((side) => bought[side] === null && canBuy(survey, side))
        .slice(0, 1),
    orders: {
      buy: {
        candidates: (_survey, player) => only({ type: 'buy', player }),
        effect(umpire, { player }, survey, frame) {
          const price =
            survey.termsFor(player).cost +
            umpire.dice.roll({ sides: PRICE_DIE, player, purpose: 'price' });
          frame.bought[player] = true;
          changeMorale(umpire, player, -price, 'purchase');
        },
      },
      pass: {
        candidates: (_survey, player) => only({ type: 'pass', player }),
        effect(_umpire, { player }, _survey, frame) {
          frame.bought[player] = false;
        },
      },
    },
    resolve(umpire, frame) {
      const survey = umpire.survey();
      umpire.game.stack.pop();
      settle(umpire, frame as Pending<K>, (player, shift = 0) =>
        shifted(survey.dieOf(player), shift + Number(frame.bought[player] === true)),
      );
    },
  };
  return procedure as unknown as Procedure<K>;
}
