import type { Draft } from 'immer';
import { chanceOf, type Throw } from '../../../core/combat/odds.js';
import { opposedOdds, opposedRoll, type Opposed } from '../../../core/combat/rolls.js';
import { boardOf } from '../board.js';
import { dieOf, eliminate, isInPlay, unhorse } from '../knights.js';
import type { TournamentDraft, TournamentReferee } from '../model/game.js';
import type { Combat } from '../model/names.js';
import type { Odds } from '../model/previews.js';
import type { Knight, TournamentState as State } from '../model/state.js';

/** How an attack stands before the dice are thrown. */
export interface Blow {
  readonly combat: Combat;
  readonly prowess: number;
  readonly squares: number;
  readonly teamBonus: number;
  /** The total that strikes home, or `null` in a fight on foot. */
  readonly needed: number | null;
}

function combatOf(attacker: Knight, defender: Knight): Combat {
  if (attacker.mounted) return defender.mounted ? 'rider-on-rider' : 'rider-on-foot';
  return defender.mounted ? 'foot-on-rider' : 'foot-on-foot';
}

/** §8 Whether one of an attacker's team-mates adjoins a cell. More than one adds nothing. */
function isSupported(state: State, attacker: Knight, cell: number): boolean {
  const { adjoin } = boardOf(state);
  return state.knights.some(
    (mate) =>
      mate.player === attacker.player &&
      mate.id !== attacker.id &&
      isInPlay(mate) &&
      adjoin(mate.cell, cell),
  );
}

/** §8 An attack after a charge of so many squares, on a defender who is by then in the cell `at`. */
export function blowOf(
  state: State,
  attacker: Knight,
  defender: Knight,
  squares = 0,
  at = defender.cell,
): Blow {
  const { needed, teamBonus } = state.rules.figures;
  const combat = combatOf(attacker, defender);
  return {
    combat,
    prowess: attacker.prowess,
    squares,
    teamBonus: isSupported(state, attacker, at) ? teamBonus : 0,
    needed: combat === 'foot-on-foot' ? null : needed[combat],
  };
}

export const modifierOf = ({ prowess, squares, teamBonus }: Blow): number =>
  prowess + squares + teamBonus;

/** §8 The attacker's total, and what it is held against. Equal totals on foot are thrown again. */
function attackRoll(blow: Blow, attacker: Knight, { player, prowess }: Knight): Throw<Opposed> {
  const { needed } = blow;
  const [die, modifier] = [dieOf(attacker.player, 'attack'), modifierOf(blow)];
  if (needed !== null) return (dice) => ({ attack: dice.roll(die) + modifier, defence: needed });
  return opposedRoll(
    { die, modifier },
    { die: dieOf(player, 'defence'), modifier: prowess },
    'again',
  );
}

/** The exact odds of an attack. Only in a fight on foot can the attacker lose. */
export function attackOdds(blow: Blow, attacker: Knight, defender: Knight): Odds {
  const roll = attackRoll(blow, attacker, defender);
  const lose = blow.needed === null ? opposedOdds(roll).lose : 0;
  return { win: chanceOf(roll, ({ attack, defence }) => attack >= defence), lose };
}

/** §8 A beaten rider is unhorsed, and a beaten knight on foot is removed. Either ends a lull. */
export function fell(
  game: TournamentDraft,
  referee: TournamentReferee,
  knight: Draft<Knight>,
): void {
  const [phase] = game.stack;
  if (phase?.kind === 'melee' && game.rules.figures.lull) phase.quietSince = game.turn + 1;
  if (knight.mounted) unhorse(knight, referee);
  else eliminate(knight, referee);
}

/** §8 Settles an attack of any of the four kinds, and gives whether it struck home. */
export function strike(
  game: TournamentDraft,
  referee: TournamentReferee,
  attacker: Draft<Knight>,
  defender: Draft<Knight>,
  squares: number,
): boolean {
  const state = referee.read();
  const blow = blowOf(state, attacker, defender, squares);
  const { combat } = blow;
  const { attack: total, defence: against } = attackRoll(blow, attacker, defender)(referee.dice);
  referee.emit?.({
    type: 'attacked',
    player: attacker.player,
    unit: attacker.id,
    defender: defender.id,
    combat,
    total,
    against,
  });
  attacker.movedOn = attacker.spentOn = state.turn;

  if (total < against) {
    if (combat === 'foot-on-foot') fell(game, referee, attacker);
    return false;
  }
  fell(game, referee, defender);
  return true;
}
