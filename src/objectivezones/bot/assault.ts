import { required } from '../../core/errors.js';
import { roleOf } from '../game/allocation.js';
import { isNextTo } from '../game/charges.js';
import type { Lookups } from '../game/lookups.js';
import { opponentOf, PLAYERS, type Player } from '../model/names.js';
import type { Unit } from '../model/pieces.js';
import type { Picks } from '../model/play.js';
import { joined, NOBODY, type Force, type Troop } from './clash.js';
import { chanceOfFall, chanceOfLaterFall, type Aftermath, type Reserve } from './forecast.js';
import { roundOf, type Meeting, type Round } from './round.js';
import { facesOf, meleeDiceOf, steadinessOf, worthOf } from './troops.js';
import type { Weights } from './weights.js';

/** A unit that can take part in an assault. */
export interface Member {
  readonly unit: Unit;
  readonly troop: Troop;
  readonly isEngaged: boolean;
}

/** A side's force in each sector, and what it has kept back. */
export interface Deployment {
  readonly forces: readonly Force[];
  readonly reserve: Reserve;
}

/** The castings that a unit which must check morale has usually just lost. */
const BRUISES = 2;

/** What troops count for in the last turn: just enough to settle a tie. */
const TRIFLE = 1e-4;

const NO_RESERVE: Reserve = { battalions: 0, ready: 0, late: 0 };

const withBattalion = ({ battalions, ready, late }: Reserve, worth: number): Reserve => ({
  battalions: battalions + 1,
  ready: ready + worth,
  late,
});

/** The fight for one zone in this turn, as a bot foresees it. */
export class Assault {
  readonly holder: Player;
  readonly control: readonly Player[];
  readonly turnsLeft: number;
  /** The strongest come first. */
  readonly members: Readonly<Record<Player, Member[]>> = { attacker: [], defender: [] };
  /** The battalions that take no part in this turn. */
  readonly waiting: Record<Player, Reserve> = { attacker: NO_RESERVE, defender: NO_RESERVE };
  /** Whether the game goes on when this zone falls, so that time and troops still count. */
  readonly hasSequel: boolean;

  constructor(
    readonly lookups: Lookups,
    readonly weights: Weights,
    readonly zone: string,
  ) {
    ({ holder: this.holder, control: this.control } = lookups.zone(zone));
    this.turnsLeft = lookups.rules.holdFor - lookups.state.turn;
    this.hasSequel = lookups.sites.some(
      ({ id, objective }) => objective && id !== zone && lookups.zone(id).holder === 'defender',
    );
    for (const unit of lookups.state.units) {
      if (roleOf(lookups, zone, unit.player === this.holder, unit)) this.enlist(unit);
      else if (this.couldCome(unit)) this.keepWaiting(unit);
    }
    for (const player of PLAYERS) {
      this.members[player].sort((a, b) => b.troop.worth - a.troop.worth);
    }
  }

  private couldCome(unit: Unit): boolean {
    const isFree = unit.place === 'outside' || unit.place === 'in-transit';
    if (unit.arm !== 'infantry' || !isFree) return false;
    if (unit.sector !== null || unit.charging !== null) return false;
    return isNextTo(unit, this.lookups.site(this.zone));
  }

  private keepWaiting(unit: Unit): void {
    const { rules, state } = this.lookups;
    const worth = worthOf(rules.tables, this.weights, unit, unit.castings);
    const reserve = this.waiting[unit.player];
    this.waiting[unit.player] =
      unit.readyOn <= state.turn + 1
        ? withBattalion(reserve, worth)
        : { ...reserve, late: reserve.late + worth };
  }

  private enlist(unit: Unit): void {
    const { lookups, weights, holder } = this;
    const { tables } = lookups.rules;
    const { shape, defence } = lookups.site(this.zone);
    const isEngaged = lookups.isEngaged(unit);
    const isBreached = shape === 'fort' && this.control.includes(opponentOf(holder));
    const levels = (isEngaged || unit.place === 'garrison') && !isBreached ? defence : 0;
    const isInfantry = unit.arm === 'infantry';
    const troop = {
      dice: meleeDiceOf(tables, unit),
      faces: isInfantry ? facesOf(tables, unit.castings, levels) : 0,
      worth: worthOf(tables, weights, unit, unit.castings),
      steadiness: steadinessOf(tables, unit, unit.castings - (isInfantry ? BRUISES : 0)),
      isInside: isInfantry || unit.zone !== null,
    };
    this.members[unit.player].push({ unit, troop, isEngaged });
  }

  /** Where a side stands, once some picks are made. */
  deploymentOf(player: Player, picks: Picks): Deployment {
    const forces = Array<Force>(this.control.length).fill(NOBODY);
    let reserve = this.waiting[player];
    for (const { unit, troop } of this.members[player]) {
      const sector = picks.find((pick) => pick.unit === unit.id)?.sector ?? unit.sector;
      if (sector !== null) forces[sector - 1] = joined(required(forces[sector - 1]), troop);
      else if (unit.arm === 'infantry') reserve = withBattalion(reserve, troop.worth);
    }
    return { forces, reserve };
  }

  meetingIn(sector: number, player: Player, own: Force, enemy: Force): Meeting {
    const isLost = this.control[sector - 1] !== this.holder;
    return player === this.holder
      ? { holders: own, assailants: enemy, isLost }
      : { holders: enemy, assailants: own, isLost };
  }

  /** One sector's round, between the forces of a side and of its enemy. */
  roundIn(sector: number, player: Player, own: Force, enemy: Force): Round {
    const meeting = this.meetingIn(sector, player, own, enemy);
    return roundOf(this.lookups.rules.tables, this.weights.wound, meeting);
  }

  roundsOf(player: Player, own: Deployment, enemy: Deployment): Round[] {
    return own.forces.map((force, index) =>
      this.roundIn(index + 1, player, force, required(enemy.forces[index])),
    );
  }

  aftermathOf(player: Player, rounds: readonly Round[], own: Reserve, enemy: Reserve): Aftermath {
    return player === this.holder
      ? { rounds, holder: own, assailant: enemy }
      : { rounds, holder: enemy, assailant: own };
  }

  /** What an aftermath is worth to a side. It is mostly the chance that the zone falls, now or in time. */
  worthOf(player: Player, aftermath: Aftermath): number {
    const { weights, turnsLeft, hasSequel } = this;
    const falls = chanceOfFall(aftermath.rounds);
    const signs = weights.forecasts[Math.min(turnsLeft, weights.forecasts.length) - 1];
    const later = signs && falls < 1 ? chanceOfLaterFall(aftermath, signs) : 0;
    const chance = falls + (1 - falls) * later * (hasSequel ? weights.delay : 1);
    const thrift = turnsLeft > 0 ? weights.thrift : TRIFLE;
    const worth = chance + thrift * this.surplusOf(aftermath);
    return player === this.holder ? -worth : worth;
  }

  /** What a round is worth to a side, once it is known where both stand. */
  prospectOf(player: Player, own: Deployment, enemy: Deployment): number {
    const rounds = this.roundsOf(player, own, enemy);
    return this.worthOf(player, this.aftermathOf(player, rounds, own.reserve, enemy.reserve));
  }

  /** The troops that the assailant has left, less the holder's. */
  private surplusOf({ rounds, holder, assailant }: Aftermath): number {
    let surplus = assailant.ready - holder.ready;
    for (const { assailants, holders, assailantsFled, holdersFled } of rounds) {
      surplus += assailants - holders + (1 - this.weights.rout) * (assailantsFled - holdersFled);
    }
    return surplus;
  }
}
