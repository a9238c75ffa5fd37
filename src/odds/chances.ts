import { inWords } from '../core/english.js';
import type { Provenance } from '../core/ruleset.js';

/** One thing that can happen, with its exact probability. */
export interface Chance {
  readonly result: string;
  readonly probability: number;
}

/** The odds of a combat. */
export interface CombatOdds {
  /** The dice and modifiers behind the odds, as sentences. */
  readonly working: readonly string[];
  /** All that can come of it. The probabilities add up to 1. */
  readonly results: readonly Chance[];
  /** The same throw seen in other ways, such as by one side's casualties. Each adds up to 1 too. */
  readonly details?: Readonly<Record<string, readonly Chance[]>>;
  readonly provenance?: readonly Provenance[];
}

/** Adds up the cases that have the same name, and leaves out what cannot happen. */
export function chancesBy<Case extends { readonly probability: number }>(
  cases: readonly Case[],
  nameOf: (one: Case) => string | number,
): Chance[] {
  const totals = new Map<string | number, number>();
  for (const one of cases.filter(({ probability }) => probability > 0)) {
    totals.set(nameOf(one), (totals.get(nameOf(one)) ?? 0) + one.probability);
  }
  // Numbers come in rising order, and words with the most likely first.
  return [...totals]
    .sort(([a, p], [b, q]) => (typeof a === 'number' && typeof b === 'number' ? a - b : q - p))
    .map(([name, probability]) => ({ result: String(name), probability }));
}

/** Some named chances in their order, and a name for whatever is left. */
export function chancesOf(named: Readonly<Record<string, number>>, otherwise: string): Chance[] {
  const rest = Object.values(named).reduce((left, probability) => left - probability, 1);
  return Object.entries({ ...named, [otherwise]: rest < 1e-12 ? 0 : rest })
    .filter(([, probability]) => probability > 0)
    .map(([result, probability]) => ({ result, probability }));
}

/** The parts of a sum that count, such as `value 3, charge 1`. */
export function itemised(parts: Readonly<Record<string, number>>): string {
  const items = Object.entries(parts).filter(([, amount]) => amount !== 0);
  return items.map(([name, amount]) => `${inWords(name)} ${amount}`).join(', ') || 'nothing';
}
