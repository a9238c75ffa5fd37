import { canonicalJson } from '../../core/json.js';
import type { Variation } from '../conditions.js';
import type { Experiment } from '../experiment.js';
import { FEWEST_SEEDS, unmirrored } from '../lean.js';
import type { Plan } from '../plan.js';
import type { RunSettings } from '../run.js';
import { stretched } from '../significance.js';
import type { ConditionSummary, SweepSummary } from '../summary.js';
import { withSweepVerdict } from '../sweep-verdict.js';
import { checkerOf, dearGames, planRepeat, refuseCheck, Session } from './session.js';
import { missesZero, overall, shiftBetween, type Measured } from './shift.js';
import { starFindings } from './star-words.js';
import type { CheckedDifference, StarCheck, Survival } from './summary.js';

/** Every difference of a condition from the baseline. */
function differencesOf({ name: condition, summary, versusBaseline }: ConditionSummary) {
  if (!versusBaseline) return [];
  const { players, drawRate, metrics } = versusBaseline;
  const scores = players.slice(0, unmirrored(summary.players).length);
  const all = [
    ...scores.map((change) => ['score', change.id, change] as const),
    ['drawRate', '', drawRate] as const,
    ...Object.entries(metrics).map(([name, change]) => ['metric', name, change] as const),
  ];
  return all.map(([kind, name, { difference, low, high, significant }]) => ({
    subject: { condition, kind, name },
    change: { difference, low, high },
    significant,
  }));
}

/** A metric that differed by the same amount in every pair has no interval, and is taken as it is. */
const measured = ({ difference, low, high }: CheckedDifference): Measured => ({
  value: difference,
  low: low ?? difference,
  high: high ?? difference,
});

/** A star survives if the change is still clear in the same direction, and fails if it has clearly gone or turned. */
function outcomeOf(original: Measured, repeated: Measured, stars: number): Survival {
  const { low, high } = stretched(repeated.value, repeated, stars / 2);
  if (original.value > 0 ? low > 0 : high < 0) return 'survives';
  const hasShrunk = repeated.value / original.value < 1;
  return hasShrunk && missesZero(shiftBetween(original, repeated, stars)) ? 'fails' : 'unclear';
}

function starChecks(first: SweepSummary, second: SweepSummary | null): StarCheck[] {
  const stars = first.conditions.flatMap(differencesOf).filter(({ significant }) => significant);
  const again = new Map(
    second?.conditions
      .flatMap(differencesOf)
      .map(({ subject, change }) => [canonicalJson(subject), change]),
  );
  const isEnough = (second?.games ?? 0) >= FEWEST_SEEDS;
  return stars.map(({ subject, change: original }) => {
    const repeated = again.get(canonicalJson(subject)) ?? null;
    const outcome =
      repeated && isEnough
        ? outcomeOf(measured(original), measured(repeated), stars.length)
        : 'unclear';
    return { outcome, ...subject, original, repeated };
  });
}

/** As `crossCheckFor`, for a sweep. Only the baseline and the conditions with a star are played again. */
export async function starCheckFor(
  experiment: Experiment,
  variations: readonly Variation[],
  plan: Plan,
  settings: RunSettings,
): Promise<(sweep: SweepSummary) => Promise<SweepSummary>> {
  if (!experiment.crossCheck) return (sweep) => Promise.resolve(sweep);
  const seatings = plan.conditions.map(({ bots }) =>
    bots.map(({ source, value }) => source ?? value.name),
  );
  if (new Set(seatings.map((seating) => canonicalJson(seating))).size > 1) {
    refuseCheck('it puts one bot in every seat, but these conditions differ in their bots.');
  }
  const again = await planRepeat(experiment, variations, plan, settings);

  return async (sweep) => {
    const session = new Session(sweep, settings);
    const starred = new Set(starChecks(sweep, null).map(({ condition }) => condition));
    const conditions = again.conditions.filter(
      ({ name }, index) => index === 0 || starred.has(name),
    );
    const games = dearGames(experiment, sweep.games);
    const second = starred.size > 0 ? await session.repeat({ ...again, conditions }, games) : null;
    const [stars, bot] = [starChecks(sweep, second), checkerOf(again)];
    const outcome = overall(stars.map((star) => star.outcome));
    const findings = starFindings(bot, stars);
    const crossCheck = {
      outcome,
      findings,
      bot,
      games: second?.games ?? 0,
      stars,
      ...session.record(),
    };
    return withSweepVerdict({ ...sweep, crossCheck });
  };
}
