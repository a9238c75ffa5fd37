import { best, ofType, total } from '../../bots/scoring.js';
import { indexBy } from '../../core/groups.js';
import type { Random } from '../../core/random.js';
import { cellOf } from '../bare-board.js';
import type { BattleAction } from '../model/actions.js';
import type { Unit } from '../model/state.js';
import type { Move } from '../movement/move.js';
import { RESCUE, type Appraisal } from './appraisal.js';
import {
  drawnIn,
  isInRange,
  partsAgainst,
  planKill,
  planKills,
  type Kill,
  type Part,
} from './kills.js';

/** The most that chance adds to the worth of a move, and the least gain that is worth a move. */
const WHIM = 0.02;

/** The strength that an attacker gives up for a cell where it risks a whole unit less. */
const SAFETY_FIRST = 1.5;

/** One decision of a movement phase. */
class Manoeuvre {
  private readonly movesOf: (unit: string) => readonly Move[];

  constructor(
    private readonly appraisal: Appraisal,
    actions: readonly BattleAction[],
    private readonly random: Random,
  ) {
    this.movesOf = indexBy(ofType(actions, 'move'), ({ unit }) => unit);
  }

  private moveTo(unit: Unit, cell: number): Move | undefined {
    const { board, occupants } = this.appraisal.forces;
    if (occupants[cell]) return undefined;
    const label = board.label(cell);
    for (const move of this.movesOf(unit.id)) if (move.to === label) return move;
    return undefined;
  }

  /** What a unit gives up for its part in an attack. One that has moved has nothing left to give. */
  private priceOf({ unit, cell }: Part, end: number, fellows: readonly Part[]): number {
    const { appraisal } = this;
    if (end === unit.at && this.movesOf(unit.id).length === 0) return 0;
    const postAt = appraisal.postsOf(unit);
    const shift = cell === unit.at ? 0 : postAt(unit.at) - postAt(cell);
    return shift + appraisal.risk(unit, end, fellows) * appraisal.weights.restraint;
  }

  /** The safest way to eliminate an enemy, if it is worth its price. The enemy is then doomed. */
  private planFor(target: Unit, parts: Part[]): readonly Part[] | null {
    const { board, doomed } = this.appraisal;
    const strongest = planKill(board, target, parts);
    if (!strongest || target.type === 'headquarters') return strongest;
    const prize = this.appraisal.prizeFor(target);
    doomed.add(target);
    for (const part of parts) part.merit -= SAFETY_FIRST * this.priceOf(part, part.cell, []);
    const gainOf = (plan: readonly Part[]) => {
      const advancing = drawnIn(board, target, plan);
      const endOf = (part: Part) => (part === advancing ? target.at : part.cell);
      return prize - total(plan, (part) => this.priceOf(part, endOf(part), plan));
    };
    const safest = planKill(board, target, parts) ?? strongest;
    const isSame =
      safest.length === strongest.length && safest.every((part) => strongest.includes(part));
    const plan = best(isSame ? [safest] : [safest, strongest], gainOf, 0);
    if (!plan) doomed.delete(target);
    return plan ?? null;
  }

  private plannedKills(): Kill[] {
    const { appraisal } = this;
    const { board, state, ownReach: reach } = appraisal;
    const { enemies, enemyHome } = appraisal.forces;
    const mayUse = (unit: Unit, cell: number) =>
      unit.spentOn !== state.turn &&
      (cell === unit.at || (unit.movedOn !== state.turn && this.moveTo(unit, cell) !== undefined));
    const hunt = { board, reach, mayUse };
    const mayFall = (enemy: Unit) => planKill(board, enemy, partsAgainst(hunt, enemy)) !== null;
    const targets = [...(enemyHome ? [enemyHome] : []), ...enemies]
      .filter((enemy) => isInRange(board, reach, enemy.at) && mayFall(enemy))
      .map((enemy) => ({ enemy, prize: appraisal.prizeFor(enemy) }))
      .sort((a, b) => b.prize - a.prize)
      .map(({ enemy }) => enemy);
    return planKills(hunt, targets, (enemy, parts) => this.planFor(enemy, parts));
  }

  /** A move into an open gate. The gate that fewest units can reach is filled first. */
  private barGate(isBusy: (unit: Unit) => boolean): Move | undefined {
    const { appraisal } = this;
    const choices = appraisal.gates.map((gate) => ({
      gate,
      guards: appraisal.forces.friends.filter(
        (unit) => !isBusy(unit) && !appraisal.isGate(unit.at) && this.moveTo(unit, gate),
      ),
    }));
    const choice = best(choices, ({ guards }) => 1 / (guards.length || Infinity), 0);
    if (!choice) return undefined;
    const { gate, guards } = choice;
    const guard = best(guards, (unit) => -appraisal.risk(unit, gate));
    return guard && this.moveTo(guard, gate);
  }

  /** A unit's best move, if it beats standing still. The risk of a cell is dear, so it is asked last. */
  private bestMoveOf(unit: Unit, mustMove: boolean): Move | undefined {
    const { appraisal, random } = this;
    const postAt = appraisal.postsOf(unit);
    const here = () => postAt(unit.at) - appraisal.risk(unit, unit.at) + WHIM;
    let highest = mustMove ? -Infinity : here();
    let choice: Move | undefined;
    for (const move of this.movesOf(unit.id)) {
      const cell = cellOf(appraisal.board, move.to);
      if (appraisal.forces.occupants[cell]) continue;
      const post = postAt(cell) + WHIM * random.fraction();
      const worth = post > highest ? post - appraisal.risk(unit, cell) : post;
      if (worth > highest) [choice, highest] = [move, worth];
    }
    return choice;
  }

  private nextStepOf(kills: readonly Kill[]): Move | undefined {
    const parts = kills.flatMap(({ plan }) => plan);
    const part = parts.find(({ unit, cell }) => cell !== unit.at);
    return part && this.moveTo(part.unit, part.cell);
  }

  /** Those in front go first, and so make room for the rest. */
  private takePost(isBusy: (unit: Unit) => boolean, mustMove: boolean): Move | undefined {
    const { appraisal } = this;
    const movers = appraisal.forces.friends
      .filter((unit) => this.movesOf(unit.id).length > 0 && !isBusy(unit))
      .map((unit) => ({ unit, march: appraisal.footing.marchOf(unit)(unit.at) }))
      .sort((a, b) => a.march - b.march);
    for (const { unit } of movers) {
      const move = this.bestMoveOf(unit, mustMove);
      if (move) return move;
    }
    return undefined;
  }

  choose(mustMove: boolean): Move | undefined {
    const kills = this.plannedKills();
    const vital = kills.filter(({ target }) => this.appraisal.prizeFor(target) >= RESCUE);
    const isIn = (some: readonly Kill[]) => (unit: Unit) =>
      some.some(({ plan }) => plan.some((part) => part.unit === unit));
    return (
      this.nextStepOf(vital) ??
      this.barGate(isIn(vital)) ??
      this.nextStepOf(kills) ??
      this.takePost(isIn(mustMove ? [] : kills), mustMove)
    );
  }
}

/** First the moves that win or save the game, then those that set up eliminations, then any that better a post. */
export function chooseMove(
  appraisal: Appraisal,
  actions: readonly BattleAction[],
  random: Random,
): BattleAction | undefined {
  const mustMove = appraisal.state.stack.at(-1)?.kind === 'make-room';
  return new Manoeuvre(appraisal, actions, random).choose(mustMove);
}
