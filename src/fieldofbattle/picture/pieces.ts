import { required } from '../../core/errors.js';
import { directionOf } from '../geometry/bearings.js';
import { boxAround, boxOf, liesOn, overlaps, pointOf, type Box } from '../geometry/boxes.js';
import { along, type Point } from '../geometry/points.js';
import type { Arm, Formation } from '../model/names.js';
import type { Officer, Unit } from '../model/pieces.js';
import type { FieldOfBattleView } from '../model/state.js';
import { COLOURS } from '../../render/counter.js';
import { at, element, points, segment, type Content, type Markup } from '../../render/svg.js';
import { namesIn } from '../words/names.js';
import { inPixels, lettering } from './terrain.js';
import { officerTitle, unitTitle } from './titles.js';

const ORIGIN = { x: 0, y: 0 };
const PALE = { red: '#e3aaa5', blue: '#a5bde0' };
/** Solid tints, since a mark or the ground would show through a sheer fill and change a side's colour. */
const LIGHT = { red: '#cb6c66', blue: '#6288bd' };
const OPEN_ORDER: readonly Formation[] = ['skirmish', 'dismounted'];
const ALL_ROUND: readonly Formation[] = ['square', 'hedgehog'];
const STAR = 'M0-9L2.2-3H8.6L3.4 1L5.3 7.3L0 3.6L-5.3 7.3L-3.4 1L-8.6-3H-2.2z';
const FLAG = 'M-3 6V-6L6-2.5L-2 1V6z';

/** The discs that show a unit's state. */
export const MARKERS = {
  lost: { sign: '−1', meaning: 'integrity lost', fill: '#222', ink: '#fff' },
  disordered: { sign: 'D', meaning: 'disordered', fill: '#ffd24a', ink: '#111' },
  maneuver: { sign: 'M', meaning: 'maneuver disorder', fill: '#ffd24a', ink: '#111' },
  routed: { sign: 'R', meaning: 'routed', fill: '#e8590c', ink: '#fff' },
  fired: { sign: 'F', meaning: 'fire marker', fill: '#fff', ink: '#111' },
  ammunition: { sign: 'A', meaning: 'no ammunition', fill: '#ccc', ink: '#111' },
  charging: { sign: 'C', meaning: 'uncontrolled charge', fill: '#e9b8f0', ink: '#111' },
};

export function marker(kind: keyof typeof MARKERS, place: Point, sign?: string): Markup {
  const { fill, ink, sign: usual } = MARKERS[kind];
  return element(
    'g',
    { transform: at(place) },
    element('circle', { r: 7, fill, stroke: '#111' }),
    element('text', { y: 3, 'font-size': 8, 'font-weight': 'bold', fill: ink }, sign ?? usual),
  );
}

/** They lie in a row along the unit's rear. */
function markersOf(unit: Unit, perInch: number): Content {
  const lost = unit.fullIntegrity - unit.integrity;
  const shown: [keyof typeof MARKERS, string?][] = [];
  if (lost > 0) shown.push(['lost', `−${lost}`]);
  if (unit.status !== 'ordered') shown.push([unit.status]);
  if (unit.maneuverDisorder) shown.push(['maneuver']);
  if (unit.fireMarkers > 0) {
    shown.push(['fired', unit.fireMarkers > 1 ? `F${unit.fireMarkers}` : 'F']);
  }
  if (unit.outOfAmmunition) shown.push(['ammunition']);
  if (unit.charging) shown.push(['charging']);
  const box = boxOf(unit);
  return shown.map(([kind, sign], index) => {
    const aside = (15 * (index - (shown.length - 1) / 2)) / perInch;
    const place = inPixels(pointOf(box, -box.halfDepth - 3 / perInch, aside), perInch);
    return element('g', { 'data-marker': kind }, marker(kind, place, sign));
  });
}

/** As on a staff map: a cross for foot, one diagonal for horse, and a dot for guns. */
export function armSign(arm: Arm, width: number, height: number): Content {
  if (arm === 'artillery') return element('circle', { cy: 9 - height / 2, r: 4, fill: '#fff' });
  const diagonal = (side: number) =>
    segment(
      [
        { x: (-side * width) / 2, y: height / 2 },
        { x: (side * width) / 2, y: -height / 2 },
      ],
      { stroke: '#fff', 'stroke-width': 1.3, opacity: 0.8 },
    );
  return (arm === 'infantry' ? [1, -1] : [1]).map(diagonal);
}

/** A heavy edge with a point. A unit that faces all round has the heavy edge on every side. */
function front(unit: Unit, width: number, height: number): Markup {
  const [x, y] = [width / 2, height / 2];
  if (unit.town !== null || ALL_ROUND.includes(unit.formation)) {
    const inner = { x: 1.5 - x, y: 1.5 - y, width: Math.max(0, width - 3) };
    const edge = { fill: 'none', stroke: '#111', 'stroke-width': 3 };
    return element('rect', { ...inner, height: Math.max(0, height - 3), ...edge });
  }
  const across = [-x, -x, -5, 0, 5, x, x];
  const down = [3, 0, 0, -5, 0, 0, 3];
  const corners = across.map((left, index) => ({ x: left, y: (down[index] ?? 0) - y }));
  return element('polygon', { points: points(corners), fill: '#111' });
}

