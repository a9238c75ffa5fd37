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

const isToday = ({ changes }: Pick<SettingSummary, 'changes'>): boolean =>
  Object.keys(changes).length === 0;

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
  if (target.type === 'length') return `Mean ${target.metric ?? 'actions'}`;
  return `Score of ${target.type === 'score' ? target.player : players[0]}`;
}

/** The figure that the target is about, with its interval. */
function figureText({ target }: Facts, { figure }: SettingSummary): string {
  return withInterval(figure.value, figure, target.type === 'length' ? figureFor : percentFor);
}

/** `an even game, to within 3 points` */
export function targetText({ target, tolerance }: Facts): string {
  const within = `to within ${exact(100 * tolerance)} point${tolerance === 0.01 ? '' : 's'}`;
  switch (target.type) {
    case 'even':
      return `an even game, ${within}`;
    case 'score':
      return `a score of ${asPercent(target.value)} for ${target.player}, ${within}`;
    case 'draws':
      return `${asPercent(target.value)} draws, ${within}`;
    case 'length':
      return `a mean of ${exact(target.value)} ${target.metric ?? 'actions'}, to within ${exact(tolerance)}`;
  }
}

/** `red scores 49% (48% to 51%)` */
function showing(result: Facts, setting: SettingSummary): string {
  const { target, players, confirmation, best } = result;
  const shown = figureText(result, setting);
  if (target.type === 'draws') return `${shown} of games are drawn`;
  if (target.type === 'length') return `a game lasts ${shown} ${target.metric ?? 'actions'}`;
  if (target.type === 'score') return `${target.player} scores ${shown}`;
  if (players.length === 2 || setting !== best || !confirmation) {
    return `${players[0]} scores ${shown}`;
  }
  return listed(confirmation.players.map((player) => `${player.id} scores ${scoreText(player)}`));
}

function answer(result: Facts): string {
  const { outcome, best, stopped } = result;
  const [aim, setting] = [targetText(result), settingText(result, best.changes)];
  if (stopped === 'interrupted') {
    return `Interrupted, so nothing is confirmed. The target was ${aim}, and the likeliest so far is ${setting}.`;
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
    ...(confirmation?.crossCheck
      ? [crossCheckSentence(confirmation, confirmation.crossCheck)]
      : []),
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
  const failed = unconfirmed.map(
    (setting) =>
      `The search also put forward ${settingText(result, setting.changes)}, but on fresh seeds ${showing(result, setting)}.`,
  );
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
  const notes = [...alerts, ...drawNote(result), ...doubtNotes(result), ...skipNote(result)];
  return { verdict: verdictOf(result), notes, ...result };
}

/** `9,214 games, on 12 of the 40 settings` */
export function effortText({ gamesPlayed, tried, settings }: Facts): string {
  return `${counted(gamesPlayed, 'game')}, on ${count(tried.length + 1)} of the ${count(settings)} settings`;
}

const STANDINGS = {
  misses: 'misses',
  meets: 'may also do',
  borderline: 'too near to call',
  open: 'left undecided',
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
    head: ['Other setting', 'Target', `${figureName(result)}, roughly`, 'Games'],
    rows,
    words: 2,
  };
}
