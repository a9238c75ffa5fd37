import { standing, total, weighed } from '../../bots/scoring.js';
import { opponentOf, type Player } from '../model/names.js';
import type { Unit } from '../model/pieces.js';
import type { KriegspielState } from '../model/state.js';
import { totalCf } from '../units.js';
import { battlesOwed, survivorsOf } from './aftermath.js';
import { tollOf } from './assaults.js';
import { worthOfUnits } from './bands.js';
import { dangerAt } from './danger.js';
import { strengthsIn, worthOfEngagement } from './engagements.js';
import {
  outlookIn,
  outlookOf,
  reserveOf,
  type Outlook,
  type Piece,
  type Weights,
} from './outlook.js';
import { isReadyToDrop } from './paratroopers.js';
import { hazardsAt, remotenessOf } from './posts.js';
import { citiesOf, isHeldBy, nearConquest, tollOfCity } from './stakes.js';
import { worthOfOffensive } from './threats.js';
import type table from './weights.json';

/** What a position is judged by, for the faction to move, in combat factors. */
export type Features = Readonly<typeof table.evaluation>;

/** A lead that wins three games in four. */
export const CLEAR_LEAD = 20;

/** How a faction would see things if it were next to move with some units, whatever its haste. */
function nextOutlook({ lookups, weights }: Outlook, units: Unit[], toMove: Player): Outlook {
  return { ...outlookOf(lookups.supposing({ units, toMove }), weights, toMove), lead: 0, haste: 1 };
}

function holdingsOf(outlook: Outlook, invader: Player): number {
  const cities = citiesOf(outlook, opponentOf(invader));
  const held = cities.filter((city) => isHeldBy(outlook, invader, city));
  const tolls = total(held, (city) => tollOfCity(outlook, city));
  return tolls + nearConquest(outlook, invader, cities.length - held.length);
}

/** The features of a position, for the faction to move. */
export function featuresOf(outlook: Outlook): Features {
  const { lookups, weights, player, own, enemies } = outlook;
  const { stack, first } = lookups.state;
  const enemy = opponentOf(player);
  const isMoving = stack.some(({ kind }) => kind === 'movement');
  const battles = battlesOwed(outlook);
  const gain = total(battles, (battle) => worthOfEngagement(outlook, battle));
  const attacked = total(battles, (battle) => totalCf(strengthsIn(outlook, battle).defenders));
  const survivors = survivorsOf(outlook, battles);
  const ours = nextOutlook(outlook, survivors, player);
  const reply = worthOfOffensive(nextOutlook(outlook, survivors, enemy));
  // §4 The faction that goes last in one turn may go first in the next.
  const isLast = first !== player;
  const paratroopersIn = (army: readonly Piece[]) =>
    total(army, ({ unit }) => Number(isReadyToDrop(lookups, unit)));
  return {
    troops: worthOfUnits(own, weights.unit) - worthOfUnits(enemies, weights.unit),
    reserve: reserveOf(lookups, player) - reserveOf(lookups, enemy),
    cities: holdingsOf(outlook, player) - holdingsOf(outlook, enemy),
    paratroopers: paratroopersIn(own) - paratroopersIn(enemies),
    battles: gain - tollOf(outlook, attacked) + (isMoving ? worthOfOffensive(outlook) : 0),
    wear: -attacked / outlook.haste,
    reply: isLast ? 0 : -reply,
    replyLast: isLast ? -reply : 0,
    encore: isLast ? worthOfOffensive(ours) : 0,
    danger: -total(ours.own, (piece) => dangerAt(ours, piece, piece.cell)),
    hazards: -total(own, (piece) => hazardsAt(outlook, piece, piece.cell)),
    straggling: -total(own, (piece) => remotenessOf(outlook, piece)(piece.cell)),
  };
}

/** How well a player stands, by both armies and their cities, the battles in prospect and the enemy's reply. */
export function evaluationWith(heuristic: Weights, weights: Features) {
  return (state: KriegspielState, player: string, ruleset?: object): number => {
    const lead = weighed(featuresOf(outlookIn(state, ruleset, heuristic)), weights);
    return standing(player === state.toMove ? lead : -lead, CLEAR_LEAD);
  };
}
