import type { Umpire } from '../../model/game.js';
import { opponentOf } from '../../model/names.js';
import { edit, loseStep, remove } from '../../units.js';
import { isInSupply } from './lines.js';

const TURNS_TO_ISOLATION = 2;

/** §20 A unit that ends two turns in a row cut off in the enemy's nation surrenders, or wastes away. */
export function isolate(umpire: Umpire): void {
  const survey = umpire.survey();
  const { toMove } = survey.state;
  const verdicts = survey.unitsOf(toMove).map((unit) => {
    const isCutOff =
      survey.ground.nation[survey.cell(unit.at)] === opponentOf(toMove) &&
      !isInSupply(survey, unit);
    return { id: unit.id, before: unit.turnsCutOff, turns: isCutOff ? unit.turnsCutOff + 1 : 0 };
  });
  for (const { id, before, turns } of verdicts) {
    if (turns !== before) edit(umpire, id).turnsCutOff = turns;
    if (turns < TURNS_TO_ISOLATION) continue;
    if (survey.rules.optionalRules['prisoners-of-war']) remove(umpire, id, 'isolation', 'prisoner');
    else loseStep(umpire, id, 'isolation');
  }
}
