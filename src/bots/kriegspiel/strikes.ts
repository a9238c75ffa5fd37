import type { Random } from '../../core/random.js';
import { occupies } from '../../kriegspiel/cities.js';
import type { KriegspielAction } from '../../kriegspiel/model/actions.js';
import type { Action, Survey } from '../../kriegspiel/model/game.js';
import { opponentOf } from '../../kriegspiel/model/names.js';
import { checkRange } from '../../kriegspiel/optional/nuclear/impact.js';
import { totalCf } from '../../kriegspiel/units.js';
import { bestMix, drawWeighted, fromOtherSide } from '../matrix-game.js';
import { best, ofType } from '../scoring.js';

/** The least that is worth a weapon, in combat factors. */
const WORTH_A_WEAPON = 6;

/** What the attacker gains by wiping out a hex. */
function yieldOf(survey: Survey, hex: string): number {
  const cell = survey.cell(hex);
  return totalCf(survey.unitsAt(cell)) * (survey.holdsEnemyOf(survey.state.toMove, cell) ? 1 : -1);
}

/** §19 Whether the enemy holds a launch site, or is within half a move of one that has no guard. */
function isFalling(survey: Survey, weapon: Action<'launch'>['weapon']): boolean {
  const { toMove, factions } = survey.state;
  const site = factions[toMove].sites[weapon];
  if (!site || occupies(survey, toMove, survey.cell(site))) return false;
  return survey
    .unitsOf(opponentOf(toMove))
    .some(({ at, mf }) => survey.board.distance(survey.cell(at), survey.cell(site)) <= mf / 2);
}

/** What could not be fired from a site that is about to fall is destroyed, to keep it from the enemy. */
export function chooseDisarming(
  survey: Survey,
  actions: readonly KriegspielAction[],
): KriegspielAction | undefined {
  return ofType(actions, 'disarm').find(({ weapon }) => isFalling(survey, weapon));
}

/** A weapon waits for a rich target, unless it is about to be lost. */
export function chooseLaunch(
  survey: Survey,
  actions: readonly KriegspielAction[],
): KriegspielAction | undefined {
  const enemies = survey.unitsOf(opponentOf(survey.state.toMove));
  return ofType(actions, 'launch').find(({ weapon }) => {
    const least = isFalling(survey, weapon) ? 1 : WORTH_A_WEAPON;
    return enemies.some(
      ({ at }) => yieldOf(survey, at) >= least && !checkRange(survey, weapon, survey.cell(at)),
    );
  });
}

/** The richest hex that is on offer. */
export function chooseTarget(
  survey: Survey,
  options: readonly Action<'mark' | 'aim' | 'spread'>[],
  random: Random,
): KriegspielAction | undefined {
  return best(options, ({ hex }) => yieldOf(survey, hex) + random.fraction());
}

/** Both sides mix among the markers, so that neither can be outguessed. */
export function chooseMarker(
  survey: Survey,
  marked: readonly string[],
  options: readonly Action<'aim' | 'intercept'>[],
  random: Random,
): KriegspielAction | undefined {
  const isAiming = options[0]?.type === 'aim';
  const targets = isAiming ? options.map(({ hex }) => hex) : marked;
  const payoffs = targets.map((target) =>
    marked.map((guess) => (guess === target ? 0 : yieldOf(survey, target))),
  );
  return drawWeighted(
    options,
    bestMix(isAiming ? payoffs : fromOtherSide(payoffs)).weights,
    random,
  );
}

/** Spends up to the top of the table on a hex that has troops in it, and nothing on any other. */
export function chooseAbm(
  survey: Survey,
  target: string,
  options: readonly Action<'spend-abm'>[],
): KriegspielAction | undefined {
  return best(options, ({ points }) =>
    yieldOf(survey, target) > 0 ? -Math.abs(13 - points) : -points,
  );
}
