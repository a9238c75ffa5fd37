import { changesFrom } from '../core/json.js';
import { Reader, type Sink } from './facts.js';
import { Met, SPACE, type Feature, type Space } from './features.js';
import { placesIn, type Layout } from './layout.js';
import { compareScalars } from './pick-space.js';
import type { Sample, Survey } from './survey.js';

/** Text with more values than this is a name of something, not a category. A bare game has only names. */
const MOST_VALUES = 48;
const MOST_BARE_VALUES = 512;

/** A member of the views that is longer than this as JSON, and never changed, is a table or a map. */
const LONGEST_CONSTANT = 256;

/** How many columns of each space are shared by the features that the survey did not meet there. */
export const UNMET = { game: 64, cell: 4, piece: 8, own: 4, enemy: 4, neutral: 1 } as const;

/** A feature as an observation lists it. */
export type Column = Pick<Met, 'name' | 'scale'>;

/** The features of a set-up. */
export interface Vocabulary {
  readonly root: Feature;
  /** The members of a view that tell a learner nothing while they have these values. */
  readonly constants: ReadonlyMap<string, unknown>;
  /** The features of each space, in the order of their columns. The shared columns come last. */
  readonly columns: Readonly<Record<keyof typeof SPACE, readonly Column[]>>;
}

function constantsOf(samples: readonly Sample[]): Map<string, unknown> {
  const members: [string, unknown][] = Object.entries(samples[0]?.view ?? {});
  const isConstant = ([key, value]: [string, unknown]) =>
    (key === 'rules' || JSON.stringify(value ?? null).length > LONGEST_CONSTANT) &&
    samples.every(({ view }) => !changesFrom(value, Reflect.get(view, key)));
  return new Map(members.filter(isConstant));
}

/** A sink for one sample. What is counted up for the whole game is scaled by its sum. */
function noting(): Sink {
  const sums = new Map<Feature, number>();
  return (feature, space, _row, value) => {
    const sum = space === SPACE.game ? (sums.get(feature) ?? 0) + value : value;
    if (space === SPACE.game) sums.set(feature, sum);
    if (feature instanceof Met) feature.note(space, sum);
  };
}

/** What was seen of one side's pieces, or of one in a slot, may yet be true of any. */
function spreadOverPieces(feature: Met, { grid, pieces }: Layout): void {
  const spaces: Space[] = [SPACE.piece, SPACE.own, SPACE.enemy];
  if (feature.name.startsWith('slot/')) return;
  if (!spaces.some((space) => feature.columns[space] === 0)) return;
  if (pieces.ids.length > 0) feature.note(SPACE.piece, 1);
  if (grid) for (const space of [SPACE.own, SPACE.enemy]) feature.note(space, 1);
}

/** Gives out the columns of a space. Only a grid has planes for each side. */
function numbered(features: readonly Met[], name: keyof typeof SPACE, { grid }: Layout): Column[] {
  const space = SPACE[name];
  if (space >= SPACE.own && !grid) return [];
  const used = features.filter(({ columns }) => columns[space] === 0);
  used.forEach(({ columns }, column) => (columns[space] = column));
  const shared = Array.from({ length: UNMET[name] }, (_, index) => `(unmet ${index + 1})`);
  return [...used, ...shared.map((label) => ({ name: label, scale: 1 }))];
}

/** Names and scales all that a survey saw. */
export function vocabularyOf({ samples }: Survey, layout: Layout): Vocabulary {
  const root = new Met('');
  const constants = constantsOf(samples);
  for (const sample of samples) {
    new Reader(layout, sample, placesIn(layout, sample.scene), noting()).read(root, constants);
  }
  for (const space of [SPACE.cell, layout.grid ? SPACE.own : SPACE.piece]) {
    noting()(root.member('about'), space, 0, 1);
  }

  const features = root.close(layout.isBare ? MOST_BARE_VALUES : MOST_VALUES);
  features.sort((one, other) => compareScalars(one.name, other.name));
  for (const feature of features) spreadOverPieces(feature, layout);

  const columns = {
    game: numbered(features, 'game', layout),
    cell: numbered(features, 'cell', layout),
    piece: numbered(features, 'piece', layout),
    own: numbered(features, 'own', layout),
    enemy: numbered(features, 'enemy', layout),
    neutral: numbered(features, 'neutral', layout),
  };
  return { root, constants, columns };
}
