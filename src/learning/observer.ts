import { Reader, type Sink } from './facts.js';
import { NOWHERE, type Layout, type Places } from './layout.js';
import { FIRST_OPTION, OPTIONS, type PickSpace } from './pick-space.js';
import { valueAt, type Question } from './questions.js';
import { bounded, sparseOf, type ObservationPart, type Sparse } from './spec.js';
import type { Sight } from './survey.js';
import { UNMET, type Column, type Vocabulary } from './vocabulary.js';

/** A pick that was made or skipped, and what it answered. */
export interface Picked {
  readonly question: Question;
  readonly pick: number;
}

/** Where a space starts, how far apart its columns and its rows are, and which columns are shared. */
interface Stride {
  readonly start: number;
  readonly column: number;
  readonly row: number;
  readonly firstShared: number;
  readonly shared: number;
}

const flag = (name: string): Column => ({ name, scale: 1 });

const sided = (side: string, features: readonly Column[]): Column[] =>
  features.map(({ name, scale }) => ({ name: `${side}:${name}`, scale }));

/** The least and the greatest number among the values that an answer leaves. */
function rangeOf({ topic, answers }: Question, pick: number): [number, number] | null {
  const values = (answers.get(pick) ?? []).map((action) => valueAt(action, topic));
  const numbers = values.filter((value) => typeof value === 'number').sort((a, b) => a - b);
  const [least, greatest] = [numbers[0], numbers.at(-1)];
  return least === undefined || greatest === undefined ? null : [least, greatest];
}

/** Writes the observations of one set-up. */
export class Observer {
  readonly parts: ObservationPart[] = [];
  size = 0;
  /** In the order of `SPACE`. */
  private readonly strides: Stride[];
  private readonly sums: Float64Array;
  /** The index of each feature of the whole game, and of those that mark each pick. */
  private readonly indexes = new Map<string, number>();
  private readonly marks: number[] = [];
  private readonly slotMarks: number[];
  private readonly firstOption: number;

  constructor(
    private readonly layout: Layout,
    private readonly vocabulary: Vocabulary,
    private readonly space: PickSpace,
  ) {
    const { game, cell, piece, own, enemy, neutral } = vocabulary.columns;
    const [cells, slots] = [layout.cells.names, layout.pieces.names];
    const area = cells.length;
    const planes = [
      ...[flag('picked/cell'), flag('picked/piece'), ...cell],
      ...[...sided('own', own), ...sided('enemy', enemy), ...sided('neutral', neutral)],
    ];
    const image = layout.grid ? [layout.grid.height, layout.grid.width] : [area];
    const board = this.addPart('board', planes, cells, [planes.length, ...image]);
    const pieces = this.addPart('pieces', [flag('picked'), ...piece], slots);
    const options = space.names.slice(FIRST_OPTION, FIRST_OPTION + OPTIONS);
    this.firstOption = this.addPart('options', [flag('least'), flag('greatest')], options);
    const whole = [...game, ...this.pickingColumns()];
    const start = this.addPart('game', whole, [], [whole.length]);
    whole.forEach(({ name }, column) => this.indexes.set(name, start + column));

    const from = (plane: number) => ({ start: board + plane * area, column: area, row: 1 });
    const stride = (name: keyof typeof UNMET, steps: ReturnType<typeof from>): Stride => {
      const shared = UNMET[name];
      return { ...steps, firstShared: vocabulary.columns[name].length - shared, shared };
    };
    this.strides = [
      stride('game', { start, column: 1, row: 0 }),
      stride('cell', from(2)),
      stride('piece', { start: pieces + 1, column: 1, row: piece.length + 1 }),
      stride('own', from(2 + cell.length)),
      stride('enemy', from(2 + cell.length + own.length)),
      stride('neutral', from(2 + cell.length + own.length + enemy.length)),
    ];
    this.sums = new Float64Array(this.size);

    this.slotMarks = slots.map((_, slot) => pieces + slot * (piece.length + 1));
    this.marks = space.names.map((name) => this.indexes.get(`picked/${name}`) ?? NOWHERE);
    const mark = (picks: readonly number[], indexOf: (row: number) => number) =>
      picks.forEach((pick, row) => pick >= 0 && (this.marks[pick] = indexOf(row)));
    mark(space.cells, (row) => board + row);
    mark(space.piecesAt, (row) => board + area + row);
    mark(space.pieces, (row) => this.slotMarks[row] ?? NOWHERE);
  }

