import { changesFrom } from '../core/json.js';
import type { Scene, ScenePiece } from '../core/scene.js';
import { SPACE, type Feature, type Space } from './features.js';
import { NOWHERE, type Layout, type Placed, type Places } from './layout.js';
import type { Sight } from './survey.js';

/** Takes each number that is read: a survey notes it, and an observation adds it up. */
export type Sink = (feature: Feature, space: Space, row: number, value: number) => void;

/** What a number is about: a piece, a cell's row, or with `null` the whole game. */
type Subject = Placed | number | null;

type Members = Readonly<Record<string, unknown>>;

/** What the scene has said already of a piece or a cell. */
const IN_THE_SCENE = new Set(['id', 'player', 'type', 'at']);

/** With more cells than this, a slot gives its piece's place only as `x` and `y`. */
const FEW_CELLS = 32;

/** Items of a list that are told apart by their place in it. */
const MOST_PLACES = 1024;

/** Reads one sight into named numbers, from its viewer's side. */
export class Reader {
  constructor(
    private readonly layout: Layout,
    private readonly sight: Sight,
    private readonly places: Places,
    private readonly sink: Sink,
  ) {}

  /** A member of the view is passed over while it has its value among the `constants`. */
  read(root: Feature, constants: ReadonlyMap<string, unknown>): void {
    const { view, scene, prompt } = this.sight;
    this.readCells(root, scene);
    for (const placed of this.places.pieces.values()) this.readPiece(root, placed);

    this.put(root.member('seat').value(view.viewer ?? ''), null, 1);
    this.put(root.member('prompt').value(prompt.code), null, 1);
    this.readAny(root.member('prompt').member(prompt.code), prompt.details, null);
    for (const id of prompt.about.pieces) this.mention(root.member('about'), id);
    for (const id of prompt.about.cells) this.mention(root.member('about'), id);

    const seen = root.member('view');
    for (const [key, value] of Object.entries(view)) {
      if (key === 'viewer' || key === 'rules') continue;
      if (constants.has(key) && !changesFrom(constants.get(key), value)) continue;
      this.readAny(seen.member(key), value, null);
    }
  }

  private sideOf(player: string | null): 'own' | 'enemy' | 'neutral' {
    if (player === null) return 'neutral';
    return player === this.sight.view.viewer ? 'own' : 'enemy';
  }

  private put(feature: Feature | undefined, subject: Subject, value: number): void {
    if (!feature || !Number.isFinite(value)) return;
    if (subject === null) return this.sink(feature, SPACE.game, 0, value);
    if (typeof subject === 'number') return this.sink(feature, SPACE.cell, subject, value);
    const { piece, slot, cell } = subject;
    const isOnGrid = cell !== NOWHERE && this.layout.grid !== null;
    if (isOnGrid) this.sink(feature, SPACE[this.sideOf(piece.player)], cell, value);
    if (slot !== NOWHERE) this.sink(feature, SPACE.piece, slot, value);
    // A piece with no row at all is still counted, with the others of its side.
    else if (!isOnGrid) this.put(feature.member(this.sideOf(piece.player)), null, value);
  }

  private readCells(root: Feature, { cells, hexsides = [] }: Scene): void {
    const { grid } = this.layout;
    const terrain = root.member('terrain');
    for (const cell of cells) {
      const row = this.places.cells.get(cell.id);
      if (row === undefined) continue;
      this.put(terrain.value(cell.terrain), row, 1);
      if (cell.mark) this.put(root.member('mark'), row, 1);
      if (!grid) this.readAny(root.member('at'), cell.at, row);
    }
    for (const { between, feature } of hexsides) {
      const [one, other] = between.map((id) => this.places.cells.get(id));
      if (one === undefined || other === undefined) continue;
      const named = root.member('hexside').member(feature);
      this.put(grid ? named.member(stepBetween(one, other, grid.width)) : named, one, 1);
      this.put(grid ? named.member(stepBetween(other, one, grid.width)) : named, other, 1);
    }
  }

  private readPiece(root: Feature, placed: Placed): void {
    const { piece, slot, cell } = placed;
    const side = this.sideOf(piece.player);
    this.put(root.member('piece'), placed, 1);
    this.put(root.member('type').value(piece.type ?? '(hidden)'), placed, 1);
    const figures = root.member('figures');
    for (const name in piece.figures) {
      this.put(figures.member(name), placed, piece.figures[name] ?? 0);
    }
    if (cell !== NOWHERE && !this.layout.grid) this.put(root.member(side), cell, 1);
    if (slot !== NOWHERE) this.readSlot(root, { piece, slot, cell: NOWHERE }, cell);
  }

