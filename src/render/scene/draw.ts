import { isRight } from 'fp-ts/lib/Either.js';
import { describeResult } from '../../core/engine/ending.js';
import { listed } from '../../core/english.js';
import type { BaseView, Ruleset } from '../../core/ruleset.js';
import type { Scene } from '../../core/scene.js';
import type { Point } from '../../hex/pixels.js';
import { fillOf } from '../ground.js';
import { element, picture, points, segment } from '../svg.js';
import { drawKey, swatch, type KeyEntry } from './key.js';
import { layoutOf, type Layout } from './layout.js';
import { playerColours, strokeOf, terrainLooks, wordsOf } from './looks.js';
import { drawCells, drawHexsides, drawMarks, penOf, star } from './map.js';
import { drawStack, stacksIn } from './pieces.js';

/** What a scene does not say of its picture. */
export interface PictureSettings {
  /** The line above the map. */
  readonly caption?: string;
  /** Every player, so that each keeps a colour while another has no piece in the scene. */
  readonly players?: readonly string[];
}

const distinct = (words: readonly string[]): string[] => [...new Set(words)].sort();

function cornersOfTable({ table }: Scene, { project }: Layout): Point[] {
  if (!table) return [];
  const { width, depth } = table;
  const corners = [
    { x: 0, y: 0 },
    { x: width, y: 0 },
    { x: width, y: depth },
    { x: 0, y: depth },
  ];
  return corners.map(project);
}

/** The edges of a box that holds some centres with a margin, and that is wide enough for a caption. */
function boxAround(centres: readonly Point[], margin: number, caption: string) {
  const [first = { x: 0, y: 0 }] = centres;
  const edge = (pick: (a: number, b: number) => number, axis: keyof Point): number =>
    centres.reduce((most, centre) => pick(most, centre[axis]), first[axis]);
  const [west, east] = [edge(Math.min, 'x'), edge(Math.max, 'x')];
  // Room for the longest usual caption keeps a small board still from turn to turn.
  const width = Math.max(east - west + 2 * margin, 8 * Math.max(caption.length, 70));
  return {
    left: (west + east - width) / 2,
    width,
    top: edge(Math.min, 'y') - margin,
    bottom: edge(Math.max, 'y') + margin,
  };
}

/**
 * A scene as an SVG picture, with a key. Cells whose places form a grid are drawn as hexes or squares, and any
 * others as discs. Each has its id in `data-cell`, and each piece on the board has its id in `data-piece`.
 */
export function renderScene(scene: Scene, settings: PictureSettings = {}): string {
  const { caption = '', players = [] } = settings;
  const { cells, pieces, hexsides = [] } = scene;
  const layout = layoutOf(scene);
  const stacks = stacksIn(pieces, layout);
  const table = cornersOfTable(scene, layout);

  const owners = distinct([
    ...pieces.flatMap(({ player }) => player ?? []),
    ...cells.flatMap(({ holder }) => holder ?? []),
  ]);
  const colours = playerColours([...new Set([...players, ...owners])]);
  const grounds = terrainLooks(distinct(cells.map(({ terrain }) => terrain)));
  const dash = [
    { x: -6, y: 0 },
    { x: 6, y: 0 },
  ] as const;
  const entries = [
    ...Array.from(colours, ([player, colour]): KeyEntry => [swatch(colour), player]),
    ...Array.from(grounds, ([terrain, { fill }]): KeyEntry => [swatch(fill), wordsOf(terrain)]),
    ...distinct(hexsides.map(({ feature }) => feature)).map((feature): KeyEntry => [
      segment(dash, penOf(strokeOf(feature))),
      wordsOf(feature),
    ]),
  ];
  const marks = distinct(cells.flatMap(({ mark }) => mark?.split(':')[0] || []));
  const meaning = marks.length > 1 ? 'marked: point at it to see why' : marks[0];
  if (meaning) entries.push([star({ x: 0, y: 0 }), meaning]);

  const centres = [...layout.centres.values(), ...stacks.map(({ centre }) => centre), ...table];
  const { left, top, width, bottom } = boxAround(centres, layout.reach, caption);
  const key = drawKey(entries, { x: left, y: bottom }, width);
  return picture(
    caption,
    [{ x: left + width, y: top }, key.foot],
    scene.table ? element('polygon', { points: points(table), fill: fillOf('clear') }) : null,
    drawCells(scene, layout, grounds),
    element('g', { 'pointer-events': 'none' }, drawHexsides(scene, layout)),
    stacks.map((stack) => drawStack(stack, layout.room, colours)),
    element('g', { 'pointer-events': 'none' }, drawMarks(scene, layout, colours)),
    key.markup,
  );
}

function captionOf(title: string, { turn, phase, toAct, result }: BaseView): string {
  if (result) return `${title}. ${describeResult(result)}`;
  const actors = toAct.length > 0 ? `, ${listed(toAct)} to act` : '';
  return `${title}. Turn ${turn}: ${wordsOf(phase)}${actors}.`;
}

/** A view does not list the players, so they are taken from the game's first scenario. */
function usualPlayers(ruleset: Ruleset): readonly string[] {
  const [scenario] = Object.values(ruleset.scenarios);
  const start = ruleset.setup(scenario?.options ?? {}, 0);
  return isRight(start) ? ruleset.players(start.right) : [];
}

/** The `render` of a game that has only a scene. */
export function defaultPicture(ruleset: Ruleset, sceneOf: (view: BaseView) => Scene) {
  let players: readonly string[] | undefined;
  return (view: BaseView): string => {
    players ??= usualPlayers(ruleset);
    return renderScene(sceneOf(view), { caption: captionOf(ruleset.title, view), players });
  };
}
