/** The chance that a sweep with no true effect marks any difference as significant. */
const LEVEL = 0.05;

/** Student's distribution is as good as normal by here, and errs on the safe side. */
const MOST_FREEDOM = 10_000;

/**
 * The chance that Student's statistic falls this far from 0 or farther, on either side. With no
 * degrees of freedom given, the statistic is normal.
 */
export function tailChance(statistic: number, degrees = Infinity): number {
  const freedom = Math.min(degrees, MOST_FREEDOM);
  const angle = Math.atan(Math.abs(statistic) / Math.sqrt(freedom));
  const [sine, cosine] = [Math.sin(angle), Math.cos(angle)];
  const isOdd = freedom % 2 === 1;
  let [series, term] = [0, isOdd ? cosine : 1];
  for (let power = Number(isOdd); power < freedom - 1; power += 2) {
    series += term;
    term *= (cosine * cosine * (power + 1)) / (power + 2);
  }
  return Math.max(0, 1 - (isOdd ? (2 / Math.PI) * (angle + sine * series) : sine * series));
}

/** Something that was compared with the baseline. */
export interface Tested {
  /** The chance of so large a difference without any true effect, or `null` if that cannot be told. */
  pValue(): number | null;
}

/**
 * Those of a family of tests that Holm's method finds significant. It holds the level for the whole
 * family, however the tests depend on each other.
 */
export function significantAmong(family: readonly Tested[]): ReadonlySet<Tested> {
  const ranked = family
    .flatMap((test) => {
      const chance = test.pValue();
      return chance === null ? [] : { test, chance };
    })
    .sort((a, b) => a.chance - b.chance);
  const failed = ranked.findIndex(({ chance }, rank) => chance * (ranked.length - rank) > LEVEL);
  return new Set(ranked.slice(0, failed < 0 ? undefined : failed).map(({ test }) => test));
}
