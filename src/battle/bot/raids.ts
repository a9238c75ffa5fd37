import { crossingPenalty } from '../combat/strength.js';
import type { Unit } from '../model/state.js';
import { routesOf, unopposedRoutes } from '../movement/routes.js';
import type { Forces } from './forces.js';
import { partsAgainst, planKill } from './kills.js';
import { marchesTo } from './marches.js';
import { reachOf, type Reach } from './reach.js';

/** Whether each gate can have a guard of its own, given the guards that could get to each. */
function canFill([first, ...rest]: readonly (readonly Unit[])[], taken: readonly Unit[]): boolean {
  return !first || first.some((one) => !taken.includes(one) && canFill(rest, [...taken, one]));
}

/**
 * The raids that a faction could not parry. One unit is enough to take a headquarters, so a raider that has come
 * within a move of it must be eliminated, or find a guard in each gate that it can reach.
 */
class Raids {
  private reach: Reach | undefined;

  constructor(
    private readonly forces: Forces,
    private readonly home: Unit,
  ) {}

  /** Whether an enemy wins from where it stands, though the faction moves first. */
  get isLost(): boolean {
    return this.forces.enemies.some((enemy) => this.isNear(enemy, enemy.at) && this.wins(enemy));
  }

  /** Whether an enemy is one move from such a place. */
  get isOpen(): boolean {
    const { board, enemies, occupants } = this.forces;
    const marchOf = marchesTo(board, this.home.at);
    return enemies.some((enemy) => {
      const { from, move, pace } = marchOf(enemy);
      if (from(enemy.at) > 1 + move + pace) return false;
      return routesOf(this.forces, enemy).some(
        ({ cell }) =>
          !occupants[cell] && this.isNear(enemy, cell) && this.wins({ ...enemy, at: cell }),
      );
    });
  }

  private isNear(enemy: Unit, cell: number): boolean {
    const { from, move } = marchesTo(this.forces.board, this.home.at)(enemy);
    return from(cell) <= 1 + move;
  }

  private wins(raider: Unit): boolean {
    return !this.canBar(raider) && !this.canEliminate(raider);
  }

  private canBar(raider: Unit): boolean {
    const { board, friends } = this.forces;
    const reach = reachOf(this.forces, [raider]);
    const gates = board
      .neighbours(this.home.at)
      .filter((gate) => reach[gate] && crossingPenalty(board, gate, this.home.at) !== null);
    if (gates.includes(raider.at)) return false;
    const guardsOf = (gate: number) =>
      friends.filter(
        (unit) =>
          unit.at === gate || unopposedRoutes(board, unit).some(({ cell }) => cell === gate),
      );
    return canFill(gates.map(guardsOf), []);
  }

  private canEliminate(raider: Unit): boolean {
    const { board, friends, occupants } = this.forces;
    const reach = (this.reach ??= reachOf(this.forces, friends));
    const mayUse = (unit: Unit, cell: number) => cell === unit.at || !occupants[cell];
    return planKill(board, raider, partsAgainst({ board, reach, mayUse }, raider)) !== null;
  }
}

/** The raids on a faction's headquarters, if it has one. */
export const raidsOn = (forces: Forces): Raids | undefined =>
  forces.home && new Raids(forces, forces.home);
