import type { Flaw } from '../../core/option-errors.js';
import type { Survey } from '../model/game.js';
import { opponentOf } from '../model/names.js';
import type { Unit } from '../model/pieces.js';

/** Assault A: a charge comes from outside, or from an adjoining zone that the charger's side holds. */
function* chargeFlaws(survey: Survey, { id, player, charging, readyOn }: Unit): Iterable<Flaw> {
  if (charging === null) return;
  const { approach, adjoins } = survey.plan(charging);
  if (readyOn > survey.state.turn) {
    yield ['/readyOn', `${id} cannot be charging before it is ready.`];
  }
  if (!approach.includes(player) && !adjoins.some((zone) => survey.zone(zone).holder === player)) {
    yield ['/charging', `${id} has no way to ${charging}.`];
  }
}

/** Assault B: a side that is alone in a sector controls it. */
function* controlFlaws(survey: Survey, zone: string): Iterable<Flaw> {
  for (const [index, owner] of survey.zone(zone).control.entries()) {
    const isAlone = (unit: Unit) => unit.sector === index + 1 && !survey.isEngaged(unit);
    if (survey.unitsIn(zone, opponentOf(owner)).some(isAlone)) {
      yield [
        `/control/${index}`,
        `the ${opponentOf(owner)} is alone in sector ${index + 1}, and so controls it.`,
      ];
    }
  }
}

/** The ways in which a sound state has got round a rule. */
export function* positionFlaws(survey: Survey): Iterable<Flaw> {
  const { units, zones } = survey.state;
  for (const [index, unit] of units.entries()) {
    for (const [path, problem] of chargeFlaws(survey, unit)) {
      yield [`/units/${index}${path}`, problem];
    }
  }
  for (const [index, { id }] of zones.entries()) {
    for (const [path, problem] of controlFlaws(survey, id)) {
      yield [`/zones/${index}${path}`, problem];
    }
  }
}
