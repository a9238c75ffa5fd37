import { boardOf } from '../board.js';
import { isInPlay } from '../knights.js';
import { PLAYERS, type Player } from '../model/names.js';
import type { Knight, TournamentState as State } from '../model/state.js';
import { phaseOf } from '../sequence.js';
import { Threats, type Threat } from './threats.js';
import { stakeOf, worthOf, type Weights } from './weights.js';

/** A knight as the exchanges to come are expected to leave him. */
interface Fighter {
  readonly knight: Knight;
  readonly stake: number;
  worth: number;
  /** The chance that no blow has struck him yet. */
  unhurt: number;
}

/** Nobody wins by hiding, so caution runs out over this many turns. */
const PATIENCE = 100;

/** The share of a team's caution that is left. It also runs out as a lull nears its bout. */
function patienceOf(state: State): number {
  const { turn, rules } = state;
  const phase = phaseOf(state);
  const quiet = phase.kind === 'melee' ? Math.max(0, turn - (phase.quietSince ?? turn)) : 0;
  const spent = Math.max(
    quiet / (rules.figures.lull ?? Infinity),
    turn / Math.min(PATIENCE, rules.turnLimit),
  );
  return Math.max(0, 1 - spent * spent);
}

function wound(fighter: Fighter, chance: number): void {
  fighter.worth -= chance * fighter.unhurt * fighter.stake;
  fighter.unhurt *= 1 - chance;
}

/** Has each knight of a team strike his best blow, which comes about with some likelihood. */
function exchange(
  fighters: readonly Fighter[],
  player: Player,
  threats: Threats,
  likelihood: number,
): void {
  for (const attacker of fighters) {
    if (attacker.knight.player !== player) continue;
    let choice: { threat: Threat; defender: Fighter } | undefined;
    let most = 0;
    for (const defender of fighters) {
      if (defender.knight.player === player) continue;
      const threat = threats.between(attacker.knight, defender.knight);
      if (!threat) continue;
      const gain = defender.unhurt * (threat.win * defender.stake - threat.lose * attacker.stake);
      if (gain > most) [choice, most] = [{ threat, defender }, gain];
    }
    if (!choice) continue;
    const { threat, defender } = choice;
    const risk = likelihood * defender.unhurt * threat.lose;
    wound(defender, likelihood * attacker.unhurt * threat.win);
    wound(attacker, risk);
  }
}

/** What it costs a knight to be far from the nearest opponent, and from the nearest team-mate. */
function remotenessOf(state: State, weights: Weights, knight: Knight): number {
  const { distance } = boardOf(state).grid;
  let [toEnemy, toMate] = [Infinity, Infinity];
  for (const other of state.knights) {
    if (other === knight || !isInPlay(other)) continue;
    const gap = distance(knight.cell, other.cell);
    if (other.player === knight.player) toMate = Math.min(toMate, gap);
    else toEnemy = Math.min(toEnemy, gap);
  }
  const pull = knight.mounted ? weights.riderGap : weights.footGap;
  return (
    (toEnemy < Infinity ? pull * toEnemy : 0) + (toMate < Infinity ? weights.mateGap * toMate : 0)
  );
}

/**
 * A team's share of all the strength in the lists, after the blows in prospect: those that it still has
 * in this turn, each opponent's answer, and its own in the next turn.
 */
export function outlookOf(state: State, weights: Weights, player: Player): number {
  const fighters: Fighter[] = [];
  for (const knight of state.knights) {
    if (!isInPlay(knight)) continue;
    const [stake, worth] = [stakeOf(weights, knight), worthOf(weights, knight)];
    fighters.push({ knight, stake, worth, unhurt: 1 });
  }
  const later = new Threats(state, state.turn + 1);
  const caution = Math.min(1, weights.caution) * patienceOf(state);
  const { players } = state.rules;
  if (state.toMove === player) {
    exchange(fighters, player, new Threats(state, state.turn), Math.min(1, weights.inHand));
  }
  for (let step = 1; step < players; step++) {
    const next = PLAYERS[(PLAYERS.indexOf(player) + step) % players];
    if (next) exchange(fighters, next, later, caution);
  }
  exchange(fighters, player, later, weights.prospect);

  let [own, all, remoteness] = [0, 0, 0];
  for (const { knight, worth } of fighters) {
    all += worth;
    if (knight.player !== player) continue;
    own += worth;
    remoteness += remotenessOf(state, weights, knight);
  }
  return own / (all + remoteness);
}
