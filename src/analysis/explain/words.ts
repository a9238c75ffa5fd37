/* What the report and the terminal both say of an explanation. */

import { inWords, listed } from '../../core/english.js';
import { required } from '../../core/errors.js';
import { count, counted, figure, percent } from '../report/figures.js';
import type { Summary } from '../summary.js';
import { STALL_TURNS } from './examples.js';
import type { Example, Explanation, Heat, Lead, Stalls, UnitSummary } from './explanation.js';

/** From this share of games on, stalling is the first thing to say. */
const OFTEN = 0.5;

/** A type that loses less than this share of its pieces is not worth a mention. */
const NOTABLE = 0.15;

const JUDGES: Readonly<Record<Lead['judge'], string>> = {
  standing: "the toolkit's own standing of each side",
  guide: "the search bot's evaluation of the position",
  scene: "each side's points, surviving pieces and marked cells",
};

/** What the lead is judged by. */
export const judgeText = ({ judge, isCalibrated }: Lead): string =>
  `${JUDGES[judge]}${isCalibrated ? ", calibrated on this run's results" : ''}`;

/** The places with the most of some heat, the hottest first. */
export const hottest = (heat: Heat, most: number): string[] =>
  Object.entries(heat)
    .sort(([, a], [, b]) => b - a)
    .slice(0, most)
    .map(([place]) => place);

/** Where a side loses the most pieces, on a board whose places have names. */
export function deadliestCells({ maps }: Explanation, player: string, most: number): string[] {
  const map = maps.find(({ surface }) => surface === 'cells');
  return hottest(map?.sides.find(({ id }) => id === player)?.dies ?? {}, most);
}

/** The enemies that kill a type of piece, each with its share of those losses, the most first. */
export function killersOf({ units }: Explanation, victim: UnitSummary) {
  const lost = victim.fielded * (1 - victim.survival);
  const killers = units.flatMap((unit) => {
    const its = unit.victims.find(
      (one) => one.player === victim.player && one.type === victim.type,
    );
    return its ? { unit, share: Math.min(1, (its.kills * unit.fielded) / lost) } : [];
  });
  return killers.sort((a, b) => b.share - a.share);
}

/** How often the lead changes hands, and when the winner is plain. */
export function leadSentences({ changes, changeRate, plainBy }: Lead): string[] {
  const changing =
    changes === 0
      ? 'The lead never changes hands.'
      : `The lead changes hands in ${percent(changeRate)} of games, ${figure(changes)} times a game on average.`;
  if (!plainBy) return [changing];
  const plain =
    plainBy.progress === 1
      ? 'The winner is often not plain until the very end.'
      : plainBy.progress === 0
        ? `The winner is usually plain by turn ${plainBy.turn}, before the first move.`
        : `The winner is usually plain by turn ${plainBy.turn}, or ${percent(plainBy.progress)} of the way through.`;
  return [changing, plain];
}

function stallKinds({ lulls, turnLimitDraws, neverMoved }: Stalls) {
  const kinds = [
    [lulls, `nothing moved forward, fought or died for ${STALL_TURNS} turns or more`],
    [turnLimitDraws, 'the turn limit made a draw'],
    ...Object.entries(neverMoved).map(([id, games]) => [games, `${id} never moved`] as const),
  ] as const;
  return kinds.filter(([games]) => games > 0);
}

/** How many games stall, and in what ways. */
export function stallSentence(stalls: Stalls, games: number): string {
  if (stalls.games === 0) return 'No game stalled.';
  const kinds = stallKinds(stalls);
  const ways = kinds.map(([total, kind]) =>
    kinds.length > 1 ? `${kind} in ${count(total)}` : kind,
  );
  return `${count(stalls.games)} of ${counted(games, 'game')} stalled: ${ways.join('; ')}.`;
}

