import { expect, it } from 'vitest';
import { odds, solve } from '../../src/analysis/index.js';
import { orThrow } from '../../src/core/index.js';
import {
  after,
  attack,
  choose,
  combat,
  roll,
  rules,
  seen,
  stepOf,
} from '../kriegspiel/positions.js';

const COLUMNS = ['1:4', '1:3', '1:2', '1:1', '2:1', '3:1', '4:1'];
const CASES = [[], ['new-crt']].flatMap((ids) => COLUMNS.map((column) => [column, ids]));

/** One unit on each side, in the open, about to pick tactics at some odds. */
function duel(column, ids) {
  const [red, blue] = column.split(':').map((share) => 4 * Number(share));
  const units = { R1: { at: 'E9', cf: red }, B1: { at: 'E10', cf: blue } };
  return after(combat(units, rules(...ids)), attack(['R1'], ['E10']));
}

const retreatIn = (state) =>
  seen(state).pending.find(
    ({ kind, player }) =>
      kind === 'order-retreat' &&
      player === 'red' &&
      seen(state).units.some(({ id }) => id === 'B1'),
  )?.distance ?? 0;

const tableOf = (chances) =>
  Object.fromEntries(
    chances.map(({ result, probability }) => [result, expect.closeTo(probability)]),
  );

it.each(CASES)('§28 the odds at %s under %j are those of the 36 throws in play', (column, ids) => {
  const state = duel(column, ['solitaire-combat', ...ids]);
  const [results, retreats] = [{}, {}];
  for (let throws = 0; throws < 36; throws++) {
    const step = stepOf(state, roll(), [1 + Math.floor(throws / 6), 1 + (throws % 6)]);
    const { result } = step.events.find(({ type }) => type === 'battle-resolved');
    const name = result === '-' ? 'No losses' : result;
    results[name] = (results[name] ?? 0) + 1 / 36;
    retreats[retreatIn(step.state)] = (retreats[retreatIn(step.state)] ?? 0) + 1 / 36;
  }
  const answer = orThrow(
    odds({
      ruleset: 'kriegspiel',
      question: 'battle',
      terms: { odds: column },
      options: rules(...ids),
    }),
  );
  expect(results).toEqual(tableOf(answer.results));
  expect(retreats).toEqual(
    tableOf(answer.details['Hexes that the defender can be made to retreat']),
  );
});

it.each(CASES)('§9.3 the matrix that is solved at %s under %j is that of play', (column, ids) => {
  const state = duel(column, ids);
  const answer = orThrow(
    solve({
      ruleset: 'kriegspiel',
      question: 'tactics',
      terms: { odds: column },
      options: rules(...ids),
    }),
  );
  const [offences, defences] = [answer.rows, answer.columns].map(({ mix }) => Object.keys(mix));
  for (const [row, offence] of offences.entries()) {
    for (const [index, defence] of defences.entries()) {
      const step = stepOf(after(state, choose('red', offence)), choose('blue', defence));
      const codes = answer.results[row][index].split('/');
      const { result } = step.events[0];
      expect(codes).toEqual(expect.arrayContaining(result === '-' ? [] : result.split('/')));
      expect(Number(codes.find((code) => code.startsWith('DR'))?.slice(2) ?? 0)).toBe(
        retreatIn(step.state),
      );
    }
  }
});
