import { isLeft, right, type Either } from 'fp-ts/lib/Either.js';
import { decode } from '../codec/codec.js';
import * as c from '../codec/index.js';
import type { Roll } from '../dice/dice.js';
import { everyThrow, tooMany } from '../dice/enumerated.js';
import { recordedFaces, seededFaces, thrownDice, type FaceSource } from '../dice/thrown.js';
import { catchRefusal, failure, throwRefusal, type RuleError } from '../errors.js';
import { changesFrom, copyJson } from '../json.js';
import { LIMITS } from '../limits.js';
import { vouchFor } from '../ownership.js';
import { resumeRandom, type Random } from '../random.js';
import type { BaseEvent, Outcome, Step } from '../ruleset.js';
import { admit, type Admitted } from './admission.js';
import type { Reading, State } from './moment.js';
import { ImmutableTransition } from './transition.js';

const facesCodec = c.array(c.integer(1), 0, Infinity);

interface Observer {
  watch(faces: FaceSource): FaceSource;
  readonly emit: (event: BaseEvent) => void;
}

function take(reading: Reading, action: Admitted, observer?: Observer): State {
  let random = undefined as Random | undefined;
  const faces = seededFaces(() => (random ??= resumeRandom(reading.state.rng)));
  const dice = thrownDice(observer ? observer.watch(faces) : faces);
  const next = new ImmutableTransition(reading, dice, observer?.emit).take(action);
  if (!random) return next;
  return vouchFor(Object.freeze({ ...next, rng: Object.freeze(random.position()) }));
}

export function apply(reading: Reading, input: unknown): Either<RuleError, State> {
  const action = admit(reading, input);
  return isLeft(action) ? action : right(take(reading, action.right));
}

function surplusFaces(given: number, wanted: number): RuleError {
  const message = `Too many faces: this action takes ${wanted}, not ${given}.`;
  return failure('invalid-faces', message, { given, wanted });
}

export function step(
  reading: Reading,
  input: unknown,
  faces: unknown,
): Either<RuleError, Step<State, BaseEvent>> {
  const action = admit(reading, input);
  if (isLeft(action)) return action;
  const forced =
    faces === undefined ? right(undefined) : decode(facesCodec, faces, 'invalid-faces');
  if (isLeft(forced)) return forced;

  const events: BaseEvent[] = [];
  const rolls: Roll[] = [];
  return catchRefusal(() => {
    const next = take(reading, action.right, {
      watch: (source) => recordedFaces(source, rolls, forced.right),
      // The copy keeps drafts from escaping.
      emit: (event) => events.push(copyJson(event)),
    });
    const given = forced.right?.length ?? 0;
    if (given > rolls.length) throwRefusal(surplusFaces(given, rolls.length));
    return { state: next, events, rolls };
  });
}

export function outcomes(
  reading: Reading,
  input: unknown,
): Either<RuleError, readonly Outcome<State>[]> {
  const action = admit(reading, input);
  if (isLeft(action)) return action;
  const branches = everyThrow((dice) => new ImmutableTransition(reading, dice).take(action.right));

  return catchRefusal(() => {
    const merged = new Map<string, Outcome<State>>();
    let throws = 0;
    for (const { probability, value } of branches) {
      const key = probability < 1 ? changesFrom(reading.frozen, value) : '';
      const earlier = merged.get(key)?.probability ?? 0;
      merged.set(key, { probability: earlier + probability, state: value });
      if (merged.size > LIMITS.outcomes) throwRefusal(tooMany(LIMITS.outcomes, 'outcomes'));
      if (++throws > LIMITS.throws) {
        throwRefusal(tooMany(LIMITS.throws, 'ways for its dice to fall'));
      }
    }
    return [...merged.values()];
  });
}
