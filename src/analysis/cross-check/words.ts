import type { ProbeName } from '../../bots/probes/habits.js';
import { capitalised, listed } from '../../core/english.js';
import { required } from '../../core/errors.js';
import { isDrawish, leanOf } from '../lean.js';
import { count, counted, percent, pointsFor, scoreText, withInterval } from '../report/figures.js';
import type { Grid } from '../report/grid.js';
import type { Summary } from '../summary.js';
import type {
  CheckResult,
  CrossCheck,
  ProbeCheck,
  ProbeOutcome,
  Repeat,
  Survival,
} from './summary.js';

/* What the command and the report both say of a simulation's cross-check. */

const HABITS: Readonly<Record<ProbeName, string>> = {
  'stand-still': 'standing still',
  rush: 'rushing the enemy',
  'never-attack': 'never attacking',
  'always-attack': 'attacking at any odds',
  block: 'sitting on the objectives',
};

const PROBE_OUTCOMES: Readonly<Record<ProbeOutcome, string>> = {
  better: 'BETTER',
  'as-well': 'AS WELL',
  worse: 'worse',
  hopeless: 'both hopeless',
  borrowed: 'plays as the bot does',
  unclear: 'too few games',
};

export const SURVIVALS: Readonly<Record<Survival, string>> = {
  survives: 'survives',
  fails: 'DOES NOT SURVIVE',
  unclear: 'too few games',
};

const isFinding = ({ outcome }: ProbeCheck): boolean =>
  outcome === 'better' || outcome === 'as-well';

function claimOf({ probe, outcome, difference }: ProbeCheck): string {
  const asWell = difference < 0 ? 'nearly as well as' : 'at least as well as';
  return `${HABITS[probe]} scores ${outcome === 'better' ? 'better than' : asWell} playing`;
}

/** Each claim once, with the seats of which it is true. */
function claimsOf(probes: readonly ProbeCheck[]): string[] {
  const found = probes.filter(isFinding);
  return [...new Set(found.map(claimOf))].map((claim) => {
    const seats = found.filter((check) => claimOf(check) === claim);
    return `${claim} (${listed(seats.map(({ player }) => `as ${player}`))})`;
  });
}

/** The verdict names no more of the probes' findings than this. */
const MOST_CLAIMS = 2;

/** The second run's figure for the player whom the verdict names. */
function repeatClause(summary: Summary, repeat: Repeat): string {
  const { subject } = leanOf(summary.players, summary.games);
  const player = required(repeat.players.find(({ id }) => id === subject.id));
  const result =
    summary.players.length === 1
      ? `the player wins ${percent(1 - repeat.drawRate)}`
      : `${player.id} scores ${scoreText(player)}`;
  const draws =
    isDrawish(summary) || isDrawish(repeat)
      ? ` and ${percent(repeat.drawRate)} of games are drawn`
      : '';
  return `with ${repeat.bot} in every seat, ${result}${draws}`;
}

/** A sentence for each thing that speaks against a run's answer. */
export function findingsOf(
  summary: Summary,
  { repeat, probes }: Pick<CrossCheck, 'repeat' | 'probes'>,
): string[] {
  const botOf = (player: string) => summary.players.find(({ id }) => id === player)?.bot;
  const easyAnswers = (probes ?? []).filter(isFinding).map((check) => {
    const { probe, player, botScore, games } = check;
    return `${capitalised(claimOf(check))}: as ${player}, the probe ${probe} scores ${scoreText(check)} in ${counted(games, 'game')}, and ${botOf(player)} ${percent(botScore)} on the same seeds.`;
  });
  if (repeat?.outcome !== 'fails') return easyAnswers;
  return [
    ...easyAnswers,
    `The answer depends on the bots: ${repeatClause(summary, repeat)}, in ${counted(repeat.games, 'game')}.`,
  ];
}

