import { menu } from '../../core/engine/procedures.js';
import type { Action, Order, Refusal, Survey } from '../model/game.js';
import type { Unit } from '../model/pieces.js';
import { refuse } from '../refusals.js';
import { changeStock, checkStock } from '../stocks.js';
import { edit, firstCf } from '../units.js';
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

function checkLine(survey: Survey, unit: Unit, logistics: string | undefined): Refusal | null {
  const reaches =
    logistics === undefined
      ? reachesDepot(survey, unit)
      : survey
          .once(`lines ${unit.id}`, () => logisticsInReach(survey, unit))
          .some(({ id }) => id === logistics);
  return reaches ? null : refuse('no-supply-line', '§23.4', { unit: unit.id });
}

export const recover: Order<'recover'> = {
  needs: [restAndRecuperation],

  candidates(survey, player) {
    const sources = [{}, ...logisticsOf(survey, player).map(({ id }) => ({ logistics: id }))];
    return survey
      .unitsOf(player)
      .filter(({ reduced }) => reduced)
      .map(({ id }) =>
        menu(sources, (source): Action<'recover'> => ({
          type: 'recover',
          player,
          unit: id,
          ...source,
        })),
      );
  },

  check(survey, { player, unit: id, logistics }) {
    const unit = survey.find(player, id);
    if (!unit) return refuse('unknown-unit', '§23.4', { unit: id });
    if (!unit.reduced) return refuse('full-strength', '§23.4', { unit: id });
    if (survey.zoneAgainst(player)[survey.cell(unit.at)]) {
      return refuse('enemy-zoc', '§23.4', { unit: id, hex: unit.at });
    }
    return (
      checkStock(survey, player, 'replacementFactors', priceOf(unit), '§23.4') ??
      checkLine(survey, unit, logistics) ??
      checkLingering(survey, unit)
    );
  },

  effect(umpire, { player, unit, logistics }, survey) {
    changeStock(umpire, player, 'replacementFactors', -priceOf(survey.unit(unit)));
    Object.assign(edit(umpire, unit), { reduced: false, activity: 'spent' });
    umpire.emit?.({ type: 'recovered', player, unit });
    if (logistics !== undefined) removeLogistics(umpire, logistics, 'spent');
  },
};
