import { deflateSync, gzipSync } from 'node:zlib';
import { orThrow } from '../../src/core/index.js';
import { readTiled } from '../../src/tiled/index.js';

export const read = (input, settings?) => orThrow(readTiled(input, settings));

export const STAGGERS = ['x', 'y'].flatMap((staggeraxis) =>
  ['odd', 'even'].map((staggerindex) => ({ staggeraxis, staggerindex })),
);

/** Flat hexes. The centre of tile (x, y) is at 20 + 30x across and 15 + 30y down, or 15 lower for an odd x. */
export const HEADER = {
  orientation: 'hexagonal',
  tilewidth: 40,
  tileheight: 30,
  hexsidelength: 20,
  staggeraxis: 'x',
  staggerindex: 'odd',
};

export function element(name, members = {}, inside = '') {
  const attributes = Object.entries(members).map(([key, value]) => ` ${key}="${value}"`);
  return `<${name}${attributes.join('')}>${inside}</${name}>\n`;
}

export function tmx(inside, header = {}) {
  return `<?xml version="1.0" encoding="UTF-8"?>\n${element('map', { ...HEADER, ...header }, inside)}`;
}

export const tmj = (members) => JSON.stringify({ type: 'map', ...HEADER, ...members }, null, 1);

export const sizeOf = (rows) => ({ width: rows[0].length, height: rows.length });

export function base64(gids, compression = '') {
  const bytes = Buffer.alloc(gids.length * 4);
  gids.forEach((gid, index) => bytes.writeUInt32LE(gid, index * 4));
  const pack = { zlib: deflateSync, gzip: gzipSync }[compression];
  return (pack ? pack(bytes) : bytes).toString('base64');
}

export function layer(rows, members = {}) {
  const data = element('data', { encoding: 'csv' }, `\n${rows.join(',\n')}\n`);
  return element('layer', { name: 'Ground', ...sizeOf(rows), ...members }, data);
}

export function jsonLayer(rows, members = {}) {
  return { type: 'tilelayer', name: 'Ground', ...sizeOf(rows), data: rows.flat(), ...members };
}

export const filled = (width, height) => Array.from({ length: height }, () => Array(width).fill(1));

export const labelsOf = ({ board }, cells = board.cells) => cells.map(board.label);

/** Something of each cell, by its label. */
export function byLabel({ board }, values) {
  return Object.fromEntries(board.cells.map((cell) => [board.label(cell), values[cell]]));
}

/** The corners of a tile with even measures, worked out from the box that it is drawn in. */
export function outlineOf(x, y, header) {
  const { tilewidth, tileheight, hexsidelength: side, staggeraxis, staggerindex } = header;
  const isFlat = staggeraxis === 'x';
  const [line, place] = isFlat ? [x, y] : [y, x];
  const [long, short] = isFlat ? [tilewidth, tileheight] : [tileheight, tilewidth];
  const isShifted = Math.abs(line % 2) === (staggerindex === 'odd' ? 1 : 0);
  const tip = (long - side) / 2;
  const [left, top] = [line * (tip + side), place * short + (isShifted ? short / 2 : 0)];
  return [
    [left, top + short / 2],
    [left + tip, top],
    [left + tip + side, top],
    [left + long, top + short / 2],
    [left + tip + side, top + short],
    [left + tip, top + short],
  ].map(([a, b]) => (isFlat ? { x: a, y: b } : { x: b, y: a }));
}
