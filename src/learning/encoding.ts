import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import { isLeft, left, right, type Either } from 'fp-ts/lib/Either.js';
import { catchDeadEnd } from '../core/match/dead-ends.js';
import type { RuleError } from '../core/errors.js';
import { changesFrom, frozenCopy } from '../core/json.js';
import type { BaseAction, BaseState, BaseView, Ruleset } from '../core/ruleset.js';
import type { Toolkit } from '../toolkit.js';
import { layoutOf, placesIn, type Layout } from './layout.js';
import { Observer } from './observer.js';
import { pickSpaceOf, type PickSpace } from './pick-space.js';
import { firstPick, type Picking } from './picking.js';
import { BOUND, type EncodingSpec } from './spec.js';
import { sightOf, surveyOf, type Sight } from './survey.js';
import { vocabularyOf } from './vocabulary.js';

/** Raised by any change to what the numbers mean that their names and scales would not show. */
const SCHEME = 1;

/** The views and the actions of one set-up, as numbers. */
export interface Encoding<
  View extends BaseView = BaseView,
  Action extends BaseAction = BaseAction,
  State extends BaseState = BaseState,
> {
  readonly spec: EncodingSpec;
  readonly toolkit: Toolkit;
  /** The set-up before its first action. */
  readonly opening: State;
  /** A view as numbers, with nothing picked or asked. It suits a player who is not to act. */
  observe(view: View): Float32Array;
  /** The refusal of a view that is plainly of another set-up, as `wrong-encoding`, or else `null`. */
  check(view: View): RuleError | null;
  /** Begins to pick one of the viewer's legal actions. */
  begin(view: View, actions: readonly Action[]): Picking<Action>;
}

function versioned(spec: Omit<EncodingSpec, 'version'>): EncodingSpec {
  const digest = bytesToHex(sha256(JSON.stringify([SCHEME, spec])));
  return frozenCopy({ version: `${SCHEME}-${digest.slice(0, 16)}`, ...spec });
}

function encodingFrom(toolkit: Toolkit, opening: BaseState): Encoding {
  const survey = surveyOf(toolkit, opening);
  const layout = layoutOf(survey);
  const space = pickSpaceOf(toolkit.ruleset, survey, layout);
  const vocabulary = vocabularyOf(survey, layout);
  const observer = new Observer(layout, vocabulary, space);
  const { size, parts } = observer;
  const { players } = layout;
  const spec = versioned({ players, size, low: -BOUND, high: BOUND, parts, picks: space.names });
  const rules = vocabulary.constants.get('rules');
  return encodingWith({ spec, toolkit, opening }, { layout, space, observer, rules });
}

/** Apart from `encodingFrom`, so that these functions do not keep the survey alive. */
function encodingWith(
  head: Pick<Encoding, 'spec' | 'toolkit' | 'opening'>,
  tables: Tables,
): Encoding {
  const { layout, space, observer } = tables;
  function begin(view: BaseView, actions: readonly BaseAction[]): Picking {
    const sight = sightOf(head.toolkit, view);
    const places = placesIn(layout, sight.scene);
    const seen = observer.ofSight(sight, places);
    return firstPick({ space, observer, scene: sight.scene, places, seen }, actions);
  }
  function check(view: BaseView): RuleError | null {
    const difference = differenceIn(sightOf(head.toolkit, view), tables);
    if (!difference) return null;
    const message =
      `This game has ${difference} than the set-up of "${head.toolkit.ruleset.id}" that the ` +
      'encoding was made for. Use the scenario and the options that the network was trained with.';
    return { code: 'wrong-encoding', message, details: { version: head.spec.version } };
  }
  return { ...head, begin, check, observe: (view) => begin(view, []).observe() };
}

interface Tables {
  readonly layout: Layout;
  readonly space: PickSpace;
  readonly observer: Observer;
  /** The `rules` of every view, if they have any that never change. */
  readonly rules: unknown;
}

function differenceIn({ view, scene }: Sight, { layout, rules }: Tables): string | null {
  const { rows } = layout.cells;
  const isSameBoard =
    scene.cells.length === rows.size && scene.cells.every(({ id }) => rows.has(id));
  if (view.viewer !== null && !layout.players.includes(view.viewer)) return 'other players';
  if (layout.isFixed && !isSameBoard) return 'another board';
  if (rules !== undefined && changesFrom(rules, Reflect.get(view, 'rules'))) return 'other rules';
  return null;
}

/** The refusal of an encoding that is not the one wanted, or `null`. */
export function checkVersion({ spec, toolkit }: Encoding, wanted?: string): RuleError | null {
  if (wanted === undefined || wanted === spec.version) return null;
  const message =
    `This set-up of "${toolkit.ruleset.id}" has the encoding ${spec.version}, not ${wanted}. ` +
    'Use the scenario, the options and the release that the network was trained with.';
  return { code: 'wrong-encoding', message, details: { version: spec.version, wanted } };
}

/**
 * The encoding of a game with some options. It plays some random games to learn what can come up, so
 * make it once and keep it. Given the `version` that a network was trained with, it refuses any
 * other as `wrong-encoding`.
 */
export function encodingOf<O, S extends BaseState, A extends BaseAction, V extends BaseView>(
  game: Ruleset<O, S, A, V> | { readonly ruleset: Ruleset<O, S, A, V> },
  options: NoInfer<O>,
  version?: string,
): Either<RuleError, Encoding<V, A, S>>;
export function encodingOf(
  game: Ruleset | Toolkit,
  options: unknown,
  version?: string,
): Either<RuleError, Encoding> {
  const toolkit = 'ruleset' in game ? game : { ruleset: game };
  const opening = toolkit.ruleset.setup(options, 0);
  if (isLeft(opening)) return opening;
  return catchDeadEnd(() => {
    const encoding = encodingFrom(toolkit, opening.right);
    const mismatch = checkVersion(encoding, version);
    return mismatch ? left(mismatch) : right(encoding);
  });
}
