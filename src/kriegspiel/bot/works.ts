import type { KriegspielAction } from '../model/actions.js';
import type { Survey } from '../model/game.js';
import type { Unit } from '../model/pieces.js';
import { isFreeToMarch } from '../movement/reach.js';
import { ofType } from '../../bots/scoring.js';
import { isOnGuard, matesOf } from './posts.js';

/** §18.1 A position is of use only to another unit, no weaker than its builder, that can man it at once. */
function hasGarrison(survey: Survey, builder: Unit): boolean {
  return matesOf(survey, builder).some((mate) => {
    const hexes = survey.board.distance(survey.cell(mate.at), survey.cell(builder.at));
    return mate.cf >= builder.cf && hexes <= (isFreeToMarch(mate) ? mate.mf : 0);
  });
}

/** A guard digs in, or becomes a position for its mate. A unit that is wanted elsewhere leaves its works. */
export function chooseWorks(
  survey: Survey,
  actions: readonly KriegspielAction[],
): KriegspielAction | undefined {
  const isWorthIt = (unit: Unit) =>
    isOnGuard(survey, unit) &&
    (survey.rules.fortification === 'dug-in'
      ? survey.ground.terrain[survey.cell(unit.at)] === 'city'
      : hasGarrison(survey, unit));
  const isWanted = (unit: Unit) =>
    isOnGuard(survey, unit) &&
    (survey.rules.fortification === 'dug-in' || matesOf(survey, unit).length > 0);
  return (
    ofType(actions, 'fortify').find(({ unit }) => isWorthIt(survey.unit(unit))) ??
    ofType(actions, 'unfortify').find(({ unit }) => !isWanted(survey.unit(unit)))
  );
}
