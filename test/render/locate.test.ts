import { describe, expect, test } from 'vitest';
import { createRandom, orThrow } from '../../src/core/index.js';
import { locate, renderers } from '../../src/tools/render.js';
import { rulesets } from '../../src/tools/rulesets.js';

const idsIn = (svg, kind) =>
  new Set([...svg.matchAll(new RegExp(`data-${kind}="([^"]*)"`, 'g'))].map(([, id]) => id));

/** The actions whose piece is not on the board yet, or no longer. */
const FROM_OFF_THE_BOARD = {
  kriegspiel: 'rebuild release',
  arsouf: 'deploy',
  'field-of-battle': 'deploy enter-town activate',
  'season-of-battle':
    'deploy enter-town activate replace-officer reassign swap-officers pursue recognize',
};

const SCENARIOS = {
  battle: ['basic', 'chosen-ground'],
  kriegspiel: ['introductory', 'brinkmanship'],
  'objective-zones': ['village', 'town'],
};

const firstOptions = (ruleset) => Object.values(ruleset.scenarios)[0].options;

/** Random play that picks a type of action first, so that the rare types are seen too. */
function* decisions(ruleset, options, count) {
  const random = createRandom(ruleset.id);
  const pick = (items) => items[random.below(items.length)];
  let state = orThrow(ruleset.setup(options, 1));
  for (let taken = 0; taken < count && !ruleset.result(state); taken++) {
    const [player] = ruleset.toAct(state);
    const actions = ruleset.legalActions(state, player);
    const types = [...new Set(actions.map(({ type }) => type))];
    const samples = types.map((type) => pick(actions.filter((action) => action.type === type)));
    yield { view: ruleset.view(state, player), samples };
    state = orThrow(ruleset.apply(state, pick(samples)));
  }
}

test('every ruleset has a renderer', () => {
  expect(Object.keys(renderers)).toEqual(Object.keys(rulesets));
});

describe.each(Object.values(rulesets))('$id', (ruleset) => {
  test('the picture carries the ids that actions use, and previews read as English', () => {
    const offBoard = FROM_OFF_THE_BOARD[ruleset.id]?.split(' ') ?? [];
    const games = SCENARIOS[ruleset.id]?.map((name) => ruleset.scenarios[name].options);
    const found = new Set();
    for (const options of games ?? [firstOptions(ruleset)]) {
      for (const { view, samples } of decisions(
        ruleset,
        options,
        ruleset.id === 'season-of-battle' ? 200 : 80,
      )) {
        const svg = renderers[ruleset.id](view);
        const drawn = { piece: idsIn(svg, 'piece'), cell: idsIn(svg, 'cell') };
        const [left, top, width, height] = /viewBox="([^"]*)"/.exec(svg)[1].split(' ').map(Number);
        for (const action of samples) {
          const places = locate(ruleset, view, action);
          const context = JSON.stringify(action);
          for (const { kind, id, field, x, y } of places) {
            if (kind === 'point') {
              expect(x > left && x < left + width && y > top && y < top + height, context).toBe(
                true,
              );
            } else if (kind === 'cell' || !offBoard.includes(action.type)) {
              expect(drawn[kind].has(id), context).toBe(true);
              expect([action[field]].flat().map(String)).toContain(id);
              found.add(kind);
            }
          }
          const { player, type, ...fields } = action;
          const missed = Object.values(fields)
            .flat()
            .filter((value) => drawn.piece.has(value) || drawn.cell.has(value))
            .filter((value) => !places.some(({ id }) => id === value));
          expect(missed, `${player}'s ${type}`).toEqual([]);

          const preview = orThrow(ruleset.preview(view, action));
          const text = ruleset.describe(preview);
          expect(text, context).toMatch(preview.kind === 'plain' ? /^$/ : /^[A-Z\d].*\.$/s);
          expect(text).not.toMatch(/undefined|NaN|null|\[object/);
        }
      }
    }
    expect(found).toContain('piece');
  });
});

test('a unit and a hex of the same name are told apart', () => {
  const { kriegspiel } = rulesets;
  const view = kriegspiel.view(orThrow(kriegspiel.setup(firstOptions(kriegspiel), 1)), 'blue');
  expect(locate(kriegspiel, view, { type: 'move', player: 'blue', unit: 'B4', to: 'B4' })).toEqual([
    { kind: 'piece', id: 'B4', field: 'unit' },
    { kind: 'cell', id: 'B4', field: 'to' },
  ]);
});

test('a move on an open table is a point of the picture, where the move would end', () => {
  const ruleset = rulesets['field-of-battle'];
  const isAdvance = ({ type }) => type === 'advance';
  for (const { view, samples } of decisions(ruleset, firstOptions(ruleset), 300)) {
    const action = samples.find(isAdvance);
    if (!action) continue;
    const { to } = orThrow(ruleset.preview(view, action));
    expect(locate(ruleset, view, action)).toMatchObject([
      { kind: 'piece', id: action.unit },
      { kind: 'point', x: 14 * to.x, y: 14 * to.y },
    ]);
    return;
  }
  expect.unreachable('No unit could advance.');
});
