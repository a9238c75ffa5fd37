import { standing, total, weighed } from '../../bots/scoring.js';
import { isAtPeace, unitsInContact } from '../combat/engagement.js';
import { MF } from '../map/board.js';
import { opponentOf, type Player } from '../model/names.js';
import type { Unit } from '../model/pieces.js';
import type { KriegspielState } from '../model/state.js';
import { isFreeToMarch, marchingPaces, movementFactor, reachOf } from '../movement/reach.js';
import { totalCf } from '../units.js';
import { planAssaults, tollOf } from './assaults.js';
import { worthOfUnits } from './bands.js';
import { divided, strengthsIn, worthOfEngagement, type Engagement } from './engagements.js';
import { frontsOf, type Approach } from './fronts.js';
import {
  outlookIn,
  outlookOf,
  reserveOf,
  type Outlook,
  type Piece,
  type Weights,
} from './outlook.js';
import { stragglingOf } from './posts.js';
import { citiesOf, isHeldBy, nearConquest, tollOfCity } from './stakes.js';
import type table from './weights.json';

/** What a position is judged by, for the faction to move, in combat factors. */
export type Features = Readonly<typeof table.evaluation>;

/** A lead that wins three games in four. */
export const CLEAR_LEAD = 20;

/** At these odds, the defenders are taken to be gone before they can reply. */
const DOOMED = 2;

/** The cells beside the enemy that a piece could march to, or stay in. */
function approachesOf({ lookups, player, enemies, weights }: Outlook, piece: Piece): Approach[] {
  const { board, house } = lookups;
  const range = 1 + (MF * movementFactor(lookups, piece.unit)) / board.cheapestStep;
  const isNear = ({ cell }: Piece) => board.distance(cell, piece.cell) <= range;
  if (house.moveCost.length === 0 && !enemies.some(isNear)) return [];
  const zone = lookups.zoneAgainst(player);
  const cells = reachOf(lookups, piece.unit, marchingPaces(lookups, piece.unit));
  return [piece.cell, ...cells]
    .filter((cell) => zone[cell])
    .map((cell) => ({ piece, cell, cost: weights.commitment }));
}

/** What a faction would gain by the best attacks that it can march to. */
function worthOfOffensive(outlook: Outlook): number {
  if (isAtPeace(outlook.lookups)) return 0;
  const settled = outlook.own.filter(({ unit }) => !isFreeToMarch(unit));
  const approaches = outlook.own
    .filter(({ unit }) => isFreeToMarch(unit))
    .flatMap((piece) => approachesOf(outlook, piece));
  const assaults = planAssaults(outlook, frontsOf(outlook, settled, approaches));
  return total(assaults, ({ worth }) => worth);
}

/** The battles that the faction to move has yet to fight, now that it has moved. */
function battlesOwed(outlook: Outlook): Engagement[] {
  const { lookups, own } = outlook;
  const { stack, units } = lookups.state;
  const isUnsettled = stack.some((frame) => frame.kind === 'routine' && frame.name === 'engage');
  const engaged = isUnsettled
    ? unitsInContact(lookups)
    : new Set(units.filter((unit) => unit.engaged));
  const attackers = own.filter(({ unit }) => engaged.has(unit));
  return divided(outlook, attackers, (cell) =>
    lookups.unitsAt(cell).some((unit) => engaged.has(unit)),
  );
}

/** The units that are likely to outlive some battles, ready to march again. */
function survivorsOf(outlook: Outlook, battles: readonly Engagement[]): Unit[] {
  const doomed = battles.flatMap((battle) => {
    const { defenders, attack, defence } = strengthsIn(outlook, battle);
    return attack >= DOOMED * defence ? defenders : [];
  });
  return outlook.lookups.state.units
    .filter((unit) => !doomed.includes(unit))
    .map((unit) => (unit.activity === 'ready' ? unit : { ...unit, activity: 'ready' }));
}

/** What a faction could gain if it were next to move, whatever its haste. */
function worthOfNextMove({ lookups, weights }: Outlook, units: Unit[], toMove: Player): number {
  const next = outlookOf(lookups.supposing({ units, toMove }), weights, toMove);
  return worthOfOffensive({ ...next, lead: 0, haste: 1 });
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
  const battles = isMoving ? [] : battlesOwed(outlook);
  const gainOf = (battle: Engagement) =>
    worthOfEngagement(outlook, battle) -
    tollOf(outlook, totalCf(strengthsIn(outlook, battle).defenders));
  const survivors = survivorsOf(outlook, battles);
  const reply = worthOfNextMove(outlook, survivors, enemy);
  // §4 The faction that goes last in one turn may go first in the next.
  const isLast = first !== player;
  return {
    troops: worthOfUnits(own, weights.unit) - worthOfUnits(enemies, weights.unit),
    reserve: reserveOf(lookups, player) - reserveOf(lookups, enemy),
    cities: holdingsOf(outlook, player) - holdingsOf(outlook, enemy),
    battles: isMoving ? worthOfOffensive(outlook) : total(battles, gainOf),
    reply: isLast ? 0 : -reply,
    replyLast: isLast ? -reply : 0,
    encore: isLast ? worthOfNextMove(outlook, survivors, player) : 0,
    straggling: -total(own, (piece) => stragglingOf(outlook, piece)(piece.cell)),
  };
}

/** How well a player stands, by both armies and their cities, the battles in prospect and the enemy's reply. */
export function evaluationWith(heuristic: Weights, weights: Features) {
  return (state: KriegspielState, player: string, ruleset?: object): number => {
    const lead = weighed(featuresOf(outlookIn(state, ruleset, heuristic)), weights);
    return standing(player === state.toMove ? lead : -lead, CLEAR_LEAD);
  };
}
