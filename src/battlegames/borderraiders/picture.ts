import { describeResult } from '../../core/engine/ending.js';
import { capitalised } from '../../core/english.js';
import { adopted } from '../../core/ownership.js';
import { COLOURS } from '../../render/counter.js';
import { fillOf, markOf, type GroundKind } from '../../render/ground.js';
import { SIDE, squarePainter, type SquarePainter } from '../../render/square-map.js';
import { at, element, picture, segment, type Content } from '../../render/svg.js';
import { boardOf, type Board } from './board.js';
import { PRIZES } from './model/names.js';
import type { Terrain } from './model/signs.js';
import type { BorderRaidersView as View } from './model/view.js';
import { animalName, manName, NAMES } from './naming.js';

const sketch = (d: string, fill = 'none'): Content =>
  element('path', { d, fill, stroke: '#000', 'stroke-opacity': 0.5 });

const lookOf = (kind: GroundKind) => [fillOf(kind), markOf(kind)] as const;

const KEEP = 'M-18 20v-32h8v6h6v-6h8v6h6v-6h8v32zM-4 20v-11h8v11';
const FENCE = 'M-22 18h44M-22 23h44M-16 14v12M0 14v12M16 14v12';

const LOOKS: Readonly<Record<Terrain, readonly [fill: string, mark: Content]>> = {
  open: lookOf('clear'),
  hill: lookOf('hills'),
  river: lookOf('sea'),
  forest: lookOf('woods'),
  swamp: lookOf('marsh'),
  town: lookOf('town'),
  bridge: [fillOf('sea'), sketch('M-28-10h56v20h-56zM-14-10v20M0-10v20M14-10v20', fillOf('road'))],
  ford: [fillOf('river'), sketch('M-22 0h8M-10 4h8M2 0h8M14 4h8')],
  field: ['#efd66f', sketch('M-20-10h40M-20-1h40M-20 8h40M-20 17h40')],
  village: ['#e8c9a6', sketch('M-19 16v-14l8-9l8 9v14zM3 16v-14l8-9l8 9v14z', '#fff')],
  flock: ['#dbe9b9', sketch(FENCE)],
  herd: ['#dbe9b9', sketch(FENCE)],
  castle: ['#c9d5ea', sketch(KEEP, '#a9b2c2')],
  'castle-grimmigen': ['#dcb4ac', sketch(KEEP, '#857b7a')],
};

const RUIN = element('path', { d: 'M-17-15l34 34m0-34l-34 34', stroke: '#222', 'stroke-width': 5 });
const INITIALS = { leader: 'L', knights: 'K', 'men-at-arms': 'M', archers: 'A' };

function spaces({ destroyed }: View, board: Board, painter: SquarePainter): Content {
  return board.grid.cells.map((cell) => {
    const terrain = board.terrainAt(cell);
    const [fill, mark] = LOOKS[terrain];
    const isWaste = terrain === 'open' && board.isGrimmigen(cell);
    const marker = destroyed.includes(board.grid.label(cell)) ? RUIN : null;
    return painter.square(cell, isWaste ? '#ead6cb' : fill, [mark, marker]);
  });
}

/** A line along each side that parts Grimmigen from Conrad's lands. */
function border({ grid, isGrimmigen }: Board, { centre }: SquarePainter): Content {
  return grid.cells.filter(isGrimmigen).map((cell) => {
    const abroad = grid.neighbours(cell).filter((next) => !isGrimmigen(next));
    return abroad.map((next) => {
      const [a, b] = [centre(cell), centre(next)];
      const end = (turn: number) => ({
        x: (a.x + b.x + turn * (a.y - b.y)) / 2,
        y: (a.y + b.y + turn * (a.x - b.x)) / 2,
      });
      return segment([end(1), end(-1)], { stroke: '#7a1d16', 'stroke-width': 4 });
    });
  });
}

interface Token {
  readonly id: string;
  readonly at: string;
  readonly title: string;
  readonly face: Content;
}

/** The number that tells like pieces apart, at the foot of a token. */
function numeral(number: number | null, fill: string): Content {
  return number === null ? null : element('text', { y: 10, 'font-size': 7, fill }, `${number}`);
}

function tokensOf(view: View): Token[] {
  const { units, animals, rules } = view;
  const lettering = (text: string, fill: string): Content =>
    element('text', { y: 3, 'font-size': 11, 'font-weight': 'bold', fill }, text);
  const men = units.map(({ id, player, type, at }) => {
    const fill = player === 'karl' ? COLOURS.red : COLOURS.blue;
    const { text, number } = manName(view, id);
    const { fightingValue, moves } = rules.armies[player][type];
    const face = [
      element('rect', { x: -11, y: -11, width: 22, height: 22, rx: 3, fill, stroke: '#111' }),
      lettering(`${INITIALS[type]}${fightingValue}`, '#fff'),
      numeral(number, '#fff'),
    ];
    const title = `${text} in ${at}: fighting value ${fightingValue}, moves ${moves}`;
    return { id, at, title, face };
  });
  const livestock = animals.map(({ id, type, at }) => {
    const [fill, ink, sign] = type === 'flock' ? ['#fff', '#111', 'S'] : ['#7b4a26', '#fff', 'H'];
    const { text, number } = animalName(view, id);
    return {
      id,
      at,
      title: `${capitalised(text)} in ${at}`,
      face: [
        element('circle', { r: 11, fill, stroke: '#111' }),
        lettering(sign, ink),
        numeral(number, ink),
      ],
    };
  });
  return [...livestock, ...men];
}

/** The pieces in a space lie side by side, shrunk until they all fit. */
function armies(view: View, { cellOf }: Board, { centre }: SquarePainter): Content {
  const tokens = tokensOf(view);
  return tokens.map((token) => {
    const together = tokens.filter((other) => other.at === token.at);
    const across = Math.ceil(Math.sqrt(together.length));
    const pitch = Math.min(24, (SIDE - 6) / across);
    const offset = (place: number): number => pitch * (place - (across - 1) / 2);
    const place = together.indexOf(token);
    const { x, y } = centre(cellOf(token.at));
    const spot = { x: x + offset(place % across), y: y + 3 + offset(Math.floor(place / across)) };
    const transform = `${at(spot)} scale(${(pitch / 24).toFixed(2)})`;
    const title = element('title', {}, token.title);
    return element('g', { 'data-piece': token.id, transform }, title, token.face);
  });
}

function captionOf({ result, turn, phase, toMove, plunder, rules }: View): string {
  const mover = capitalised(phase === 'deployment' ? 'conrad' : toMove);
  const standing = result ? describeResult(result, NAMES) : `Turn ${turn}: ${mover}'s ${phase}.`;
  const haul = PRIZES.map((prize) => `${plunder[prize]}/${rules.goal[prize]} ${prize}`);
  return `${standing} Plunder: ${haul.join(', ')}.`;
}

/** A game of Border Raiders as an SVG picture. Karl's men are red, and Conrad's blue. */
export function renderBorderRaiders(given: View): string {
  const view = adopted(given);
  const board = boardOf(view.rules);
  const painter = squarePainter(board.grid);
  return picture(
    captionOf(view),
    painter.extent(),
    spaces(view, board, painter),
    border(board, painter),
    armies(view, board, painter),
  );
}