/** The id runs along the unit's longer side, the right way up, and shrinks to fit. */
function idOf(unit: Unit, width: number, height: number): Markup {
  const lengthwise = unit.facing + (height > 1.5 * width ? 90 : 0);
  const turn = ((lengthwise + 90) % 180) - 90;
  const size = Math.min(12, (1.3 * Math.max(width, height)) / Math.max(1, unit.id.length));
  return lettering(unit.id, ORIGIN, {
    transform: `rotate(${turn})`,
    'font-size': size,
    'font-weight': 'bold',
    fill: '#fff',
    stroke: COLOURS[unit.player],
    'stroke-width': 4,
  });
}

function body(view: FieldOfBattleView, unit: Unit, perInch: number): Markup {
  const { arm } = required(view.rules.sides[unit.player].troops[unit.type]);
  const [width, height] = [unit.width * perInch, unit.depth * perInch];
  const isOpen = OPEN_ORDER.includes(unit.formation);
  const shades = isOpen || unit.town !== null ? LIGHT : COLOURS;
  const isInRing = view.squares.some((square) => square.includes(unit.id));
  const rectangle = element('rect', {
    ...{ x: -width / 2, y: -height / 2, width, height },
    fill: (unit.status === 'routed' ? PALE : shades)[unit.player],
    stroke: isInRing ? '#ffd24a' : '#111',
    'stroke-width': isInRing ? 2.5 : undefined,
    'stroke-dasharray': isOpen ? '3 3' : undefined,
  });
  return element(
    'g',
    { 'data-piece': unit.id, transform: at(inPixels(boxOf(unit), perInch)) },
    element('title', {}, unitTitle(view, unit)),
    element(
      'g',
      { transform: `rotate(${unit.facing})` },
      rectangle,
      armSign(arm, width, height),
      front(unit, width, height),
    ),
    idOf(unit, width, height),
  );
}

function horseholders(
  view: FieldOfBattleView,
  { id, player, horses }: Unit,
  perInch: number,
): Content {
  if (!horses) return null;
  const shoe = { d: 'M-5 6C-11-10 11-10 5 6', fill: 'none', 'stroke-linecap': 'round' };
  return element(
    'g',
    { 'data-horses': id, transform: at(inPixels(horses, perInch)) },
    element('title', {}, `The horses of ${namesIn(view).piece(id)}`),
    element('path', { ...shoe, stroke: '#fff', 'stroke-width': 6 }),
    element('path', { ...shoe, stroke: COLOURS[player], 'stroke-width': 3 }),
  );
}

/** Where an officer's disc may go, in pixels from his place, from the nearest. */
const OFFSETS = [
  ORIGIN,
  ...[16, 28, 40].flatMap((pixels) =>
    [90, 270, 180, 0, 135, 225, 45, 315].map((bearing) =>
      along(ORIGIN, directionOf(bearing), pixels),
    ),
  ),
];

/** A commander has a star, and the officer of a group a pennant. A line ties the disc to his place. */
function officer(view: FieldOfBattleView, one: Officer, place: Point, offset: Point): Markup {
  const { id, player, isCommander } = one;
  const r = isCommander ? 12 : 9;
  const colour = COLOURS[player];
  return element(
    'g',
    { 'data-piece': id, transform: at(place) },
    element('title', {}, officerTitle(view, one)),
    segment([ORIGIN, offset], { stroke: '#111' }),
    element('circle', { r: 2, fill: '#fff', stroke: '#111' }),
    element(
      'g',
      { transform: at(offset) },
      element('circle', { r, fill: '#fff', stroke: colour, 'stroke-width': 2 }),
      element('path', { d: isCommander ? STAR : FLAG, fill: colour }),
      isCommander ? null : lettering(id, { x: 0, y: r + 6 }, { fill: colour, 'font-size': 9 }),
    ),
  );
}

/** Officers may stand on their troops, so each disc steps aside to where it hides nothing. */
function officers(view: FieldOfBattleView, perInch: number): Content {
  const taken = view.units.map(boxOf);
  return view.officers.map((one) => {
    const { at: place } = one;
    if (!place || one.lost) return null;
    const roomAt = ({ x, y }: Point) =>
      boxAround(along(place, { x, y: y + 4 }, 1 / perInch), 28 / perInch);
    const isClear = (room: Box) =>
      liesOn(room, view.rules.table) && !taken.some((box) => overlaps(room, box));
    const offset = OFFSETS.find((tried) => isClear(roomAt(tried))) ?? ORIGIN;
    taken.push(roomAt(offset));
    return officer(view, one, inPixels(place, perInch), offset);
  });
}

/** All that stands on the table. Markers lie over every unit, so that no neighbour hides them. */
export function drawPieces(view: FieldOfBattleView, perInch: number): Content {
  const { units } = view;
  return [
    units.map((unit) => body(view, unit, perInch)),
    units.map((unit) => horseholders(view, unit, perInch)),
    officers(view, perInch),
    units.map((unit) => element('g', { 'data-markers': unit.id }, markersOf(unit, perInch))),
  ];
}
