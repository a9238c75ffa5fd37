import type { Costs } from '../../bots/marches.js';
import { cellsAround, perCell } from '../../hex/board.js';
import { abilitiesOf } from '../board.js';
import type { Unit } from '../model/state.js';
import type { Forces } from './forces.js';
import { detoursTo, marchesTo } from './marches.js';
import type { Stance } from './stance.js';
import type { Weights } from './weights.js';
import { worthsOf } from './worth.js';

/** Cover is worth having within this many hexes of an enemy. */
const FRONT = 4;

/** An enemy intrudes once it is within a turn of this many hexes from the headquarters. */
const INTRUDING = 6;

/** The hexes further that make it an intruder in full. */
const DEEP = 4;

/** Friends are drawn to an intruder from this many hexes, and up to two from it. */
const LURE = 5;

/** A game that has outlasted patience by this much is taken to be blocked, and units look for a way round. */
const DEADLOCK = 1.5;

/** The hexes that a unit will then go out of its way to pass a friend. */
const FRIEND_TOLL = 2;

/** For each cell, how near it is to an intruder, times how far that has come. */
function luresOf({ board, enemies, home }: Forces): number[] {
  const lures = perCell<number>(board, 0);
  if (!home) return lures;
  const marchOf = marchesTo(board, home.at);
  for (const enemy of enemies) {
    const { from, pace } = marchOf(enemy);
    const intrusion = Math.min(1, (INTRUDING + pace - from(enemy.at)) / DEEP);
    // Each disc begins with the cells of the one before.
    for (let radius = 2, place = 0; intrusion > 0 && radius <= LURE; radius++) {
      const lure = intrusion * (LURE + 1 - radius);
      for (const disc = cellsAround(board, enemy.at, radius); place < disc.length; place++) {
        const cell = disc[place] ?? enemy.at;
        if (lure > (lures[cell] ?? 0)) lures[cell] = lure;
      }
    }
  }
  return lures;
}

/** What the cells of the board offer a faction's units, fighting and the headquarters apart. */
export class Footing {
  /** Each friend's march to the enemy headquarters, or to any enemy if there is none. */
  readonly marchOf: (unit: Unit) => Costs;
  private readonly lures: readonly number[];

  constructor(
    private readonly forces: Forces,
    private readonly weights: Weights,
    private readonly stance: Stance,
    friendToll = FRIEND_TOLL,
  ) {
    const { board, enemies, enemyHome, home, friends } = forces;
    const goal = (enemyHome ?? enemies[0] ?? home ?? friends[0])?.at ?? 0;
    const direct = marchesTo(board, goal);
    this.marchOf =
      stance.urge > DEADLOCK ? detoursTo(forces, goal, friendToll) : (unit) => direct(unit).from;
    this.lures = luresOf(forces);
  }

  /** What half of the march from its own headquarters costs a friend. */
  halfwayOf(unit: Unit): number {
    const { home } = this.forces;
    return home ? (this.stance.drive * this.weights.march * this.marchOf(unit)(home.at)) / 2 : 0;
  }

  private isFront(cell: number): boolean {
    const { board, enemies } = this.forces;
    return enemies.some(({ at }) => at !== cell && board.distance(at, cell) <= FRONT);
  }

  /** Gives the worth of each cell to a friend: its way forward, its cover, its line and the intruders. */
  of(unit: Unit): (cell: number) => number {
    const { weights, stance, lures } = this;
    const { board, occupants, home } = this.forces;
    const from = this.marchOf(unit);
    const strengths = board.strengths(unit.type);
    const { clear = 0 } = abilitiesOf(board.rules.card, unit.type).strength;
    const { strength } = worthsOf(board.rules, weights);
    // No unit can stop on the headquarters, so one whose only way lies through it must go round.
    const isBehind = (cell: number, obstacle: number) =>
      board.neighbours(cell).every((next) => next === obstacle || from(next) >= from(cell));
    return (cell) => {
      const march = from(cell);
      let abreast = 0;
      let detour = 0;
      for (const next of board.neighbours(cell)) {
        const other = occupants[next];
        if (other?.player !== unit.player || other === unit) continue;
        if (other === home) detour = Number(isBehind(cell, next));
        else if (from(next) === march) abreast++;
      }
      const edge = (strengths[cell] ?? 0) - clear;
      const cover = edge !== 0 && this.isFront(cell) ? edge / strength : 0;
      const comfort =
        weights.cover * cover + weights.line * abreast + weights.intercept * (lures[cell] ?? 0);
      return stance.care * comfort - stance.drive * weights.march * (march + detour);
    };
  }
}
