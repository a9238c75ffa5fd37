import { describeResult } from '../../core/engine/ending.js';
import { capitalised, inWords } from '../../core/english.js';
import { required } from '../../core/errors.js';
import { adopted } from '../../core/ownership.js';
import type { Point } from '../../core/plane.js';
import { counted } from '../../core/previews.js';
import { COLOURS } from '../../render/counter.js';
import { at, element, picture, segment, type Content } from '../../render/svg.js';
import { PLAYERS } from '../model/names.js';
import { renderFieldOfBattle } from '../picture/picture.js';
import { drawTerrain, inPixels, lettering } from '../picture/terrain.js';
import { everySquare, squaresOf, zoneOf, type Grid } from './battlefields/squares.js';
import type { Engagement } from './model/pieces.js';
import type { SeasonOfBattleView } from './model/state.js';
import { pixelsPerInch } from './scene.js';
import { areasOf, spotsOf } from './setup/map.js';
import { areaName } from './words/names.js';

const MAP = { width: 960, height: 340, margin: 50 };
const FILLS = { open: '#f3edc6', moderate: '#c5dba4', dense: '#8bb578' };

/** Where each area is drawn. */
function placesOf({ rules: { map } }: SeasonOfBattleView): Map<string, Point> {
  const spots = [...spotsOf(map)];
  const fitted = (axis: keyof Point, size: number, value: number) => {
    const [least, most] = [Math.min, Math.max].map((pick) =>
      pick(...spots.map(([, spot]) => spot[axis])),
    ) as [number, number];
    return most === least ? size / 2 : ((value - least) / (most - least)) * size;
  };
  return new Map(
    spots.map(([name, { x, y }]) => [
      name,
      { x: fitted('x', MAP.width, x), y: fitted('y', MAP.height, y) },
    ]),
  );
}

/** What a player sees on pointing at an area. */
function areaText({ rules, areas, front }: SeasonOfBattleView, name: string): string {
  const { owner, region, home } = required(rules.map[name]);
  const { density = null, victoryPoints = null } = areas[name] ?? {};
  const whose = owner ? `${capitalised(owner)}'s` : 'the';
  return [
    `${areaName(name)} is ${home ? `${whose} home area` : `in ${whose} ${region} region`}.`,
    density ? `Its terrain is ${density}.` : 'Its terrain is not yet known.',
    ...(victoryPoints === null ? [] : [`It is worth ${counted(victoryPoints, 'Victory Point')}.`]),
    ...(name === front ? ['The armies are here.'] : []),
  ].join(' ');
}

function drawMap(view: SeasonOfBattleView): Content {
  const places = placesOf(view);
  const placeOf = (name: string) => places.get(name) ?? { x: 0, y: 0 };
  const areas = areasOf(view.rules.map);
  const links = areas.map(([name, area]) =>
    area.links
      .filter((other) => name < other)
      .map((other) =>
        segment([placeOf(name), placeOf(other)], { stroke: '#8a7a5a', 'stroke-width': 2 }),
      ),
  );
  const discs = areas.map(([name, { owner, region, home }]) => {
    const { density = null, victoryPoints = null } = view.areas[name] ?? {};
    const rim = {
      stroke: owner ? COLOURS[owner] : '#555',
      'stroke-width': home ? 6 : { centre: 2, border: 1.5, middle: 2.5, home: 4 }[region],
    };
    return element(
      'g',
      { 'data-cell': name, transform: at(placeOf(name)) },
      element('title', {}, areaText(view, name)),
      name === view.front
        ? element('circle', { 'data-front': name, r: 29, fill: '#f6c233', stroke: '#111' })
        : null,
      element('circle', { r: 20, fill: density ? FILLS[density] : '#fff', ...rim }),
      element(
        'text',
        { y: 6, 'font-size': 16, 'font-weight': 'bold' },
        String(victoryPoints ?? '?'),
      ),
      lettering(inWords(name), { x: 0, y: 37 }, { 'font-size': 11 }),
    );
  });
  const key = Object.entries(FILLS).map(([name, fill], index) =>
    element(
      'g',
      { transform: at({ x: MAP.width / 2 + (index - 1.3) * 90, y: MAP.height + 30 }) },
      element('circle', { r: 7, fill, stroke: '#555' }),
      lettering(name, { x: 11, y: 0 }, { 'text-anchor': 'start' }),
    ),
  );
  return [links, discs, key];
}

/** §11.6 The table to lay out, with each side's squares and the entry that the viewer knows. */
function drawEngagement(grid: Grid, engagement: Engagement): Content {
  const perInch = pixelsPerInch(grid);
  const side = grid.deploymentSquare * perInch;
  const squares = everySquare(grid).map((label) => {
    const owner =
      engagement.south &&
      PLAYERS.find((player) => squaresOf(grid, engagement, player).includes(label));
    const fill = owner ? COLOURS[owner] : 'none';
    return element(
      'g',
      { 'data-cell': label, transform: at(inPixels(zoneOf(grid, label), perInch)) },
      element('rect', {
        width: side,
        height: side,
        fill,
        'pointer-events': 'all',
        'fill-opacity': 0.16,
        stroke: '#555',
        'stroke-dasharray': '2 4',
      }),
      lettering(label, { x: 12, y: 10 }),
    );
  });
  const entries = PLAYERS.map((player) => {
    const { at: entry, command } = engagement.sides[player].offBoard ?? {};
    if (!entry) return null;
    const transform = at(inPixels(entry, perInch));
    return element('path', {
      'data-arrival': command,
      transform,
      d: 'M0-9L9 0L0 9L-9 0z',
      fill: COLOURS[player],
      stroke: '#fff',
    });
  });
  return [
    drawTerrain({ table: grid.table, terrain: engagement.terrain, perInch }),
    squares,
    entries,
  ];
}

/**
 * A view of Season of Battle as an SVG picture: the map, with each area's name in `data-cell`; then
 * the chosen battlefield, with each square's label in `data-cell`; and then any battle that is played.
 */
export function renderSeasonOfBattle(given: SeasonOfBattleView): string {
  const view = adopted(given);
  const { rules, battle, engagement, result, season, year, weather, nations, front } = view;
  if (battle) return renderFieldOfBattle(battle);
  const morale = PLAYERS.map(
    (player) => `${player} ${nations[player].nationalMorale ?? 'not rolled'}`,
  ).join(', ');
  const date = `Season of Battle. ${capitalised(season)} of year ${year}`;
  if (engagement?.battlefield) {
    const corner = inPixels({ x: rules.table.width, y: rules.table.depth }, pixelsPerInch(rules));
    const caption = `${date}: battlefield ${engagement.battlefield} in ${inWords(front)}, where ${engagement.attacker} attacks.`;
    return picture(
      caption,
      [
        { x: -4, y: -4 },
        { x: corner.x + 4, y: corner.y + 4 },
      ],
      drawEngagement(rules, engagement),
    );
  }
  const extent = [
    { x: -MAP.margin, y: -MAP.margin / 2 - 10 },
    { x: MAP.width + MAP.margin, y: MAP.height + MAP.margin },
  ];
  const news = result ? `. ${describeResult(result)}` : `, in ${weather} weather.`;
  return picture(`${date}${news} National Morale: ${morale}.`, extent, drawMap(view));
}