  /** What a grid's planes say by their name and by the place in them. */
  private readSlot(root: Feature, slot: Placed, cell: number): void {
    const { grid, cells } = this.layout;
    const { at, player } = slot.piece;
    const where = root.member('slot');
    this.put(where.member(this.sideOf(player)), slot, 1);
    this.put(where.member('off-board'), slot, Number(at === null));
    if (grid && cell !== NOWHERE) {
      this.put(where.member('column'), slot, cell % grid.width);
      this.put(where.member('row'), slot, Math.floor(cell / grid.width));
    } else if (typeof at === 'string') {
      if (cells.ids.length <= FEW_CELLS) this.put(where.member('cell').value(at), slot, 1);
      this.readAny(where, this.sight.scene.cells.find(({ id }) => id === at)?.at, slot);
    } else {
      this.readAny(where, at, slot);
    }
  }

  private subjectNamed(id: unknown): Subject {
    if (typeof id !== 'string') return null;
    return this.places.pieces.get(id) ?? this.places.cells.get(id) ?? null;
  }

  /** Marks the piece or the cell of an id, and says whether it is such an id. */
  private mention(feature: Feature, id: string): boolean {
    const subject = this.subjectNamed(id);
    if (subject !== null) this.put(feature, subject, 1);
    return subject !== null || this.layout.met.has(id);
  }

  private readAny(feature: Feature, value: unknown, subject: Subject): void {
    if (value === null || value === undefined) return;
    if (typeof value === 'string') this.readText(feature, value, subject);
    else if (Array.isArray(value)) this.readList(feature, value, subject);
    else if (typeof value === 'object') this.readMembers(feature, value as Members, subject);
    else this.put(feature, subject, Number(value));
  }

  private readText(feature: Feature, text: string, subject: Subject): void {
    const { players, grid } = this.layout;
    if (players.includes(text)) return this.put(feature.member(this.sideOf(text)), subject, 1);
    if ((subject === null || grid) && this.mention(feature, text)) return;
    this.put(feature.value(text), subject, 1);
  }

  /** Where a scene says what is where, names and records are counted up, whatever their order. */
  private readList(feature: Feature, list: readonly unknown[], subject: Subject): void {
    this.put(feature.member('length'), subject, list.length);
    for (let index = 0; index < list.length; index++) {
      const item = list[index];
      if (typeof item === 'object' && item !== null && !Array.isArray(item)) {
        this.readRecord(feature, item as Members, index, subject);
      } else if (typeof item === 'string' && !this.layout.isBare) {
        this.readText(feature, item, subject);
      } else if (index < MOST_PLACES) {
        this.readAny(feature.member(String(index)), item, subject);
      }
    }
  }

  private readRecord(list: Feature, record: Members, index: number, outer: Subject): void {
    const { id, unit, kind, player } = record;
    if (this.layout.isBare) {
      const key = typeof id === 'string' ? id : String(index);
      return this.readAny(list.member(key), { ...record, id: true }, outer);
    }
    const itself = this.subjectNamed(id);
    if (itself !== null) return this.readRest(list, record, itself);
    const subject = id === undefined ? this.subjectNamed(unit) : null;
    if (subject !== null) {
      // A record about a piece, such as its order, says something even if its numbers are 0.
      return this.readMembers(list, { ...record, unit: true }, subject);
    }
    let group = list;
    if (typeof kind === 'string') group = list.member(kind);
    else if (typeof player === 'string') group = list.member(this.sideOf(player));
    if (group !== list) this.put(group, outer, 1);
    for (const key in record) {
      if (key !== 'id' && key !== 'kind') this.readAny(group.member(key), record[key], outer);
    }
  }

  /** What the record of a piece or a cell says that the scene has not. */
  private readRest(list: Feature, record: Members, subject: Placed | number): void {
    const figures: ScenePiece['figures'] = typeof subject === 'number' ? {} : subject.piece.figures;
    for (const key in record) {
      if (IN_THE_SCENE.has(key) || key in figures) continue;
      this.readAny(list.member(key), record[key], subject);
    }
  }

  private readMembers(feature: Feature, members: Members, outer: Subject): void {
    for (const key in members) {
      // A view inside a view has `rules` of its own.
      if (key === 'rules') continue;
      const subject = outer === null ? this.subjectNamed(key) : null;
      const name = this.layout.players.includes(key) ? this.sideOf(key) : key;
      if (subject === null) this.readAny(feature.member(name), members[key], outer);
      else this.readAny(feature, members[key], subject);
    }
  }
}

/** The way from one place of a grid to another, as `columns,rows`. */
function stepBetween(from: number, to: number, width: number): string {
  return `${(to % width) - (from % width)},${Math.floor(to / width) - Math.floor(from / width)}`;
}
