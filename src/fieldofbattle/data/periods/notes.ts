import type { Provenance } from '../../../core/ruleset.js';
import type { Period } from '../../model/period.js';

/* Notes on figures that the surviving text does not settle, where several periods share them. */

/** A note on the part of a period's tables at `path`. */
export const reconstructed = (path: string, note: string): Provenance => ({
  path: `/tables/${path}`,
  status: 'reconstructed',
  note,
});

/** The same note on several army lists. */
export const onLists = (armies: readonly string[], note: string): Provenance[] =>
  armies.map((army) => reconstructed(`armies/${army}`, note));

/** A note for each army list that grades some of its troops. */
export const onQualities = (armies: Period['armies']): Provenance[] =>
  Object.keys(armies)
    .filter((id) => armies[id]?.qualities)
    .map((id) =>
      reconstructed(
        `armies/${id}/qualities`,
        'These grades rest on the order of the cells, and may be one out. The other grades of the list are lost.',
      ),
    );

export const INFERRED_LEADERS =
  'The Leadership Qualities are inferred: the headings and cells of this list survive out of order.';

export const GUESSED_LEADERS =
  'The Leadership Qualities are a best guess: cells of this list are doubled or missing.';

export const RABBLE_HEAVY_CAVALRY = reconstructed(
  'ratings/heavy-cavalry/rabble',
  'Kept as printed, though it rates rabble heavy cavalry below light and medium and may be a misprint.',
);

export const LINE_AGAINST_CAVALRY = reconstructed(
  'sheet/melee/againstCavalry/line',
  'Up 2 for a line against cavalry is a doubtful reading of the order of the cells. It may be Up 1 or Down 1.',
);

export const SQUARE_AGAINST_CAVALRY = reconstructed(
  'sheet/melee/againstCavalry/square',
  'Up 2 for a square against cavalry rests on the order of the cells. It may be Up 1.',
);

export const COLUMN_IN_MELEE = reconstructed(
  'sheet/melee/formation/attack-column',
  'The playsheet has no melee entry for attack column, so it takes the Up 1 of the general rules.',
);

export const JAEGER_RIFLES = reconstructed(
  'troops/jaegers/weapon',
  'The book does not say how jaegers are armed. They are given rifles.',
);

/** For mounted troops that the book names without a weight. */
export const ratedAsLight = (...types: string[]): Provenance[] =>
  types.map((type) =>
    reconstructed(
      `troops/${type}/rating`,
      'The rating table has no row for these horsemen, so they are rated as light cavalry.',
    ),
  );

export const LATE_HORSE_ARTILLERY = reconstructed(
  'troops/horse-artillery',
  'The playsheet has no entry for horse artillery. It is rated as medium, moves 10 inches like other guns, and limbers as part of a move.',
);

export const GUNBOAT_NOTES: readonly Provenance[] = ['gunboat', 'small-gunboat'].flatMap((id) => [
  reconstructed(`bases/${id}`, 'The book gives no size for a gunboat.'),
  reconstructed(`troops/${id}`, 'The book leaves a gunboat’s guns open. They are rated as medium.'),
]);
