import { describeResult } from '../core/engine/ending.js';
import { capitalised, inWords } from '../core/english.js';
import { adopted } from '../core/ownership.js';
import type { Point } from '../core/plane.js';
import { counted } from '../core/previews.js';
import { NAMES, unitName, zoneName } from './game/naming.js';
import { PLAYERS, type Player } from './model/names.js';
import type { Site, Unit, Zone } from './model/pieces.js';
import type { ObjectiveZonesView } from './model/play.js';
import { COLOURS, counter } from '../render/counter.js';
import { at, element, picture, type Attributes, type Content } from '../render/svg.js';

/* The chapter's zone displays, one under another, between the two sides' troops outside. */

const SIDE_COLOURS = { attacker: COLOURS.red, defender: COLOURS.blue };
const SYMBOLS = {
  infantry: 'infantry',
  cavalry: 'reconnaissance',
  artillery: 'artillery',
} as const;

const WIDTH = 880;
const CELL = { width: 42, height: 52 };
const HEADING = 20;
const GAP = 8;

/** A box of counters under a heading. */
interface Tray {
  readonly heading: string;
  readonly units: readonly Unit[];
  readonly attributes: Attributes;
  readonly owner?: Player;
}

const text = (words: string, place: Point, style: Attributes = {}) =>
  element('text', { ...place, 'font-size': 11, 'text-anchor': 'start', ...style }, words);

function piece(unit: Unit, place: Point, turn: number): Content {
  const { id, player, arm, grade, castings, fullCastings, sections, charging, readyOn } = unit;
  const notes = [
    `${capitalised(unitName(unit))} is ${grade}, and has ${castings} of its ${counted(fullCastings, 'casting')}.`,
    ...(sections > 0 ? [`It has ${counted(sections, 'firing section')}.`] : []),
    ...(charging === null ? [] : [`It is charging ${zoneName(charging)}.`]),
    ...(readyOn > turn ? [`It is ready on turn ${readyOn}.`] : []),
  ];
  const mark = charging === null ? (readyOn > turn ? ` (${readyOn})` : '') : ' ➤';
  const badge = element('text', { y: 28, 'font-size': 9 }, id + mark);
  return counter(
    {
      id,
      title: notes.join(' '),
      colour: SIDE_COLOURS[player],
      symbol: SYMBOLS[arm],
      factors: String(castings),
      badge,
    },
    place,
  );
}

/** Draws trays side by side, and says how high they are. */
function row(
  trays: readonly Tray[],
  y: number,
  turn: number,
): { height: number; content: Content } {
  const width = (WIDTH + GAP) / trays.length - GAP;
  const across = Math.max(1, Math.floor((width - 4) / CELL.width));
  const height =
    HEADING +
    CELL.height * Math.max(1, ...trays.map(({ units }) => Math.ceil(units.length / across)));
  const content = trays.map(({ heading, units, attributes, owner }, index) =>
    element(
      'g',
      { ...attributes, transform: at({ x: index * (width + GAP), y }) },
      element('rect', {
        width,
        height,
        rx: 4,
        fill: owner ? SIDE_COLOURS[owner] : '#888',
        'fill-opacity': 0.1,
        stroke: '#777',
      }),
      text(heading, { x: 6, y: 13 }),
      units.map((unit, place) =>
        piece(
          unit,
          {
            x: 24 + (place % across) * CELL.width,
            y: HEADING + 17 + Math.floor(place / across) * CELL.height,
          },
          turn,
        ),
      ),
    ),
  );
  return { height, content };
}

/** A zone's combat sectors while it is fought over, and else its garrison; and then what is in transit. */
function displayOf(
  { units, pending, viewer }: ObjectiveZonesView,
  { id, holder, control }: Zone,
): Tray[][] {
  const allocation = pending.find((frame) => frame.kind === 'allocation' && frame.zone === id);
  const picks =
    allocation?.kind === 'allocation'
      ? PLAYERS.flatMap((side) => (side === viewer ? allocation.picks[side] : []))
      : [];
  const present = units.filter(({ zone }) => zone === id);
  const waiting = (place: string) =>
    present.filter((unit) => unit.place === place && unit.sector === null);
  const sectors = control.map((owner, index): Tray => {
    const planned = picks.filter(({ sector }) => sector === index + 1).map(({ unit }) => unit);
    const heading = `Sector ${index + 1}${planned.length > 0 ? `: ${planned.join(' ')}` : ''}`;
    return {
      heading,
      units: present.filter(({ sector }) => sector === index + 1),
      attributes: { 'data-sector': index + 1, 'data-cell': allocation && index + 1 },
      owner,
    };
  });
  const quarters: Tray[] = [
    {
      heading: 'Garrison',
      units: waiting('garrison'),
      attributes: { 'data-place': 'garrison' },
      owner: holder,
    },
    {
      heading: 'In transit',
      units: waiting('in-transit'),
      attributes: { 'data-place': 'in-transit' },
    },
  ];
  const isFoughtOver = allocation !== undefined || present.some(({ sector }) => sector !== null);
  const lines = Array.from({ length: Math.ceil(sectors.length / 6) }, (_, line) =>
    sectors.slice(6 * line, 6 * line + 6),
  );
  return isFoughtOver ? [...lines, quarters] : [quarters];
}

function titleOf(site: Site, { holder }: Zone): string {
  const notes = [`class ${site.class}`, `capacity ${site.capacity}`, `held by the ${holder}`];
  if (site.adjoins.length > 0) notes.push(`next to ${site.adjoins.join(', ')}`);
  return `${site.id}${site.objective ? ' ★' : ''}: ${notes.join('; ')}`;
}

/**
 * A view of Objective Zones as an SVG picture. Each unit has its id in `data-piece`, each zone its id
 * in `data-cell`, and within that each combat sector its number in `data-sector`. The sectors that are
 * being allocated are cells too, and so is the viewer's own `outside`.
 */
export function renderObjectiveZones(given: ObjectiveZonesView): string {
  const view = adopted(given);
  const { rules, zones, units, turn, phase, result } = view;
  let y = 0;
  const draw = (trays: readonly Tray[]) => {
    const { height, content } = row(trays, y, turn);
    y += height + GAP;
    return content;
  };
  const outside = (owner: Player) => {
    const troops = units.filter(({ player, place }) => player === owner && place === 'outside');
    return draw([
      {
        heading: `The ${owner}, outside`,
        units: troops,
        attributes: {
          'data-outside': owner,
          'data-cell': owner === view.viewer ? 'outside' : undefined,
        },
        owner,
      },
    ]);
  };
  const top = outside('defender');
  const displays = zones.map((zone, index) => {
    const site = rules.sites[index];
    const title = text(
      site ? titleOf(site, zone) : zone.id,
      { x: 0, y: y + 14 },
      { 'font-size': 13, 'font-weight': 'bold' },
    );
    const start = y;
    y += HEADING;
    const trays = displayOf(view, zone).map(draw);
    const backdrop = element('rect', {
      x: -3,
      y: start - 2,
      width: WIDTH + 6,
      height: y - start - 3,
      rx: 6,
      fill: '#f7f4ea',
    });
    return element('g', { 'data-cell': zone.id }, backdrop, title, trays);
  });
  y += GAP;
  const bottom = outside('attacker');
  const caption = `Objective Zones. Turn ${turn} of ${rules.turnLimit}${result ? `. ${describeResult(result, NAMES)}` : `: ${inWords(phase)}.`}`;
  return picture(
    caption,
    [
      { x: 0, y: 0 },
      { x: WIDTH, y: y - GAP },
    ],
    top,
    displays,
    bottom,
  );
}
