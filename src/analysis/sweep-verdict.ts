import { listed } from '../core/english.js';
import { required } from '../core/errors.js';
import { starsSentence } from './cross-check/star-words.js';
import { unmirrored } from './lean.js';
import { withShortNames } from './report/condition-names.js';
import { counted, pointsFor, scoreText, withInterval } from './report/figures.js';
import type { ConditionSummary, SweepSummary } from './summary.js';

/** A sweep that leaves room for a greater change in score than this cannot say that there is none. */
const SMALL_CHANGE = 0.1;

const scoresIn = ({ summary }: ConditionSummary, swap: boolean) =>
  swap ? summary.bots : summary.players;

/** Every change of score from the baseline, largest first. */
function changesIn({ conditions, swap }: SweepSummary) {
  const changes = conditions.flatMap((condition) =>
    unmirrored<{ score: number; scoreLow: number; scoreHigh: number; bot: string; id?: string }>(
      scoresIn(condition, swap),
    ).flatMap(({ id, bot }, place) => {
      const change = condition.versusBaseline?.[swap ? 'bots' : 'players'][place];
      return change ? { ...change, name: condition.name, who: id ?? `the bot ${bot}` } : [];
    }),
  );
  return changes.sort((a, b) => Math.abs(b.difference) - Math.abs(a.difference));
}

/** What else has a star, where no score does. */
function otherStars({ conditions }: SweepSummary): string {
  const comparisons = conditions.flatMap(({ versusBaseline }) => versusBaseline ?? []);
  const hasMetric = comparisons.some(({ metrics }) =>
    Object.values(metrics).some(({ significant }) => significant),
  );
  const parts = [
    ...(comparisons.some(({ drawRate }) => drawRate.significant) ? ['the share of draws'] : []),
    ...(hasMetric ? ['some of the metrics'] : []),
  ];
  return parts.length > 0 ? `, though there is a clear change in ${listed(parts)}` : '';
}

function changeSentence(sweep: SweepSummary): string {
  const changes = changesIn(sweep);
  const starred = changes.filter(({ significant }) => significant);
  const others = sweep.conditions.length - 1;
  const games = `${counted(sweep.games, 'game')} each${sweep.stopped === 'interrupted' ? ' before the run was interrupted' : ''}`;
  const [largest] = starred;
  if (largest) {
    const change = `${withInterval(largest.difference, largest, pointsFor)} points for ${largest.who}`;
    const total = new Set(starred.map(({ name }) => name)).size;
    const only = others > 1 ? 'only ' : '';
    return total === 1
      ? `In ${games}, ${only}"${largest.name}" clearly changes the baseline's score, by ${change}.`
      : `In ${games}, ${total} conditions clearly change the baseline's score, and "${largest.name}" most, by ${change}.`;
  }
  const reach = Math.max(...changes.flatMap(({ low, high }) => [-low, high]));
  const bound = counted(Math.ceil(100 * reach), 'point');
  return reach > SMALL_CHANGE
    ? `With ${games}, the sweep is too short to tell whether the score changes, since it could have missed a change of up to ${bound}${otherStars(sweep)}.`
    : `In ${games}, no condition changes the score by more than ${bound}${otherStars(sweep)}.`;
}

/** How far the scores of a condition are from all being equal. */
function spreadOf({ summary }: ConditionSummary): number {
  const scores = summary.players.map(({ score }) => score);
  return Math.max(...scores) - Math.min(...scores);
}

function choiceSentence({ conditions, swap }: SweepSummary): string {
  const seats = conditions.flatMap(({ summary }) => summary.players);
  const flattered = `the best-looking of ${conditions.length} conditions is flattered by chance`;
  const isAboutFairness =
    !swap && seats.length > conditions.length && new Set(seats.map(({ bot }) => bot)).size === 1;
  if (!isAboutFairness) {
    return `Bear in mind that ${flattered}: play it again on another seed, as \`sandtable tune\` does.`;
  }
  const evenest = required([...conditions].sort((a, b) => spreadOf(a) - spreadOf(b))[0]);
  const player = required(evenest.summary.players[0]);
  return `The most even is "${evenest.name}", where ${player.id} scores ${scoreText(player)}, but ${flattered}: \`sandtable tune\` picks one and confirms it on fresh seeds.`;
}

/** What a sweep shows and how far to trust it, in two or three sentences. */
export function sweepVerdictOf(sweep: SweepSummary): string {
  const check = sweep.crossCheck ? [starsSentence(sweep.crossCheck)] : [];
  const short = withShortNames(sweep);
  return [changeSentence(short), choiceSentence(short), ...check].join(' ');
}

/** A sweep's summary with its verdict, which comes first in the JSON too. */
export function withSweepVerdict(facts: Omit<SweepSummary, 'verdict'>): SweepSummary {
  const sweep = { verdict: '', ...facts };
  return { ...sweep, verdict: sweepVerdictOf(sweep) };
}
