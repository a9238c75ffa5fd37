import { defineGame, ruleCatalogue } from '../../src/core/index.js';
import { GAMES } from '../../src/games.js';
import { PARTS } from '../../src/schema/schema-of.js';
import { translate } from '../../src/schema/translation.js';

/** It has only what `defineGame` gives to every game. */
const emptyGame = defineGame({
  ...{ id: '*', title: 'Any game', players: ['one', 'other'], turnLimit: 1 },
  scenarios: { only: { description: 'Nothing happens.', options: {} } },
  fields: { options: {}, state: {}, frames: {}, actions: {}, events: {} },
  optionalRules: ruleCatalogue({}, []),
  ...{ setup: () => ({}), sequence: () => [], frames: {} },
});

function commentsOf({ codecs }, common = {}) {
  const found = {};
  for (const part of PARTS) {
    translate(codecs[part], part, (path, comment) => {
      if (comment !== undefined && comment !== common[path]) found[path] = comment;
      return comment;
    });
  }
  return found;
}

const common = commentsOf(emptyGame);
const own = Object.values(GAMES).map(({ ruleset }) => [ruleset.id, commentsOf(ruleset, common)]);

export const comments = { '*': common, ...Object.fromEntries(own) };