/** Names the undecided probe that looks best. */
function doubtClause(probes: readonly ProbeCheck[]): string {
  const open = probes.filter(({ outcome }) => outcome === 'unclear');
  const [nearest] = open.sort((a, b) => b.difference - a.difference);
  if (!nearest) return 'no probe shows an easy way to play';
  const { probe, player, score, botScore } = nearest;
  return `${HABITS[probe]} may score as well as playing (${percent(score)} against ${percent(botScore)} as ${player})`;
}

/** Why a cross-check that found nothing is not whole, if it is not. */
export function cutShort({ interrupted, failures }: CheckResult): string | null {
  if (interrupted) return 'The cross-check was interrupted';
  return failures.length > 0 ? 'A part of the cross-check could not be played' : null;
}

/** Why an answer fails, with one reason to a sentence. */
function failureSentences(summary: Summary, { repeat, probes }: CrossCheck): string {
  const claims = claimsOf(probes ?? []);
  const reasons = [
    ...(repeat?.outcome === 'fails' ? [repeatClause(summary, repeat)] : []),
    ...claims.slice(0, MOST_CLAIMS),
    ...(claims.length > MOST_CLAIMS ? ['the probes found more such cases'] : []),
  ];
  const start =
    repeat?.outcome === 'survives'
      ? `holds with ${repeat.bot}, but does not survive the probes`
      : 'does not survive the cross-check';
  return [`the answer ${start}`, ...reasons].map((clause) => `${capitalised(clause)}.`).join(' ');
}

/** What the verdict says of how far to trust the answer. */
export function crossCheckSentence(summary: Summary, check: CrossCheck): string {
  const { outcome, repeat, probes } = check;
  if (outcome === 'fails') return failureSentences(summary, check);
  const cause = cutShort(check);
  if (cause || !repeat) {
    return `${cause}, so it cannot tell whether the answer survives other bots.`;
  }
  const probed = probes
    ? `, and ${doubtClause(probes)}`
    : '. No probes were tried, because the game has no scene';
  const start =
    outcome === 'survives'
      ? 'The answer survives the cross-check'
      : 'The cross-check has too few games to tell whether the answer survives';
  return `${start}: ${repeatClause(summary, repeat)}${probed}.`;
}

/** What must stand at the top, beside the verdict. */
export function alertsOf(check: CheckResult | undefined): string[] {
  if (!check) return [];
  const { findings, failures, interrupted } = check;
  const isPartial = interrupted && findings.length > 0;
  return [
    ...findings,
    ...failures.map((message) => `A check could not be played. ${message}`),
    ...(isPartial ? ['The cross-check was interrupted, so there may be more to find.'] : []),
  ];
}

/** The line on the repeat with another bot, if that had a game. */
export function repeatLines(summary: Summary, { repeat }: CrossCheck): string[] {
  if (!repeat) return [];
  const outcomes: Record<Survival, string> = {
    survives: 'The answer is the same.',
    fails: 'That is another answer.',
    unclear: 'That is too few to tell whether the answer is the same.',
  };
  const clause = `${repeatClause(summary, repeat)}, in ${counted(repeat.games, 'game')}`;
  return [`${capitalised(clause)}. ${outcomes[repeat.outcome]}`];
}

/** A row for each probe in each seat. */
export function probesGrid(probes: readonly ProbeCheck[]): Grid {
  const rows = probes.map((check) => [
    check.player,
    check.probe,
    PROBE_OUTCOMES[check.outcome],
    percent(check.score),
    percent(check.botScore),
    withInterval(check.difference, check, pointsFor),
    count(check.games),
  ]);
  const head = ['Seat', 'Probe', 'Outcome', 'Score', "Bot's", 'Difference', 'Games'];
  return { head, rows, words: 3 };
}

/** How to read `probesGrid`. */
export const PROBES_KEY =
  'Each probe took one seat, on the same seeds as the bot that it replaced, and stopped once its outcome was plain. "As well" means at most 10 points worse.';
