import { expect, test } from 'vitest';
import {
  breachOf,
  createBoard,
  numericLabels,
  rectangle,
  withinZone,
  zoneOfControl,
} from '../../src/hex/index.js';

const board = createBoard({
  grid: { orientation: 'flat', shifted: 'even' },
  labelling: numericLabels,
  offsets: rectangle(5, 5),
});
const cell = (label) => board.find(label);
const labelsIn = (zone) => board.cells.filter((each) => zone[each]).map(board.label);
const zone = zoneOfControl(board, [cell('0303')]);

test('a zone has each source and the cells next to it, up to the edge', () => {
  expect(labelsIn(zone)).toEqual(['0202', '0203', '0302', '0303', '0304', '0402', '0403']);
  expect(labelsIn(zoneOfControl(board, [cell('0101')]))).toEqual(['0101', '0102', '0201']);
  expect(labelsIn(zoneOfControl(board, []))).toEqual([]);
});

test('a zone keeps out of cells that it does not reach', () => {
  const reaches = (_from, to) => to !== cell('0102');
  expect(labelsIn(zoneOfControl(board, [cell('0101')], reaches))).toEqual(['0101', '0201']);
});

test('a step may enter the zone, and leave it at the start, but not stay in it', () => {
  const breach = (from, to, isFirst) => breachOf(zone, cell(from), cell(to), isFirst);
  expect(breach('0301', '0302', false)).toBeNull();
  expect(breach('0302', '0301', true)).toBeNull();
  expect(breach('0302', '0301', false)).toBe('must-stop');
  expect(breach('0302', '0202', true)).toBe('zone-to-zone');
});

test('a walk within a zone disengages before it engages again', () => {
  const start = cell('0302');
  const walk = withinZone({ budget: 2, cost: () => 1 }, zone, start);
  expect(board.cheapest(start, cell('0202'), walk).cost).toBe(2);
  expect(board.cheapest(start, cell('0203'), walk)).toBeNull();
});
