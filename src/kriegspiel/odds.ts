import * as c from '../core/codec/index.js';
import { overlayOptions } from '../core/codec/patch.js';
import { matchingColumn, oddsCodec } from '../core/combat/odds-columns.js';
import { oddsOf } from '../core/combat/odds.js';
import { passChance } from '../core/combat/rolls.js';
import { orThrow } from '../core/errors.js';
import { chancesBy, chancesOf, type CombatOdds } from '../odds/chances.js';
import { question } from '../odds/question.js';
import { may, needs, refuseQuestion } from '../odds/terms.js';
import { fatesAfter } from './combat/results.js';
import { offence } from './model/names.js';
import type { KriegspielState } from './model/state.js';
import { termsOf } from './optional/hooks.js';
import { rollsAt, solitaireCombat, under } from './optional/solitaire-combat.js';
import { kriegspiel } from './ruleset.js';
import type { KriegspielOptions } from './setup/options.js';

export const tableTerm = may(
  'Table 4, or Table 11 of the rule new-crt. By default the one in force.',
  c.refine(c.integer(4, 11), (table) => (table === 4 || table === 11 ? null : 'expected 4 or 11.')),
);

export const tableIn = ({ rules }: KriegspielState): string =>
  `Table ${rules.optionalRules['new-crt'] ? 11 : 4}`;

/** The options with one of the two combat tables in force. */
export function withTable(
  options: KriegspielOptions,
  table: number | undefined,
): KriegspielOptions {
  const isNew = Boolean(options.optionalRules?.['new-crt']);
  if (table === undefined || isNew === (table === 11)) return options;
  // Each table has its own rule of step losses, and other rules need one of the two.
  return overlayOptions(options, {
    optionalRules: { 'new-crt': !isNew, 'step-loss-by-factors': isNew },
  });
}

/** §28 */
export const battle = question({
  about:
    'A battle under solitaire-combat, where dice pick the tactics. For secret tactics, use solve.',
  example: 'odds=2:1 tactic=blitzkrieg',
  terms: {
    odds: needs('The odds.', oddsCodec),
    tactic: may("The attacker's tactic. By default a die picks that too.", offence),
    table: tableTerm,
  },
  answer(terms, given): CombatOdds {
    const options = withTable(given, terms.table);
    const rule = options.optionalRules?.['solitaire-combat'] || true;
    const state = orThrow(
      kriegspiel.setup(overlayOptions(options, { optionalRules: { 'solitaire-combat': rule } }), 1),
    );
    const { combat, optionalRules } = state.rules;
    const odds = matchingColumn(Object.keys(combat.table), terms.odds);
    const rolls = rollsAt(termsOf(state, solitaireCombat), odds, state.toMove);
    const [attack = 1, defence = 1] = odds.split(':').map(Number);
    const pairs = oddsOf(
      (dice) => [terms.tactic ?? rolls.offence(dice), rolls.defence(dice)] as const,
    );
    const throws = pairs.map(({ result: [tactic, reply], probability }) => {
      const row =
        under(combat.table, odds)[tactic] ?? refuseQuestion(`it is not open at ${odds}.`, 'tactic');
      const clash = { result: row[reply], offence: tactic, defence: reply };
      const { defender } = fatesAfter(combat, clash, [attack, defence]);
      const retreat = defender.isEliminated ? 0 : defender.retreat;
      return { tactic, reply, cell: clash.result, retreat, probability };
    });
    const surrenders = chancesOf({ Surrenders: passChance(rolls.surrender) }, 'Fights');
    return {
      working: [
        `Table 13 picks the tactics, for the ${odds} column of ${tableIn(state)}.`,
        'A is the attacker and D the defender, E eliminated, S a step, R a retreat and A an advance.',
        'The results are those of the table. A unit that has to retreat and cannot is eliminated too.',
      ],
      results: chancesBy(throws, ({ cell }) => (cell === '-' ? 'No losses' : cell)),
      details: {
        "The attacker's tactic": chancesBy(throws, ({ tactic }) => tactic),
        "The defender's tactic": chancesBy(throws, ({ reply }) => reply),
        'Hexes that the defender can be made to retreat': chancesBy(
          throws,
          ({ retreat }) => retreat,
        ),
        ...(optionalRules['prisoners-of-war'] && {
          'A defender who is first asked to surrender': surrenders,
        }),
      },
      provenance: kriegspiel.provenance(state).filter(({ path }) => /combat\/|new-crt/.test(path)),
    };
  },
});
