import { equilibriumOf } from '../../bots/matrix/equilibrium.js';
import { best, total } from '../../bots/scoring.js';
import { required } from '../../core/errors.js';
import { entriesInOrder } from '../../core/key-order.js';
import { fatesAfter, fatesOf, type Fates } from '../combat/results.js';
import { DEFENCES, OFFENCES, type Defence, type Offence } from '../model/names.js';
import type { CombatRules } from '../model/tables.js';
import { lossOf, worthOfUnits, type Band } from './bands.js';

/** A battle whose odds are known. */
export interface Clash {
  readonly attackers: Band;
  readonly defenders: Band;
  readonly column: string;
  /** What it is worth to drive the defenders from where they stand. */
  readonly stake: number;
  /** The worth of each side's units that a result leaves with no way out. */
  trapped(fates: Fates): readonly [attackers: number, defenders: number];
}

/** What each hex is worth of an advance, and of a retreat that the attacker steers. */
const GROUND = { advance: 0.15, retreat: 0.05 };

function gainOf(clash: Clash, fates: Fates, unit: number): number {
  const { attacker, defender } = fates;
  const [attackers, defenders] = [clash.attackers.members, clash.defenders.members];
  const [stranded, cutOff] = clash.trapped(fates);
  const lost = Math.min(
    worthOfUnits(attackers, unit),
    lossOf(attackers, attacker, unit) + stranded,
  );
  const won = Math.min(worthOfUnits(defenders, unit), lossOf(defenders, defender, unit) + cutOff);
  const stake = defender.isEliminated || defender.retreat > 0 ? clash.stake : 0;
  const advance = attacker.isEliminated ? 0 : attacker.advance;
  const retreat = defender.isEliminated || cutOff > 0 ? 0 : defender.retreat;
  return won - lost + stake + GROUND.advance * advance + GROUND.retreat * retreat;
}

/** The results of each of the attacker's tactics against each of the defender's. */
function resultsOf(combat: CombatRules, clash: Clash): { offences: Offence[]; fates: Fates[][] } {
  const rows = entriesInOrder(required(combat.table[clash.column]), OFFENCES);
  const factors = [clash.attackers.cf, clash.defenders.cf] as const;
  const fates = rows.map(([offence, results]) =>
    DEFENCES.map((defence) =>
      fatesAfter(combat, { result: results[defence], offence, defence }, factors),
    ),
  );
  return { offences: rows.map(([offence]) => offence), fates };
}

/** The attacker's gain for each of its tactics against each of the defender's. */
export function payoffsOf(
  combat: CombatRules,
  clash: Clash,
  unit: number,
): { offences: Offence[]; payoffs: number[][] } {
  const { offences, fates } = resultsOf(combat, clash);
  return { offences, payoffs: fates.map((row) => row.map((cell) => gainOf(clash, cell, unit))) };
}

/** What is to be expected of a battle, when both sides choose their tactics well. */
export interface Forecast {
  /** What it gains the attacker on average. */
  readonly worth: number;
  /** The probability that the defenders are eliminated, and that they get away by a retreat. */
  readonly killed: number;
  readonly driven: number;
  /** The probability that the attackers are all eliminated, and that they lose anything at all. */
  readonly wiped: number;
  readonly bled: number;
}

/** §28 The dice that stand in for the defender. */
export interface Automaton {
  readonly defences: readonly Defence[];
  /** The probability of a surrender. */
  readonly surrender: number;
}

/** How often each side takes each of its tactics. Against a die, the attacker takes the best reply. */
function mixesOf(payoffs: readonly (readonly number[])[], automaton?: Automaton) {
  if (!automaton) return equilibriumOf(payoffs);
  const { defences } = automaton;
  const columns = DEFENCES.map(
    (tactic) => total(defences, (face) => Number(face === tactic)) / defences.length,
  );
  const reply = best(payoffs, (row) =>
    total(row.keys(), (at) => (row[at] ?? 0) * (columns[at] ?? 0)),
  );
  return { rows: payoffs.map((row) => Number(row === reply)), columns };
}

export function forecastOf(
  combat: CombatRules,
  clash: Clash,
  unit: number,
  automaton?: Automaton,
): Forecast {
  const { fates } = resultsOf(combat, clash);
  const payoffs = fates.map((row) => row.map((cell) => gainOf(clash, cell, unit)));
  const { rows, columns } = mixesOf(payoffs, automaton);
  const surrender = automaton?.surrender ?? 0;
  const outcomes = fates.flatMap((row, offence) =>
    row.map((fates, defence) => {
      return { fates, chance: (1 - surrender) * (rows[offence] ?? 0) * (columns[defence] ?? 0) };
    }),
  );
  outcomes.push({ fates: fatesOf('DE', 0, 0), chance: surrender });

  const mean = (figure: (fates: Fates) => number | boolean) =>
    total(outcomes, ({ fates, chance }) => (chance > 0 ? chance * Number(figure(fates)) : 0));
  const isKilled = (fates: Fates) => fates.defender.isEliminated || clash.trapped(fates)[1] > 0;
  return {
    worth: mean((fates) => gainOf(clash, fates, unit)),
    killed: mean(isKilled),
    driven: mean((fates) => !isKilled(fates) && fates.defender.retreat > 0),
    wiped: mean(({ attacker }) => attacker.isEliminated),
    bled: mean(({ attacker }) => attacker.isEliminated || attacker.factors > 0),
  };
}
