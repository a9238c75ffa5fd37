import { changesFrom } from '../core/json.js';
import { Reader, type Sink } from './facts.js';
import { Feature, SPACE, type Space } from './features.js';
import { placesIn, type Layout } from './layout.js';
import { compareScalars } from './pick-space.js';
import type { Sample, Survey } from './survey.js';

/** Text with more values than this is a name of something, not a category. A bare game has only names. */
const MOST_VALUES = 48;
const MOST_BARE_VALUES = 512;

/** The features of a set-up. */
export interface Vocabulary {
  readonly root: Feature;
  /** The members of a view that are read. */
  readonly changing: readonly string[];
  /** The features of each space, in the order of their columns. */
  readonly columns: Readonly<Record<keyof typeof SPACE, readonly Feature[]>>;
}

/** What never changes, as a game's tables do not, tells a learner nothing. */
function changingMembers(samples: readonly Sample[]): string[] {
  const views = samples.map(({ view }) => view);
  const keys = new Set(views.flatMap((view) => Object.keys(view)));
  const changes = (key: string) =>
    views.some((view) => changesFrom(Reflect.get(views[0] ?? {}, key), Reflect.get(view, key)));
  const isRead = (key: string) => key !== 'viewer' && key !== 'rules';
  return [...keys].filter((key) => isRead(key) && (key === 'turn' || changes(key))).sort();
}

/** A sink for one sample. What is counted up for the whole game is scaled by its sum. */
function noting(): Sink {
  const sums = new Map<Feature, number>();
  return (feature, space, _row, value) => {
    if (space !== SPACE.game) return feature.note(space, value);
    const sum = (sums.get(feature) ?? 0) + value;
    sums.set(feature, sum);
    feature.note(space, sum);
  };
}

/** What was seen of one side's pieces, or of one in a slot, may yet be true of any. */
function spreadOverPieces(feature: Feature, { grid, pieces }: Layout): void {
  const spaces: Space[] = [SPACE.piece, SPACE.own, SPACE.enemy];
  if (feature.name.startsWith('slot/')) return;
  if (!spaces.some((space) => feature.columns[space] === 0)) return;
  if (pieces.ids.length > 0) feature.note(SPACE.piece, 1);
  if (grid) for (const space of [SPACE.own, SPACE.enemy]) feature.note(space, 1);
}

/** Names and scales all that a survey saw. */
export function vocabularyOf({ samples }: Survey, layout: Layout): Vocabulary {
  const root = new Feature('');
  const changing = changingMembers(samples);
  for (const sample of samples) {
    new Reader(layout, sample, placesIn(layout, sample.scene), noting()).read(root, changing);
  }
  root.member('about')?.note(SPACE.cell, 1);
  root.member('about')?.note(layout.grid ? SPACE.own : SPACE.piece, 1);

  const features = root.close(layout.isBare ? MOST_BARE_VALUES : MOST_VALUES);
  features.sort((one, other) => compareScalars(one.name, other.name));
  for (const feature of features) spreadOverPieces(feature, layout);

  const numbered = (space: Space): Feature[] => {
    const used = features.filter(({ columns }) => columns[space] === 0);
    used.forEach(({ columns }, column) => (columns[space] = column));
    return used;
  };
  const columns = {
    game: numbered(SPACE.game),
    cell: numbered(SPACE.cell),
    piece: numbered(SPACE.piece),
    own: numbered(SPACE.own),
    enemy: numbered(SPACE.enemy),
    neutral: numbered(SPACE.neutral),
  };
  return { root, changing, columns };
}
