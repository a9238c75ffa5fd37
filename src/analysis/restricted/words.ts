import { capitalised, listed } from '../../core/english.js';
import { required } from '../../core/errors.js';
import { counted, percent, pointsFor, scoreText, withInterval } from '../report/figures.js';
import type { RestrictedSummary, RestrictionStatus, RestrictionSummary } from './summary.js';

/* What the command and the report both say of restricted play. */

type Facts = Omit<RestrictedSummary, 'verdict'>;

/** A run that leaves room for a greater worth than this cannot say that there is none. */
const SMALL_WORTH = 0.1;

const UNTESTED: Readonly<Record<Exclude<RestrictionStatus, 'measured'>, string>> = {
  unused: 'the games went just as before',
  forced: 'the rules left no other choice',
  'never-offered': 'the chance never came',
};

/** `the action "attack" for red` */
const subjectOf = ({ kind, name, player }: RestrictionSummary): string =>
  `the ${kind} "${name}" for ${player}`;

export const measuredIn = ({ restrictions }: Facts): RestrictionSummary[] =>
  restrictions.filter(({ status }) => status === 'measured');

/** A sentence for each side and each reason why some of its restrictions were not put to the test. */
export function untestedLines({ restrictions }: Facts): string[] {
  return Object.entries(UNTESTED).flatMap(([status, reason]) => {
    const all = restrictions.filter((one) => one.status === status);
    return [...new Set(all.map(({ player }) => player))].map((player) => {
      const own = all.filter((one) => one.player === player);
      const names = own.map(({ kind, name }) => `${kind === 'unit' ? 'the unit ' : ''}"${name}"`);
      return `For ${player}, ${listed(names)} could not be measured, because ${reason}.`;
    });
  });
}

/** `88 points (44 to 100): without it, the score falls from 94% to 6%` */
function fallOf({ baseline }: Facts, one: RestrictionSummary): string {
  const usual = required(baseline.players.find(({ id }) => id === one.player)).score;
  const worth = withInterval(one.worth, one, pointsFor).replaceAll('+', '');
  return `${worth.replace(/ \(|$/, ' points$&')}: without it, the score falls from ${percent(usual)} to ${percent(one.score)}`;
}

function worthSentence(facts: Facts): string {
  const measured = measuredIn(facts);
  const games = counted(facts.games, 'game');
  if (measured.length === 0) {
    return [`Nothing was measured in ${games}.`, ...untestedLines(facts)].join(' ');
  }
  const clear = measured.filter(({ significant, worth }) => significant && worth > 0);
  const [top] = clear;
  if (top && measured.length === 1) {
    return `${capitalised(subjectOf(top))} is worth ${fallOf(facts, top)}, in ${games}.`;
  }
  if (top) {
    return [
      `${capitalised(subjectOf(top))} is worth most, at ${fallOf(facts, top)}.`,
      `Of the ${measured.length} restrictions, ${clear.length} clearly lowered a side's score, in ${games} each.`,
    ].join(' ');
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

/** What restricted play shows and how far to trust it, in a few sentences. */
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
