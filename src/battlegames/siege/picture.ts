import { describeResult } from '../../core/engine/ending.js';
import { capitalised, inWords } from '../../core/english.js';
import { adopted } from '../../core/ownership.js';
import { COLOURS, counter } from '../../render/counter.js';
import { fillOf, markOf } from '../../render/ground.js';
import { SIDE, squarePainter, type SquarePainter } from '../../render/square-map.js';
import { at, element, picture, type Content } from '../../render/svg.js';
import { castleOf, type Castle } from './board/castle.js';
import type { Terrain } from './board/signs.js';
import { cellOf } from './men.js';
import type { SiegeView } from './model/view.js';
import { NAMES, titleOf, WEAPON_NAMES } from './naming.js';

const FILLS: Readonly<Record<Terrain, string>> = {
  field: '#d5e3b5',
  entrance: '#f0b9a8',
  moat: fillOf('sea'),
  tower: '#d9b980',
  ladder: '#ead7a4',
  ram: '#c99f6b',
  catapult: '#e8c66a',
  wall: '#b4b2ae',
  gate: '#a59280',
  bailey: fillOf('clear'),
  'inner-bailey': '#f5e2b8',
  donjon: '#a9a2c4',
};

const UNNAMED: readonly Terrain[] = ['field', 'wall', 'bailey', 'inner-bailey'];
const WEAPON_COLOURS = { 'greek-fire': '#e8590c', 'boiling-oil': '#e0b000', rocks: '#55524d' };
const TURNS = { north: 0, east: 90, south: 180, west: 270 };
const HALF = SIDE / 2;

function squares(view: SiegeView, castle: Castle, painter: SquarePainter): Content {
  return castle.grid.cells.map((cell) => {
    const { terrain, isWall, value } = castle.square(cell);
    if (terrain === 'moat') return painter.square(cell, FILLS.moat, markOf('sea'));
    const name = castle.engineAt(cell)?.id ?? (UNNAMED.includes(terrain) ? null : terrain);
    const isBreached = view.breaches.includes(castle.grid.label(cell));
    return painter.square(cell, FILLS[terrain], [
      isBreached
        ? element('path', {
            d: 'M-26 22l14-18l8 10l10-24l8 12l12-16',
            fill: 'none',
            stroke: COLOURS.red,
            'stroke-width': 3,
          })
        : null,
      name && element('text', { y: HALF - 2, 'font-size': 8, fill: '#333' }, inWords(name)),
      isWall
        ? element(
            'text',
            { x: HALF - 6, y: 11 - HALF, 'font-size': 12, 'font-weight': 'bold' },
            `${value}`,
          )
        : null,
    ]);
  });
}

/** An engine is printed on the board, so its piece is a clear cover over its squares. */
function engines(view: SiegeView, castle: Castle, painter: SquarePainter): Content {
  const cover = {
    x: -HALF,
    y: -HALF,
    width: SIDE,
    height: SIDE,
    fill: '#fff',
    'fill-opacity': 0,
    stroke: '#5b3a12',
  };
  return castle.engines.map(({ id, cells }) =>
    element(
      'g',
      { 'data-piece': id },
      element(
        'title',
        {},
        `${capitalised(inWords(id))}: ${view.manned.includes(id) ? 'manned' : `needs a crew of ${cells.length}`}`,
      ),
      cells.map((cell) => element('rect', { ...cover, transform: at(painter.centre(cell)) })),
    ),
  );
}

/** A ladder lies across the side between the two levels that it joins. */
function ladders(_view: SiegeView, castle: Castle, painter: SquarePainter): Content {
  return castle.inside.map((cell) => {
    const { ladder } = castle.square(cell);
    if (!ladder) return null;
    return element('path', {
      d: 'M-6-40v24M6-40v24M-6-36h12M-6-28h12M-6-20h12',
      transform: `${at(painter.centre(cell))} rotate(${TURNS[ladder]})`,
      stroke: '#5b3a12',
      'stroke-width': 2,
    });
  });
}

/** §6 A matchstick lies on each square of an engine that has been fully manned. */
function matchsticks(view: SiegeView, castle: Castle, painter: SquarePainter): Content {
  const manned = castle.engines.filter(({ id }) => view.manned.includes(id));
  return manned.map(({ id, cells }) =>
    element(
      'g',
      { 'data-manned': id },
      cells.map((cell) =>
        element(
          'g',
          { transform: at(painter.centre(cell)) },
          element('path', { d: 'M23-16v34', stroke: '#fff', 'stroke-width': 3 }),
          element('circle', { cx: 23, cy: -18, r: 3, fill: '#222' }),
        ),
      ),
    ),
  );
}

/** A weapon piece is a disc that shows around the man who stands on it. */
function weapons(view: SiegeView, _castle: Castle, painter: SquarePainter): Content {
  return view.weapons.map(({ weapon, at: square }) =>
    element(
      'g',
      { 'data-weapon': weapon, transform: at(painter.centre(cellOf(view, square))) },
      element('title', {}, `${capitalised(WEAPON_NAMES[weapon])} in ${square}`),
      element('circle', { cy: 2, r: 23, fill: WEAPON_COLOURS[weapon], stroke: '#111' }),
      element('text', { y: 5, 'font-size': 8, fill: '#fff' }, inWords(weapon)),
    ),
  );
}

function men(view: SiegeView, _castle: Castle, painter: SquarePainter): Content {
  return view.units.map(({ id, player, type, at: square }) => {
    const [colour, leader] = player === 'attacker' ? [COLOURS.red, 'dA'] : [COLOURS.blue, 'dF'];
    const title = `${capitalised(titleOf({ player, type }))} in ${square}`;
    const factors = type === 'leader' ? leader : 'K';
    return counter(
      { id, title, colour, symbol: null, factors },
      painter.centre(cellOf(view, square)),
    );
  });
}

function caption({ result, phase, toMove, daysLeft, reserve }: SiegeView): string {
  if (result) return `Siege! ${describeResult(result, NAMES)}`;
  const toEnter = reserve.filter(({ player }) => player === 'attacker').length;
  return `Siege! Days left: ${daysLeft}. Men to enter: ${toEnter}. The ${toMove}'s ${phase} phase.`;
}

/**
 * A view of Siege! as an SVG picture. Each square is a group with its label in `data-cell`, and each
 * man and engine one with its id in `data-piece`. Weapon pieces have `data-weapon`.
 */
export function renderSiege(given: SiegeView): string {
  const view = adopted(given);
  const castle = castleOf(view.rules);
  const painter = squarePainter(castle.grid);
  const layers = [squares, engines, ladders, matchsticks, weapons, men];
  return picture(
    caption(view),
    painter.extent(),
    layers.map((draw) => draw(view, castle, painter)),
  );
}
