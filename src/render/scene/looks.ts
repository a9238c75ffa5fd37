/* What the usual words for players, terrain, hexsides and units look like. */

import { COLOURS } from '../counter.js';
import { fillOf, type GroundKind } from '../ground.js';
import type { NatoSymbol } from '../nato.js';

/** Each look with the beginnings of the words that ask for it. The first that fits is taken. */
type Glossary<Look> = readonly (readonly [Look, string])[];

/** A name in kebab, snake or camel case, as words in lower case. */
export function wordsOf(name: string): string {
  return name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[-_]/g, ' ')
    .toLowerCase();
}

function lookUp<Look>(glossary: Glossary<Look>, name: string): Look | undefined {
  const words = wordsOf(name);
  return glossary.find(([, stems]) => new RegExp(`\\b(${stems})`).test(words))?.[0];
}

/** All are dark enough for white lettering. */
const ARMIES: Glossary<string> = [
  [COLOURS.red, 'red\\b|brit|english|anglo|allie|soviet|roman'],
  [COLOURS.blue, 'blue|french|france|union|federal|nato'],
  ['#2f7040', 'green|russia|america'],
  ['#2b2b2b', 'black|prussia'],
  ['#b85c00', 'orange|dutch'],
  ['#6d3f9c', 'purple|violet'],
  ['#8f7500', 'yellow|gold|spa[ni]'],
  ['#5f666d', 'gr[ae]y|german|axis|confedera'],
  ['#6e4526', 'brown'],
  ['#8d8d84', 'white|austria'],
];

/** The hue of the nth of any number of things, each far from those before it. */
const hueOf = (index: number): number => (80 + 137 * index) % 360;

/** A colour for each player: the one that the name suggests if it is free, or else the next free one. */
export function playerColours(players: readonly string[]): Map<string, string> {
  const free = new Set(ARMIES.map(([colour]) => colour));
  const suggested = players.map((player) => {
    const colour = lookUp(ARMIES, player);
    return colour && free.delete(colour) ? colour : undefined;
  });
  const rest = free.values();
  return new Map(
    players.map((player, index) => [
      player,
      suggested[index] ?? rest.next().value ?? `hsl(${hueOf(index)}, 55%, 35%)`,
    ]),
  );
}

const TERRAIN: Glossary<GroundKind> = [
  ['woods', 'wood|forest|jungle|orchard|tree|grove|copse'],
  ['mountain', 'mountain|peak|cliff|alp|rock'],
  ['hills', 'hill|ridge|slope|height|highland|high ground|rough|broken'],
  ['town', 'town|city|cities|village|hamlet|farm\\b|farmhouse|ch[aâ]teau|building|house|urban'],
  ['town', 'fort|castle|keep|tower|wall|ruin|port|capital'],
  ['marsh', 'marsh|swamp|bog|fen\\b|mud'],
  ['sea', 'sea\\b|ocean|lake|water|pond'],
  ['river', 'river|stream|ford|moat|canal'],
  ['beach', 'beach|sand|desert|dune'],
  ['road', 'road|highway|track|trail|bridge'],
  ['ice', 'ice|snow|glacier'],
  ['clear', 'clear|open|plain|grass|meadow|flat|ground'],
];

/** How a terrain is drawn. */
export interface Ground {
  readonly fill: string;
  /** Whose mark it has. */
  readonly kind: GroundKind;
}

function darkened(colour: string, steps: number): string {
  const parts = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
  return `rgb(${parts.map((part) => Math.round((part * 8) / (8 + steps))).join(', ')})`;
}

/** A look for each terrain. Words that mean much the same get shades of one colour. */
export function terrainLooks(terrains: readonly string[]): Map<string, Ground> {
  const kinds = terrains.map((terrain) => lookUp(TERRAIN, terrain));
  return new Map(
    terrains.map((terrain, index) => {
      const kind = kinds[index];
      const alike = kinds.slice(0, index).filter((other) => other === kind).length;
      const fill = kind ? darkened(fillOf(kind), alike) : `hsl(${hueOf(alike)}, 40%, 80%)`;
      return [terrain, { fill, kind: kind ?? 'clear' }];
    }),
  );
}

/** How a hexside's feature is drawn. */
export interface Stroke {
  /** Along the border, from centre to centre, or just over the border. */
  readonly course: 'along' | 'across' | 'over';
  readonly colour: string;
  readonly width: number;
  readonly dashes?: string;
}

const FEATURES: Glossary<Stroke> = [
  [{ course: 'over', colour: '#5b4226', width: 11 }, 'bridge'],
  [{ course: 'over', colour: '#cfe6f5', width: 11 }, 'ford'],
  [{ course: 'across', colour: '#333', width: 3, dashes: '6 3' }, 'rail'],
  [{ course: 'across', colour: '#a67c48', width: 4 }, 'road|highway'],
  [{ course: 'across', colour: '#a67c48', width: 2.5, dashes: '4 3' }, 'trail|track|path'],
  [{ course: 'along', colour: '#58a6dc', width: 6 }, 'river|canal|water|lake|sea'],
  [{ course: 'along', colour: '#58a6dc', width: 3 }, 'stream|brook|creek'],
  [{ course: 'along', colour: '#3f7a3a', width: 4 }, 'hedge|bocage'],
  [{ course: 'along', colour: '#8a6230', width: 5, dashes: '2 3' }, 'ridge|crest|slope|cliff'],
];

/** A feature that is not known is drawn as a wall. */
export function strokeOf(feature: string): Stroke {
  return lookUp(FEATURES, feature) ?? { course: 'along', colour: '#4a4738', width: 4 };
}

const UNITS: Glossary<NatoSymbol> = [
  ['headquarters', 'headquarters|hq|leader|general|command(er)?\\b|officer|marshal'],
  ['mechanised-artillery', '(mechani[sz]ed|armou?red|self propelled) (artillery|gun)'],
  ['artillery', 'artillery|gun|cannon|batter(y|ies)|howitzer|mortar|catapult'],
  ['mechanised-infantry', 'mech|motori[sz]ed|panzer ?grenadier|armou?red infantry'],
  ['armoured', 'armou?r|tank|panzer'],
  ['reconnaissance', 'cavalry|horse|recon|scout|hussar|dragoon|cuirassier|lancer|knight|mounted'],
  ['airborne', 'airborne|para'],
  ['air-assault', 'air assault|air ?mobile'],
  ['amphibious', 'amphibious|marine'],
  ['mountaineer', 'mountain|alpine'],
  ['special-operations', 'special|commando|ranger'],
  ['supply', 'supply|logistic|depot|wagon|baggage'],
  ['infantry', 'infantry|foot|guard|grenadier|militia|rifle|musket|pike|spear|landwehr'],
  ['infantry', 'archer|bowm|crossbow|m[ae]n at arms|skirmish|legion|hoplite'],
];

/** The NATO symbol that a type's name suggests, if any. */
export function symbolOf(type: string): NatoSymbol | null {
  return lookUp(UNITS, type) ?? null;
}
