import { best, ofType, total } from '../../bots/scoring.js';
import { required } from '../../core/errors.js';
import { attackersFor, sectorAt } from '../combat/sectors.js';
import { battleIn, weigh } from '../combat/strength.js';
import type { KriegspielAction } from '../model/actions.js';
import type { Action, Lookups } from '../model/game.js';
import { sustainers } from '../optional/supply/logistic-units.js';
import { closeCf } from '../units.js';
import { divided, worthOfEngagement, type Engagement } from './engagements.js';
import type { Outlook } from './outlook.js';
import { strengthAgainst } from './strengths.js';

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

/** What the other battles of a stretch of front would be worth, once one has taken its units. */
function worthOfRest(outlook: Outlook, { attackers, targets }: Engagement): number {
  const { lookups, own } = outlook;
  const { front, facing } = sectorAt(lookups, required(targets[0]));
  const rest = own.filter((piece) => front.has(piece.unit.id) && !attackers.includes(piece));
  const battles = divided(outlook, rest, (cell) => facing.has(cell) && !targets.includes(cell));
  return total(battles, (battle) => worthOfEngagement(outlook, battle));
}

/** The richest hex is attacked first, by the units that leave the most for the battles around it. */
export function chooseAttack(
  outlook: Outlook,
  actions: readonly KriegspielAction[],
): KriegspielAction | undefined {
  const { lookups, own } = outlook;
  const picks = ofType(actions, 'commit');
  const large = [...new Set(picks.map(({ target }) => target))].map((target) => ({
    attackers: massedAgainst(lookups, target, picks),
    targets: [target],
    action: strongestOf(
      lookups,
      picks.filter((pick) => pick.target === target),
    ),
  }));
  const listed = ofType(actions, 'attack').map((action) => ({ ...action, action }));
  const options = [...listed, ...large].map(({ attackers, targets, action }) => {
    const battle = {
      attackers: own.filter(({ unit }) => attackers.includes(unit.id)),
      targets: targets.map((hex) => lookups.cell(hex)),
    };
    return { action, battle, worth: worthOfEngagement(outlook, battle) };
  });
  const richest = best(options, ({ worth }) => worth)?.battle.targets[0];
  return best(
    options.filter(({ battle }) => battle.targets.some((cell) => cell === richest)),
    ({ battle, worth }) => worth + worthOfRest(outlook, battle) - battle.attackers.length / 100,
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
