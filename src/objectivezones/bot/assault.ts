import { required } from '../../core/errors.js';
import { roleOf } from '../game/allocation.js';
import type { Lookups } from '../game/lookups.js';
import { opponentOf, type Player } from '../model/names.js';
import type { Unit } from '../model/pieces.js';
import type { Picks } from '../model/play.js';
import { clashOf, hitsOf, joined, NOBODY, type Force, type Troop } from './clash.js';
import { facesOf, meleeDiceOf, steadinessOf, worthOf, type Weights } from './troops.js';

/** A unit that can take part in an assault. */
export interface Member {
  readonly unit: Unit;
  readonly troop: Troop;
  readonly isEngaged: boolean;
}

/** What a round of melee in one sector is expected to do for the side that assails the zone. */
export interface Round {
  /** The worth that the holder loses, less what the assailant does. */
  readonly swing: number;
  /** The chance that the holder has nobody left there. */
  readonly cleared: number;
}

/** The castings that a unit which must check morale has usually just lost. */
const BRUISES = 2;

/** The fight for one zone in this turn, as a bot foresees it. */
export class Assault {
  readonly holder: Player;
  readonly control: readonly Player[];
  readonly members: Readonly<Record<Player, Member[]>> = { attacker: [], defender: [] };
  /** Troops matter less as time runs out, and those that flee at the end never come back. */
  private readonly future: number;
  private readonly rout: number;

  constructor(
    readonly lookups: Lookups,
    readonly weights: Weights,
    readonly zone: string,
  ) {
    ({ holder: this.holder, control: this.control } = lookups.zone(zone));
    const turnsLeft = lookups.rules.holdFor - lookups.state.turn;
    this.future = (turnsLeft + 0.02) / (turnsLeft + 1);
    this.rout = turnsLeft > 1 ? weights.rout : 1;
    for (const unit of lookups.state.units) {
      if (roleOf(lookups, zone, unit.player === this.holder, unit)) {
        this.members[unit.player].push(this.memberOf(unit));
      }
    }
  }

  private memberOf(unit: Unit): Member {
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
    return { unit, troop, isEngaged };
  }

  member(player: Player, id: string): Member {
    return required(this.members[player].find(({ unit }) => unit.id === id));
  }

  /** A side's force in each sector, once some picks are made. */
  forcesOf(player: Player, picks: Picks): Force[] {
    const forces = this.control.map(() => NOBODY);
    for (const { unit, troop } of this.members[player]) {
      const sector = picks.find((pick) => pick.unit === unit.id)?.sector ?? unit.sector;
      if (sector !== null) forces[sector - 1] = joined(required(forces[sector - 1]), troop);
    }
    return forces;
  }

  /** One sector's round, between the forces of a side and of its enemy. */
  roundIn(sector: number, player: Player, own: Force, enemy: Force): Round {
    const { weights, holder, rout } = this;
    const [holders, assailants] = player === holder ? [own, enemy] : [enemy, own];
    if (holders.absent === 1 || assailants.absent === 1) {
      return { swing: 0, cleared: holders.absent };
    }
    const { tables } = this.lookups.rules;
    const bleeding = weights.casting * (hitsOf(assailants) - hitsOf(holders));
    if (this.control[sector - 1] === holder) {
      const { shatters, wins, loses } = clashOf(tables, assailants, holders);
      const routs = rout * (wins * holders.shaky - loses * assailants.shaky);
      const cleared = shatters + wins * holders.broken + (1 - shatters - wins) * holders.absent;
      return { swing: bleeding + routs + shatters * holders.worth, cleared };
    }
    const { shatters, wins, loses } = clashOf(tables, holders, assailants);
    const routs = rout * (loses * holders.shaky - wins * assailants.shaky);
    const cleared = loses * holders.broken + (1 - loses) * holders.absent;
    return { swing: bleeding + routs - shatters * assailants.worth, cleared };
  }

  /** What the rounds in all the sectors are worth to a side. The zone falls only if each is cleared. */
  worthOf(player: Player, rounds: readonly Round[]): number {
    let [swing, falls] = [0, 1];
    for (const round of rounds) {
      swing += round.swing;
      falls *= round.cleared;
    }
    const worth = this.future * swing + this.weights.prize * falls;
    return player === this.holder ? -worth : worth;
  }
}