/** `game 17, won by red on turn 9 (exit)` */
function exampleText({ game, winners, turns, reason }: Example): string {
  const result = winners.length === 0 ? 'drawn' : `won by ${listed(winners)}`;
  return `game ${game}, ${result} on turn ${turns} (${inWords(reason)})`;
}

/** `A typical win: game 17, …` */
export const typicalText = (example: Example): string =>
  `A typical ${example.winners.length === 0 ? 'draw' : 'win'}: ${exampleText(example)}`;

/** What went wrong in the game that stalled worst. */
export function worstText(worst: NonNullable<Stalls['worst']>): string {
  const { lull, neverMoved } = worst;
  const faults = [
    lull.turns >= STALL_TURNS && `nothing happened for ${lull.turns} turns from turn ${lull.from}`,
    neverMoved.length > 0 && `${listed(neverMoved)} never moved`,
  ].filter((fault) => fault !== false);
  return [exampleText(worst), ...faults].join('; ');
}

/** What stands in place of a replay command. */
export function withoutCommand({ failure, seed }: Example): string {
  return failure !== undefined
    ? `It cannot be shown. ${failure}`
    : `To replay it, give playMatch your ruleset and bots, and the seed ${seed}.`;
}

const gapOf = ({ survivalInWins, survivalInDefeats }: UnitSummary): number =>
  survivalInWins === null || survivalInDefeats === null ? 0 : survivalInWins - survivalInDefeats;

const lostOf = ({ fielded, survivalInDefeats }: UnitSummary): number =>
  fielded * (1 - (survivalInDefeats ?? 1));

/** A type's name may be singular, plural or neither. */
const piecesOf = ({ type }: UnitSummary): string =>
  type.endsWith('s') ? inWords(type) : `${inWords(type)} pieces`;

/** The type whose fate differs most between a side's wins and defeats, if by more than `noise`, or else the one that it loses most of. */
function lossesClause(explanation: Explanation, player: string, noise: number): string {
  const own = explanation.units.filter(
    (unit) => unit.player === player && 1 - (unit.survivalInDefeats ?? 1) >= NOTABLE,
  );
  // The fate of several pieces is less a matter of chance than that of one.
  const weightOf = (unit: UnitSummary) => gapOf(unit) * Math.sqrt(unit.fielded);
  const [telling] = own
    .filter((one) => gapOf(one) > noise)
    .sort((a, b) => weightOf(b) - weightOf(a));
  const unit = telling ?? own.toSorted((a, b) => lostOf(b) - lostOf(a))[0];
  if (!unit) return '';
  const lost = (survival: number | null) => percent(1 - (survival ?? 1));
  const contrast = telling ? ` (against ${lost(unit.survivalInWins)} in a win)` : '';
  const [killer] = killersOf(explanation, unit);
  const by = killer ? `, most often to enemy ${piecesOf(killer.unit)}` : '';
  return `, and that side then loses ${lost(unit.survivalInDefeats)} of its ${piecesOf(unit)}${contrast}${by}`;
}

/** One plain sentence on why the games go as they do, if the run explains them and there is something to say. */
export function explanationSentence({
  explanation,
  players,
  games,
  draws,
}: Summary): string | null {
  if (!explanation) return null;
  const { stalls, defeats } = explanation;
  if (stalls.games >= OFTEN * games) return stallSentence(stalls, games);

  const { id, wins } = required(players.toSorted((a, b) => a.score - b.score)[0]);
  const endings = Object.entries(defeats[id] ?? {}).sort(([, a], [, b]) => b - a);
  if (!endings[0]) return null;
  const [[reason, most], all] = [endings[0], games - draws - wins];
  // Twice the largest standard error that a difference between two such shares can have.
  const losses = lossesClause(explanation, id, Math.sqrt(1 / wins + 1 / all));
  const often = most === all ? 'always' : most > all / 2 ? 'mostly' : 'most often';
  return `Defeat for ${id} ${often} comes by "${inWords(reason)}"${losses}.`;
}
