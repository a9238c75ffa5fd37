import { everyOpposed } from '../../core/dice/ladder.js';
import { required } from '../../core/errors.js';
import { merged, oddsOf } from '../arithmetic/fighters.js';
import { fireAssessment } from '../arithmetic/fire.js';
import { contestOf } from '../contests.js';
import type { Frame } from '../model/frames.js';
import type { Pending, Survey } from '../model/game.js';
import type { FireOutcome, FirePreview } from '../model/previews.js';
import { rehearse, retreatOf } from '../rehearsal.js';
import { rocket, rocketRoll } from './rockets.js';
import { factsOf, framesOf, shotDice, shotResult, takeFire, type Shot } from './shot.js';

type Weighted<Value> = readonly [Value, number];

/** One way for a shot to turn out, and the table that it leaves. */
interface Line {
  readonly outcome: FireOutcome;
  readonly table: Survey;
  readonly chance: number;
}

/** §10.0 Where a shot goes. All but rockets fly straight, and over nobody. */
interface Flight {
  readonly isOnTarget: boolean;
  readonly beneath: readonly string[];
}

function spareHitsOn(survey: Survey, id: string): number {
  const spare = survey.state.spareHits.find(({ target }) => target === id);
  return spare && survey.find(id) ? spare.hits : 0;
}

function unharmed(survey: Survey, id: string): FireOutcome {
  const spareHits = spareHitsOn(survey, id);
  return { hits: 0, integrityLost: 0, spareHits, effect: 'none', distance: 0 };
}

function linesOf(survey: Survey, frame: Pending<'shot'>): Line[] {
  const victim = survey.unit(frame.target);
  if (survey.state.result) {
    return [{ outcome: unharmed(survey, victim.id), table: survey, chance: 1 }];
  }
  const rolls = everyOpposed(...shotDice(survey, frame, [false, false]));
  const results = oddsOf(rolls.map((roll) => shotResult(survey, frame, roll)));
  return results.flatMap(({ probability, ...result }) =>
    rehearse(survey, (umpire) => takeFire(umpire, frame, result)).map((branch) => ({
      outcome: {
        ...result,
        spareHits: spareHitsOn(branch.value, victim.id),
        ...retreatOf(victim, branch.value, result, 'disordered'),
      },
      table: branch.value,
      chance: probability * branch.probability,
    })),
  );
}

function flightsOf(survey: Survey, frames: readonly Frame[]): Weighted<Flight>[] {
  const last = frames.at(-1);
  if (last?.kind !== 'rocket') return [[{ isOnTarget: true, beneath: [] }, 1]];
  const flown = rehearse(survey, (umpire) => {
    umpire.game.stack = [...frames] as typeof umpire.game.stack;
    rocket.resolve?.(umpire, last);
  });
  return flown.map(({ value: { state }, probability }) => [
    {
      isOnTarget: state.stack.some(({ kind }) => kind === 'shot'),
      beneath: state.stack.flatMap((frame) => (frame.kind === 'rocket-roll' ? frame.unit : [])),
    },
    probability,
  ]);
}

/** §10.0 The chance that a rocket which passes over a unit disorders it. */
function shockOf(survey: Survey, id: string): number {
  const frame = { kind: 'rocket-roll', ...contestOf(survey.unit(id).player), unit: id } as const;
  const tested = rehearse(survey, (umpire) => {
    umpire.game.stack.push(frame);
    rocketRoll.resolve?.(umpire, frame);
  });
  return tested
    .filter(({ value }) => value.unit(id).status !== 'ordered')
    .reduce((sum, { probability }) => sum + probability, 0);
}

/** What becomes of one unit, given what a shot that flies straight would do to it. */
function oddsFor(
  survey: Survey,
  id: string,
  flights: readonly Weighted<Flight>[],
  struck: readonly Weighted<FireOutcome>[] = [[unharmed(survey, id), 1]],
) {
  const shock = flights.some(([{ beneath }]) => beneath.includes(id)) ? shockOf(survey, id) : 0;
  const chances = flights.flatMap(([{ isOnTarget, beneath }, flies]) =>
    (isOnTarget ? struck : [[unharmed(survey, id), 1] as const]).flatMap(
      ([outcome, chance]): Weighted<FireOutcome>[] => {
        const shaken = outcome.effect === 'none' && beneath.includes(id) ? shock : 0;
        return [
          [outcome, flies * chance * (1 - shaken)],
          [{ ...outcome, effect: 'disordered' }, flies * chance * shaken],
        ];
      },
    ),
  );
  return merged(chances.filter(([, chance]) => chance > 0));
}

/** §5.16 A shot's odds, from the rules that will resolve it. */
export function previewOf(shot: Shot): FirePreview {
  const { range, aspect } = shot.line;
  const survey = shot.table.supposing([shot.target]);
  const frames = framesOf(survey, shot);
  const [aimed, ...strays] = frames.filter((frame) => frame.kind === 'shot').reverse();
  const lines = linesOf(survey, required(aimed));
  const flights = flightsOf(survey, frames);

  const struck = new Map<string, Weighted<FireOutcome>[]>();
  struck.set(
    shot.target.id,
    lines.map(({ outcome, chance }) => [outcome, chance]),
  );
  for (const stray of strays) {
    struck.set(
      stray.target,
      lines.flatMap((first) =>
        linesOf(first.table, stray).map(({ outcome, chance }) => [outcome, first.chance * chance]),
      ),
    );
  }
  const exposed = new Set([...struck.keys(), ...flights.flatMap(([{ beneath }]) => beneath)]);
  const [target, ...bystanders] = [...exposed].map((unit) => ({
    unit,
    odds: oddsFor(survey, unit, flights, struck.get(unit)),
  }));
  return {
    kind: 'fire',
    range,
    aspect,
    ...fireAssessment(survey.rules.sheet, factsOf(survey, shot)),
    odds: required(target).odds,
    ...(bystanders.length > 0 && { bystanders }),
  };
}
