import type { ZoneTables } from '../model/tables.js';
import { clashOf, hitsOf, type Force } from './clash.js';

/** What is expected in one sector after a round of melee. Troops count by their worth. */
export interface Round {
  /** The chance that the zone's holder has nobody left there, and that nobody at all is. */
  readonly cleared: number;
  readonly deserted: number;
  /** The chance that the holder is alone there. */
  readonly unopposed: number;
  /** The troops that are still there, and those that have fled. */
  readonly holders: number;
  readonly assailants: number;
  readonly holdersFled: number;
  readonly assailantsFled: number;
  /** The assailants who are not engaged, and so may go to another sector, and the holders who are not. */
  readonly unengaged: number;
  readonly idle: number;
  /** The holders who fight on in a lost sector, where they cannot be shattered. */
  readonly raiders: number;
}

/** The two sides of a sector. */
export interface Meeting {
  readonly holders: Force;
  readonly assailants: Force;
  /** Whether the assailants control it. Assault D: only the side that does can be shattered. */
  readonly isLost: boolean;
}

/** The chances that a side is shattered, and that it must check morale, and the worth that hits take from it. */
interface Peril {
  readonly shattered: number;
  readonly beaten: number;
  readonly wounds: number;
}

const NO_PERIL: Peril = { shattered: 0, beaten: 0, wounds: 0 };

/** What becomes of a force that meets a peril, if it is there and its enemy is. */
function fateOf(force: Force, enemy: Force, { shattered, beaten, wounds }: Peril) {
  const [present, opposed] = [1 - force.absent, 1 - enemy.absent];
  const unhurt = force.worth > 0 ? Math.max(0, 1 - (wounds * present) / force.worth) : 0;
  const fled = opposed * beaten * force.shaky * unhurt;
  return {
    /** The chance that the fight leaves nobody of it. */
    ousted: opposed * (shattered * present + beaten * (force.broken - force.absent)),
    left: force.worth * (1 - opposed + opposed * (1 - shattered) * unhurt) - fled,
    fled,
  };
}

function roundWith({ holders, assailants, isLost }: Meeting, held: Peril, assailed: Peril): Round {
  const holder = fateOf(holders, assailants, held);
  const assailant = fateOf(assailants, holders, assailed);
  const cleared = holders.absent + holder.ousted;
  const unopposed = (1 - holders.absent) * assailants.absent + assailant.ousted;
  const present = 1 - assailants.absent;
  const deserted = holders.absent * assailants.absent;
  const idle = unopposed > 0 ? (holders.worth * unopposed) / (1 - holders.absent) : 0;
  return {
    cleared,
    deserted,
    unopposed,
    holders: holder.left,
    assailants: assailant.left,
    holdersFled: holder.fled,
    assailantsFled: assailant.fled,
    unengaged: present > 0 ? (assailants.worth * (cleared - deserted)) / present : 0,
    idle,
    raiders: isLost ? holder.left - idle : 0,
  };
}

/** A sector as it stands, with no fight. */
export const standstill = (meeting: Meeting): Round => roundWith(meeting, NO_PERIL, NO_PERIL);

/** A round of melee by its exact odds. `wound` is the worth that one hit takes. */
export function roundOf(tables: ZoneTables, wound: number, meeting: Meeting): Round {
  const { holders, assailants, isLost } = meeting;
  if (holders.absent === 1 || assailants.absent === 1) return standstill(meeting);
  const [attackers, defenders] = isLost ? [holders, assailants] : [assailants, holders];
  const { shatters, wins, loses } = clashOf(tables, attackers, defenders);
  const attack = { shattered: 0, beaten: loses, wounds: wound * hitsOf(defenders) };
  const defence = { shattered: shatters, beaten: wins, wounds: wound * hitsOf(attackers) };
  return isLost ? roundWith(meeting, attack, defence) : roundWith(meeting, defence, attack);
}
