import { entriesOf } from '../../core/json.js';
import { matchingColumn } from '../../core/odds.js';
import type { Random } from '../../core/random.js';
import { fatesOf, type Fate } from '../../kriegspiel/combat/results.js';
import { canRetreat } from '../../kriegspiel/combat/retreat.js';
import { battleIn, weigh } from '../../kriegspiel/combat/strength.js';
import type { KriegspielAction } from '../../kriegspiel/model/actions.js';
import type { Action, Survey } from '../../kriegspiel/model/game.js';
import { DEFENCES, type Offence } from '../../kriegspiel/model/names.js';
import type { Battle, Unit } from '../../kriegspiel/model/pieces.js';
import { isInForce, termsOf } from '../../kriegspiel/optional/hooks.js';
import { solitaireCombat } from '../../kriegspiel/optional/solitaire-combat.js';
import { sustainers } from '../../kriegspiel/optional/supply/logistic-units.js';
import { closeCf } from '../../kriegspiel/units.js';
import { bestMix, drawWeighted, fromOtherSide } from '../matrix-game.js';
import { best, ofType } from '../scoring.js';

/** What being driven out of a city is reckoned at, in combat factors. */
const CITY = 6;

/** About how many factors a side loses by its fate, counting units that could not retreat. */
function costOf(survey: Survey, units: readonly Unit[], fate: Fate, retreat: number): number {
  const factors = units.map((unit) => closeCf(survey.rules, unit));
  const total = factors.reduce((sum, cf) => sum + cf, 0);
  const least = Math.min(...factors);
  const isInCity = units.some(({ at }) => survey.ground.terrain[survey.cell(at)] === 'city');
  const isTrapped =
    retreat > 0 &&
    survey.once(`trapped ${units[0]?.id} ${retreat}`, () =>
      units.every((unit) => !canRetreat(survey, unit, retreat)),
    );
  if (fate.isEliminated || isTrapped) return total + (isInCity ? CITY : 0);
  const paid =
    fate.factors > 0 && !survey.rules.hasSteps ? Math.max(fate.factors, least) : fate.factors;
  return Math.min(total, paid + (fate.steps * least) / 2) + (retreat > 0 && isInCity ? CITY : 0);
}

/** The attacker's gain in factors for each of its tactics against each of the defender's. */
function payoffsOf(survey: Survey, battle: Battle) {
  const [attackers, defenders] = [
    survey.survivors(battle.attackers),
    survey.survivors(battle.defenders),
  ];
  const strength = (units: readonly Unit[]) =>
    units.reduce((sum, unit) => sum + closeCf(survey.rules, unit), 0);
  const rows = entriesOf(weigh(survey, battle).results);
  const payoffs = rows.map(([, results]) =>
    DEFENCES.map((defence) => {
      const { attacker, defender } = fatesOf(
        results[defence],
        strength(attackers),
        strength(defenders),
      );
      const retreat = defender.retreat || (survey.rules.combat.retreat[defence] ?? 0);
      return (
        costOf(survey, defenders, defender, retreat) -
        costOf(survey, attackers, attacker, attacker.retreat)
      );
    }),
  );
  return { offences: rows.map(([offence]) => offence), payoffs };
}

/** §28 The best reply to the die that defends. Where that is no better than the attacker's own die, it rolls. */
function againstTheDie(
  survey: Survey,
  actions: readonly KriegspielAction[],
): KriegspielAction | undefined {
  const battle = battleIn(survey);
  const { offences, payoffs } = payoffsOf(survey, battle);
  const { odds } = weigh(survey, battle);
  const tables = termsOf(survey, solitaireCombat);
  const facesOf = <Tactic>(table: Partial<Record<string, readonly Tactic[]>>) =>
    table[matchingColumn(Object.keys(table), odds)] ?? [];
  const gainOf = (offence: Offence): number =>
    facesOf(tables.defence).reduce(
      (sum, defence) =>
        sum + (payoffs[offences.indexOf(offence)]?.[DEFENCES.indexOf(defence)] ?? 0),
      0,
    );
  const least = Math.min(...facesOf(tables.offence).map(gainOf));
  const gainByChoice = ({ tactic }: Action<'choose-tactic'>) =>
    Math.max(...offences.filter((offence) => offence === tactic).map(gainOf));
  return best(ofType(actions, 'choose-tactic'), gainByChoice, least) ?? ofType(actions, 'roll')[0];
}

/** Plays the equilibrium of the battle's matrix, so that it cannot be outguessed. */
export function chooseTactic(
  survey: Survey,
  actions: readonly KriegspielAction[],
  random: Random,
): KriegspielAction | undefined {
  if (isInForce(survey, solitaireCombat)) return againstTheDie(survey, actions);
  const options = ofType(actions, 'choose-tactic');
  const { offences, payoffs } = payoffsOf(survey, battleIn(survey));
  const tactic =
    options[0]?.player === survey.state.toMove
      ? drawWeighted(offences, bestMix(payoffs).weights, random)
      : drawWeighted(DEFENCES, bestMix(fromOtherSide(payoffs)).weights, random);
  return options.find((action) => action.tactic === tactic);
}

/** The best odds first, with no more units than they need. */
export function chooseAttack(
  survey: Survey,
  actions: readonly KriegspielAction[],
): KriegspielAction | undefined {
  const strength = (units: readonly Unit[]) =>
    units.reduce((sum, unit) => sum + closeCf(survey.rules, unit), 0);
  return best(ofType(actions, 'attack'), ({ attackers, targets }) => {
    const defence = strength(targets.flatMap((hex) => survey.unitsAt(survey.cell(hex))));
    return (
      Math.min(3, Math.floor((2 * strength(survey.survivors(attackers))) / defence) / 2) -
      attackers.length / 100
    );
  });
}

/** The fewest air factors that change the odds column, if any do. */
export function chooseAir(
  survey: Survey,
  options: readonly Action<'air-support' | 'patrol'>[],
): KriegspielAction | undefined {
  const battle = battleIn(survey);
  const { odds } = weigh(survey, battle);
  return options.find(({ type, factors }) => {
    if (survey.rules.optionalRules['ground-support']) {
      return weigh(survey, { ...battle, shifts: 1 }).odds !== odds;
    }
    const airFactors = battle.airFactors + (type === 'patrol' ? -factors : factors);
    return weigh(survey, { ...battle, airFactors }).odds !== odds;
  });
}

/** §20.2 The logistic unit that can also sustain the most of the battles to come. */
export function chooseSupply(
  survey: Survey,
  options: readonly Action<'draw-supply'>[],
): KriegspielAction | undefined {
  const { toMove } = survey.state;
  const zone = survey.zoneAgainst(toMove);
  const served = survey
    .unitsOf(toMove)
    .filter(({ at, activity }) => activity !== 'spent' && zone[survey.cell(at)])
    .flatMap((unit) => sustainers(survey, unit));
  return best(options, ({ unit }) => served.filter(({ id }) => id === unit).length);
}

/** Prisoners may come back, so doomed defenders give up where they could hurt the attacker little. */
export function isHopeless(survey: Survey): boolean {
  const battle = battleIn(survey);
  const worth = survey
    .survivors(battle.defenders)
    .reduce((sum, unit) => sum + closeCf(survey.rules, unit), 0);
  return bestMix(payoffsOf(survey, battle).payoffs).value >= 0.8 * worth;
}
