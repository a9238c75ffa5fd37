import { required } from '../../core/errors.js';
import type { Front } from '../combat/plan.js';
import { areApart, groupsOf, leftUnfought, sectorsByCell, type Sector } from '../combat/sectors.js';
import type { Frame, HexUnit } from './fields.js';
import type { HexLookups } from './lookups.js';
import { contactsOf, hindranceTo } from './range.js';
import { refuse, type Refusal } from './refusals.js';
import { idsOf } from './units.js';

/** Who can still fight whom in a combat phase, and who must. */
export class CombatPhase {
  /** The player's units that have yet to attack. */
  readonly ready: readonly HexUnit[];
  /** The attacks that are owed. It is empty where combat is voluntary. */
  readonly front: Front;
  private sectors?: ReadonlyMap<number, Sector>;

  constructor(
    readonly lookups: HexLookups,
    readonly frame: Frame<'combat'>,
  ) {
    const { units, tables } = lookups.state;
    this.ready = units.filter((unit) => unit.player === frame.player && !this.hasFought(unit));
    const owed = (tables.combat.mandatory ? this.ready : []).map(
      (unit) => [unit.id, this.cellsOwedBy(unit)] as const,
    );
    this.front = new Map(owed.filter(([, cells]) => cells.length > 0));
  }

  /** The enemies in a cell that have yet to be attacked. */
  defendersIn(cell: number): HexUnit[] {
    return this.lookups
      .unitsAt(cell)
      .filter((unit) => unit.player !== this.frame.player && !this.hasFought(unit));
  }

  /** The units that could each attack all of some cells. */
  ableAgainst(cells: readonly number[]): HexUnit[] {
    return this.ready.filter((unit) =>
      cells.every((cell) => !hindranceTo(this.lookups, unit, cell)),
    );
  }

  /** Each cell that has defenders, and each group of cells that one unit must fight. */
  targets(): number[][] {
    const { state } = this.lookups;
    const enemies = state.units.filter(
      (unit) => unit.player !== this.frame.player && !this.hasFought(unit),
    );
    const groups = [
      ...enemies.map(({ at }) => [this.lookups.cell(at)]),
      ...[...this.front.values()].flatMap((cells) => groupsOf(cells.toSorted((a, b) => a - b))),
    ];
    return [...new Map(groups.map((cells) => [cells.join(), cells])).values()];
  }

  /** An attack must leave a legal one for all who must fight. Those who `mayJoin` it need no other. */
  checkDivision(
    attackers: readonly string[],
    targets: readonly number[],
    mayJoin: readonly string[],
  ): Refusal | null {
    const { board } = this.lookups;
    const facesAll = (id: string) => targets.every((cell) => this.front.get(id)?.includes(cell));
    if (targets.length > 1 && !attackers.some(facesAll)) return refuse('one-hex-only');

    const sectors = (this.sectors ??= sectorsByCell(this.front));
    const touched = [...targets, ...attackers.flatMap((id) => this.front.get(id) ?? [])];
    if (
      targets.length > 1 &&
      areApart(board, required(sectors.get(required(targets[0]))), targets)
    ) {
      return refuse('targets-apart', { hexes: targets.map(board.label) });
    }
    for (const sector of new Set(touched.flatMap((cell) => sectors.get(cell) ?? []))) {
      const left = leftUnfought(board, sector, {
        attackers: attackers.filter((id) => sector.front.has(id)),
        targets: targets.filter((cell) => sector.facing.has(cell)),
        mayJoin: mayJoin.filter((id) => sector.front.has(id)),
      });
      if (!left) continue;
      const defenders = left.cells.flatMap((cell) => idsOf(this.defendersIn(cell)));
      return refuse('leaves-unfought', { units: [...left.units, ...defenders] });
    }
    return null;
  }

  private hasFought({ id }: HexUnit): boolean {
    return this.frame.fought.includes(id);
  }

  private cellsOwedBy(unit: HexUnit): number[] {
    return contactsOf(this.lookups, unit).filter(
      (cell) => this.defendersIn(cell).length > 0 && !hindranceTo(this.lookups, unit, cell),
    );
  }
}
