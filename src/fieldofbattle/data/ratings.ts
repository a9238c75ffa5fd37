import type { Ratings } from '../model/period.js';

/* Each Combat Die has the highest face of the D20 that gives it. */

/** §2.11 Early machine guns are rated as medium artillery, and late ones as heavy. */
export const RATINGS: Ratings = {
  'light-artillery': {
    rabble: { D8: 16, D10: 20 },
    raw: { D8: 10, D10: 20 },
    regular: { D8: 6, D10: 18, D12: 20 },
    crack: { D8: 2, D10: 8, D12: 19, 'D12+1': 20 },
    elite: { D10: 5, D12: 16, 'D12+1': 20 },
  },
  'medium-artillery': {
    rabble: { D8: 12, D10: 20 },
    raw: { D8: 7, D10: 19, D12: 20 },
    regular: { D8: 4, D10: 16, D12: 18, 'D12+1': 20 },
    crack: { D10: 4, D12: 15, 'D12+1': 20 },
    elite: { D10: 1, D12: 12, 'D12+1': 20 },
  },
  'heavy-artillery': {
    rabble: { D8: 5, D10: 17, D12: 20 },
    raw: { D10: 6, D12: 15, 'D12+1': 20 },
    regular: { D10: 4, D12: 13, 'D12+1': 20 },
    crack: { D10: 2, D12: 11, 'D12+1': 20 },
    elite: { D12: 7, 'D12+1': 20 },
  },
  'light-cavalry': {
    rabble: { D10: 13, D12: 20 },
    raw: { D10: 10, D12: 20 },
    regular: { D10: 7, D12: 18, 'D12+1': 20 },
    crack: { D10: 4, D12: 15, 'D12+1': 20 },
    elite: { D10: 1, D12: 12, 'D12+1': 20 },
  },
  'medium-cavalry': {
    rabble: { D10: 10, D12: 20 },
    raw: { D10: 7, D12: 18, 'D12+1': 20 },
    regular: { D10: 4, D12: 15, 'D12+1': 20 },
    crack: { D10: 1, D12: 12, 'D12+1': 20 },
    elite: { D12: 9, 'D12+1': 20 },
  },
  'heavy-cavalry': {
    rabble: { D10: 15, D12: 20 },
    raw: { D10: 4, D12: 12, 'D12+1': 20 },
    regular: { D10: 1, D12: 12, 'D12+1': 20 },
    crack: { D12: 9, 'D12+1': 20 },
    elite: { D12: 6, 'D12+1': 20 },
  },
  infantry: {
    rabble: { D8: 14, D10: 20 },
    raw: { D8: 8, D10: 18, D12: 20 },
    regular: { D8: 4, D10: 16, D12: 18, 'D12+1': 20 },
    crack: { D10: 4, D12: 15, 'D12+1': 20 },
    elite: { D10: 1, D12: 12, 'D12+1': 20 },
  },
};

/** §10.0 The English Civil War has a table of its own. */
export const PIKE_AND_SHOT_RATINGS: Ratings = {
  'extra-light-gun': {
    rabble: { D8: 18, D10: 20 },
    raw: { D8: 17, D10: 20 },
    regular: { D8: 16, D10: 20 },
    crack: { D8: 15, D10: 20 },
    elite: { D8: 14, D10: 20 },
  },
  'light-gun': {
    rabble: { D8: 15, D10: 20 },
    raw: { D8: 14, D10: 20 },
    regular: { D8: 13, D10: 20 },
    crack: { D8: 12, D10: 20 },
    elite: { D8: 11, D10: 20 },
  },
  'medium-gun': {
    rabble: { D10: 18, D12: 20 },
    raw: { D10: 17, D12: 20 },
    regular: { D10: 16, D12: 20 },
    crack: { D10: 15, D12: 20 },
    elite: { D10: 14, D12: 20 },
  },
  'heavy-gun': {
    rabble: { D10: 13, D12: 20 },
    raw: { D10: 12, D12: 20 },
    regular: { D10: 11, D12: 20 },
    crack: { D10: 10, D12: 20 },
    elite: { D10: 9, D12: 20 },
  },
  dragoon: {
    rabble: { D8: 7, D10: 17, D12: 20 },
    raw: { D8: 6, D10: 16, D12: 19, 'D12+1': 20 },
    regular: { D8: 5, D10: 15, D12: 18, 'D12+1': 20 },
    crack: { D8: 4, D10: 14, D12: 17, 'D12+1': 20 },
    elite: { D8: 3, D10: 13, D12: 16, 'D12+1': 20 },
  },
  horse: {
    rabble: { D10: 7, D12: 17, 'D12+1': 20 },
    raw: { D10: 6, D12: 16, 'D12+1': 20 },
    regular: { D10: 5, D12: 15, 'D12+1': 20 },
    crack: { D10: 4, D12: 14, 'D12+1': 20 },
    elite: { D10: 3, D12: 13, 'D12+1': 20 },
  },
  cuirassier: {
    rabble: { D10: 5, D12: 14, 'D12+1': 20 },
    raw: { D10: 4, D12: 13, 'D12+1': 20 },
    regular: { D10: 3, D12: 12, 'D12+1': 20 },
    crack: { D10: 2, D12: 11, 'D12+1': 20 },
    elite: { D10: 1, D12: 10, 'D12+1': 20 },
  },
  foot: {
    rabble: { D8: 7, D10: 17, D12: 20 },
    raw: { D8: 6, D10: 16, D12: 19, 'D12+1': 20 },
    regular: { D8: 5, D10: 15, D12: 18, 'D12+1': 20 },
    crack: { D8: 4, D10: 14, D12: 17, 'D12+1': 20 },
    elite: { D8: 3, D10: 13, D12: 16, 'D12+1': 20 },
  },
};
