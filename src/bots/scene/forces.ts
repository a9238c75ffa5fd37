import { distance, type Point } from '../../core/plane.js';
import { least, total } from '../scoring.js';
import type { Placed, Reading } from './reading.js';
import { gapTo, NEXT_DOOR, type Gap } from './ways.js';

/** A piece with its fighting figures. Its place is in cells, even on an open table. */
export interface Force {
  readonly at: Point;
  readonly attack: number;
  readonly defence: number;
  readonly reach: number;
}

/** An open table counts as this many cells wide. */
const TABLE_CELLS = 24;

/** What the parts of a position are worth, where an average piece is worth about 1. */
const WORTH = {
  nearer: 0.4,
  standingOn: 0.5,
  forward: 0.5,
  step: 0.006,
  exposed: 0.12,
  encircling: 0.2,
  safeBlow: 0.25,
};

/** An attack's worth at odds of nothing, 1 to 1, 2 to 1 and so on. */
const PROSPECTS = [-0.8, -0.1, 0.25, 0.5, 0.7, 0.8];

/** Two neighbours of a cell that are further apart than this are on opposite sides of it. */
const OPPOSITE = 1.9;

/** The cells by which a side must be the nearer to an objective, to be sure of it. */
const SAFE_LEAD = 4;

/** Where there are more objectives than this, each counts for less. */
const FEW_OBJECTIVES = 6;

function prospectAt(odds: number): number {
  const column = Math.min(Math.floor(odds), PROSPECTS.length - 1);
  const [low = 0, high = low] = PROSPECTS.slice(column);
  return low + (high - low) * (odds - column);
}

/** The strength that some forces can bring to a spot, which fades with their distance. */
function weightAt(spot: Point, forces: readonly Force[], except?: Force): number {
  let sum = 0;
  for (const force of forces) {
    const [x, y] = [force.at.x - spot.x, force.at.y - spot.y];
    if (force !== except) sum += force.attack / (1 + (x * x + y * y) / 4);
  }
  return sum;
}

export const placesOf = (forces: readonly Force[]): Point[] => forces.map(({ at }) => at);

export const strengthOf = (forces: readonly Force[]): number =>
  total(forces, ({ attack, defence }) => attack + defence);

export const reaches = (force: Force, target: Force, from = force.at): boolean =>
  distance(from, target.at) < force.reach;

/** The two sides of a scene, and the rules of thumb by which their places are judged. */
export class Forces {
  readonly own: readonly Force[];
  readonly enemies: readonly Force[];
  readonly objectives: readonly Point[];
  readonly walk: Gap;
  private readonly byPiece = new Map<Placed, Force>();
  private readonly scale: number;

  /** `isAttackSafe` says that an attack never costs the attacker anything. */
  constructor(
    reading: Reading,
    readonly isAttackSafe: boolean,
  ) {
    this.walk = reading.walk;
    const { table } = reading.scene;
    this.scale = table ? TABLE_CELLS / table.width : 1;
    this.own = reading.friends.map((placed) => this.forceOf(placed));
    this.enemies = reading.enemies.map((placed) => this.forceOf(placed));
    this.objectives = reading.objectives.map((spot) => this.inCells(spot));
  }

  inCells(spot: Point): Point {
    return this.scale === 1 ? spot : { x: spot.x * this.scale, y: spot.y * this.scale };
  }

  forceOf(placed: Placed): Force {
    const known = this.byPiece.get(placed);
    if (known) return known;
    const { figures } = placed.piece;
    const strength = figures.attack ?? figures.strength ?? Object.values(figures)[0] ?? 1;
    const force = {
      at: this.inCells(placed.at),
      attack: Math.max(1, strength),
      defence: Math.max(1, figures.defence ?? figures.defense ?? strength),
      reach: Math.max(1, figures.range ?? 1) + NEXT_DOOR - 1,
    };
    this.byPiece.set(placed, force);
    return force;
  }

  /** How far the nearest of some pieces has to go to an objective. */
  gapOf(places: readonly Point[], objective: Point): number {
    return least(places, (place) => this.walk([objective], place), Infinity);
  }

  /** Where there is fighting to do: the objectives that the enemy is the nearer to, or else the enemy. */
  front(): readonly Point[] {
    const [ours, theirs] = [placesOf(this.own), placesOf(this.enemies)];
    const lost = this.objectives.filter(
      (spot) => this.gapOf(theirs, spot) <= this.gapOf(ours, spot),
    );
    if (lost.length > 0) return lost;
    return theirs.length > 0 ? theirs : this.objectives;
  }

  /** What an objective is worth, by how far each side is from it. One in the rear needs no garrison. */
  hold(ourGap: number, theirGap: number): number {
    const lead = ourGap === theirGap ? 0 : (theirGap - ourGap) / SAFE_LEAD;
    const nearer = Math.max(-1, Math.min(1, lead));
    const standing = Number(ourGap < 0.5) - Number(theirGap < 0.5);
    const need = Math.abs(lead) > 1 && standing > 0 ? 0.25 : 1;
    const share = Math.min(1, FEW_OBJECTIVES / this.objectives.length);
    return share * (WORTH.nearer * nearer + WORTH.standingOn * standing * need);
  }

  /** What it is worth to have a piece in a spot: near the front, and not among stronger enemies. */
  post(force: Force, spot: Point, front: readonly Point[]): number {
    const support = force.defence + weightAt(spot, this.own, force);
    const danger = Math.min(2, weightAt(spot, this.enemies) / support);
    const gap = front.length > 0 ? this.walk(front, spot) : 0;
    return WORTH.forward / (1 + gap / 6) - WORTH.step * gap - WORTH.exposed * danger;
  }

  /** What an attack of some strength promises. It counts for more on an objective. */
  prospect(strength: number, target: Force): number {
    const isOnObjective = gapTo(this.objectives, target.at) < 0.5;
    const odds = strength / target.defence;
    const worth = Math.max(
      prospectAt(odds),
      this.isAttackSafe ? WORTH.safeBlow * Math.min(1, odds) : -Infinity,
    );
    return worth > 0 && isOnObjective ? 1.5 * worth : worth;
  }

  /** What it adds to an attack to come from the far side of a friend, which leaves the enemy no retreat. */
  encircling(force: Force, spot: Point, enemy: Force): number {
    const isNext = (at: Point) => distance(at, enemy.at) < NEXT_DOOR;
    const isOpposite = (own: Force) =>
      own !== force && isNext(own.at) && distance(own.at, spot) > OPPOSITE;
    return isNext(spot) && this.own.some(isOpposite) ? WORTH.encircling : 0;
  }

  /** What the attacks promise that could be made now. A piece divides its strength among its neighbours. */
  prospects(): number {
    const isNext = (one: Force, other: Force) => distance(one.at, other.at) < NEXT_DOOR;
    const engaged = this.enemies.filter((enemy) => this.own.some((own) => isNext(own, enemy)));
    const shares = this.own.map((own) => {
      const targets = engaged.filter((enemy) => reaches(own, enemy));
      return { own, targets, strength: own.attack / targets.length };
    });
    return total(engaged, (enemy) => {
      const attackers = shares.filter(({ targets }) => targets.includes(enemy));
      const worth = this.prospect(
        total(attackers, ({ strength }) => strength),
        enemy,
      );
      return worth + Math.max(...attackers.map(({ own }) => this.encircling(own, own.at, enemy)));
    });
  }
}
