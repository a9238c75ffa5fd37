import { best, total } from '../../bots/scoring.js';
import { cellsFacing } from '../combat/engagement.js';
import { canRetreat } from '../combat/retreat.js';
import { defenceMultiplier } from '../combat/strength.js';
import { opponentOf } from '../model/names.js';
import { garrisonOf } from '../units.js';
import type { Forecast } from './battle-worth.js';
import { ledgerOf, UNCUT } from './ledger.js';
import { piecesOf, type Outlook, type Piece } from './outlook.js';
import { stakeAt } from './stakes.js';
import { strengthAgainst } from './strengths.js';

/** A battle between units that are in contact. */
export interface Engagement {
  readonly attackers: readonly Piece[];
  readonly targets: readonly number[];
}

/** §9.4 The shortest retreat that the units in a cell have no room for. */
function cutAtOf({ lookups }: Outlook, cell: number): number {
  const [unit] = garrisonOf(lookups, cell);
  if (!unit || unit.fortified) return UNCUT;
  return lookups.once(`cut ${cell}`, () => {
    if (!canRetreat(lookups, unit, 2)) return canRetreat(lookups, unit, 1) ? 2 : 1;
    return canRetreat(lookups, unit, 4) ? UNCUT : 4;
  });
}

/** Each side of a battle's odds. */
export function strengthsIn({ lookups }: Outlook, { attackers, targets }: Engagement) {
  const defenders = targets.flatMap((cell) => garrisonOf(lookups, cell));
  const units = attackers.map(({ unit }) => unit);
  return {
    defenders,
    attack: strengthAgainst(lookups, 'attack', units, defenders),
    defence: strengthAgainst(lookups, 'defence', defenders, units, defenceMultiplier),
  };
}

export function forecastFor(outlook: Outlook, engagement: Engagement): Forecast {
  const { attackers, targets } = engagement;
  const { defenders, attack, defence } = strengthsIn(outlook, engagement);
  const ledger = ledgerOf(outlook);
  const stake = total(targets, (cell) => stakeAt(outlook, opponentOf(outlook.player), cell));
  const band = ledger.nobody.withAll(piecesOf(outlook.lookups, defenders));
  const cutAt = Math.max(...targets.map((cell) => cutAtOf(outlook, cell)));
  return ledger.against(band, defence, stake)(ledger.nobody.withAll(attackers), attack, cutAt);
}

/** What a battle gains the attacker on average. */
export const worthOfEngagement = (outlook: Outlook, engagement: Engagement): number =>
  forecastFor(outlook, engagement).worth;

/**
 * §9.1 A fair way to share out some attackers among the hexes that they touch, and that are `isDue`.
 * Those with the fewest to choose from go first. Each takes on the hexes that would otherwise be left
 * out, and else joins the battle that it helps most.
 */
export function divided(
  outlook: Outlook,
  attackers: readonly Piece[],
  isDue: (cell: number) => boolean = () => true,
): Engagement[] {
  const waiting = attackers
    .map((piece) => ({ piece, faced: cellsFacing(outlook.lookups, piece.unit).filter(isDue) }))
    .filter(({ faced }) => faced.length > 0)
    .sort((a, b) => a.faced.length - b.faced.length || a.piece.cf - b.piece.cf);
  const battles: { attackers: Piece[]; targets: number[] }[] = [];
  for (let next; (next = waiting.shift());) {
    const { piece, faced } = next;
    const unfought = faced.filter((cell) => !battles.some(({ targets }) => targets.includes(cell)));
    const urgent = unfought.filter((cell) => !waiting.some((other) => other.faced.includes(cell)));
    if (unfought.length > 0) {
      battles.push({
        attackers: [piece],
        targets: urgent.length > 0 ? urgent : unfought.slice(0, 1),
      });
      continue;
    }
    const open = battles.filter(({ targets }) => targets.every((cell) => faced.includes(cell)));
    const helpTo = (battle: Engagement) =>
      worthOfEngagement(outlook, { ...battle, attackers: [...battle.attackers, piece] }) -
      worthOfEngagement(outlook, battle);
    (open.length > 1 ? best(open, helpTo) : open[0])?.attackers.push(piece);
  }
  return battles;
}
