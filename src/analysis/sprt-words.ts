import type { SprtSummary, Summary } from './summary.js';

const chance = (rate: number): string => `${Number((100 * rate).toPrecision(6))}%`;

function conclusion({ verdict, elo0, elo1, alpha, beta }: SprtSummary, lead: string): string {
  if (verdict === 'H1') {
    return `H1 is accepted: ${lead} is more than ${elo0} Elo. A bot with no such lead passes about ${chance(alpha)} of tests at most. This does not show that the lead is ${elo1}.`;
  }
  if (verdict === 'H0') {
    return `H0 is accepted: ${lead} is less than ${elo1} Elo. A bot with that lead or more fails about ${chance(beta)} of tests at most. This does not show that the lead is ${elo0} or less.`;
  }
  return `No verdict: the run ended before the test could tell whether ${lead} is ${elo0} or ${elo1} Elo. It needs more games.`;
}

/** What a simulation's sequential test allows one to conclude, if it had one, for a person to read. */
export function sprtSentences({ sprt, bots }: Summary): string[] {
  if (!sprt) return [];
  const [first, second] = bots.map(({ bot }) => bot);
  const lead = `the lead of ${first === second ? 'the first bot over the second' : `${first} over ${second}`}`;
  const [llr, lower, upper] = [sprt.llr, sprt.lower, sprt.upper].map((value) => value.toFixed(2));
  const bias =
    'The run stopped because of its results, so the scores below are biased towards the verdict, and their intervals do not hold 95%. To measure the lead, play a fixed number of games with another seed.';
  return [
    conclusion(sprt, lead),
    `Log likelihood ratio ${llr}, with bounds ${lower} and ${upper}. Pairs of games worth 0, ½, 1, 1½ and 2 points: ${sprt.pairs.join(', ')}.`,
    ...(sprt.verdict ? [bias] : []),
  ];
}
