import { memoized } from '../../core/cache.js';
import { required } from '../../core/errors.js';
import { tabulate } from '../../core/json.js';
import type { FightAssessment, FightResult } from '../arithmetic/sector-fight.js';
import { hitOdds, moraleNumber, moraleVolley } from '../arithmetic/volleys.js';
import type { FightAftermath, UnitRisk } from '../model/game.js';
import { opponentOf, PLAYERS, type Player } from '../model/names.js';
import type { Unit } from '../model/pieces.js';
import type { ZoneTables } from '../model/tables.js';
import type { Lookups } from './lookups.js';

/* What a roll does to positions. Where an owner will choose, each hit goes on the unit with most castings. */

/** The units as they stand after each number of hits, from none. A garrison that is sheltered is hit last. */
function afterHits(units: readonly Unit[], most: number, isSheltered = false): (readonly Unit[])[] {
  const steps = [units];
  for (let hits = 0, now = units; hits < most; hits++) {
    const alive = now.filter(({ castings }) => castings > 0);
    const exposed = alive.filter(({ place }) => !isSheltered || place !== 'garrison');
    const [victim] = (exposed.length > 0 ? exposed : alive).toSorted(
      (a, b) => b.castings - a.castings,
    );
    now = now.map((unit) => (unit === victim ? { ...unit, castings: unit.castings - 1 } : unit));
    steps.push(now);
  }
  return steps;
}

/** The risk to a unit that has taken its hits, has some chance of `leaving`, and would pay `attrition` to. */
function riskOf({ id, castings }: Unit, leaving: number, attrition = 0): UnitRisk {
  if (castings === 0) return { unit: id, eliminated: 1, drivenOut: 0 };
  return castings <= attrition
    ? { unit: id, eliminated: leaving, drivenOut: 0 }
    : { unit: id, eliminated: 0, drivenOut: leaving };
}

const chanceOfFailing = memoized((needs: number) => required(hitOdds(moraleVolley(needs))[0]));

const chanceOfBreaking = (tables: ZoneTables, unit: Unit): number =>
  chanceOfFailing(moraleNumber(tables, unit));

const chanceAllGo = (risks: readonly UnitRisk[]): number =>
  risks.reduce((chance, { eliminated, drivenOut }) => chance * (eliminated + drivenOut), 1);

/** Each unit's risk over all the ways in which the dice may fall. */
function tallyFor(units: readonly Unit[]) {
  const totals = units.map(({ id }) => ({ unit: id, eliminated: 0, drivenOut: 0 }));
  const add = (probability: number, risks: readonly UnitRisk[]): void => {
    for (const [index, { eliminated, drivenOut }] of risks.entries()) {
      const total = required(totals[index]);
      total.eliminated += probability * eliminated;
      total.drivenOut += probability * drivenOut;
    }
  };
  return { totals, add };
}

/** Basic G, Morale: a unit in a zone that guns have hit may break. `odds` is by the number of hits. */
export function risksOfFire(
  tables: ZoneTables,
  victims: readonly Unit[],
  odds: readonly number[],
  isArtillery: boolean,
): UnitRisk[] {
  const { totals, add } = tallyFor(victims);
  for (const [hits, units] of afterHits(victims, odds.length - 1, true).entries()) {
    const risks = units.map((unit, index) => {
      const checks = isArtillery && unit.zone !== null && unit !== victims[index];
      return riskOf(unit, checks ? chanceOfBreaking(tables, unit) : 0);
    });
    add(required(odds[hits]), risks);
  }
  return totals;
}

/** Assault D: what one result of a melee does to each side, given the two as their casualties leave them. */
function risksOfMelee(
  tables: ZoneTables,
  { outcome, attackerCasualties, defenderCasualties }: FightResult,
  attackers: readonly Unit[],
  defenders: readonly Unit[],
): [attackers: UnitRisk[], defenders: UnitRisk[]] {
  const staying = (units: readonly Unit[]) => units.map((unit) => riskOf(unit, 0));
  const checking = (units: readonly Unit[], enemies: readonly Unit[]) => {
    const attrition = enemies.some(({ castings }) => castings > 0) ? tables.attrition : 0;
    return units.map((unit) => riskOf(unit, chanceOfBreaking(tables, unit), attrition));
  };
  if (outcome === 'shattered') {
    return [staying(attackers), defenders.map((unit) => riskOf(unit, 1, Infinity))];
  }
  if (outcome === 'repulsed') return [attackers.map((unit) => riskOf(unit, 1)), staying(defenders)];
  return [
    attackerCasualties > defenderCasualties ? checking(attackers, defenders) : staying(attackers),
    defenderCasualties > attackerCasualties ? checking(defenders, attackers) : staying(defenders),
  ];
}

/** Nearly all the results of a melee with hundreds of dice are less likely than this, and add nothing. */
const NEGLIGIBLE = 1e-18;

/** The next sector fight of a zone. */
interface Melee {
  readonly zone: string;
  readonly sector: number;
  readonly attacker: Player;
  readonly attackers: readonly Unit[];
  readonly defenders: readonly Unit[];
}

/** The chance that each side is left alone in the zone's sectors. The holder keeps a zone that both have left. */
function zoneOdds(lookups: Lookups, melee: Melee, left: FightAftermath['sector']) {
  const { holder } = lookups.zone(melee.zone);
  const isElsewhere = (player: Player) =>
    lookups
      .unitsIn(melee.zone, player)
      .some(({ sector }) => sector !== null && sector !== melee.sector);
  return tabulate(PLAYERS, (player) => {
    if (isElsewhere(opponentOf(player))) return 0;
    const alone = player === melee.attacker ? left.taken : left.held;
    return alone + (player === holder || isElsewhere(player) ? left.empty : 0);
  });
}

export function aftermathOfFight(
  lookups: Lookups,
  melee: Melee,
  odds: FightAssessment['odds'],
): FightAftermath {
  const { zone, attackers, defenders } = melee;
  const most = required(odds.at(-1));
  const attackersAfter = afterHits(attackers, most.attackerCasualties);
  const defendersAfter = afterHits(defenders, most.defenderCasualties);
  const { totals, add } = tallyFor([...attackers, ...defenders]);
  const sector = { taken: 0, held: 0, engaged: 0, empty: 0 };
  for (const result of odds) {
    const { probability } = result;
    if (probability < NEGLIGIBLE) continue;
    const [attacking, defending] = risksOfMelee(
      lookups.rules.tables,
      result,
      required(attackersAfter[result.attackerCasualties]),
      required(defendersAfter[result.defenderCasualties]),
    );
    const [attackersGo, defendersGo] = [chanceAllGo(attacking), chanceAllGo(defending)];
    add(probability, [...attacking, ...defending]);
    sector.taken += probability * (1 - attackersGo) * defendersGo;
    sector.held += probability * attackersGo * (1 - defendersGo);
    sector.engaged += probability * (1 - attackersGo) * (1 - defendersGo);
    sector.empty += probability * attackersGo * defendersGo;
  }

  const winner = zoneOdds(lookups, melee, sector);
  const { holder } = lookups.zone(zone);
  const onTheRoads = lookups.unitsIn(zone, holder).filter((unit) => unit.sector === null);
  const fleeing = onTheRoads.map((unit) => riskOf(unit, winner[opponentOf(holder)]));
  return { units: [...totals, ...fleeing], sector, zone: winner };
}
