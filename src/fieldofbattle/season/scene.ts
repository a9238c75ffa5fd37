import { sidesOf } from '../../core/dice/ladder.js';
import type { Scene, SceneCell, ScenePiece } from '../../core/scene.js';
import { cellOf, scene as battleScene } from '../scene.js';
import { centreOf } from '../setup/zones.js';
import { everySquare, zoneOf, type Grid } from './battlefields/squares.js';
import type { Leader, RosterUnit } from './model/pieces.js';
import type { SeasonOfBattleView } from './model/state.js';
import { spotsOf } from './setup/map.js';

const FIELDS: Scene['fields'] = [
  { name: 'unit', kind: 'piece' },
  { name: 'officer', kind: 'piece' },
  { name: 'officers', kind: 'piece' },
  { name: 'command', kind: 'piece' },
  { name: 'to', kind: 'cell' },
  { name: 'square', kind: 'cell' },
  { name: 'feature', kind: 'cell' },
  { name: 'at', kind: 'point' },
];

/** The longer side of a table's picture. */
const TABLE_PIXELS = 972;

export const pixelsPerInch = ({ table }: Grid): number =>
  TABLE_PIXELS / Math.max(table.width, table.depth);

/** A die is given by its sides. A rating that is secret, or not yet rolled, is left out. */
function unitPiece(unit: RosterUnit, at: string | null): ScenePiece {
  const { id, player, type, absent, combatDie, defenseDie, fullIntegrity } = unit;
  const figures = {
    absent: Number(absent),
    ...(fullIntegrity && { fullIntegrity }),
    ...(defenseDie && { defenseDie: sidesOf(defenseDie) }),
    ...(combatDie && { combatDie: sidesOf(combatDie) }),
  };
  return { id, player, type, at, figures };
}

function leaderPiece({ id, player, isCommander, die }: Leader, at: string | null): ScenePiece {
  const figures = { ...(die && { leadershipDie: sidesOf(die) }) };
  return { id, player, type: isCommander ? 'commander' : 'officer', at, figures };
}

const piecesOf = ({ units, leaders }: SeasonOfBattleView, at: string | null): ScenePiece[] => [
  ...units.map((unit) => unitPiece(unit, at)),
  ...leaders.map((leader) => leaderPiece(leader, at)),
];

/**
 * What the picture shows: the map, with both armies at the engagement marker; then the chosen
 * battlefield's squares and terrain, in inches; and then any battle that is played. Only a battle has losses.
 */
export function scene(view: SeasonOfBattleView): Scene {
  const { rules, battle, engagement, areas, front } = view;
  if (battle) return battleScene(battle);
  if (!engagement?.battlefield) {
    const cells = Array.from(spotsOf(rules.map), ([id, at]): SceneCell => ({
      id,
      at,
      terrain: areas[id]?.density ?? 'unknown',
      ...(rules.map[id]?.home && { mark: 'Home area' }),
    }));
    return {
      cells,
      pieces: piecesOf(view, front),
      lost: [],
      fields: FIELDS,
      moves: [],
      attacks: [],
    };
  }
  const squares = everySquare(rules).map((id): SceneCell => ({
    id,
    at: centreOf(zoneOf(rules, id)),
    terrain: 'square',
  }));
  const picture = { origin: { x: 0, y: 0 }, scale: pixelsPerInch(rules) };
  return {
    cells: [...squares, ...engagement.terrain.map(cellOf)],
    pieces: piecesOf(view, null),
    lost: [],
    fields: FIELDS,
    table: { ...rules.table, picture, measured: [] },
  };
}
