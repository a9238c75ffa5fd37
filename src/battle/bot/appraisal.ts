import { memoized } from '../../core/cache.js';
import type { Board } from '../board.js';
import type { Player } from '../model/names.js';
import type { BattleState, Unit } from '../model/state.js';
import { isInRange, partsAgainst, planKill, standingIn, type Part } from './kills.js';
import { Footing } from './footing.js';
import { forcesOf, isHeadquarters, type Forces } from './forces.js';
import { reachOf, type Reach } from './reach.js';
import { Stakes } from './stakes.js';
import { stanceOf, type Stance } from './stance.js';
import type { Weights } from './weights.js';
import { worthsOf, type Worths } from './worth.js';

/** What it is worth to keep the headquarters from an attack in the next turn. */
export const RESCUE = 20;

/** The share of a unit's loss that no revenge makes good. */
const STING = 0.15;

/** A position with what each side could do in it, as the faction to move weighs it. */
export class Appraisal {
  readonly forces: Forces;
  private readonly stance: Stance;
  private readonly worths: Worths;
  readonly ownReach: Reach;
  private readonly enemyReach: Reach;
  /** The attacks on the headquarters that the enemy could make if no friend held the cell. */
  private readonly assaults: readonly Part[];
  private knownFooting?: Footing;
  private knownStakes?: Stakes;
  /** The enemies that are to be eliminated in this turn, and so will not reply. */
  readonly doomed = new Set<Unit>();

  constructor(
    readonly board: Board,
    readonly state: BattleState,
    player: Player,
    readonly weights: Weights,
  ) {
    const forces = (this.forces = forcesOf(board, state.units, player));
    this.worths = worthsOf(board.rules, weights);
    this.stance = stanceOf(state, player, forces, this.worths);
    this.ownReach = reachOf(forces, forces.friends);
    this.enemyReach = reachOf(forces, this.stance.hasLastWord ? [] : forces.enemies);
    this.assaults = this.findAssaults();
  }

  get footing(): Footing {
    return (this.knownFooting ??= new Footing(this.forces, this.weights, this.stance));
  }

  private get stakes(): Stakes {
    return (this.knownStakes ??= new Stakes(this.forces, this.weights));
  }

  private findAssaults(): Part[] {
    const { board, home, occupants } = this.forces;
    if (!home) return [];
    const mayUse = (unit: Unit, cell: number) =>
      occupants[cell]?.player !== unit.player || cell === unit.at;
    return partsAgainst({ board, reach: this.enemyReach, mayUse }, home);
  }

  /** The cells from which the headquarters could be attacked in the next turn, if no friend held them. */
  get gates(): number[] {
    return this.assaults.filter(({ unit }) => !this.doomed.has(unit)).map(({ cell }) => cell);
  }

  isGate(cell: number): boolean {
    return this.assaults.some((part) => part.cell === cell && !this.doomed.has(part.unit));
  }

  /** What it is worth to eliminate an enemy. */
  prizeFor(enemy: Unit): number {
    if (isHeadquarters(enemy)) return 100 * RESCUE;
    const isOpen = (cell: number) => (this.forces.occupants[cell] ?? enemy) === enemy;
    const mayStrike = this.assaults.some(({ unit, cell }) => unit === enemy && isOpen(cell));
    const relief = Math.max(0, this.stakes.with(enemy)(null) - this.stakes.worth);
    return this.worths.worth(enemy.type) + relief + (mayStrike ? RESCUE : 0);
  }

  /** Gives how good each cell is for a friend, but for what the enemy could do to it there. */
  readonly postsOf = memoized((unit: Unit) => {
    const footing = this.footing.of(unit);
    const races = this.stakes.with(unit);
    return (cell: number) => footing(cell) + races(cell) + (this.isGate(cell) ? RESCUE : 0);
  });

  /** Whether a cell will be empty once a friend and some attackers have moved. */
  private isFree(cell: number, friend: Unit, movers: readonly Part[]): boolean {
    const holder = this.forces.occupants[cell];
    if (movers.some((part) => part.cell === cell)) return false;
    if (!holder || holder === friend || this.doomed.has(holder)) return true;
    return movers.some(({ unit }) => unit === holder);
  }

  /** The worth of the best of a friend's killers that the others could then eliminate. */
  private revengeFor(friend: Unit, killers: readonly Part[]): number {
    const { board, ownReach: reach, worths } = this;
    const mayUse = (unit: Unit, cell: number) =>
      unit !== friend && (cell === unit.at || this.isFree(cell, friend, killers));
    let revenge = 0;
    for (const { unit, cell } of killers) {
      if (worths.worth(unit.type) <= revenge) continue;
      const target = standingIn(unit, cell);
      const plan = planKill(board, target, partsAgainst({ board, reach, mayUse }, target));
      if (plan) revenge = worths.worth(unit.type);
    }
    return revenge;
  }

  /** What the faction stands to lose if a friend ends its turn in a cell, beside any fellow attackers. */
  risk(friend: Unit, at: number, fellows: readonly Part[] = []): number {
    const { board, enemyReach: reach, weights } = this;
    if (!isInRange(board, reach, at)) return 0;
    const mayUse = (unit: Unit, cell: number) =>
      !this.doomed.has(unit) && (cell === unit.at || this.isFree(cell, friend, fellows));
    const target = standingIn(friend, at);
    const killers = planKill(board, target, partsAgainst({ board, reach, mayUse }, target));
    if (!killers) return 0;
    const worth = this.worths.worth(friend.type);
    const loss = worth - weights.revenge * this.revengeFor(friend, killers);
    return this.stance.care * weights.caution * Math.max(STING * worth, loss);
  }
}
