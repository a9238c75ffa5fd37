import { copyJson } from '../../../core/json.js';
import { snapped, type Point } from '../../geometry/points.js';
import type { Feature } from '../../model/terrain.js';
import { CROSSING_WIDTH, ROAD_WIDTH } from '../../table/board.js';
import type { SeasonOfBattleRules } from '../model/tables.js';
import { generateBattlefield } from './generator.js';
import { TABLE } from './squares.js';

/** The narrowest that a river, road or crossing is made. */
const NARROWEST = 0.5;

/** §11.12 The map is stretched over the table. Roads and crossings go by the scale of the troops who use them. */
function fitted(feature: Feature, { table, scale }: SeasonOfBattleRules): Feature {
  const [across, down] = [table.width / TABLE.width, table.depth / TABLE.depth];
  const place = ({ x, y }: Point) => ({ x: snapped(x * across), y: snapped(y * down) });
  const breadth = (inches: number) => ({ width: Math.max(NARROWEST, snapped(inches)) });
  const passage = (inches: number) => scale !== 1 && breadth(inches * scale);
  if ('outline' in feature) return { ...feature, outline: feature.outline.map(place) };
  if (feature.kind === 'town') {
    const { x: width, y: depth } = place({ x: feature.width, y: feature.depth });
    return { ...feature, at: place(feature.at), width, depth };
  }
  if ('at' in feature) return { ...feature, at: place(feature.at), ...passage(CROSSING_WIDTH) };
  const path = feature.path.map(place);
  return feature.kind === 'river'
    ? { ...feature, path, ...breadth(feature.width * Math.min(across, down, scale)) }
    : { ...feature, path, ...passage(ROAD_WIDTH) };
}

/** The terrain of a battlefield, on a campaign's table. */
export function layOut(rules: SeasonOfBattleRules, number: number): readonly Feature[] {
  const own = rules.battlefields[number];
  return own ? copyJson(own) : generateBattlefield(number).map((one) => fitted(one, rules));
}
