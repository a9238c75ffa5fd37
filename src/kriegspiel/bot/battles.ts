import { bestMix, drawWeighted, fromOtherSide } from '../../bots/matrix-game.js';
import { best, ofType, total } from '../../bots/scoring.js';
import { entriesInOrder } from '../../core/key-order.js';
import type { Random } from '../../core/random.js';
import { fatesOf, type Fate } from '../combat/results.js';
import { canRetreat } from '../combat/retreat.js';
import { attackersFor } from '../combat/sectors.js';
import { battleIn, weigh } from '../combat/strength.js';
import type { KriegspielAction } from '../model/actions.js';
import type { Action, Lookups } from '../model/game.js';
import { DEFENCES, OFFENCES, type Offence } from '../model/names.js';
import type { Battle, Unit } from '../model/pieces.js';
import { isInForce, termsOf } from '../optional/hooks.js';
import { solitaireCombat, under } from '../optional/solitaire-combat.js';
import { sustainers } from '../optional/supply/logistic-units.js';
import { closeCf, totalCloseCf } from '../units.js';
import { strengthAgainst } from './strengths.js';

/** What being driven out of a city is reckoned at, in combat factors. */
const CITY = 6;

/** About how many factors a side loses by its fate, counting units that could not retreat. */
function costOf(lookups: Lookups, units: readonly Unit[], fate: Fate, retreat: number): number {
  const factors = units.map((unit) => closeCf(lookups.rules, unit));
  const whole = totalCloseCf(lookups, units);
  const least = Math.min(...factors);
  const isInCity = units.some(({ at }) => lookups.board.terrain[lookups.cell(at)] === 'city');
  const isTrapped =
    retreat > 0 &&
    lookups.once(`trapped ${units[0]?.id} ${retreat}`, () =>
      units.every((unit) => !canRetreat(lookups, unit, retreat)),
    );
  if (fate.isEliminated || isTrapped) return whole + (isInCity ? CITY : 0);
  const paid =
    fate.factors > 0 && !lookups.rules.hasSteps ? Math.max(fate.factors, least) : fate.factors;
  return Math.min(whole, paid + (fate.steps * least) / 2) + (retreat > 0 && isInCity ? CITY : 0);
}

/** The attacker's gain in factors for each of its tactics against each of the defender's. */
function payoffsOf(lookups: Lookups, battle: Battle) {
  const attackers = lookups.survivors(battle.attackers);
  const defenders = lookups.survivors(battle.defenders);
  const factors = [totalCloseCf(lookups, attackers), totalCloseCf(lookups, defenders)] as const;
  const rows = entriesInOrder(weigh(lookups, battle).results, OFFENCES);
  const payoffs = rows.map(([, results]) =>
    DEFENCES.map((defence) => {
      const { attacker, defender } = fatesOf(results[defence], ...factors);
      const retreat = defender.retreat || (lookups.rules.combat.retreat[defence] ?? 0);
      return (
        costOf(lookups, defenders, defender, retreat) -
        costOf(lookups, attackers, attacker, attacker.retreat)
      );
    }),
  );
  return { offences: rows.map(([offence]) => offence), payoffs };
}

/** §28 The best reply to the die that defends. Where that is no better than the attacker's own die, it rolls. */
function againstTheDie(
  lookups: Lookups,
  actions: readonly KriegspielAction[],
): KriegspielAction | undefined {
  const battle = battleIn(lookups);
  const { offences, payoffs } = payoffsOf(lookups, battle);
  const { odds } = weigh(lookups, battle);
  const tables = termsOf(lookups, solitaireCombat);

  const gainOf = (offence: Offence): number =>
    total(
      under(tables.defence, odds),
      (defence) => payoffs[offences.indexOf(offence)]?.[DEFENCES.indexOf(defence)] ?? 0,
    );
  const least = Math.min(...under(tables.offence, odds).map(gainOf));
  const gainByChoice = ({ tactic }: Action<'choose-tactic'>) =>
    Math.max(...offences.filter((offence) => offence === tactic).map(gainOf));
  return best(ofType(actions, 'choose-tactic'), gainByChoice, least) ?? ofType(actions, 'roll')[0];
}

/** Plays the equilibrium of the battle's matrix, so that it cannot be outguessed. */
export function chooseTactic(
  lookups: Lookups,
  actions: readonly KriegspielAction[],
  random: Random,
): KriegspielAction | undefined {
  if (isInForce(lookups, solitaireCombat)) return againstTheDie(lookups, actions);
  const options = ofType(actions, 'choose-tactic');
  const { offences, payoffs } = payoffsOf(lookups, battleIn(lookups));
  const tactic =
    options[0]?.player === lookups.state.toMove
      ? drawWeighted(offences, bestMix(payoffs).weights, random)
      : drawWeighted(DEFENCES, bestMix(fromOtherSide(payoffs)).weights, random);
  return options.find((action) => action.tactic === tactic);
}

