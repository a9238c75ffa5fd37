import { listed } from '../../core/english.js';
import { required } from '../../core/errors.js';
import type { JsonObject } from '../../core/json.js';
import { valueText } from '../conditions.js';
import { alertsOf, crossCheckSentence } from '../cross-check/words.js';
import {
  count,
  counted,
  exact,
  figureFor,
  percent,
  percentFor,
  scoreText,
  withInterval,
} from '../report/figures.js';
import type { Grid } from '../report/grid.js';
import type { SettingSummary, TuneSummary } from './summary.js';

/* What the terminal and the report both say of a tuning. */

type Facts = Omit<TuneSummary, 'verdict' | 'notes'>;

const MOSTLY = 0.5;

const asPercent = (rate: number): string => `${exact(100 * rate)}%`;

/** Whether a setting changes nothing. */
export const isToday = ({ changes }: Pick<SettingSummary, 'changes'>): boolean =>
  Object.keys(changes).length === 0;

const hasMixedBots = ({ bots }: Facts): boolean => new Set(bots).size > 1;

/** Each change of a setting: `/turnLimit 20 → 30`. */
function changeLines({ today }: Facts, changes: JsonObject): string[] {
  return Object.entries(changes).map(([pointer, to]) => {
    const from = today[pointer];
    return `${pointer} ${from === undefined ? '(default)' : valueText(from)} → ${valueText(to)}`;
  });
}

/** A setting by its changes. */
export const settingText = (result: Facts, changes: JsonObject): string =>
  listed(changeLines(result, changes)) || "today's game";

/** What the target is about, as a heading. */
export function figureName({ target, players }: Facts): string {
  if (target.type === 'draws') return 'Draws';
  if (target.type === 'length') {
    return target.metric ? `Mean of "${target.metric}"` : 'Mean actions';
  }
  return `Score of ${target.type === 'score' ? target.player : players[0]}`;
}

/** The figure that the target is about, with its interval. */
function figureText({ target }: Facts, { figure }: SettingSummary): string {
  return withInterval(figure.value, figure, target.type === 'length' ? figureFor : percentFor);
}

const actionsText = (amount: string): string => `${amount} action${amount === '1' ? '' : 's'}`;

/** `an even game, to within 3 points` */
export function targetText(result: Facts): string {
  const { target, tolerance } = result;
  const within = `to within ${exact(100 * tolerance)} point${tolerance === 0.01 ? '' : 's'}`;
  switch (target.type) {
    case 'even':
      return `${hasMixedBots(result) ? 'level scores between these bots' : 'an even game'}, ${within}`;
    case 'score':
      return `a score of ${asPercent(target.value)} for ${target.player}, ${within}`;
    case 'draws':
      return `${asPercent(target.value)} draws, ${within}`;
    case 'length': {
      const value = exact(target.value);
      const mean = target.metric ? `${value} for "${target.metric}"` : actionsText(value);
      return `a mean of ${mean}, to within ${exact(tolerance)}`;
    }
  }
}

/** `red scores 49% (48% to 51%)` */
function showing(result: Facts, setting: SettingSummary): string {
  const { target, players, confirmation, best } = result;
  const shown = figureText(result, setting);
  if (target.type === 'draws') return `${shown} of games are drawn`;
  if (target.type === 'length') {
    return target.metric
      ? `the mean of "${target.metric}" is ${shown}`
      : `a game lasts ${actionsText(shown)}`;
  }
  if (target.type === 'score') return `${target.player} scores ${shown}`;
  if (players.length === 2 || setting !== best || !confirmation) {
    return `${players[0]} scores ${shown}`;
  }
  return listed(confirmation.players.map((player) => `${player.id} scores ${scoreText(player)}`));
}

const idleSentences = ({ idle }: Facts): string[] =>
  idle.map(
    ({ option, games }) =>
      `The option ${option} changed no game: in the ${counted(games, 'game')} compared, its values all gave the same results on the same seeds.`,
  );

/** Whether the target is out of reach just because the varied options do nothing. */
function isFutile({ outcome, best, tried, idle }: Facts): boolean {
  const varied = tried.flatMap(({ changes }) => Object.keys(changes));
  const isIdle = (pointer: string) => idle.some(({ option }) => option === pointer);
  return outcome === 'out-of-range' && isToday(best) && varied.every(isIdle);
}

function answer(result: Facts): string {
  const { outcome, best, stopped } = result;
  const [aim, setting] = [targetText(result), settingText(result, best.changes)];
  if (stopped === 'interrupted') {
    return `Interrupted, so nothing is confirmed. The target was ${aim}, and the likeliest so far is ${setting}.`;
  }
  if (isFutile(result)) {
    return [...idleSentences(result), `Vary another option to get ${aim}.`].join(' ');
  }
  switch (outcome) {
    case 'fixed':
      return `Change ${setting}. That is the smallest change found that gives ${aim}.`;
    case 'no-change':
      return `No change is needed: today's rules give ${aim}.`;
    case 'out-of-range':
      return `Nothing in range gives ${aim}. The closest is ${setting}.`;
    case 'unsure':
      return `The games did not suffice to tell whether any setting gives ${aim}. The likeliest is ${setting}.`;
  }
}

