// Each ruleset at the limits of docs/options.md, with its armies laid out in several ways.
import { createGrid, createRandom, signsOf } from 'sandtable';
import { letteredLabels, numericLabels } from 'sandtable/hex';
import { rulesets } from 'sandtable/rulesets';
import { count, usual, usualRules } from './large-games.js';

const UNITS = 2000;

/**
 * The places of two armies of `each` units on a field of columns and rows, counted from 0. The first
 * army has the first rows.
 */
function placesOf(layout, each, columns, rows) {
  const block = (rowOf) => count(each, (n) => [n % columns, rowOf(Math.floor(n / columns))]);
  const middle = rows >> 1;
  if (layout === 'lines') return [block((n) => middle - 1 - n), block((n) => middle + n)];
  if (layout === 'apart' || layout === 'few') return [block((n) => n), block((n) => rows - 1 - n)];
  // In a melee two places of three are taken. Scattered armies have the whole field.
  const side = Math.ceil(Math.sqrt(3 * each));
  const [width, depth] = layout === 'melee' ? [side, side] : [columns, rows];
  const places = createRandom(1).shuffled(
    count(width * depth, (n) => [n % width, Math.floor(n / width)]),
  );
  return [places.slice(0, each), places.slice(each, 2 * each)];
}

/** Two armies, each of some types in turn. With `few`, there are only twelve units a side. */
function armies(layout, types, [columns, rows], labelOf, each = UNITS / 2 - 1) {
  const places = placesOf(layout, layout === 'few' ? 12 : each, columns, rows);
  return Object.entries(types).flatMap(([player, kinds], side) =>
    places[side].map(([column, row], n) => ({
      id: `${player}-${n}`,
      player,
      type: kinds[n % kinds.length],
      at: labelOf(column, row),
    })),
  );
}

/** A drawing in the corner of 200 by 200 squares, and the labels of those below it. */
function enlarged(drawing, fill = () => '.') {
  const signs = signsOf(drawing);
  const board = count(200, (row) =>
    count(200, (column) => signs[row]?.[column] ?? fill(column, row)).join(' '),
  );
  const grid = createGrid(200, 200);
  const labelOf = (column, row) => grid.label((row + signs.length) * 200 + column);
  return { board, size: [200, 200 - signs.length], labelOf };
}

/** Makes the first unit of each of some players one of another type. */
function ledBy(type, units, players) {
  const leaders = players.map((player) => `${player}-0`);
  return units.map((unit) => (leaders.includes(unit.id) ? { ...unit, type } : unit));
}

function battle(layout) {
  const types = ['infantry', 'infantry', 'artillery', 'armoured'];
  const labelOf = (column, row) => numericLabels.format({ column: column + 1, row: row + 1 });
  const board = { columns: 99, rows: 99, rivers: [], bridges: [] };
  if (layout === 'undeployed')
    return {
      board: { ...board, setupRows: 40 },
      layout: { headquarters: { red: '5002', blue: '5098' } },
      card: { armies: { standard: { infantry: 990 } } },
    };
  const units = armies(layout, { red: types, blue: types }, [99, 98], labelOf);
  // Headquarters in the thick of a fight would end the game at once.
  return {
    board,
    terrain: {},
    position: {
      units:
        layout === 'apart' || layout === 'few'
          ? ledBy('headquarters', units, ['red', 'blue'])
          : units,
    },
  };
}

function kriegspiel(layout) {
  const letters = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
  const names = count(282, (n) => letters[Math.floor(n / 26)] + letters[n % 26]);
  const half = (columns) => ({
    columns,
    rows: 140,
    cities: [[`${columns[1]}3`]],
    terrain: { woods: [], mountain: [], beach: [], river: [], sea: [] },
    ...{ roads: [], rivers: [], freezeArea: [] },
    installations: {
      ...{ supply: [], supplyCitiesOnly: [] },
      ...{ camp: `${columns[1]}1`, rocket: `${columns[1]}5`, icbm: `${columns[1]}6` },
    },
  });
  const types = ['infantry', 'armoured'];
  // The numbers of a column begin one higher for every two columns of its half of the map.
  const labelOf = (row, index) => {
    const column = index + 3;
    const [name, across] =
      column > 140 ? [names[column + 1], column - 140] : [names[column], column];
    return `${name}${row + 8 + (across >> 1)}`;
  };
  const maps = { red: half(names.slice(0, 141)), blue: half(names.slice(141)) };
  if (layout === 'undeployed') return { maps };
  return {
    maps,
    position: { units: armies(layout, { red: types, blue: types }, [125, 276], labelOf) },
  };
}

function arsouf(layout) {
  const { board, size } = enlarged(usualRules('arsouf').board.drawing);
  const labelOf = (column, row) => letteredLabels.format({ column: column + 1, row: row + 16 });
  const types = { crusaders: ['baggage', 'knights'], moslems: ['mamelukes', 'skirmishers'] };
  if (layout === 'undeployed') return { board: { drawing: board } };
  return { board: { drawing: board }, position: { units: armies(layout, types, size, labelOf) } };
}

