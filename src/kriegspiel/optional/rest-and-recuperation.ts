import type { ActionRules, Lookups } from '../model/game.js';
import type { Unit } from '../model/pieces.js';
import { refuse, type Refusal } from '../refusals.js';
import { changeStock, checkStock } from '../stocks.js';
import { edit, firstCf } from '../units.js';
import { isInZone } from '../zones.js';
import { optionalRule } from './hooks.js';
import { checkLingering } from './peace/deals.js';
import { STEP_RULES } from './step-loss.js';
import {
  logisticsInReach,
  logisticsOf,
  reachesDepot,
  removeLogistics,
  SUPPLY_RULES,
} from './supply/lines.js';

/** A half-strength unit in supply may sit out a turn, and be restored with replacement factors. */
export const restAndRecuperation = optionalRule({
  id: 'rest-and-recuperation',
  title: "R'n'R",
  section: '§23.4',
  requires: ['replacement-factors'],
  requiresOneOf: [SUPPLY_RULES, STEP_RULES],
  hooks: () => ({}),
});

const priceOf = (unit: Unit): number => unit.cf - firstCf(unit);

function checkLine(lookups: Lookups, unit: Unit, logistics: string | undefined): Refusal | null {
  const reaches =
    logistics === undefined
      ? reachesDepot(lookups, unit)
      : lookups
          .once(`lines ${unit.id}`, () => logisticsInReach(lookups, unit))
          .some(({ id }) => id === logistics);
  return reaches ? null : refuse('no-supply-line', '§23.4', { unit: unit.id });
}

export const recover: ActionRules<'recover'> = {
  needs: [restAndRecuperation],

  candidates(lookups, player, _frame, only) {
    const sources = [{}, ...logisticsOf(lookups, player).map(({ id }) => ({ logistics: id }))];
    return lookups
      .unitsOf(player, only)
      .filter(({ reduced }) => reduced)
      .flatMap(({ id }) => sources.map((source) => ({ unit: id, ...source })));
  },

  check(lookups, { player, unit: id, logistics }) {
    const unit = lookups.find(player, id);
    if (!unit) return refuse('unknown-unit', '§23.4', { unit: id });
    if (!unit.reduced) return refuse('full-strength', '§23.4', { unit: id });
    if (isInZone(lookups, unit, lookups.cell(unit.at), 'recover')) {
      return refuse('enemy-zoc', '§23.4', { unit: id, hex: unit.at });
    }
    return (
      checkStock(lookups, player, 'replacementFactors', priceOf(unit), '§23.4') ??
      checkLine(lookups, unit, logistics) ??
      checkLingering(lookups, unit)
    );
  },

  effect(_game, { player, unit, logistics }, referee) {
    changeStock(referee, player, 'replacementFactors', -priceOf(referee.before.unit(unit)));
    Object.assign(edit(referee, unit), { reduced: false, activity: 'spent' });
    referee.emit?.({ type: 'recovered', player, unit });
    if (logistics !== undefined) removeLogistics(referee, logistics, 'spent');
  },
};
