import { fieldOf, troopOf, type Occupants } from './field.js';
import type { Piece, Score } from './model.js';
import type { Rules } from './tables.js';

const FACES = [1, 2, 3, 4, 5, 6];

/** The other pieces of `piece`'s side that stand next to a cell. */
function friendsBeside(rules: Rules, occupants: Occupants, piece: Piece, cell: number): Piece[] {
  const friends: Piece[] = [];
  for (const next of fieldOf(rules.board).board.neighbours(cell)) {
    const other = occupants[next];
    if (other?.player === piece.player && other.id !== piece.id) friends.push(other);
  }
  return friends;
}

/** §1 What a leader adds to the value of a piece next to him. */
function leadershipOf(rules: Rules, occupants: Occupants, piece: Piece): number {
  return friendsBeside(rules, occupants, piece, piece.at).reduce(
    (most, friend) => Math.max(most, troopOf(rules, friend).leadership ?? 0),
    0,
  );
}

/** §1, §6 An unwounded supporter adds half of his value, which includes his leader's part. */
function supportOf(rules: Rules, occupants: Occupants, friend: Piece): number {
  if (friend.wounded) return 0;
  return (troopOf(rules, friend).value + leadershipOf(rules, occupants, friend)) / 2;
}

function scoreOf(
  rules: Rules,
  occupants: Occupants,
  piece: Piece,
  charge: number,
  support: number,
): Score {
  const { value } = troopOf(rules, piece);
  const leadership = leadershipOf(rules, occupants, piece);
  return { value, leadership, charge, support, total: value + leadership + charge + support };
}

/** §6, §7 What each piece adds to its die. The defender's unwounded friends by the attacker add half. */
export function scoresOf(
  rules: Rules,
  occupants: Occupants,
  attacker: Piece,
  defender: Piece,
  turn: number,
) {
  const isCharging = attacker.movedOn === turn && attacker.chargeAt === defender.at;
  const support = friendsBeside(rules, occupants, defender, attacker.at).reduce(
    (total, friend) => total + supportOf(rules, occupants, friend),
    0,
  );
  return {
    attacker: scoreOf(
      rules,
      occupants,
      attacker,
      isCharging ? (troopOf(rules, attacker).charge ?? 0) : 0,
      0,
    ),
    defender: scoreOf(rules, occupants, defender, 0, support),
  };
}

/** The attacker's exact chances when its score is ahead by `lead`. */
export function oddsAt(lead: number): { win: number; tie: number; lose: number } {
  const ways = { win: 0, tie: 0, lose: 0 };
  for (const own of FACES) {
    for (const other of FACES) {
      ways[own + lead > other ? 'win' : own + lead < other ? 'lose' : 'tie']++;
    }
  }
  return { win: ways.win / 36, tie: ways.tie / 36, lose: ways.lose / 36 };
}
