import type { ArsoufBoard } from '../tables.js';

/** The printed board. Rows are A to O, and columns 1 to 22. The forest and the stream do nothing. */
export const BOARD: ArsoufBoard = {
  drawing: [
    '  -   -   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   C   C   C   C',
    'A=  A   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   C   C   C   C',
    '  =   =   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   C   C   C   C',
    '.   .   =   =   =   .   .   .   .   .   .   =   =   =   =   =   =   =   C=  C=  C=  C=',
    '  .   .   .   .   =   =   =   =   =   =   =   .   .   .   .   .   ~   ~   ~   ~   .   .',
    '.   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   ~   ~   ~   .   ~   .',
    '  .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   ~   ~   ~   .   .   .   .',
    '.   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   ~   ~   ~   .   .   .',
    '  .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   ~   .   .   .   .',
    '.   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .',
    '  .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .',
    '.   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .',
    '  .   .   .   .   .   .   .   .   .   .   .   .   .   -   -   -   -   -   -   -   .   .',
    'M   M   M   M   M   M   M   M   .   .   .   .   .   -   -   -   -   -   -   -   -   .',
    '  M   M   M   M   M   M   M   M   .   .   .   .   -   -   -   -   -   -   -   -   -   .',
  ],
  river: ['A18|A19', 'A18|B19', 'B18|B19', 'B19|C18'],
  ford: ['C18|C19', 'C18|D19', 'D18|D19'],
};
