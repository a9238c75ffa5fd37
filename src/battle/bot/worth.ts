import { total } from '../../bots/scoring.js';
import { cachedByIdentity, memoized } from '../../core/cache.js';
import { troopTypesOf } from '../armies.js';
import { abilitiesOf, longestMove, type Abilities } from '../board.js';
import type { UnitType } from '../model/names.js';
import type { BattleRules } from '../model/tables.js';
import type { Weights } from './weights.js';

/** What the types of a card are worth. The mean type is worth 1, whatever the scale of the card. */
export interface Worths {
  /** The mean strength of a type. */
  readonly strength: number;
  /** Its strength, as a share of that. */
  punch(type: UnitType): number;
  /** What a unit can do in a fight, by its strength and speed, whatever its price. */
  might(type: UnitType): number;
  /** What it is to lose one: its might, and under Victory points its price too. */
  worth(type: UnitType): number;
}

/** How much of its fighting a unit does on the ground that suits it best. The rest is in the clear. */
const ON_BEST_GROUND = 0.35;

/** More speed than this adds little. */
const FAST = 4;

/** The share of a unit's worth that is its price, when the game is for points. */
const PRICE = 0.6;

function strengthOf({ strength }: Abilities): number {
  const best = Math.max(0, ...Object.values(strength));
  return ON_BEST_GROUND * best + (1 - ON_BEST_GROUND) * (strength.clear ?? 0);
}

/** The hexes that a unit has over one that walks. Those of a strategic move count for a third. */
function speedOf(abilities: Abilities): number {
  return Math.min(FAST, (2 * abilities.move + longestMove(abilities)) / 3) - 1;
}

function findWorths(rules: BattleRules, { body, speed }: Weights): Worths {
  const rows = troopTypesOf(rules).map((type) => abilitiesOf(rules.card, type));
  const meanOf = (figure: (row: Abilities) => number) => total(rows, figure) / rows.length || 1;
  const strength = meanOf(strengthOf);
  const mightOf = (row: Abilities) =>
    (body + strengthOf(row) / strength) * Math.max(0.2, 1 + speed * speedOf(row));
  const [meanMight, meanCost] = [meanOf(mightOf), meanOf(({ cost }) => cost)];
  const might = memoized((type: UnitType) => mightOf(abilitiesOf(rules.card, type)) / meanMight);
  const price = rules.optionalRules['victory-points'] ? PRICE : 0;
  const worth = memoized(
    (type: UnitType) =>
      (1 - price) * might(type) + (price * abilitiesOf(rules.card, type).cost) / meanCost,
  );
  const punch = memoized((type: UnitType) => strengthOf(abilitiesOf(rules.card, type)) / strength);
  return { strength, punch, might, worth };
}

const known = cachedByIdentity((rules: BattleRules) =>
  cachedByIdentity((weights: Weights) => findWorths(rules, weights)),
);

/** What the types of unit in a game are worth to a bot with some weights. */
export const worthsOf = (rules: BattleRules, weights: Weights): Worths => known(rules)(weights);
