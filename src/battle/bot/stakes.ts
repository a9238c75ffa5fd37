import { total } from '../../bots/scoring.js';
import { crossingPenalty } from '../combat/strength.js';
import type { Unit } from '../model/state.js';
import type { Forces } from './forces.js';
import { marchesTo } from './marches.js';
import { Race } from './race.js';
import type { Weights } from './weights.js';
import { worthsOf } from './worth.js';

/** How much it matters to be outmatched at a headquarters in one, two, three and four turns. */
const URGENCY = [1, 0.6, 0.35, 0.2];

/** A gate needs its guards only shortly before the enemy comes. */
const GATE_URGENCY = URGENCY.slice(0, 2);

/** The gates that a fast raider has its pick of, for each that a slow one has. */
const PICK = 2;

/** A headquarters needs guards that outmatch all who could come. */
function raceTo({ board, friends, enemies }: Forces, home: Unit, weights: Weights): Race {
  const { at: goal, player: defender } = home;
  const { punch } = worthsOf(board.rules, weights);
  const forceOf = ({ type, player }: Unit) =>
    punch(type) * (player === defender ? 1 : weights.garrison);
  const course = { goal, defender, range: 1, urgency: URGENCY, enough: Infinity, forceOf };
  return new Race(board, course, friends.concat(enemies));
}

/** Each gate, or cell from which it could be attacked, needs guards that can get there first. */
function racesToGates({ board, friends, enemies }: Forces, home: Unit, weights: Weights): Race[] {
  const { at, player: defender } = home;
  const marchOf = marchesTo(board, at);
  const isWithin = (turns: number) => (unit: Unit) => {
    const { from, move, pace } = marchOf(unit);
    return from(unit.at) <= 1 + move + turns * pace;
  };
  const raiders = enemies.filter(isWithin(GATE_URGENCY.length));
  if (raiders.length === 0) return [];
  const racers = raiders.concat(friends.filter(isWithin(GATE_URGENCY.length + 1)));
  // One guard may be in time for several gates, but bars only one.
  const forceOf = (unit: Unit) =>
    unit.player === defender ? 1 : weights.sentries * Math.min(PICK, marchOf(unit).move);
  const enough = PICK * weights.sentries;
  return board
    .neighbours(at)
    .filter((gate) => crossingPenalty(board, gate, at) !== null)
    .map((goal) => ({ goal, defender, range: 0, urgency: GATE_URGENCY, enough, forceOf }))
    .map((course) => new Race(board, course, racers));
}

/** The races to a faction's headquarters and its gates, each with what its peril is worth. */
export class Stakes {
  private readonly races: { readonly race: Race; readonly weight: number }[] = [];
  /** How they stand. */
  readonly worth: number;

  constructor(forces: Forces, weights: Weights) {
    const { home } = forces;
    const add = (race: Race, weight: number) => this.races.push({ race, weight });
    if (home) add(raceTo(forces, home, weights), -weights.defence);
    for (const race of home ? racesToGates(forces, home, weights) : []) add(race, -weights.gates);
    this.worth = total(this.races, ({ race, weight }) => weight * race.peril);
  }

  /** Gives how they would stand with a unit of either faction in another cell, or in none. */
  with(unit: Unit): (cell: number | null) => number {
    const races = this.races.map(({ race, weight }) => ({ at: race.perilsWith(unit), weight }));
    return (cell) => {
      let sum = 0;
      for (const { at, weight } of races) sum += weight * at(cell);
      return sum;
    };
  }
}
