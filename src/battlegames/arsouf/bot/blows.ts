import { opposedOdds } from '../../../core/index.js';
import { fightRoll } from '../scores.js';
import { enemyOf } from '../tables.js';
import type { Sketch, Fighter } from './sketch.js';

interface Odds {
  readonly win: number;
  readonly lose: number;
}

/** An attack in prospect. */
export interface Blow {
  readonly attacker: Fighter;
  readonly from: number;
  readonly defender: Fighter;
  readonly odds: Odds;
  /** The enemy's expected loss, less the attacker's. */
  readonly gain: number;
}

/** A lead, in half points, that no throw can overturn. */
const DECISIVE = 12;

/** The odds that have been met, by half points of lead, since nothing else bears on them. */
const ODDS: Odds[] = [];

function oddsAt(lead: number): Odds {
  const halves = Math.max(-DECISIVE, Math.min(DECISIVE, Math.round(2 * lead)));
  return (ODDS[halves + DECISIVE] ??= exactOdds(halves / 2));
}

function exactOdds(lead: number): Odds {
  const scores = { attacker: { total: lead }, defender: { total: 0 } };
  return opposedOdds(fightRoll('crusaders', scores));
}

/** §7 Whether an attack from a cell is a charge. A piece that has yet to move is taken to find its line open. */
function isCharge({ board }: Sketch, { piece, hasMoved }: Fighter, from: number, target: number) {
  if (hasMoved) return piece.chargeAt === target;
  const [start, end, aim] = [board.hex(piece.at), board.hex(from), board.hex(target)];
  return end.q - start.q === 2 * (aim.q - end.q) && end.r - start.r === 2 * (aim.r - end.r);
}

/** §6 An attack at some strength. `support` is that of all the defender's side beside the attacker's cell. */
export function blowOf(
  sketch: Sketch,
  attacker: Fighter,
  from: number,
  defender: Fighter,
  strength: number,
  support: number,
): Blow {
  const { wound, risk } = sketch.weights;
  const { charge } = attacker.troop;
  const attack = strength + (charge && isCharge(sketch, attacker, from, defender.at) ? charge : 0);
  const defence = support + defender.strength / (defender.piece.wounded ? 1 : 2);
  const odds = oddsAt(attack - defence);
  const prize = defender.worth * (defender.fit * wound + defender.hurt * (1 - wound));
  const stake = attacker.worth * wound * risk * (defender.fit + defender.hurt);
  return { attacker, from, defender, odds, gain: odds.win * prize - odds.lose * stake };
}

/** The best attack from a cell at some strength, if any is worth making. */
export function bestBlow(
  sketch: Sketch,
  attacker: Fighter,
  from: number,
  strength: number,
): Blow | undefined {
  const enemy = enemyOf(attacker.side);
  let best: Blow | undefined;
  let support: number | undefined;
  for (const next of sketch.ways.around(from)) {
    const defender = sketch.occupants[next];
    if (defender?.side !== enemy) continue;
    support ??= sketch.supportAt(enemy, from);
    const blow = blowOf(sketch, attacker, from, defender, strength, support);
    if (blow.gain > (best?.gain ?? 0)) best = blow;
  }
  return best;
}

/** Spreads the outcomes of an attack over the chances of both pieces, for later attacks to reckon with. */
export function strike({ attacker, defender, odds }: Blow): void {
  const repulse = attacker.fit * (defender.fit + defender.hurt) * odds.lose;
  const hit = attacker.fit * odds.win;
  defender.hurt += hit * (defender.fit - defender.hurt);
  defender.fit *= 1 - hit;
  attacker.fit -= repulse;
  attacker.hurt += repulse;
}

/** Has a piece make its best attack from where it stands. */
export function strikeInPlace(sketch: Sketch, attacker: Fighter): void {
  if (attacker.piece.wounded) return;
  const blow = bestBlow(sketch, attacker, attacker.at, attacker.strength);
  if (blow) strike(blow);
}
