// Each ruleset with `times` the usual units, on `times` the usual ground.
import { createGrid, createRandom, orThrow, signsOf } from 'sandtable';
import { letteredLabels, numericLabels, rectangle } from 'sandtable/hex';
import { rulesets } from 'sandtable/rulesets';

export const count = (length, item) => Array.from({ length }, (_, index) => item(index));
export const usual = (id) => Object.values(rulesets[id].scenarios)[0].options;
export const usualRules = (id) => rulesets[id].view(orThrow(rulesets[id].setup({}, 1)), null).rules;

/** So many units of some kinds in turn, each in a random place of its own. */
function scatter(number, kinds, places) {
  const free = createRandom(1).shuffled(places);
  return count(number, (index) => {
    const [player, type] = kinds[index % kinds.length].split(' ');
    return { id: `u${index}`, player, type, at: free[index] };
  });
}

/** A drawing of squares with copies of one row added after it, and its open squares. */
function stretched(drawing, row, times) {
  const added = count(drawing.length * (times - 1), () => drawing[row].replace(/[^\s+]+/g, '.'));
  const board = drawing.toSpliced(row + 1, 0, ...added);
  const signs = signsOf(board);
  const grid = createGrid(signs[0].length, signs.length);
  const open = grid.cells.filter((cell) => signs[grid.row(cell)][grid.column(cell)] === '.');
  return { board, open: open.map(grid.label) };
}

function battle(times) {
  const columns = times === 1 ? 11 : 33;
  const rows = Math.round((132 * times) / columns);
  const hexes = rectangle(columns, rows - 1).map(numericLabels.format);
  const types = ['infantry', 'infantry', 'artillery', 'armoured'];
  const kinds = types.flatMap((type) => [`red ${type}`, `blue ${type}`]);
  return {
    board: { columns, rows, rivers: [], bridges: [] },
    terrain: {},
    position: { units: scatter(24 * times, kinds, hexes) },
  };
}

function kriegspiel(times) {
  const rows = 14 * times;
  const half = (letters) => ({
    columns: [...letters],
    rows,
    cities: [[`${letters[1]}3`]],
    terrain: { woods: [], mountain: [], beach: [], river: [], sea: [] },
    ...{ roads: [], rivers: [], freezeArea: [] },
    installations: {
      ...{ supply: [], supplyCitiesOnly: [] },
      ...{ camp: `${letters[1]}1`, rocket: `${letters[1]}5`, icbm: `${letters[1]}6` },
    },
  });
  const halves = { red: 'ABCDEFGHIJK', blue: 'LMNOPQRSTUV' };
  const units = Object.entries(halves).flatMap(([player, letters]) => {
    const hexes = [...letters.slice(3, -1)].flatMap((letter) =>
      count(rows - 6, (row) => `${letter}${row + 6}`),
    );
    const army = scatter(14 * times, [`${player} infantry`, `${player} armoured`], hexes);
    return army.map((unit) => ({ ...unit, id: `${player}-${unit.id}` }));
  });
  return { maps: { red: half(halves.red), blue: half(halves.blue) }, position: { units } };
}

function arsouf(times) {
  const { drawing } = usualRules('arsouf').board;
  const added = count(15 * (times - 1), () => '. '.repeat(22));
  const rows = drawing.toSpliced(10, 0, ...added);
  const signs = signsOf(rows);
  const open = rectangle(22, rows.length)
    .filter(({ column, row }) => signs[row - 1][column - 1] === '.')
    .map(letteredLabels.format);
  const kinds = [
    'crusaders baggage',
    'crusaders knights',
    'moslems mamelukes',
    'moslems skirmishers',
  ];
  return { board: { drawing: rows }, position: { units: scatter(32 * times, kinds, open) } };
}

function siege(times) {
  const { board, open } = stretched(usualRules('siege').board, 9, times);
  const lord = { id: 'lord', player: 'defender', type: 'leader', at: 'G1' };
  const units = [lord, ...scatter(19 * times, ['attacker knight'], open)];
  return { board, position: { units } };
}

function borderRaiders(times) {
  const { board, open } = stretched(usualRules('border-raiders').board, 5, times);
  const kinds = ['karl men-at-arms', 'karl archers', 'conrad men-at-arms', 'conrad archers'];
  return { board, position: { units: scatter(17 * times, kinds, open) } };
}

function tournament(times) {
  const { board, open } = stretched(usualRules('tournament').board, 8, times);
  const units = scatter(8 * times, ['red', 'blue'], open).map(({ id, player, at }) => ({
    id,
    player,
    at,
  }));
  return { board, position: { units } };
}

/** Field of Battle's armies side by side with copies of themselves, on a table that much wider. */
function repeatedArmies({ red, blue }, times) {
  const copied = (piece, copy) => ({
    ...piece,
    id: `${piece.id}-${copy}`,
    ...(piece.at && { at: { ...piece.at, x: piece.at.x + 72 * copy } }),
    ...(piece.units && { units: piece.units.map((unit) => copied(unit, copy)) }),
  });
  const repeated = (army) => ({
    ...army,
    commands: count(times, (copy) => army.commands.map((one) => copied(one, copy))).flat(),
  });
  return { red: repeated(red), blue: repeated(blue) };
}

function fieldOfBattle(times) {
  const options = usual('field-of-battle');
  const table = { width: 72 * times, depth: 48 };
  return { ...options, table, armies: repeatedArmies(options.armies, times) };
}

function seasonOfBattle(times) {
  const options = usual('season-of-battle');
  const table = times === 1 ? { width: 108, depth: 60 } : { width: 312, depth: 204 };
  return { ...options, table, armies: repeatedArmies(options.armies, times) };
}

function objectiveZones(times) {
  const options = usual('objective-zones');
  const copied = (piece, copy) => ({
    ...piece,
    id: `${piece.id}-${copy}`,
    ...(piece.zone && { zone: `${piece.zone}-${copy}` }),
  });
  const repeated = (pieces) =>
    count(times, (copy) => pieces.map((one) => copied(one, copy))).flat();
  return { ...options, zones: repeated(options.zones), units: repeated(options.units) };
}

export const largeGames = {
  battle,
  kriegspiel,
  arsouf,
  siege,
  'border-raiders': borderRaiders,
  tournament,
  'field-of-battle': fieldOfBattle,
  'season-of-battle': seasonOfBattle,
  'objective-zones': objectiveZones,
};
