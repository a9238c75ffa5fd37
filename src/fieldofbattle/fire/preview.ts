import { everyOpposed } from '../../core/dice/ladder.js';
import { required } from '../../core/errors.js';
import { merged } from '../arithmetic/fighters.js';
import { fireDie } from '../arithmetic/fire.js';
import { contestOf } from '../contests.js';
import type { Frame } from '../model/frames.js';
import type { FrameOf, Lookups } from '../model/game.js';
import type { FireOutcome, FirePreview } from '../model/previews.js';
import { rehearse, retreatOf } from '../rehearsal.js';
import { rocket, rocketRoll } from './rockets.js';
import { factsOf, framesOf, shotDice, shotResult, takeFire, type Shot } from './shot.js';

type Weighted<Value> = readonly [Value, number];

/** One way for a shot to turn out, and the table that it leaves. */
interface Line {
  readonly outcome: FireOutcome;
  readonly table: Lookups;
  readonly chance: number;
}

/** §10.0 Where a shot goes. All but rockets fly straight, and over nobody. */
interface Flight {
  readonly isOnTarget: boolean;
  readonly beneath: readonly string[];
}

function spareHitsOn(lookups: Lookups, id: string): number {
  const spare = lookups.state.spareHits.find(({ target }) => target === id);
  return spare && lookups.find(id) ? spare.hits : 0;
}

function unharmed(lookups: Lookups, id: string): FireOutcome {
  const spareHits = spareHitsOn(lookups, id);
  return { hits: 0, integrityLost: 0, spareHits, effect: 'none', distance: 0 };
}

function linesOf(lookups: Lookups, frame: FrameOf<'shot'>): Line[] {
  const victim = lookups.unit(frame.target);
  if (lookups.state.result) {
    return [{ outcome: unharmed(lookups, victim.id), table: lookups, chance: 1 }];
  }
  const rolls = everyOpposed(...shotDice(lookups, frame, [false, false]));
  const results = merged(rolls.map((roll) => [shotResult(lookups, frame, roll), 1 / rolls.length]));
  return results.flatMap(({ probability, ...result }) =>
    rehearse(lookups, (referee) => takeFire(referee, frame, result)).map((branch) => ({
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

function flightsOf(lookups: Lookups, frames: readonly Frame[]): Weighted<Flight>[] {
  const last = frames.at(-1);
  if (last?.kind !== 'rocket') return [[{ isOnTarget: true, beneath: [] }, 1]];
  const flown = rehearse(lookups, (referee) => {
    referee.game.stack = [...frames] as typeof referee.game.stack;
    rocket.resolve?.(referee.game, referee, last);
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
function shockOf(lookups: Lookups, id: string): number {
  const frame = { kind: 'rocket-roll', ...contestOf(lookups.unit(id).player), unit: id } as const;
  const tested = rehearse(lookups, (referee) => {
    referee.game.stack.push(frame);
    rocketRoll.resolve?.(referee.game, referee, frame);
  });
  return tested
    .filter(({ value }) => value.unit(id).status !== 'ordered')
    .reduce((sum, { probability }) => sum + probability, 0);
}

/** What becomes of one unit, given what a shot that flies straight would do to it. */
function oddsFor(
  lookups: Lookups,
  id: string,
  flights: readonly Weighted<Flight>[],
  struck: readonly Weighted<FireOutcome>[] = [[unharmed(lookups, id), 1]],
) {
  const shock = flights.some(([{ beneath }]) => beneath.includes(id)) ? shockOf(lookups, id) : 0;
  const chances = flights.flatMap(([{ isOnTarget, beneath }, flies]) =>
    (isOnTarget ? struck : [[unharmed(lookups, id), 1] as const]).flatMap(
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
  const lookups = shot.table.supposing([shot.target]);
  const frames = framesOf(lookups, shot);
  const [aimed, ...strays] = frames.filter((frame) => frame.kind === 'shot').reverse();
  const lines = linesOf(lookups, required(aimed));
  const flights = flightsOf(lookups, frames);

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
    odds: oddsFor(lookups, unit, flights, struck.get(unit)),
  }));
  return {
    kind: 'fire',
    range,
    aspect,
    ...fireDie(lookups.rules.sheet, factsOf(lookups, shot)),
    against: shot.target.defenseDie,
    odds: required(target).odds,
    ...(bystanders.length > 0 && { bystanders }),
  };
}