  private pickingColumns(): Column[] {
    const { names, firstPlace, fields } = this.space;
    return [
      ...names.slice(0, firstPlace).map((name) => flag(`picked/${name}`)),
      ...[...fields].flatMap(([field, { scale }]) => [
        flag(`asks/${field}`),
        { name: `measured/${field}`, scale },
      ]),
    ];
  }

  /** Gives where the part starts. One with nothing in it is left out. */
  private addPart(
    name: ObservationPart['name'],
    columns: readonly Column[],
    rows: ObservationPart['rows'],
    shape = [rows.length, columns.length],
  ): number {
    const offset = this.size;
    const features = columns.map((column) => column.name);
    const scales = columns.map((column) => column.scale);
    this.size += shape.reduce((product, length) => product * length);
    if (this.size > offset) this.parts.push({ name, offset, shape, features, scales, rows });
    return offset;
  }

  /** All that a sight shows. */
  ofSight(sight: Sight, places: Places): Sparse {
    const { sums, strides } = this;
    const touched: number[] = [];
    const add: Sink = (feature, space, row, value) => {
      const stride = strides[space];
      if (value === 0 || !stride) return;
      let column = feature.columns[space] ?? NOWHERE;
      if (column === NOWHERE) column = stride.firstShared + ((feature.hash >>> 8) % stride.shared);
      const index = stride.start + column * stride.column + row * stride.row;
      const sum = sums[index] ?? 0;
      if (sum === 0) touched.push(index);
      sums[index] = sum + value / feature.scale;
    };
    try {
      const { root, constants } = this.vocabulary;
      new Reader(this.layout, sight, places, add).read(root, constants);
      return this.taken(touched);
    } catch (error) {
      sums.fill(0);
      throw error;
    }
  }

  /** Takes the sums out, and leaves zeros for the next sight. */
  private taken(touched: readonly number[]): Sparse {
    const { sums } = this;
    const { indexes, values } = sparseOf(touched.length);
    let length = 0;
    for (const index of touched) {
      const sum = sums[index] ?? 0;
      if (sum === 0) continue;
      indexes[length] = index;
      values[length++] = bounded(sum);
      sums[index] = 0;
    }
    if (length === touched.length) return { indexes, values };
    return { indexes: indexes.subarray(0, length), values: values.subarray(0, length) };
  }

  /** What has been picked of an action, and what is asked next. No sight writes to these indexes. */
  ofPicks(picked: readonly Picked[], next: Question | null): Map<number, number> {
    const written = new Map<number, number>();
    const write = (index: number | undefined, value: number) => {
      if (index !== undefined && index !== NOWHERE) written.set(index, bounded(value));
    };
    const scaleOf = ({ topic }: Question) => this.space.fields.get(topic.field)?.scale ?? 1;

    for (const { question, pick } of picked) {
      write(this.marks[pick], 1);
      const [least] = rangeOf(question, pick) ?? [];
      if (least === undefined) continue;
      write(this.indexes.get(`measured/${question.topic.field}`), least / scaleOf(question));
    }
    if (next) {
      write(this.indexes.get(`asks/${next.topic.field}`), 1);
      for (const pick of next.answers.keys()) {
        const option = pick - FIRST_OPTION;
        if (option < 0 || option >= OPTIONS) continue;
        rangeOf(next, pick)?.forEach((value, end) =>
          write(this.firstOption + 2 * option + end, value / scaleOf(next)),
        );
      }
    }
    return written;
  }
}
