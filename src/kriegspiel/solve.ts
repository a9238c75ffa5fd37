import * as c from '../core/codec/index.js';
import { matchName, unknownName } from '../core/codec/names.js';
import { orThrow, required } from '../core/errors.js';
import { entriesOf, tabulate } from '../core/json.js';
import { matchingColumn, oddsCodec, oddsColumn } from '../core/combat/odds-columns.js';
import { codesIn } from '../core/combat/result-tables.js';
import { fatesAfter, fatesOf, type Clash, type Fate } from './combat/results.js';
import { kriegspiel } from './ruleset.js';
import { DEFENCES } from './model/names.js';
import type { CombatRules } from './model/tables.js';
import { tableIn, tableTerm, withTable } from './odds.js';
import { question } from '../odds/question.js';
import { may, refuseQuestion, type Given } from '../odds/terms.js';
import { strategiesFor, type SolvedChoice } from '../odds/solution.js';

/** The factors of the weaker side, if only the odds are given. */
const USUAL_FACTORS = 4;

const worth = c.number(-1e6, 1e6);

const terms = {
  odds: may('The odds. Give these, or both attack and defence.', oddsCodec),
  attack: may(
    `The attacker's combat factors. By default the weaker side has ${USUAL_FACTORS}.`,
    c.integer(1),
  ),
  defence: may("The defender's combat factors.", c.integer(1)),
  table: tableTerm,
  step: may('What a step loss is worth, in factors.', c.number(0, 1e6), USUAL_FACTORS / 2),
  hex: may('What each hex of an advance or a retreat is worth, in factors.', worth, 0),
  'worth.*': may(
    "The attacker's gain from one result code, as in worth.DE=10.",
    c.record(c.text, worth),
  ),
};

type Battle = Given<typeof terms>;

function strengthsOf({ odds, attack, defence }: Battle): [attack: number, defence: number] {
  if (attack !== undefined && defence !== undefined) return [attack, defence];
  if (odds === undefined) {
    refuseQuestion('give the odds, as in odds=2:1, or both attack and defence.');
  }
  const [a = 1, d = 1] = odds.split(':').map(Number);
  if (attack !== undefined) return [attack, (attack * d) / a];
  if (defence !== undefined) return [(defence * a) / d, defence];
  return [(USUAL_FACTORS * a) / Math.min(a, d), (USUAL_FACTORS * d) / Math.min(a, d)];
}

/** §9.4 A cell's codes, with the advance and the retreat that Table 4 leaves to the tactics. */
function codesOf(combat: CombatRules, clash: Clash, factors: [number, number]): string[] {
  const { attacker, defender } = fatesAfter(combat, clash, factors);
  const stands = (fate: Fate, whole: number) => !fate.isEliminated && fate.factors < whole;
  const printed = codesIn(clash.result);
  const moves = [
    ...(attacker.advance && stands(attacker, factors[0]) ? [`AA${attacker.advance}`] : []),
    ...(defender.retreat && stands(defender, factors[1]) ? [`DR${defender.retreat}`] : []),
  ];
  return [...printed, ...moves.filter((code) => !printed.includes(code))];
}

/** The attacker's gain from one code, in factors. */
function usualWorth(code: string, attack: number, defence: number, { step, hex }: Battle): number {
  const loss = (fate: Fate, factors: number) =>
    (fate.isEliminated ? factors : Math.min(factors, fate.factors + fate.steps * step)) +
    hex * (fate.retreat - fate.advance);
  const { attacker, defender } = fatesOf(code, attack, defence);
  return loss(defender, defence) - loss(attacker, attack);
}

function changedWorths({ 'worth.*': changes = {} }: Battle, codes: readonly string[]) {
  const entries = entriesOf(changes).map(([typed, value]) => [
    matchName(typed, codes) ??
      refuseQuestion(`${unknownName('result', typed, [])} These odds have ${codes.join(', ')}.`),
    value,
  ]);
  return Object.fromEntries(entries) as Record<string, number>;
}

/** §9.3 The secret choice of tactics in one battle. */
export const tactics = question({
  about: 'The secret tactics of one battle.',
  example: 'odds=2:1 table=11',
  terms,
  answer(battle, options): SolvedChoice {
    const [attack, defence] = strengthsOf(battle);
    const state = orThrow(kriegspiel.setup(withTable(options, battle.table), 1));
    const { combat } = state.rules;
    const columns = Object.keys(combat.table);
    const odds = battle.odds
      ? matchingColumn(columns, battle.odds)
      : oddsColumn(columns, attack, defence);
    const rows = entriesOf(required(combat.table[odds]));
    const cells = rows.map(([offence, results]) =>
      DEFENCES.map((tactic) =>
        codesOf(combat, { result: results[tactic], offence, defence: tactic }, [attack, defence]),
      ),
    );
    const codes = [...new Set(cells.flat(2))].sort();
    const worths = {
      ...tabulate(codes, (code) => usualWorth(code, attack, defence, battle)),
      ...changedWorths(battle, codes),
    };
    const payoffs = cells.map((row) =>
      row.map((cell) => cell.reduce((sum, code) => sum + required(worths[code]), 0)),
    );
    const [a, d] = [attack, defence].map((factors) => Number(factors.toFixed(2)));
    return {
      situation: `${a} factors attack ${d}, in the ${odds} column of ${tableIn(state)}.`,
      payoff: {
        meaning:
          "The attacker's gain in combat factors: the sum of what a result's codes are worth. " +
          'A is the attacker and D the defender, E eliminated, S a step, R a retreat and A an advance.',
        worth: worths,
      },
      results: cells.map((row) => row.map((cell) => cell.join('/') || '-')),
      ...strategiesFor(payoffs, ['attacker', rows.map(([name]) => name)], ['defender', DEFENCES]),
      provenance: kriegspiel.provenance(state).filter(({ path }) => /combat\/|new-crt/.test(path)),
    };
  },
});
