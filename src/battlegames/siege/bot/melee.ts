import { cachedByIdentity, memoized } from '../../../core/cache.js';
import { occupantsOf } from '../../../core/pieces.js';
import { castleOf, type Castle } from '../board/castle.js';
import type { Engine } from '../board/plan.js';
import { throwToStorm } from '../combat/assault.js';
import { canStrike, throwToWin } from '../combat/fighting.js';
import { chanceOfBlow } from '../combat/retreat.js';
import { isInDonjon } from '../combat/seizure.js';
import { isDeFender, type Player } from '../model/names.js';
import type { SiegeState, Unit } from '../model/state.js';
import { obstacle } from '../movement/steps.js';

/** A bot asks for the same few chances again and again. */
export const chanceOf = /* @__PURE__ */ memoized(chanceOfBlow);

interface Surroundings {
  /** The squares from which a man here could be struck, or that he could strike or block. */
  readonly near: readonly number[];
  /** Those of them that are always in contact with it. */
  readonly adjoining: readonly number[];
  /** Those between which and it a blow takes a weapon piece or a broken gate. */
  readonly beyond: readonly number[];
  /** The engines that can assault it. */
  readonly engines: readonly Engine[];
}

function surroundings(castle: Castle, cell: number): Surroundings {
  const { grid, contactsOf, engineAt, waysFrom, below } = castle;
  const ways = [...contactsOf(cell), ...waysFrom(cell)].map(({ to }) => to);
  const near = [...new Set([...grid.neighbours(cell), ...ways])];
  const adjoining = contactsOf(cell).flatMap(({ to, gate }) => (gate ? [] : to));
  const isInRange = (next: number): boolean =>
    below(cell).includes(next) ||
    below(next).includes(cell) ||
    contactsOf(cell).some(({ to }) => to === next);
  const engines = [...new Set(near.flatMap((next) => engineAt(next) ?? []))];
  return {
    near,
    adjoining,
    beyond: near.filter((next) => !adjoining.includes(next) && isInRange(next)),
    engines: engines.filter(({ targets }) => targets.includes(cell)),
  };
}

const surroundingsOf = cachedByIdentity((castle: Castle) => {
  const known = new Array<Surroundings | undefined>(castle.grid.cells.length);
  return (cell: number) => (known[cell] ??= surroundings(castle, cell));
});

/** The men of a siege by their squares, for trying a step and reading off the blows that would follow. */
export class Melee {
  readonly castle: Castle;
  /** The chance of a blow hand to hand. */
  private readonly chance: number;
  private readonly men: (Unit | undefined)[];
  private readonly around: (cell: number) => Surroundings;
  /** For asking where a man could go if nobody were in his way. */
  private readonly deserted: SiegeState;
  /** The men and engines that have had their blow in a combat phase that is under way. */
  private readonly spent: Set<string>;

  constructor(readonly state: SiegeState) {
    const { rules, units, stack, toMove, turn } = state;
    const [phase] = stack;
    this.castle = castleOf(rules);
    this.chance = chanceOf(Math.max(1, rules.figures.winningThrow));
    this.men = occupantsOf(units, this.castle.grid.cells.length);
    this.around = surroundingsOf(this.castle);
    this.deserted = { ...state, units: [] };
    this.spent = new Set();
    if (phase?.kind !== 'combat') return;
    for (const id of phase.assaulted) this.spent.add(id);
    for (const { id, player, attackedOn } of units) {
      if (player === toMove && attackedOn === turn) this.spent.add(id);
    }
  }

  /** Counts out the blows of the side to move, for when its combat phase is over. */
  ceaseFire(): void {
    const { units, toMove, manned } = this.state;
    for (const { id, player } of units) if (player === toMove) this.spent.add(id);
    if (toMove === 'attacker') for (const id of manned) this.spent.add(id);
  }

  manAt(cell: number): Unit | undefined {
    return this.men[cell];
  }

  near(cell: number): readonly number[] {
    return this.around(cell).near;
  }

  /** The squares that are always in contact with a cell. */
  adjoining(cell: number): readonly number[] {
    return this.around(cell).adjoining;
  }

  /** Answers a question as if a man had taken a step. */
  afterStep<Answer>(from: number, to: number, ask: () => Answer): Answer {
    const [man, ousted] = [this.men[from], this.men[to]];
    this.men[from] = undefined;
    this.men[to] = man;
    const answer = ask();
    this.men[to] = ousted;
    this.men[from] = man;
    return answer;
  }

  /** Answers a question as if a man or an engine had struck. */
  afterBlow<Answer>(striker: string, ask: () => Answer): Answer {
    this.spent.add(striker);
    const answer = ask();
    this.spent.delete(striker);
    return answer;
  }

  /** §8 The squares to which the man in a cell could retreat. */
  exitsOf(cell: number): number[] {
    const man = this.men[cell];
    const exits: number[] = [];
    if (!man) return exits;
    for (const way of this.castle.waysFrom(cell)) {
      if (way.gate || this.men[way.to]) continue;
      const isPlain = !way.engine && man.type !== 'leader';
      if (isPlain || !obstacle(this.deserted, man, way)) exits.push(way.to);
    }
    return exits;
  }

  /** Whether a man of one side would have an enemy to strike from a cell. */
  hasTarget(cell: number, player: Player): boolean {
    const { adjoining, beyond } = this.around(cell);
    for (const target of adjoining) if (this.isEnemy(target, player)) return true;
    for (const target of beyond) {
      if (this.isEnemy(target, player) && canStrike(this.state, cell, target)) return true;
    }
    return false;
  }

  private isEnemy(cell: number, player: Player): boolean {
    const man = this.men[cell];
    return man !== undefined && man.player !== player;
  }

  /** Whether a cell holds an enemy of a man's who has yet to strike. */
  private threatens(from: number, man: Unit): boolean {
    const enemy = this.men[from];
    if (!enemy || enemy.player === man.player || this.spent.has(enemy.id)) return false;
    return !isDeFender(man) || isInDonjon(this.state, { ...enemy, at: from });
  }

  /** The chance that the man in a cell is beaten at least once. For de Fender, only a seizure counts. */
  beating(cell: number): number {
    const { state, men, spent } = this;
    const man = men[cell];
    if (!man) return 0;
    const { adjoining, beyond, engines } = this.around(cell);
    let unbeaten = 1;
    for (const from of adjoining) if (this.threatens(from, man)) unbeaten *= 1 - this.chance;
    for (const from of beyond) {
      if (!this.threatens(from, man) || !canStrike(state, from, cell)) continue;
      unbeaten *= 1 - chanceOf(throwToWin(state, from, cell));
    }
    for (const engine of engines) {
      if (man.player === 'attacker' || spent.has(engine.id)) continue;
      if (!state.manned.includes(engine.id) || !engine.cells.some((at) => men[at])) continue;
      unbeaten *= 1 - chanceOf(throwToStorm(state, engine, cell));
    }
    return 1 - unbeaten;
  }

  /** The chance that a man's exits are all filled, by comrades who are beaten and can go nowhere else. */
  crush(cell: number, exits: readonly number[]): number {
    let chance = 1;
    for (const exit of exits) {
      let open = 1;
      for (const from of this.near(exit)) {
        if (from === cell || this.men[from]?.player !== this.men[cell]?.player) continue;
        const beating = this.beating(from);
        const [only, another] = beating > 0 ? this.exitsOf(from) : [];
        if (only === exit && another === undefined) open *= 1 - beating;
      }
      if (open === 1) return 0;
      chance *= 1 - open;
    }
    return chance;
  }
}
