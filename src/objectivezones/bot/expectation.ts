import { total } from '../../bots/scoring.js';
import { required } from '../../core/errors.js';
import { opponentOf, type Player } from '../model/names.js';
import type { Assault, Deployment, Member } from './assault.js';
import { joined, NOBODY, type Force } from './clash.js';

/** What draws an assailant to a sector of the holder's with nobody in it, beside one that is manned. */
const EMPTY_SECTOR = 0.3;

/** Basic C: a unit of the holder's that makes for a sector is stopped by any assailant who comes out of it. */
export const isBarred = ({ members, holder }: Assault, sector: number): boolean =>
  members[opponentOf(holder)].some(({ unit, isEngaged }) => unit.sector === sector && !isEngaged);

/** One way in which the enemy may deploy, with its chance. */
export interface Expectation extends Deployment {
  readonly chance: number;
}

/** What a side takes the enemy to do, where that turns on his one great choice. */
interface Supposition {
  /** Shifts the side's idea of who stays, and who goes where. */
  readonly hunch: number;
  /** Whether he has troops in the sectors that the holder has lost: the holder's first reserve, or the assailant's pickets. */
  readonly isInLost: boolean;
}

const chanceNear = (chance: number): number => Math.max(0, Math.min(1, chance));

/** How likely a reserve of the holder's is to go to a lost sector, beside one of his own. */
const raidOf = ({ weights, turnsLeft }: Assault, hunch: number): number =>
  (turnsLeft > 1 ? weights.earlyRaid : weights.raid) * Math.max(0.05, 1 + 2 * hunch);

const firstReserve = ({ members, holder }: Assault) =>
  members[holder].find(({ unit }) => unit.place === 'in-transit' && unit.sector === null);

/** An assailant may leave his weakest unit in a sector that he has cleared. */
function isPicket({ members, holder, control }: Assault, member: Member): boolean {
  const { player, sector } = member.unit;
  if (player === holder || sector === null || member.isEngaged) return false;
  const weakest = members[player].findLast(({ unit }) => unit.sector === sector);
  return weakest === member && control[sector - 1] === player;
}

/** How likely an enemy unit that moves is to go to each sector, beside the others. */
function appealsTo(assault: Assault, member: Member, { hunch, isInLost }: Supposition): number[] {
  const { control, holder, members } = assault;
  const { unit } = member;
  return control.map((owner, index) => {
    const sector = index + 1;
    if (sector === unit.sector) return 0;
    if (unit.player !== holder) {
      const isManned = members[holder].some((other) => other.unit.sector === sector);
      return isManned ? 1 : owner === holder ? EMPTY_SECTOR : 0;
    }
    if (unit.sector !== null && isBarred(assault, sector)) return 0;
    if (member === firstReserve(assault)) return Number(isInLost === (owner !== holder));
    return owner === holder ? 1 : raidOf(assault, hunch);
  });
}

function chanceOfStaying(assault: Assault, member: Member, { hunch, isInLost }: Supposition) {
  const { holder, weights } = assault;
  if (isPicket(assault, member)) return Number(isInLost);
  const habit = member.unit.player === holder ? weights.holderStays : weights.assailantStays;
  return chanceNear(habit + hunch);
}

function forcesOf(assault: Assault, enemy: Player, supposition: Supposition): Force[] {
  const forces = Array<Force>(assault.control.length).fill(NOBODY);
  const add = (index: number, { troop }: Member, chance: number) => {
    if (chance > 0) forces[index] = joined(required(forces[index]), troop, chance);
  };
  for (const member of assault.members[enemy]) {
    const { sector, arm } = member.unit;
    const isFixed = member.isEngaged || (sector !== null && arm === 'artillery');
    const appeals = isFixed ? [] : appealsTo(assault, member, supposition);
    const sum = total(appeals, (appeal) => appeal);
    let stays = 0;
    if (sector !== null) {
      stays = sum === 0 ? 1 : chanceOfStaying(assault, member, supposition);
      add(sector - 1, member, stays);
    }
    if (sum > 0) appeals.forEach((appeal, to) => add(to, member, ((1 - stays) * appeal) / sum));
  }
  return forces;
}

/** The chance of the supposition `isInLost`. Pickets are likelier as time runs out. */
function chanceOfLost(assault: Assault, enemy: Player, hunch: number): number {
  const { control, holder, members, weights, turnsLeft } = assault;
  if (enemy !== holder) {
    if (!members[enemy].some((member) => isPicket(assault, member))) return 0;
    return chanceNear((turnsLeft > 1 ? weights.earlyPicket : weights.picket) + hunch);
  }
  if (!firstReserve(assault)) return 0;
  const lost = total(control, (owner) => Number(owner !== holder));
  const appeal = lost * raidOf(assault, hunch);
  return appeal / (appeal + control.length - lost);
}

/** What a side expects of its enemy. The two cases are kept apart, since a unit that is in one sector is not in another. */
export function expectedEnemy(assault: Assault, player: Player, hunch: number): Expectation[] {
  const enemy = opponentOf(player);
  const lost = chanceOfLost(assault, enemy, hunch);
  const expectations: Expectation[] = [];
  for (const isInLost of [true, false]) {
    const chance = isInLost ? lost : 1 - lost;
    if (chance === 0) continue;
    const forces = forcesOf(assault, enemy, { hunch, isInLost });
    expectations.push({ chance, forces, reserve: assault.waiting[enemy] });
  }
  return expectations;
}