/** Who played, and how far the answer rests on them. */
function trustSentences(result: Facts): string[] {
  const { players, bots, target, confirmation } = result;
  const seats = listed(players.map((player, seat) => `${bots[seat]} as ${player}`));
  const who = hasMixedBots(result) ? `the bots ${seats} play` : `the bot ${bots[0]} plays`;
  const check = confirmation?.crossCheck
    ? [crossCheckSentence(confirmation, confirmation.crossCheck)]
    : [];
  if (hasMixedBots(result) && (target.type === 'even' || target.type === 'score')) {
    return [
      `The seats have different bots (${seats}), so this does not say whether the game is fair.`,
      ...check,
    ];
  }
  const advice = check.length > 0 ? '' : ', and --cross-check tests whether other bots agree';
  return [`That is how ${who} it${advice}.`, ...check];
}

function verdictOf(result: Facts): string {
  const { best, confirmation, tried } = result;
  const games = confirmation
    ? counted(best.games, 'fresh game')
    : `the search's ${counted(best.games, 'game')}`;
  const today = tried.find(isToday);
  return [
    answer(result),
    `In ${games}${isToday(best) ? '' : ' with that change'}, ${showing(result, best)}.`,
    ...(today ? [`Today ${showing(result, today)}.`] : []),
    ...trustSentences(result),
  ].join(' ');
}

function drawNote({ target, confirmation }: Facts): string[] {
  const isAboutScores = target.type === 'even' || target.type === 'score';
  if (!isAboutScores || !confirmation || confirmation.drawRate <= MOSTLY) return [];
  const { drawRate, players } = confirmation;
  const wins = listed(players.map(({ id, wins }) => `${id} won ${count(wins)}`));
  return drawRate === 1
    ? ['Every one of these games was drawn. The scores are level only because nobody wins.']
    : [`${percent(drawRate)} of these games were drawn, which pulls the scores together: ${wins}.`];
}

function doubtNotes(result: Facts): string[] {
  const { outcome, stopped, tried, unconfirmed } = result;
  const failed = unconfirmed.map((setting) => {
    const what = isToday(setting)
      ? "Today's game"
      : `The change ${settingText(result, setting.changes)}`;
    return `${what} failed its confirmation: in ${counted(setting.games, 'fresh game')}, ${showing(result, setting)}.`;
  });
  const near = tried.filter(({ standing }) => standing === 'borderline').length;
  const edge = `${counted(near, 'other setting')} lay too near the edge of the tolerance to call.`;
  const advice = 'More games, or a wider tolerance, would settle it.';
  const isShort = outcome === 'unsure' && stopped === 'games';
  return [...failed, ...(near > 0 ? [edge] : []), ...(isShort ? [advice] : [])];
}

function skipNote(result: Facts): string[] {
  const { skipped } = result;
  if (skipped.length === 0) return [];
  const { changes, reason } = required(skipped[0]);
  const what = `Skipped ${counted(skipped.length, 'setting')} that the ruleset refuses`;
  return [
    `${what}${skipped.length > 1 ? ', such as' : ':'} ${settingText(result, changes)}. ${reason}`,
  ];
}

/** A result with its verdict and its notes, which come first in the JSON too. */
export function withWords(result: Facts): TuneSummary {
  const alerts = alertsOf(result.confirmation?.crossCheck);
  const idle = isFutile(result) ? [] : idleSentences(result);
  const notes = [
    ...alerts,
    ...idle,
    ...drawNote(result),
    ...doubtNotes(result),
    ...skipNote(result),
  ];
  return { verdict: verdictOf(result), notes, ...result };
}

/** `9,214 games, on 12 of the 40 settings` */
export function effortText({ gamesPlayed, tried, settings }: Facts): string {
  return `${counted(gamesPlayed, 'game')}, on ${count(tried.length + 1)} of the ${count(settings)} settings`;
}

const STANDINGS = {
  misses: 'no',
  meets: 'probably, not confirmed',
  borderline: 'too near the edge to tell',
  open: 'too few games to tell',
  unconfirmed: 'failed its confirmation',
} as const;

/** A row for each of some settings that the search played. */
export function triedGrid(result: Facts, tried: Facts['tried']): Grid {
  const rows = tried.map((setting) => [
    settingText(result, setting.changes),
    STANDINGS[setting.standing],
    figureText(result, setting),
    count(setting.games),
  ]);
  return {
    head: ['Also played', 'Meets the target?', `${figureName(result)}, roughly`, 'Games'],
    rows,
    words: 2,
  };
}
