import { BOARD } from '../../battlegames/arsouf/data/board.js';
import { newPiece } from '../../battlegames/arsouf/deployment.js';
import { fieldOf, occupantsOf, troopOf } from '../../battlegames/arsouf/field.js';
import { arsouf } from '../../battlegames/arsouf/ruleset.js';
import { oddsAt, scoresOf } from '../../battlegames/arsouf/scores.js';
import {
  pieceType,
  PLAYERS,
  type PieceType,
  type Player,
  type Rules,
} from '../../battlegames/arsouf/tables.js';
import { orThrow, required } from '../../core/errors.js';
import { entriesOf } from '../../core/json.js';
import { chancesOf, itemised, type CombatOdds } from './chances.js';
import { question } from './question.js';
import { flag, listOf, may, needs, refuseQuestion, type Given } from './terms.js';

/** A hex of the printed board with open ground all round. */
const ARENA = 'I8';

const terms = {
  attacker: needs("The attacker's type.", pieceType),
  defender: needs("The defender's type.", pieceType),
  charge: flag('The attacker has charged.'),
  attackerLed: flag("The attacker's leader is next to it."),
  defenderLed: flag("The defender's leader is next to it, but not next to the attacker."),
  support: may("The defender's unwounded friends next to the attacker.", listOf(pieceType, 5)),
  wounded: flag('The defender is wounded already.'),
};

function leaderOf({ armies }: Rules, side: Player, term: string): PieceType {
  const leader = entriesOf(armies[side]).find(([, troop]) => troop.leadership);
  return leader?.[0] ?? refuseQuestion(`the ${side} have no leader.`, term);
}

/** Stands the pieces of a fight on the board, the attacker and the defender first. */
function arrange(rules: Rules, fight: Given<typeof terms>) {
  const { board } = fieldOf(rules.board);
  const own =
    PLAYERS.find((side) => rules.armies[side][fight.attacker]) ??
    refuseQuestion(`neither army has ${fight.attacker}.`, 'attacker');
  const other = own === 'crusaders' ? 'moslems' : 'crusaders';
  const piece = (term: string, player: Player, type: PieceType, at: number | undefined) => {
    if (!rules.armies[player][type]) {
      refuseQuestion(
        `the ${player} have no ${type}, only ${Object.keys(rules.armies[player]).join(', ')}.`,
        term,
      );
    }
    if (at === undefined) refuseQuestion('only six pieces fit round the attacker.', term);
    return newPiece({ id: `${at}`, player, type }, at);
  };
  const centre = required(board.find(ARENA));
  const [front = centre, ...round] = board.neighbours(centre);
  // A leader in support takes a hex from which he does not lead the defender as well.
  round.sort((a, b) => board.distance(b, front) - board.distance(a, front));
  const leadership = (type: PieceType) => rules.armies[other][type]?.leadership ?? 0;
  const support = (fight.support ?? []).toSorted((a, b) => leadership(b) - leadership(a));
  const behind = board.neighbours(front).find((cell) => board.distance(cell, centre) > 1);
  const led = (term: 'attackerLed' | 'defenderLed', side: Player, at: number | undefined) =>
    fight[term] ? [piece(term, side, leaderOf(rules, side, term), at)] : [];
  return [
    {
      ...piece('attacker', own, fight.attacker, centre),
      movedOn: 1,
      chargeAt: fight.charge ? front : null,
    },
    piece('defender', other, fight.defender, front),
    ...support.map((type, index) => piece('support', other, type, round[index])),
    ...led('attackerLed', own, round[support.length]),
    ...led('defenderLed', other, behind),
  ] as const;
}

/** §6, §7 */
export const attack = question({
  about: 'One piece attacks another.',
  example: 'attacker=knights defender=horse-archers charge',
  terms,
  answer(fight, options): CombatOdds {
    const state = orThrow(arsouf.setup(options, 1));
    const rules = { ...state.rules, board: BOARD };
    const units = arrange(rules, fight);
    if (fight.charge && troopOf(rules, units[0]).charge === undefined) {
      refuseQuestion(`${fight.attacker} cannot charge.`, 'charge');
    }
    const scores = scoresOf(rules, occupantsOf({ ...state, rules, units }), units[0], units[1], 1);
    const { win, lose } = oddsAt(scores.attacker.total - scores.defender.total);
    return {
      working: entriesOf(scores).map(
        ([role, { total, ...parts }]) =>
          `The ${role} throws a die and adds ${total}: ${itemised(parts)}.`,
      ),
      results: chancesOf(
        {
          [`The defender is ${fight.wounded ? 'killed' : 'wounded'}`]: win,
          'The attacker is wounded': lose,
        },
        'Neither is hurt',
      ),
    };
  },
});