/** Better odds than these gain nothing. */
const BEST_ODDS = 3;

/** A battle's odds, to the half below. */
function oddsOf(
  lookups: Lookups,
  attackers: readonly string[],
  targets: readonly string[],
): number {
  const defenders = targets.flatMap((hex) => lookups.unitsAt(lookups.cell(hex)));
  const units = lookups.survivors(attackers);
  const attack = strengthAgainst(lookups, 'attack', units, defenders);
  const defence = strengthAgainst(lookups, 'defence', defenders, units);
  const ratio = defence > 0 ? attack / defence : BEST_ODDS;
  return Math.min(BEST_ODDS, Math.floor(2 * ratio) / 2);
}

/** The attackers of a large battle, if the strongest that are on offer join until the odds are the best. */
function massedAgainst(lookups: Lookups, target: string, picks: readonly Action<'commit'>[]) {
  const offered = picks.filter((pick) => pick.target === target).map(({ unit }) => unit);
  const strongestFirst = lookups
    .survivors(offered)
    .sort((a, b) => closeCf(lookups.rules, b) - closeCf(lookups.rules, a));
  const attackers = [...attackersFor(lookups, [lookups.cell(target)]).bound];
  for (const { id } of strongestFirst) {
    attackers.push(id);
    if (oddsOf(lookups, attackers, [target]) === BEST_ODDS) break;
  }
  return attackers;
}

const strongestOf = (lookups: Lookups, picks: readonly Action<'commit'>[]) =>
  best(picks, ({ unit }) => closeCf(lookups.rules, lookups.unit(unit)));

/** The best odds first, with no more units than they need. */
export function chooseAttack(
  lookups: Lookups,
  actions: readonly KriegspielAction[],
): KriegspielAction | undefined {
  const picks = ofType(actions, 'commit');
  const large = [...new Set(picks.map(({ target }) => target))].map((target) => ({
    attackers: massedAgainst(lookups, target, picks),
    targets: [target],
    action: strongestOf(
      lookups,
      picks.filter((pick) => pick.target === target),
    ),
  }));
  const battles = [...ofType(actions, 'attack').map((action) => ({ ...action, action })), ...large];
  return best(
    battles,
    ({ attackers, targets }) => oddsOf(lookups, attackers, targets) - attackers.length / 100,
  )?.action;
}

/** §26.2 The strongest units join a large battle until its odds are the best. */
export function chooseMassing(
  lookups: Lookups,
  actions: readonly KriegspielAction[],
): KriegspielAction | undefined {
  return (
    ofType(actions, 'attack').find(
      ({ attackers, targets }) => oddsOf(lookups, attackers, targets) === BEST_ODDS,
    ) ?? strongestOf(lookups, ofType(actions, 'commit'))
  );
}

/** The fewest air factors that change the odds column, if any do. */
export function chooseAir(
  lookups: Lookups,
  options: readonly Action<'air-support' | 'patrol'>[],
): KriegspielAction | undefined {
  const battle = battleIn(lookups);
  const { odds } = weigh(lookups, battle);
  return options.find(({ type, factors }) => {
    if (lookups.optionalRules['ground-support']) {
      return weigh(lookups, { ...battle, shifts: 1 }).odds !== odds;
    }
    const airFactors = battle.airFactors + (type === 'patrol' ? -factors : factors);
    return weigh(lookups, { ...battle, airFactors }).odds !== odds;
  });
}

/** §20.2 The logistic unit that can also sustain the most of the battles to come. */
export function chooseSupply(
  lookups: Lookups,
  options: readonly Action<'draw-supply'>[],
): KriegspielAction | undefined {
  const { toMove } = lookups.state;
  const zone = lookups.zoneAgainst(toMove);
  const served = lookups
    .unitsOf(toMove)
    .filter(({ at, activity }) => activity !== 'spent' && zone[lookups.cell(at)])
    .flatMap((unit) => sustainers(lookups, unit));
  return best(options, ({ unit }) => served.filter(({ id }) => id === unit).length);
}

/** Prisoners may come back, so doomed defenders give up where they could hurt the attacker little. */
export function isHopeless(lookups: Lookups): boolean {
  const battle = battleIn(lookups);
  const worth = totalCloseCf(lookups, lookups.survivors(battle.defenders));
  return bestMix(payoffsOf(lookups, battle).payoffs).value >= 0.8 * worth;
}
