import { boardOf } from '../board.js';
import { isEnemyOf, isInPlay } from '../knights.js';
import { attackOdds, blowOf, modifierOf, type Blow } from '../melee/blows.js';
import { headingsAt, meetingOf } from '../melee/charge.js';
import { allowanceOf } from '../melee/movement.js';
import type { Odds } from '../model/previews.js';
import type { Knight, TournamentState as State } from '../model/state.js';

/** What a knight's player loses by a blow that strikes home: the horse, or else the man. */
const stakeOf = ({ mounted, prowess }: Knight): number => (mounted ? 6 : 3 + prowess);

export function enemiesOf(state: State, knight: Knight): Knight[] {
  return state.knights.filter((other) => isEnemyOf(knight, other));
}

/** The odds of an attack turn only on the attacker's lead, so those of each lead are found once. */
const KNOWN_ODDS = { onFoot: new Map<number, Odds>(), others: new Map<number, Odds>() };

/** What an attack gains on average. */
export function gainOf(blow: Blow, attacker: Knight, defender: Knight): number {
  const known = blow.needed === null ? KNOWN_ODDS.onFoot : KNOWN_ODDS.others;
  const lead = modifierOf(blow) - (blow.needed ?? defender.prowess);
  let odds = known.get(lead);
  if (!odds) known.set(lead, (odds = attackOdds(blow, attacker, defender)));
  return odds.win * stakeOf(defender) - odds.lose * stakeOf(attacker);
}

function canClose(state: State, knight: Knight, defender: Knight): boolean {
  const gap = boardOf(state).grid.distance(knight.cell, defender.cell) - 1;
  return gap <= allowanceOf(state.rules, knight);
}

/** The gain of an attack from an adjoining square, if each team-mate who `isFree` comes to help. */
export function gainAtClose(
  state: State,
  attacker: Knight,
  defender: Knight,
  isFree: (mate: Knight) => boolean,
): number {
  const blow = blowOf(state, attacker, defender);
  const isHelped = state.knights.some(
    (mate) =>
      mate.player === attacker.player &&
      mate.id !== attacker.id &&
      isInPlay(mate) &&
      isFree(mate) &&
      canClose(state, mate, defender),
  );
  return gainOf(
    isHelped ? { ...blow, teamBonus: state.rules.figures.teamBonus } : blow,
    attacker,
    defender,
  );
}

/** The most that one knight could gain from another in a fresh turn, if that one stood still. */
export function threatOf(state: State, attacker: Knight, defender: Knight): number {
  let most = canClose(state, attacker, defender)
    ? gainAtClose(state, attacker, defender, () => true)
    : 0;
  for (const heading of attacker.mounted ? headingsAt(boardOf(state), attacker, defender) : []) {
    const meeting = meetingOf(state, attacker, defender, heading);
    if (!meeting) continue;
    const blow = blowOf(state, attacker, defender, meeting.squares, meeting.at);
    most = Math.max(most, gainOf(blow, attacker, defender));
  }
  return Math.max(most, 0);
}
