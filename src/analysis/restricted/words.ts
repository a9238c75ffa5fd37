import { capitalised, listed } from '../../core/english.js';
import { required } from '../../core/errors.js';
import { counted, percent, pointsFor, scoreText, withInterval } from '../report/figures.js';
import type { RestrictedSummary, RestrictionStatus, RestrictionSummary } from './summary.js';

/* What the command and the report both say of restricted play. */

type Facts = Omit<RestrictedSummary, 'verdict'>;

/** A run that leaves room for a greater worth than this cannot say that there is none. */
const SMALL_WORTH = 0.1;

const UNTESTED: Readonly<Record<Exclude<RestrictionStatus, 'measured'>, string>> = {
  unused: 'the games went just as before, so the bots made no use of',
  forced: 'the rules always forced',
  'never-offered': 'no chance ever came to use',
};

/** `the action attack for red` */
const subjectOf = ({ kind, name, player }: RestrictionSummary): string =>
  `the ${kind} ${name} for ${player}`;

export const measuredIn = ({ restrictions }: Facts): RestrictionSummary[] =>
  restrictions.filter(({ status }) => status === 'measured');

function untestedClauses({ restrictions }: Facts): string[] {
  return Object.entries(UNTESTED).flatMap(([status, words]) => {
    const all = restrictions.filter((one) => one.status === status);
    const players = [...new Set(all.map(({ player }) => player))];
    const groups = players.map((player) => {
      const own = all.filter((one) => one.player === player);
      return `${listed(own.map(({ kind, name }) => (kind === 'unit' ? `the unit ${name}` : name)))} (${player})`;
    });
    return all.length > 0 ? `${words} ${groups.join('; ')}` : [];
  });
}

/** A sentence for each reason why some restrictions were not put to the test. */
export const untestedLines = (facts: Facts): string[] =>
  untestedClauses(facts).map((clause) => `${capitalised(clause)}.`);

function fallOf({ baseline }: Facts, one: RestrictionSummary): string {
  const usual = required(baseline.players.find(({ id }) => id === one.player)).score;
  return `${withInterval(one.worth, one, pointsFor).replaceAll('+', '')} points: without it the score goes from ${percent(usual)} to ${percent(one.score)}`;
}

function worthSentence(facts: Facts): string {
  const measured = measuredIn(facts);
  const games = counted(facts.games, 'game');
  if (measured.length === 0) {
    return `Nothing was measured in ${games}: ${untestedClauses(facts).join(', and ')}.`;
  }
  const clear = measured.filter(({ significant, worth }) => significant && worth > 0);
  const [top] = clear;
  if (top && measured.length === 1) {
    return `${capitalised(subjectOf(top))} is worth ${fallOf(facts, top)}, in ${games}.`;
  }
  if (top) {
    return `Of ${measured.length} restrictions, ${clear.length} clearly ${clear.length > 1 ? 'cost' : 'costs'} a side something in ${games}, and ${subjectOf(top)} is worth most, at ${fallOf(facts, top)}.`;
  }
  const most = Math.max(...measured.map(({ high }) => high));
  const bound = counted(Math.max(0, Math.ceil(100 * most)), 'point');
  return most > SMALL_WORTH
    ? `No restriction clearly costs anything, but with ${games} a loss of up to ${bound} could have been missed.`
    : `No restriction costs more than ${bound}, in ${games}.`;
}

/** A side that does better without something has a bot that misuses it. */
function gainSentences(facts: Facts): string[] {
  const gains = measuredIn(facts).filter(({ significant, worth }) => significant && worth < 0);
  if (gains.length === 0) return [];
  return [
    `The bots do better without ${listed(gains.map(subjectOf))}, which points to a fault in their play.`,
  ];
}

/** What restricted play shows and how far to trust it, in two or three sentences. */
export function restrictedVerdict(facts: Facts): string {
  const bots = listed([...new Set(facts.baseline.players.map(({ bot }) => bot))]);
  const trust =
    facts.stopped === 'interrupted'
      ? 'The run was interrupted, so this covers only the seeds that had finished.'
      : `That is with ${bots} playing, and a better player might find more use for a thing, or a way round its loss.`;
  return [worthSentence(facts), ...gainSentences(facts), trust].join(' ');
}

/** The scores with no restriction, of the sides that had one. */
export function baselineLine({ baseline, restrictions }: Facts): string {
  const sides = baseline.players.filter(({ id }) =>
    restrictions.some(({ player }) => player === id),
  );
  return `With no restriction, ${listed(sides.map((side) => `${side.id} scores ${scoreText(side)}`))}.`;
}

/** How to read the figures. */
export const WORTH_KEY =
  "Worth is the fall in the side's score, in percentage points, on the same seeds, with its 95% interval. A star marks one that is too large for chance, allowing for how many there are (Holm, 5%). A restricted unit may not move or attack. A restriction is overridden where the rules leave no other action.";
