import { opposedRoll, type Opposed, type Throw } from '../../core/index.js';
import { troopOf, type Lookups } from './lookups.js';
import type { Piece, Score } from './model.js';
import { enemyOf, type Player } from './tables.js';

/** The other pieces of `piece`'s side that stand next to a cell. */
function friendsBeside({ board, occupants }: Lookups, piece: Piece, cell: number): Piece[] {
  const friends: Piece[] = [];
  for (const next of board.neighbours(cell)) {
    const other = occupants[next];
    if (other?.player === piece.player && other.id !== piece.id) friends.push(other);
  }
  return friends;
}

/** §1 What a leader adds to the value of a piece next to him. */
function leadershipOf(lookups: Lookups, piece: Piece): number {
  return friendsBeside(lookups, piece, piece.at).reduce(
    (most, friend) => Math.max(most, troopOf(lookups.rules, friend).leadership ?? 0),
    0,
  );
}

/** §1, §6 An unwounded supporter adds half of his value, which includes his leader's part. */
function supportOf(lookups: Lookups, friend: Piece): number {
  if (friend.wounded) return 0;
  return (troopOf(lookups.rules, friend).value + leadershipOf(lookups, friend)) / 2;
}

function scoreOf(lookups: Lookups, piece: Piece, charge: number, support: number): Score {
  const { value } = troopOf(lookups.rules, piece);
  const leadership = leadershipOf(lookups, piece);
  return { value, leadership, charge, support, total: value + leadership + charge + support };
}

/** §6, §7 What each piece adds to its die. The defender's unwounded friends by the attacker add half. */
export function scoresOf(lookups: Lookups, attacker: Piece, defender: Piece) {
  const isCharging = attacker.movedOn === lookups.state.turn && attacker.chargeAt === defender.at;
  const charge = isCharging ? (troopOf(lookups.rules, attacker).charge ?? 0) : 0;
  const support = friendsBeside(lookups, defender, attacker.at).reduce(
    (total, friend) => total + supportOf(lookups, friend),
    0,
  );
  return {
    attacker: scoreOf(lookups, attacker, charge, 0),
    defender: scoreOf(lookups, defender, 0, support),
  };
}

/** §6 Each piece throws a die and adds its score. `side` is the attacker's. */
export function fightRoll(
  side: Player,
  { attacker, defender }: Record<'attacker' | 'defender', Pick<Score, 'total'>>,
): Throw<Opposed> {
  return opposedRoll(
    { die: { sides: 6, player: side, purpose: 'attack' }, modifier: attacker.total },
    { die: { sides: 6, player: enemyOf(side), purpose: 'defence' }, modifier: defender.total },
  );
}
