import { invalid } from '../../core/codec/codec.js';
import * as c from '../../core/codec/index.js';
import { findHexside, hexsideLabel } from '../../hex/hexsides.js';
import { bareBoardOf } from '../bare-board.js';
import type { BattleError } from '../model/game.js';
import { hexside } from '../model/names.js';
import type { BoardTable } from '../model/tables.js';
import { amending, optionalRule } from './hooks.js';

/** The rivers hinder neither movement nor combat. */
export const ignoreRivers = optionalRule({
  id: 'ignore-rivers',
  title: 'Ignore rivers',
  section: '§4.3',
  excludes: [
    'ignore-bridges',
    'ignore-part-of-the-rivers',
    'stop-on-crossing',
    'no-attack-on-crossing',
    'storming-the-bridge',
    'to-the-other-shore',
  ],
  hooks: () =>
    amending((rules) => {
      rules.board = { ...rules.board, rivers: [], bridges: [] };
    }),
});

/** A bridged hexside is a river like any other. */
export const ignoreBridges = optionalRule({
  id: 'ignore-bridges',
  title: 'Ignore bridges',
  section: '§4.3',
  excludes: ['ignore-part-of-the-rivers', 'storming-the-bridge'],
  hooks: () =>
    amending((rules) => {
      rules.board = { ...rules.board, bridges: [] };
    }),
});

function checkIgnored(table: BoardTable, ignored: readonly string[]): BattleError | null {
  const board = bareBoardOf(table);
  for (const [index, label] of ignored.entries()) {
    const wrong = (problem: string) =>
      invalid(
        'invalid-options',
        `/optionalRules/ignore-part-of-the-rivers/hexsides/${index}`,
        problem,
      );
    const side = findHexside(board, label);
    if (!side || !table.rivers.includes(label)) return wrong(`${label} is not a river hexside.`);
    const image = hexsideLabel(board, [board.opposite(side[0]), board.opposite(side[1])]);
    if (table.rivers.includes(image) && !ignored.includes(image)) {
      return wrong(`the halves must match (§4.3), so ${image} must be ignored with ${label}.`);
    }
  }
  return null;
}

const bookExample: { readonly hexsides: readonly string[] } = {
  hexsides: ['0307|0308', '0904|0905'],
};

/** Some hexsides, the same on both halves, are no longer river. */
export const ignorePartOfTheRivers = optionalRule({
  id: 'ignore-part-of-the-rivers',
  title: 'Ignore part of the rivers',
  section: '§4.3',
  parameters: { codec: c.object({ hexsides: c.array(hexside, 1) }), defaults: bookExample },
  hooks: ({ hexsides }) => ({
    amend(rules) {
      const { board } = rules;
      const remains = (side: string) => !hexsides.includes(side);
      rules.board = {
        ...board,
        rivers: board.rivers.filter(remains),
        bridges: board.bridges.filter(remains),
      };
      return checkIgnored(board, hexsides);
    },
  }),
});
