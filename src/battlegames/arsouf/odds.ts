import { codec as c, opposedOdds, orThrow } from '../../core/index.js';
import { cellsAround } from '../../hex/index.js';
import { asking, question, type CombatOdds, type Given } from '../../odds/index.js';
import { boardOf, cellOf, type Board } from './board.js';
import { BOARD } from './data/board.js';
import { newPiece } from './deployment.js';
import { Lookups, troopOf } from './lookups.js';
import { arsouf } from './ruleset.js';
import { fightRoll, scoresOf } from './scores.js';
import {
  enemyOf,
  pieceType,
  PLAYERS,
  troopsIn,
  type ArsoufRules,
  type PieceType,
  type Player,
} from './tables.js';

/** A hex of the printed board with clear hexes all round. */
const ARENA = 'I8';

const terms = {
  attacker: asking.needs("The attacker's type.", pieceType),
  defender: asking.needs("The defender's type.", pieceType),
  charge: asking.flag('The attacker has charged.'),
  attackerLed: asking.flag("The attacker's leader is next to it."),
  defenderLed: asking.flag(
    "The defender's leader is next to it. Name him in support too if he is next to the attacker.",
  ),
  support: asking.may(
    "The defender's unwounded friends next to the attacker.",
    asking.listOf(pieceType, 5),
  ),
  supportLed: asking.may(
    'How many of them are next to their leader. By default as few as can be.',
    c.integer(0, 2),
  ),
  wounded: asking.flag('The defender is wounded already.'),
};

type Fight = Given<typeof terms>;

/** What the defender's leader is in the fight. */
type Role = 'defender' | 'supporter' | 'apart';

function leaderOf({ armies }: ArsoufRules, side: Player, term: string): PieceType {
  const leader = troopsIn(armies[side]).find(([, troop]) => troop.leadership);
  return leader?.[0] ?? asking.refuseQuestion(`the ${side} have no leader.`, term);
}

/** Every way to pick so many of some cells. */
function picksOf(cells: readonly number[], count: number): number[][] {
  if (count === 0) return [[]];
  return cells.flatMap((cell, index) =>
    picksOf(cells.slice(index + 1), count - 1).map((rest) => [cell, ...rest]),
  );
}

/**
 * Hexes for the defender's leader and for his other supporters, such that the leader stands next to just
 * those whom the question names.
 */
function postsOf(board: Board, fight: Fight, role: Role, supporters: number) {
  const centre = cellOf(board, ARENA);
  const [front = centre, ...round] = board.neighbours(centre);
  const apart = cellsAround(board, centre, 4).filter((cell) => board.distance(cell, centre) > 1);
  const posts = { defender: [front], supporter: round, apart }[role]
    .filter((leader) => board.areAdjacent(leader, front) === fight.defenderLed)
    .flatMap((leader) =>
      picksOf(
        round.filter((cell) => cell !== leader),
        supporters,
      ).map((support) => ({
        leader,
        support,
        led: support.filter((cell) => board.areAdjacent(cell, leader)).length,
      })),
    )
    .sort((a, b) => a.led - b.led);
  if (posts.length === 0) asking.refuseQuestion('a leader does not lead himself.', 'defenderLed');
  const chosen = posts.find(({ led }) => led === (fight.supportLed ?? led));
  const possible = [...new Set(posts.map(({ led }) => led))].join(' or ');
  const { leader, support } =
    chosen ??
    asking.refuseQuestion(`here the leader can be next to ${possible} of them.`, 'supportLed');
  return {
    centre,
    front,
    leader,
    support,
    free: round.find((cell) => cell !== leader && !support.includes(cell)),
  };
}

/** Stands the pieces of a fight on the board, the attacker and the defender first. */
function arrange(rules: ArsoufRules, fight: Fight) {
  const own =
    PLAYERS.find((side) => rules.armies[side][fight.attacker]) ??
    asking.refuseQuestion(`neither army has ${fight.attacker}.`, 'attacker');
  const other = enemyOf(own);
  const piece = (term: string, player: Player, type: PieceType, at: number | undefined) => {
    if (!rules.armies[player][type]) {
      asking.refuseQuestion(
        `the ${player} have no ${type}, only ${Object.keys(rules.armies[player]).join(', ')}.`,
        term,
      );
    }
    if (at === undefined) asking.refuseQuestion('only six pieces fit round the attacker.', term);
    return newPiece({ id: `${at}`, player, type }, at);
  };
  if (fight.attackerLed && fight.attacker === leaderOf(rules, own, 'attackerLed')) {
    asking.refuseQuestion('a leader does not lead himself.', 'attackerLed');
  }

  const { support = [] } = fight;
  const leads = (type: PieceType) => Boolean(rules.armies[other][type]?.leadership);
  const inSupport = leads(fight.defender) ? undefined : support.find(leads);
  const followers = inSupport ? support.toSpliced(support.indexOf(inSupport), 1) : support;
  const role = leads(fight.defender) ? 'defender' : inSupport ? 'supporter' : 'apart';
  const posts = postsOf(boardOf(rules.board), fight, role, followers.length);
  const wanting = fight.defenderLed ? 'defenderLed' : 'supportLed';
  const leader =
    inSupport ?? (role === 'apart' && fight[wanting] && leaderOf(rules, other, wanting));
  return [
    {
      ...piece('attacker', own, fight.attacker, posts.centre),
      movedOn: 1,
      chargeAt: fight.charge ? posts.front : null,
    },
    piece('defender', other, fight.defender, posts.front),
    ...followers.map((type, index) => piece('support', other, type, posts.support[index])),
    ...(leader ? [piece(wanting, other, leader, posts.leader)] : []),
    ...(fight.attackerLed
      ? [piece('attackerLed', own, leaderOf(rules, own, 'attackerLed'), posts.free)]
      : []),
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
      asking.refuseQuestion(`${fight.attacker} cannot charge.`, 'charge');
    }
    const scores = scoresOf(new Lookups({ ...state, rules, units, turn: 1 }), units[0], units[1]);
    const { win, lose } = opposedOdds(fightRoll(units[0].player, scores));
    return {
      working: Object.entries(scores).map(
        ([role, { total, ...parts }]) =>
          `The ${role} throws a die and adds ${total}: ${asking.itemised(parts)}.`,
      ),
      results: asking.chancesOf(
        {
          [`The defender is ${fight.wounded ? 'killed' : 'wounded'}`]: win,
          'The attacker is wounded': lose,
        },
        'Neither is hurt',
      ),
    };
  },
});
