import type { Provenance } from '../../core/ruleset.js';
import { UNIT_TYPES } from '../model/names.js';
import type { Figures, Join } from '../model/tables.js';

export const FIGURES: Figures = {
  defeatBelow: { red: 20, blue: 20 },
  reinforcements: { fromTurn: 4, perTurn: 1 },
  prohibited: {
    woods: ['armoured', 'combined-arms'],
    mountain: UNIT_TYPES.filter((type) => type !== 'special-operations' && type !== 'mountaineer'),
  },
  invaders: ['special-operations'],
  paratroopers: ['airborne'],
};

/** The tables that only optional rules change, as they are in Game I. */
export const UNAMENDED = {
  terrainEffects: null,
  climate: null,
  stackingLimit: 1,
  hasSteps: false,
  hasArtillery: false,
  fortification: null,
} as const;

/** §2 Blue's half is turned round, so that its column AA meets red's column K. */
export const JOIN: Join = { red: 'east', blue: 'east' };

export const secondHand = (path: string, note: string): Provenance => ({
  path,
  status: 'second-hand',
  note,
});

export const reconstructed = (path: string, note: string): Provenance => ({
  path,
  status: 'reconstructed',
  note,
});

export const MAP_NOTES = ['red', 'blue'].flatMap((player) => [
  secondHand(
    `/maps/${player}`,
    'The half-map is traced from the artwork, and is rough around water.',
  ),
  reconstructed(
    `/maps/${player}/roads`,
    'Gaps in the tracing are closed, and a sea hex with a road is river.',
  ),
]);

export const TABLE_4_NOTES = ['1:2/escalating-assault', '1:2/blitzkrieg', '1:1', '2:1', '3:1'].map(
  (rows) => secondHand(`/combat/table/${rows}`, 'The text of Table 4 breaks off after four rows.'),
);
