import { describeResult } from '../../core/engine/ending.js';
import { capitalised, inWords } from '../../core/english.js';
import { entriesOf } from '../../core/json.js';
import { adopted } from '../../core/ownership.js';
import { PLAYERS } from '../model/names.js';
import type { FieldOfBattleView } from '../model/state.js';
import { battleScale } from '../scene.js';
import { COLOURS } from '../../render/counter.js';
import { at, element, picture, segment, type Content } from '../../render/svg.js';
import { namesIn } from '../words/names.js';
import { armSign, drawPieces, marker, MARKERS } from './pieces.js';
import { drawTerrain, inPixels, lettering } from './terrain.js';

/** The room around the table for its rulers, and below it for the key, in pixels. */
const BORDER = 24;
const KEY = { width: 980, height: 24 };

/** The inches between the marks of a ruler: the least of these that leaves room for the figures. */
const STEPS = [1, 3, 6, 12];

function rulers({ rules: { table } }: FieldOfBattleView, perInch: number): Content {
  const step = STEPS.find((inches) => inches * perInch >= 60) ?? 24;
  const marks = (length: number) =>
    Array.from({ length: Math.floor(length / step) + 1 }, (_, index) => index * step);
  const mark = (inches: number, x: number, y: number) => {
    const place = (out: number) => ({
      x: x * inches * perInch - y * out,
      y: y * inches * perInch - x * out,
    });
    return [
      segment([place(0), place(5)], { stroke: '#333' }),
      lettering(`${inches}″`, place(x ? 12 : 17)),
    ];
  };
  return [
    marks(table.width).map((inches) => mark(inches, 1, 0)),
    marks(table.depth).map((inches) => mark(inches, 0, 1)),
  ];
}

function isDeploying({ pending, offTable, officers }: FieldOfBattleView): boolean {
  const isDue = (command: string) => officers.some(({ id, arrival }) => id === command && !arrival);
  return (
    pending.some(({ kind }) => kind === 'deployment') &&
    offTable.some(({ fate, command }) => fate === 'reserve' && isDue(command))
  );
}

function zones({ rules }: FieldOfBattleView, perInch: number): Content {
  return PLAYERS.map((player) =>
    rules.sides[player].zones.map((zone) =>
      element('rect', {
        'data-deployment': player,
        ...inPixels(zone, perInch),
        width: zone.width * perInch,
        height: zone.depth * perInch,
        fill: COLOURS[player],
        'fill-opacity': 0.12,
        stroke: COLOURS[player],
        'stroke-dasharray': '8 5',
      }),
    ),
  );
}

/** §1.5 Where a group will come on, if the viewer knows. */
function arrivals(view: FieldOfBattleView, perInch: number): Content {
  return view.officers.map(({ id, player, arrival }) => {
    if (!arrival?.at || arrival.arrived) return null;
    return element(
      'g',
      { 'data-arrival': id, transform: at(inPixels(arrival.at, perInch)) },
      element('title', {}, `${namesIn(view).group(id)} will arrive here.`),
      element('path', { d: 'M0-9L9 0L0 9L-9 0z', fill: COLOURS[player], stroke: '#fff' }),
      lettering(id, { x: 0, y: 16 }, { fill: COLOURS[player], 'font-size': 9 }),
    );
  });
}

/** The signs of the three arms and the markers, in a row about the origin. */
function key(): Content {
  const arms = (['infantry', 'cavalry', 'artillery'] as const).map((arm) => ({
    words: arm,
    sign: [
      element('rect', { x: -11, y: -9, width: 22, height: 18, fill: '#666' }),
      armSign(arm, 22, 18),
    ],
  }));
  const markers = entriesOf(MARKERS).map(([kind, { meaning }]) => ({
    words: meaning,
    sign: marker(kind, { x: 2, y: 0 }),
  }));
  let x = 12 - KEY.width / 2;
  return [...arms, ...markers].map(({ words, sign }) => {
    const transform = at({ x, y: 0 });
    x += 36 + 5.4 * words.length;
    const label = lettering(words, { x: 15, y: 0 }, { 'text-anchor': 'start' });
    return element('g', { transform }, sign, label);
  });
}

function caption(view: FieldOfBattleView): string {
  const { result, phase, turn, card, moralePoints, pending } = view;
  const morale = PLAYERS.map((player) => `${player} ${moralePoints[player] ?? 'unknown'}`).join(
    ', ',
  );
  if (result) return `Turn ${turn}. ${describeResult(result)} Morale: ${morale}.`;
  if (phase === 'preparation') return isDeploying(view) ? 'Deployment.' : 'Before the battle.';
  const active = pending.filter((frame) => frame.kind === 'cards').at(-1);
  const initiative = active ? `: ${active.player}'s initiative` : '';
  const turned = card ? ` Card: ${capitalised(inWords(card))}.` : '';
  return `Turn ${turn}${initiative}.${turned} Morale: ${morale}.`;
}

/**
 * A view of Field of Battle as an SVG picture. Each unit and officer is a group with its id in
 * `data-piece`, and each feature of the terrain one with its id in `data-cell`. A unit's markers
 * have its id in `data-markers`, and its horseholders in `data-horses`.
 */
export function renderFieldOfBattle(given: FieldOfBattleView): string {
  const view = adopted(given);
  const { table, terrain } = view.rules;
  const perInch = battleScale(view);
  const { x: width, y: height } = inPixels({ x: table.width, y: table.depth }, perInch);
  const reach = Math.max(width / 2 + BORDER, KEY.width / 2);
  const extent = [
    { x: width / 2 - reach, y: -BORDER },
    { x: width / 2 + reach, y: height + BORDER + KEY.height },
  ];
  return picture(
    `Field of Battle. ${caption(view)}`,
    extent,
    drawTerrain({ table, terrain, gaps: view.gaps, perInch }),
    rulers(view, perInch),
    isDeploying(view) ? zones(view, perInch) : null,
    arrivals(view, perInch),
    drawPieces(view, perInch),
    element('g', { transform: at({ x: width / 2, y: height + BORDER + KEY.height / 2 }) }, key()),
  );
}