/** The bailey is drawn out to fill the board, and both sides are in it. */
function siege(layout) {
  const castle = signsOf(usualRules('siege').board);
  const widened = (row) => row.toSpliced(4, 0, ...count(186, () => row[4]));
  const bailey = ['~', '~', 'W3', ...count(194, () => 'o'), 'W3', '~', '~'];
  const rows = castle.map((row, index) =>
    widened(row).map((sign, column) =>
      index > 4 && column > 3 && column < 190 ? sign.replace('ov', 'o') : sign,
    ),
  );
  const board = rows.toSpliced(5, 0, ...count(189, () => bailey)).map((row) => row.join(' '));
  const grid = createGrid(200, 200);
  const labelOf = (column, row) => grid.label((row + 5) * 200 + column + 3);
  const units = armies(layout, { defender: ['knight'], attacker: ['knight'] }, [194, 189], labelOf);
  if (layout === 'undeployed')
    return { board, figures: { knights: { attacker: 999, defender: 999 } } };
  const lord = { id: 'lord', player: 'defender', type: 'leader', at: grid.label(192) };
  return { board, position: { units: [lord, ...units] } };
}

function borderRaiders(layout) {
  // The added country has a prize in one square of every 97.
  const fill = (column, row) => ((row * 200 + column) % 97 === 0 ? 'FVSH'[row % 4] : '.');
  const { board, size, labelOf } = enlarged(usualRules('border-raiders').board, fill);
  const types = ['men-at-arms', 'archers'];
  if (layout === 'undeployed') return { board };
  const units = armies(layout, { karl: types, conrad: types }, size, labelOf);
  return { board, position: { units } };
}

function tournament(layout) {
  const { board } = enlarged(usualRules('tournament').board, (_, row) => (row === 12 ? '-' : '.'));
  const grid = createGrid(200, 200);
  const labelOf = (column, row) => grid.label((row + 13) * 200 + column);
  const units = armies(layout, { red: [], blue: [] }, [200, 187], labelOf, 50);
  return { board, position: { units: units.map(({ id, player, at }) => ({ id, player, at })) } };
}

/** The usual armies with as many units as the limit allows, mostly in groups of nine. */
function hosts(layout, { armies: usualArmies }, unitAt) {
  const each = layout === 'few' ? 18 : 891;
  const host = (player, side) => {
    const types = usualArmies[player].commands.flatMap(({ units }) =>
      units.map(({ type }) => type),
    );
    const unit = (n) => ({
      id: `${player}-${n}`,
      type: types[n % types.length],
      ...unitAt?.(side, n, each),
    });
    const units = count(each, unit);
    const sizes = layout === 'one-group' ? [each] : [4, 5, ...count(each / 9 - 1, () => 9)];
    const commands = sizes.map((size, n) => ({
      id: `${player}-group-${n}`,
      units: units.splice(0, size),
    }));
    return { list: usualArmies[player].list, commands };
  };
  return { red: host('red', 0), blue: host('blue', 1) };
}

function fieldOfBattle(layout) {
  const { scenarios } = rulesets['field-of-battle'];
  const { options } = scenarios[layout === 'rifles' ? 'franco-prussian-war' : 'napoleonic'];
  const table = { width: 1000, depth: 1000 };
  if (layout === 'undeployed') return { ...options, table, armies: hosts(layout, options) };
  const places = placesOf(
    { 'one-group': 'lines', rifles: 'melee' }[layout] ?? layout,
    layout === 'few' ? 18 : 891,
    120,
    160,
  );
  const position = {
    toMove: 'red',
    card: { melee: 'melee', scattered: 'leadership' }[layout] ?? 'move',
  };
  const unitAt = (side, n) => {
    const [column, row] = places[side][n];
    return { at: { x: 20 + 8 * column, y: 980 - 6 * row } };
  };
  return { ...options, table, terrain: [], armies: hosts(layout, options, unitAt), position };
}

function seasonOfBattle(layout) {
  const options = usual('season-of-battle');
  return { ...options, table: { width: 900, depth: 500 }, armies: hosts(layout, options) };
}

/** The `lines` meet at one zone. The rest have a street of 200, all of which are charged in a `melee`. */
function objectiveZones(layout) {
  const zones = count(layout === 'lines' ? 1 : 200, (n) => ({
    id: `zone-${n}`,
    class: 'C',
    roads: ['outside'],
    adjoins: n > 0 ? [`zone-${n - 1}`] : [],
  }));
  const units = count(layout === 'few' ? 24 : UNITS, (n) => {
    const player = n % 2 ? 'defender' : 'attacker';
    const { id } = zones[(n >> 1) % zones.length];
    const isGun = n % 14 < 2;
    const isIn = layout !== 'apart' && n < 1200 && !isGun;
    return {
      id: `u${n}`,
      player,
      ...(isGun ? { arm: 'artillery', castings: 4 } : { castings: 16 }),
      ...(isIn && player === 'defender' && { zone: id }),
      ...(isIn && player === 'attacker' && layout === 'melee' && { charging: id }),
    };
  });
  return { zones, units, ...(layout === 'melee' && { position: { phase: 'movement' } }) };
}

const LAYOUTS = ['few', 'apart', 'lines', 'melee', 'scattered', 'undeployed'];
const laidOut = (options, layouts = LAYOUTS) => ({ options, layouts });

export const limitGames = {
  battle: laidOut(battle),
  kriegspiel: laidOut(kriegspiel),
  arsouf: laidOut(arsouf),
  siege: laidOut(siege),
  'border-raiders': laidOut(borderRaiders),
  tournament: laidOut(tournament, LAYOUTS.slice(0, -1)),
  'field-of-battle': laidOut(fieldOfBattle, [...LAYOUTS, 'one-group', 'rifles']),
  'season-of-battle': laidOut(seasonOfBattle, ['few', 'apart']),
  'objective-zones': laidOut(objectiveZones, LAYOUTS.slice(0, -2)),
};
