import type { HexBoard } from '../../hex/board.js';
import { attackersOf, cellsFacedBy, groupsOf, hangTogether, type Sector } from './sectors.js';

/*
 * §9.1 A division gives each attacker a group of cells that touch. Every cell is in some attacker's
 * group, and attackers that share a cell share the whole group, which is then one battle.
 *
 * One division is kept, and mended around each change, so the work does not grow with the front.
 */

/** The cells of a battle. Attackers are in one battle if they have the very same array. */
type Targets = readonly number[];

interface Assignment {
  readonly units: readonly string[];
  readonly targets: Targets;
}

/** Whether a battle has all of its attackers, or may be joined by more. */
export type Extent = 'whole' | 'begun';

/** The search is exponential at worst, so one mending gives up after so many dead ends. */
const MOST_DEAD_ENDS = 1000;

/** Searches for the ways in which a sector can be divided into legal battles. */
export class Division {
  /** Whether a division of the whole sector was found. */
  readonly exists: boolean;
  private readonly plan = new Map<string, Targets | undefined>();
  private readonly knownGroups = new Map<string, Targets>();
  private readonly knownChoices = new Map<string, Targets[]>();
  /** The units and cells that the current mending has decided on, and may not change again. */
  private readonly settled = new Set<string>();
  private readonly claimed = new Map<number, Targets>();
  private deadEnds = 0;

  constructor(
    private readonly board: HexBoard,
    private readonly sector: Sector,
  ) {
    this.exists =
      [...sector.facing.keys()].every((cell) => this.adopt(this.remediesFor(cell))) &&
      [...sector.front.keys()].every((id) =>
        this.adopt(this.plan.get(id) ? null : this.movesOf(id)),
      );
  }

  /** Whether a battle leaves a division of the rest. Where the search gives up, it is taken to. */
  allows(attackers: readonly string[], targets: readonly number[], extent: Extent): boolean {
    this.deadEnds = 0;
    const battle = {
      units: attackers,
      targets: extent === 'whole' ? [...targets] : this.groupOf(targets),
    };
    return this.attempt([battle], [], false) || this.deadEnds >= MOST_DEAD_ENDS;
  }

  private adopt(remedies: readonly Assignment[] | null): boolean {
    this.deadEnds = 0;
    return !remedies || this.attempt(remedies, [], true);
  }

  /** The one array for some cells that any unit may be given. */
  private groupOf(cells: Targets): Targets {
    const key = cells.join();
    const group = this.knownGroups.get(key) ?? cells;
    this.knownGroups.set(key, group);
    return group;
  }

  /** The groups that a unit could attack, the smallest first, since those hinder others the least. */
  private choicesOf(id: string): Targets[] {
    const known = this.knownChoices.get(id);
    if (known) return known;
    const choices = groupsOf(cellsFacedBy(this.sector, id).toSorted((a, b) => a - b))
      .filter((cells) => hangTogether(this.board, cells))
      .sort((a, b) => a.length - b.length)
      .map((cells) => this.groupOf(cells));
    this.knownChoices.set(id, choices);
    return choices;
  }

  /** What a unit may still be given, as far as that includes the `wanted` cell. */
  private movesOf(id: string, wanted?: number): Assignment[] {
    if (this.settled.has(id)) return [];
    return this.choicesOf(id)
      .filter((targets) => wanted === undefined || targets.includes(wanted))
      .filter((targets) => targets.every((cell) => (this.claimed.get(cell) ?? targets) === targets))
      .map((targets) => ({ units: [id], targets }));
  }

  /** The ways to mend a cell that is in no battle or in two, or `null` if it is in one. */
  private remediesFor(cell: number): Assignment[] | null {
    const around = attackersOf(this.sector, cell);
    const claimants = around.filter((id) => this.plan.get(id)?.includes(cell));
    if (claimants.length === 0) return around.flatMap((id) => this.movesOf(id, cell));
    const claim = this.claimed.get(cell);
    const rival = claim && claimants.find((id) => this.plan.get(id) !== claim);
    return rival === undefined ? null : this.movesOf(rival);
  }

  /** Those of some cells that need mending, and the remedies of the one that has the fewest. */
  private faultsAmong(cells: Iterable<number>): { faults: number[]; fewest: Assignment[] | null } {
    const faults: number[] = [];
    let fewest: Assignment[] | null = null;
    for (const cell of cells) {
      const remedies = this.remediesFor(cell);
      if (!remedies) continue;
      faults.push(cell);
      if (!fewest || remedies.length < fewest.length) fewest = remedies;
    }
    return { faults, fewest };
  }

  /** Makes an assignment, and gives the cells that it bears on and the means to take it back. */
  private assign({ units, targets }: Assignment) {
    const before = units.map((id) => this.plan.get(id));
    const fresh = targets.filter((cell) => !this.claimed.has(cell));
    for (const cell of fresh) this.claimed.set(cell, targets);
    for (const id of units) {
      this.plan.set(id, targets);
      this.settled.add(id);
    }
    const release = (isKept: boolean): void => {
      for (const cell of fresh) this.claimed.delete(cell);
      for (const [index, id] of units.entries()) {
        this.settled.delete(id);
        if (!isKept) this.plan.set(id, before[index]);
      }
    };
    return { touched: [...targets, ...before.flatMap((cells) => cells ?? [])], release };
  }

  /** The remedies that leave the fewest faults of their own come first. */
  private ranked(remedies: readonly Assignment[]): readonly Assignment[] {
    if (remedies.length < 2) return remedies;
    return remedies
      .map((remedy) => {
        const { touched, release } = this.assign(remedy);
        const { faults } = this.faultsAmong(new Set(touched));
        release(false);
        return { remedy, faults: faults.length };
      })
      .sort((a, b) => a.faults - b.faults)
      .map(({ remedy }) => remedy);
  }

  /** Whether one of some remedies leads to a plan without faults, which then stays if it `isKept`. */
  private attempt(
    remedies: readonly Assignment[],
    open: readonly number[],
    isKept: boolean,
  ): boolean {
    for (const remedy of this.ranked(remedies)) {
      const { touched, release } = this.assign(remedy);
      const { faults, fewest } = this.faultsAmong(new Set([...open, ...touched]));
      const isMended = !fewest || this.attempt(fewest, faults, isKept);
      release(isMended && isKept);
      if (isMended) return true;
      if (this.deadEnds >= MOST_DEAD_ENDS) return false;
    }
    if (remedies.length === 0) this.deadEnds++;
    return false;
  }
}
