import { oddsColumn } from '../../core/combat/odds-columns.js';
import { oddsOf, type Chance, type Throw } from '../../core/combat/odds.js';
import { tableRoll } from '../../core/combat/rolls.js';
import { required } from '../../core/errors.js';
import type { HexUnit } from './fields.js';
import type { HexLookups } from './lookups.js';
import type { HexsideEffects } from './tables.js';
import { idsOf } from './units.js';

/** One combat that may be fought. */
export interface Combat {
  readonly lookups: HexLookups;
  readonly player: string;
  readonly attackers: readonly HexUnit[];
  readonly defenders: readonly HexUnit[];
  readonly targets: readonly number[];
}

/** The preview of an attack, with the exact chance of each result. */
export type AttackPreview = {
  readonly kind: 'attack';
  readonly attackers: string[];
  readonly defenders: string[];
  readonly attack: number;
  readonly defence: number;
  /** Columns in the defender's favour, which `odds` has taken in. */
  readonly shift: number;
  readonly odds: string;
  readonly chances: Chance<string>[];
};

/** The sum of one printed figure of some units. */
export function strengthOf(
  lookups: HexLookups,
  units: readonly HexUnit[],
  figure: 'attack' | 'defence',
): number {
  return units.reduce((sum, unit) => sum + lookups.figures(unit)[figure], 0);
}

/** The attackers that are next to a defender. The others fire at range, and come to no harm. */
export function closeAttackers({ lookups, attackers, targets }: Combat): HexUnit[] {
  return attackers.filter(({ at }) =>
    targets.some((cell) => lookups.board.areAdjacent(lookups.cell(at), cell)),
  );
}

/** Of the multipliers, the best counts. Shifts add up. Hexsides help only as much as the easiest way in. */
function coverOf({ lookups, attackers }: Combat, cell: number): { times: number; shift: number } {
  const { board, ground } = lookups;
  const terrain = ground.terrain(cell);
  const ways = attackers
    .map(({ at }) => lookups.cell(at))
    .filter((from) => board.areAdjacent(from, cell))
    .map((from) => ground.across(from, cell));
  const least = (worth: (features: readonly HexsideEffects[]) => number) =>
    ways.length > 0 ? Math.min(...ways.map(worth)) : worth([]);

  return {
    times: least((features) => {
      const multipliers = [terrain, ...features].flatMap(({ defence }) => defence ?? []);
      return multipliers.length > 0 ? Math.max(...multipliers) : 1;
    }),
    shift: least((features) =>
      features.reduce((sum, { shift = 0 }) => sum + shift, terrain.shift ?? 0),
    ),
  };
}

/** The strengths of a combat, and its column of the table. */
export function assess(
  combat: Combat,
): Pick<AttackPreview, 'attack' | 'defence' | 'shift' | 'odds'> {
  const { lookups, attackers, defenders, targets } = combat;
  const { rules, state } = lookups;
  const usual = { attack: strengthOf(lookups, attackers, 'attack'), defence: 0, shift: -Infinity };
  for (const cell of targets) {
    const { times, shift } = coverOf(combat, cell);
    const here = defenders.filter(({ at }) => lookups.cell(at) === cell);
    usual.defence += times * strengthOf(lookups, here, 'defence');
    usual.shift = Math.max(usual.shift, shift);
  }

  const figure = (name: keyof typeof usual): number =>
    rules[name]?.(usual[name], { lookups, attackers, defenders }) ?? usual[name];
  const [attack, defence, shift] = [figure('attack'), figure('defence'), figure('shift')];
  const odds = oddsColumn(Object.keys(state.tables.combat.results), attack, defence, -shift);
  return { attack, defence, shift, odds };
}

/** The roll on a column. Fire at range alone has nothing to lose, and nothing to exchange. */
export function rollOf(combat: Combat, odds: string): Throw<string> {
  const column = required(combat.lookups.state.tables.combat.results[odds]);
  const isClose = closeAttackers(combat).length > 0;
  const results = column.map((result) => (isClose || result.startsWith('D') ? result : '--'));
  return tableRoll({ player: combat.player, purpose: 'combat' }, results);
}

export function previewOf(combat: Combat): AttackPreview {
  const figures = assess(combat);
  return {
    kind: 'attack',
    attackers: idsOf(combat.attackers),
    defenders: idsOf(combat.defenders),
    ...figures,
    chances: oddsOf(rollOf(combat, figures.odds)),
  };
}
