import { capitalised, listed } from '../core/english.js';
import { required } from '../core/errors.js';
import { crossCheckSentence } from './cross-check/words.js';
import { explanationSentence } from './explain/words.js';
import { FEWEST_SEEDS, isDrawish, leanOf, NO_LARGE_LEAD, type Lean } from './lean.js';
import { counted, percent, scoreText, withInterval } from './report/figures.js';
import type { PlayerSummary, SprtSummary, Summary } from './summary.js';

/** A run that leaves room for a greater lead than this cannot call the sides even. */
const NEARLY_EVEN = 0.1;

/** A lead that is surely less than this is a slight one. */
const SLIGHT = 0.05;

const pointsOf = ({ reach }: Lean<unknown>): string => counted(Math.ceil(100 * reach), 'point');

const seedsOf = ({ games, swap, players }: Summary): number => games / (swap ? players.length : 1);

const played = ({ games }: Summary): string => `in ${counted(games, 'game')}`;

function soloSentence(summary: Summary): string {
  const player = required(summary.players[0]);
  return `The one player wins ${withInterval(player.winRate, player)} of ${counted(summary.games, 'game')}.`;
}

function fairnessSentence(summary: Summary): string {
  const { players, draws, games, drawRate } = summary;
  const lean = leanOf(players, seedsOf(summary));
  const { ahead, behind, subject, even, reach } = lean;
  const isCrowd = players.length > 2;
  const scoreOf = (player: PlayerSummary): string =>
    `${scoreText(player)} ${played(summary)}${isCrowd ? `, where ${percent(even)} would be even` : ''}`;
  const sentence = (clause: string): string =>
    isDrawish(summary)
      ? `Most games are drawn (${percent(drawRate)}), and ${clause}.`
      : `${capitalised(clause)}.`;

  if (draws === games) {
    return `Every game was drawn, ${games} of ${games}, so the run does not show who is favoured.`;
  }
  const slightly = reach < SLIGHT ? 'slightly ' : '';
  if (ahead) {
    return sentence(`the game ${slightly}favours ${ahead.id}, with a score of ${scoreOf(ahead)}`);
  }
  if (behind) {
    return sentence(
      `the game is ${slightly}against ${behind.id}, with a score of ${scoreOf(behind)}`,
    );
  }
  const score = `${subject.id} scores ${scoreOf(subject)}`;
  if (reach > NO_LARGE_LEAD) {
    return sentence(`the run is too short to tell who is favoured: ${score}`);
  }
  if (isDrawish(summary)) return sentence(`that alone keeps the score near even: ${score}`);
  if (reach > NEARLY_EVEN) {
    return sentence(
      `the run cannot tell who is favoured, but no lead is over ${pointsOf(lean)}: ${score}`,
    );
  }
  return sentence(`the game is even to within ${pointsOf(lean)}: ${score}`);
}

/** The bots of a swapped run, by names that tell them apart. */
function rivalsIn({ bots }: Summary) {
  const isShared = (name: string) => bots.filter(({ bot }) => bot === name).length > 1;
  return bots.map((one, place) => ({
    ...one,
    name: isShared(one.bot) ? `${one.bot} #${place + 1}` : one.bot,
  }));
}

const drawnAside = (summary: Summary): string =>
  isDrawish(summary) ? `, of which ${percent(summary.drawRate)} were drawn` : '';

function botsSentence(summary: Summary): string {
  const rivals = rivalsIn(summary);
  const lean = leanOf(rivals, seedsOf(summary));
  const { ahead, behind, subject: one } = lean;
  const others = listed(rivals.filter((other) => other !== one).map(({ name }) => name));
  const score = `scores ${scoreText(one)} ${played(summary)}${drawnAside(summary)}`;
  if (ahead) return `The bot ${one.name} is stronger than ${others}: it ${score}.`;
  if (behind) return `The bot ${one.name} is weaker than ${others}: it ${score}.`;
  return lean.reach > NEARLY_EVEN
    ? `The run is too short to tell which bot is stronger: ${one.name} ${score}.`
    : `The bots are equal to within ${pointsOf(lean)}: ${one.name} ${score}.`;
}

function sprtSentence(summary: Summary, { verdict, elo0, elo1 }: SprtSummary): string {
  const [first, second] = rivalsIn(summary).map(({ name }) => name);
  const after = `After ${counted(summary.games, 'game')}, the sequential test`;
  if (verdict === 'H1') {
    return `${after} finds that ${first} leads ${second} by more than ${elo0} Elo.`;
  }
  if (verdict === 'H0') {
    return `${after} finds that ${first} does not lead ${second} by ${elo1} Elo.`;
  }
  return `${after} cannot yet tell whether ${first} leads ${second} by ${elo0} or by ${elo1} Elo.`;
}

function seatedSentence(summary: Summary): string {
  const { best, ahead } = leanOf(summary.players, seedsOf(summary));
  const seat = ({ bot, id }: PlayerSummary): string => `${bot} as ${id}`;
  const others = listed(summary.players.filter((other) => other !== best).map(seat));
  const score = `${scoreText(best)} ${played(summary)}${drawnAside(summary)}`;
  return ahead
    ? `The bot ${seat(best)} comes out ahead of ${others}, with a score of ${score}.`
    : `The bot ${seat(best)} is not clearly ahead of ${others}, with a score of ${score}.`;
}

/** What a run is about. Two bots may share a name, and then only their scores tell them apart. */
function subjectOf({ players, bots, sprt }: Summary): 'solo' | 'fairness' | 'bots' | 'both' {
  if (players.length === 1) return 'solo';
  if (sprt || new Set(bots.map(({ bot, score }) => `${bot} ${score}`)).size > 1) return 'bots';
  return new Set(players.map(({ bot }) => bot)).size === 1 ? 'fairness' : 'both';
}

function trustSentence(summary: Summary): string {
  const { crossCheck, players, sprt, stopped } = summary;
  const subject = subjectOf(summary);
  if (stopped === 'interrupted') {
    return 'The run was interrupted, so this covers only the games that had finished.';
  }
  if (crossCheck) return crossCheckSentence(summary, crossCheck);
  if (sprt?.verdict) {
    return 'The test stopped because of its results, so the scores overstate its case.';
  }
  if (subject === 'bots') {
    return 'Each bot played every seat, so this compares the bots and does not say whether the game is fair.';
  }
  if (subject === 'both') {
    return 'The seats have different bots, so this does not say whether the game is fair, and it takes --swap to tell which bot is stronger.';
  }
  if (seedsOf(summary) < FEWEST_SEEDS) {
    return 'So few games show little more than that the game can be played.';
  }
  return `That is how the bot ${required(players[0]).bot} plays it, and --cross-check tests whether other bots agree.`;
}

function answerSentence(summary: Summary): string {
  if (summary.sprt) return sprtSentence(summary, summary.sprt);
  const sentences = {
    solo: soloSentence,
    fairness: fairnessSentence,
    bots: botsSentence,
    both: seatedSentence,
  };
  return sentences[subjectOf(summary)](summary);
}

/** What a simulation shows, why if that is known, and how far to trust it, in two or three sentences. */
export function verdictOf(summary: Summary): string {
  const why = explanationSentence(summary) ?? [];
  return [answerSentence(summary), why, trustSentence(summary)].flat().join(' ');
}

/** A summary with its verdict, which comes first in the JSON too. */
export function withVerdict(facts: Omit<Summary, 'verdict'>): Summary {
  const summary = { verdict: '', ...facts };
  return { ...summary, verdict: verdictOf(summary) };
}
