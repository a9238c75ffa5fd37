import type { Dice } from '../../core/dice/dice.js';
import { rankOf, type DieSize } from '../../core/dice/ladder.js';
import { required } from '../../core/errors.js';
import { entriesOf } from '../../core/json.js';
import type { Grade, Leadership, Player, Quality } from '../model/names.js';
import type { TroopType } from '../model/period.js';
import { LEADERSHIP_DICE, type Charts, type FieldOfBattleRules } from '../model/rules.js';

type Chart<Result extends string> = Readonly<Partial<Record<Result, number>>>;

/** Throws a D20 on a chart. `faceFor` changes the face, and gives `null` where it decides nothing. */
function rollOn<Result extends string>(
  dice: Dice,
  thrower: { player: Player; purpose: string },
  chart: Chart<Result>,
  faceFor: (face: number) => number | null = (face) => face,
): Result | null {
  const results = entriesOf<Result, number>(chart).sort(([, a], [, b]) => a - b);
  const index = dice.pool([{ sides: 20, ...thrower }], (face) => {
    const counted = faceFor(face);
    return counted === null ? -1 : results.findIndex(([, highest]) => counted <= highest);
  });
  return results[index]?.[0] ?? null;
}

/** §2.11 Rolls a unit's Combat Die. */
export function rateUnit(
  dice: Dice,
  tables: Pick<FieldOfBattleRules, 'ratings' | 'weapons'>,
  type: Pick<TroopType, 'rating' | 'ratingModifier'>,
  unit: { player: Player; quality: Quality; weapon: string | null },
): DieSize {
  const chart = required(tables.ratings[type.rating], 'the row of ratings')[unit.quality];
  const weapon = unit.weapon === null ? undefined : tables.weapons[unit.weapon];
  const modifier = (type.ratingModifier ?? 0) + (weapon?.ratingModifier ?? 0);
  const thrower = { player: unit.player, purpose: 'unit-rating' };
  return required(
    rollOn(dice, thrower, chart, (face) => Math.max(1, Math.min(face + modifier, 20))),
  );
}

/** §2.3 Rolls an officer's Leadership Die. A 1 or 2 decides nothing. */
export function rateOfficer(dice: Dice, charts: Charts, player: Player, quality: Leadership) {
  const thrower = { player, purpose: 'officer-rating' };
  return rollOn(dice, thrower, charts.leadership[quality], (face) => (face <= 2 ? null : face));
}

/** The nearest of the dice that the tables give officers. */
export function tabledDie(die: DieSize): (typeof LEADERSHIP_DICE)[number] {
  return LEADERSHIP_DICE.find((tabled) => rankOf(tabled) >= rankOf(die)) ?? 'D12+1';
}

/** §2.42 */
export function gradeDeck(dice: Dice, charts: Charts, player: Player, commander: DieSize): Grade {
  const chart = charts.deckGrades[tabledDie(commander)];
  return required(rollOn(dice, { player, purpose: 'deck-grade' }, chart));
}

/** §2.51 The Army Morale Points of so many units, for a face of the D12. */
export function moralePointsFor(charts: Charts, units: number, face: number): number {
  return Math.floor((units * required(charts.moralePercent[face - 1]) + 50) / 100);
}
