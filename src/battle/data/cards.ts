import type { Period } from '../model/names.js';
import type { PeriodCard } from '../model/tables.js';
import { row } from './card-row.js';

/*
 * §8 to §14. Each row gives the counter, the strengths in clear, hills, woods and town, the move
 * and the cost. `provenance.ts` says which cells are printed and which are reconstructed.
 */

/** With the headquarters, these make the 24 counters a side of §2. */
const counters = {
  infantry: 8,
  'mechanised-infantry': 4,
  reconnaissance: 2,
  artillery: 2,
  'mechanised-artillery': 4,
  armoured: 3,
};

// prettier-ignore
export const CARDS: Readonly<Record<Period, PeriodCard>> = {
  basic: {
    units: {
      infantry:  row('infantry',  '1     3     3     3   ', '1',    6),
      artillery: row('artillery', '2,1†  3,2†  4,1†  3,2†', '1',    9),
      armoured:  row('armoured',  '2     2     –     1   ', '2,3*', 12),
    },
    triggers: { opposing: ['infantry'], attacked: [] },
    armies: { standard: { infantry: 8, artillery: 2, armoured: 2 } },
    counters,
    points: 90,
  },

  modern: {
    units: {
      infantry:               row('infantry',             '1     3     3  3   ', '1',    6),
      'mechanised-infantry':  row('mechanised-infantry',  '1     3     –  3   ', '2,3*', 13),
      reconnaissance:         row('reconnaissance',       '1     1     –  1   ', '2,3*', 7),
      artillery:              row('artillery',            '2,1†  3,2†  –  3,2†', '1,2*', 8),
      'mechanised-artillery': row('mechanised-artillery', '2,1†  3,2†  –  3,2†', '2,3*', 15),
      armoured:               row('armoured',             '3     2     –  1   ', '2,3*', 18),
    },
    triggers: { opposing: ['infantry', 'mechanised-infantry'], attacked: [] },
    armies: {
      wwii: { infantry: 3, 'mechanised-infantry': 1, reconnaissance: 1, artillery: 2, armoured: 2 },
      modern: { 'mechanised-infantry': 2, reconnaissance: 2, 'mechanised-artillery': 2, armoured: 1 },
    },
    counters,
    points: 90,
  },

  'american-civil-war': {
    units: {
      infantry:  row('infantry',       '2  3  3  3', '1',    8),
      cavalry:   row('reconnaissance', '2  2  2  2', '2,3*', 15),
      artillery: row('artillery',      '3  4  –  2', '1,2*', 17),
    },
    triggers: { opposing: [], attacked: [] },
    armies: { standard: { infantry: 7, cavalry: 1, artillery: 1 } },
    counters,
    points: 90,
  },

  napoleonic: {
    units: {
      infantry:         row('infantry',             '1,2‡  2,3‡  –  3,2†,4‡', '1',    4),
      cavalry:          row('mechanised-infantry',  '3     2     –  1      ', '2',    15),
      'light-cavalry':  row('reconnaissance',       '2     1     –  1      ', '2,3*', 11),
      artillery:        row('artillery',            '2     3     –  2      ', '1,2*', 8),
      'light-infantry': row('mechanised-artillery', '1     2     2  2      ', '1,2*', 4),
      guard:            row('armoured',             '2,3‡  3,4‡  –  4,3†,5‡', '1',    8),
    },
    triggers: { opposing: ['artillery'], attacked: ['cavalry', 'light-cavalry'] },
    armies: {
      standard: { infantry: 6, cavalry: 1, 'light-cavalry': 1, artillery: 2, 'light-infantry': 2, guard: 2 },
    },
    counters,
    points: 90,
  },

  'pike-and-shot': {
    units: {
      pike:            row('infantry',             '2,1†,3‡  3,2†,4‡  –  2,3†‡', '1',    7),
      cavalry:         row('mechanised-infantry',  '3        2        –  1    ', '2',    15),
      'light-cavalry': row('reconnaissance',       '2        1        –  1    ', '2,3*', 12),
      artillery:       row('artillery',            '2        4        –  3    ', '1',    7),
      musketeer:       row('mechanised-artillery', '2,1‡     2        2  3    ', '1',    5),
    },
    triggers: { opposing: ['musketeer'], attacked: ['cavalry', 'light-cavalry'] },
    armies: { standard: { pike: 3, cavalry: 2, 'light-cavalry': 1, artillery: 1, musketeer: 4 } },
    counters,
    points: 90,
  },

  medieval: {
    units: {
      pike:            row('infantry',             '2,4‡  2,4‡  –  3,5‡', '1',    6),
      cavalry:         row('mechanised-infantry',  '4     2     –  1   ', '2',    18),
      'light-cavalry': row('reconnaissance',       '2     2     –  1   ', '2,3*', 9),
      archer:          row('mechanised-artillery', '2,1‡  3     2  2   ', '1',    6),
    },
    triggers: { opposing: [], attacked: ['cavalry', 'light-cavalry'] },
    armies: {
      muslim:   { pike: 2, cavalry: 2, 'light-cavalry': 2, archer: 4 },
      crusader: { pike: 4, cavalry: 3, archer: 2 },
    },
    counters,
    points: 90,
  },

  ancient: {
    units: {
      phalanx:          row('infantry',             '4  1,2‡  –  3,5‡', '1',    9),
      cohort:           row('infantry',             '4  3     2  3,4‡', '1',    10),
      cavalry:          row('mechanised-infantry',  '3  2     –  1   ', '2',    12),
      'light-cavalry':  row('reconnaissance',       '2  1     –  1   ', '2,3*', 7),
      chariot:          row('artillery',            '3  1     –  1   ', '2',    11),
      'light-infantry': row('mechanised-artillery', '1  2     2  2   ', '1,2*', 3),
      elephant:         row('armoured',             '5  2     –  1   ', '1,2*', 16),
    },
    triggers: { opposing: [], attacked: ['cavalry', 'light-cavalry', 'chariot', 'elephant'] },
    armies: {
      greek:        { phalanx: 7, cavalry: 1, 'light-cavalry': 2, 'light-infantry': 3 },
      macedonian:   { phalanx: 4, cavalry: 3, 'light-cavalry': 2, 'light-infantry': 4 },
      persian:      { phalanx: 1, cavalry: 1, 'light-cavalry': 1, chariot: 2, elephant: 3 },
      carthaginian: { phalanx: 3, cavalry: 2, 'light-cavalry': 2, 'light-infantry': 1, elephant: 2 },
      roman:        { cohort: 8, 'light-cavalry': 2, 'light-infantry': 2 },
    },
    counters,
    points: 100,
  },
};
