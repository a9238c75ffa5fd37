import { sidesOf } from '../core/dice/ladder.js';
import type { Scene, SceneCell, SceneField, ScenePiece } from '../core/scene.js';
import { middleOf, type Point } from './geometry/points.js';
import type { Officer, Troops, Unit } from './model/pieces.js';
import type { FieldOfBattleView } from './model/state.js';
import type { Feature } from './model/terrain.js';

const FIELDS: readonly SceneField[] = [
  { name: 'unit', kind: 'piece' },
  { name: 'officer', kind: 'piece' },
  { name: 'command', kind: 'piece' },
  { name: 'support', kind: 'piece' },
  { name: 'target', kind: 'piece' },
  { name: 'town', kind: 'cell' },
  { name: 'at', kind: 'point' },
  { name: 'to', kind: 'point' },
];

/** A change of facing or formation is no move, and nor is an officer's ride. */
const MOVES = ['move', 'advance', 'close', 'charge', 'move-square', 'enter-town', 'leave-town'];

/** At the usual scale. A smaller scale is drawn larger, so that units keep their size in the picture. */
const PIXELS_PER_INCH = 14;

/** The pixels to an inch of a view's table. */
export const battleScale = ({ rules }: FieldOfBattleView): number => PIXELS_PER_INCH / rules.scale;

function middleOfFeature(feature: Feature): Point {
  if ('at' in feature) return feature.at;
  return middleOf('outline' in feature ? feature.outline : feature.path);
}

/** An open table has no grid, so its cells are its pieces of terrain. */
export function cellOf(feature: Feature): SceneCell {
  return { id: feature.id, at: middleOfFeature(feature), terrain: feature.kind };
}

/** A die is given by its sides, and is left out until it is rated. */
function troopsPiece(troops: Troops): ScenePiece {
  const { id, player, type, integrity, fullIntegrity, combatDie, defenseDie } = troops;
  const figures = {
    integrity,
    fullIntegrity,
    defenseDie: sidesOf(defenseDie),
    ...(combatDie && { combatDie: sidesOf(combatDie) }),
  };
  return { id, player, type, at: null, figures };
}

function unitPiece(unit: Unit): ScenePiece {
  const piece = troopsPiece(unit);
  // Node 20 builds an object that begins with a spread many times as slowly.
  const figures = Object.assign({}, piece.figures, {
    facing: unit.facing,
    width: unit.width,
    depth: unit.depth,
    disordered: Number(unit.status === 'disordered'),
    routed: Number(unit.status === 'routed'),
    fireMarkers: unit.fireMarkers,
  });
  return { ...piece, at: unit.at, figures };
}

/** The post of an officer who has fallen may be filled again. */
function officerPiece({ id, player, isCommander, at, lost, die }: Officer): ScenePiece {
  return {
    id,
    player,
    type: isCommander ? 'commander' : 'officer',
    at: lost ? null : at,
    figures: { lost: Number(lost), ...(die && { leadershipDie: sidesOf(die) }) },
  };
}

/** The terrain, units and officers of a view, with places in inches. */
export function scene(view: FieldOfBattleView): Scene {
  const { rules, units, offTable, officers } = view;
  const reserves = offTable.filter(({ fate }) => fate === 'reserve');
  const fallen = [
    ...offTable.filter(({ fate }) => fate !== 'reserve'),
    ...officers.filter(({ lost }) => lost),
  ];
  return {
    cells: rules.terrain.map(cellOf),
    pieces: [...units.map(unitPiece), ...reserves.map(troopsPiece), ...officers.map(officerPiece)],
    lost: fallen.map(({ id }) => id),
    fields: FIELDS,
    moves: MOVES,
    attacks: ['fire', 'charge', 'melee'],
    table: {
      ...rules.table,
      picture: { origin: { x: 0, y: 0 }, scale: battleScale(view) },
      measured: ['advance', 'move', 'evade-officer'],
    },
  };
}
