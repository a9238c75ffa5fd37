import { listed } from '../../core/english.js';
import { counted, pointsFor, signedFor, withInterval } from '../report/figures.js';
import type { Grid } from '../report/grid.js';
import type { CheckedDifference, StarCheck, Survival, SweepCrossCheck } from './summary.js';
import { cutShort, SURVIVALS } from './words.js';

/* What the command and the report both say of a sweep's cross-check. */

function subjectOf({ kind, name }: StarCheck): string {
  return { score: `score of ${name}`, drawRate: 'share of draws', metric: `metric ${name}` }[kind];
}

function changeText({ kind }: StarCheck, change: CheckedDifference | null): string {
  if (!change) return '–';
  return withInterval(change.difference, change, kind === 'metric' ? signedFor : pointsFor);
}

/** A sentence for each starred change of score or of draws that fails. The metrics' are left to the table. */
export function starFindings(bot: string, stars: readonly StarCheck[]): string[] {
  return stars
    .filter(({ outcome, kind }) => outcome === 'fails' && kind !== 'metric')
    .map(
      (star) =>
        `The effect of "${star.condition}" depends on the bots: it changes the ${subjectOf(star)} by ${changeText(star, star.original)} points in the sweep, but by ${changeText(star, star.repeated)} with ${bot}.`,
    );
}

const VERBS: Readonly<Record<Survival, readonly [one: string, more: string]>> = {
  survives: ['survives', 'survive'],
  fails: ['does not survive', 'do not survive'],
  unclear: ['needs more games', 'need more games'],
};

/** How some stars fared, if there are any. `noun` is what they are called. */
function tallyOf(stars: readonly StarCheck[], noun: string): string[] {
  const parts = Object.entries(VERBS).flatMap(([outcome, [one, more]]) => {
    const total = stars.filter((star) => star.outcome === outcome).length;
    return total === 0 ? [] : { total, verb: total === 1 ? one : more };
  });
  const all = stars.length === 1 ? `the ${noun}` : `the ${counted(stars.length, noun)}`;
  if (parts.length <= 1) return parts.map(({ verb }) => `${all} ${verb}`);
  return [`of ${all}, ${listed(parts.map(({ total, verb }) => `${total} ${verb}`))}`];
}

/** The verdict's sentence on whether the stars hold. */
export function starsSentence(check: SweepCrossCheck): string {
  const { stars, bot, games } = check;
  if (stars.length === 0) {
    return 'No difference has a star, so the cross-check had nothing to repeat.';
  }
  const cause = cutShort(check);
  if (games === 0) return `${cause}, so it cannot tell whether the starred differences survive.`;
  const scores = stars.filter(({ kind }) => kind === 'score');
  const others = stars.filter(({ kind }) => kind !== 'score');
  const parts = [
    ...tallyOf(scores, 'starred score'),
    ...tallyOf(others, scores.length > 0 ? 'other star' : 'star'),
  ];
  const start = cause ? `${cause}, but with` : 'With';
  return `${start} ${bot} in every seat for ${counted(games, 'game')} each, ${parts.join('; ')}.`;
}

/** A row for each star, the scores' first. */
export function starsGrid({ stars, bot }: SweepCrossCheck): Grid {
  const rows = [...stars]
    .sort((a, b) => Number(b.kind === 'score') - Number(a.kind === 'score'))
    .map((star) => [
      star.condition,
      subjectOf(star),
      SURVIVALS[star.outcome],
      changeText(star, star.original),
      changeText(star, star.repeated),
    ]);
  return {
    head: ['Condition', 'Starred', 'Outcome', 'In the sweep', `With ${bot}`],
    rows,
    words: 3,
  };
}
