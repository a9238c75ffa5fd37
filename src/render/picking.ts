import { isLeft, type Either } from 'fp-ts/lib/Either.js';
import type { RuleError } from '../core/errors.js';
import type { BaseAction } from '../core/ruleset.js';
import type { Place, PlaceId } from './places.js';

/** How far a player has got in choosing an action by clicks. It never changes: a click gives another. */
export interface Picking<Action = BaseAction> {
  /** What has been clicked so far. */
  readonly picked: readonly Place[];
  /** What may be clicked next: first whoever acts, and then anything that the `actions` still name. */
  readonly next: readonly Place[];
  /** The legal actions that name all that is picked, those that need the fewest more clicks first. */
  readonly actions: readonly Action[];
  /** The action that the clicks have settled, if any. One click on a piece only ever selects it. */
  readonly settled: Action | null;
  /** Why the rules forbid what the last click seemed to ask for. The picks are then as they were. */
  readonly refusal: RuleError | null;
  /**
   * The picking after a click on some places, given from the top down: a piece, and then its cell. The
   * first that has a use counts. A picked place is dropped with all that followed it, another piece
   * that can act begins afresh, and a click on nothing drops everything.
   */
  click(...under: readonly PlaceId[]): Picking<Action>;
  /** A place in a player's words, for a button: a piece that is off the board cannot be clicked. */
  nameOf(place: PlaceId): string;
}

/** A legal action, with the places that it names and that are not picked yet. */
export interface Candidate<Action> {
  readonly action: Action;
  readonly rest: readonly Place[];
}

/** What picking needs to know of a decision. */
export interface Decision<Action> {
  readonly candidates: readonly Candidate<Action>[];
  preview(action: Action): Either<RuleError, unknown>;
  nameOf(place: PlaceId): string;
}

const sameAs = (one: PlaceId) => (other: PlaceId) => one.kind === other.kind && one.id === other.id;

const fieldOf = (place: Place) => (place.kind === 'point' ? null : place.field);

function narrowed<Action>(candidates: readonly Candidate<Action>[], picked: readonly Place[]) {
  return candidates
    .filter(({ rest }) => picked.every((place) => rest.some(sameAs(place))))
    .map(({ action, rest }) => ({
      action,
      rest: rest.filter((place) => !picked.some(sameAs(place))),
    }))
    .sort((a, b) => a.rest.length - b.rest.length);
}

/** Where an action may be begun: at its first place, or at any of a list such as the attackers. */
function beginnings(places: readonly Place[]): readonly Place[] {
  const [first] = places;
  return first ? places.filter((place) => fieldOf(place) === fieldOf(first)) : [];
}

function distinct(places: readonly Place[]): Place[] {
  return [...new Map(places.map((place) => [`${place.kind} ${place.id}`, place])).values()];
}

/** What a useless click may have meant: a legal action, with the clicked id put in. */
function attempt<Action extends BaseAction>(
  { action, rest }: Candidate<Action>,
  isBegun: boolean,
  under: readonly PlaceId[],
): Action | null {
  for (const place of isBegun ? rest.toReversed() : rest.slice(0, 1)) {
    const id = under.find(({ kind }) => kind === place.kind)?.id;
    if (place.kind === 'point' || id === undefined) continue;
    const value = action[place.field as keyof Action];
    const typed = typeof value === 'number' ? Number(id) : id;
    if (Number.isNaN(typed)) continue;
    return { ...action, [place.field]: Array.isArray(value) ? [typed] : typed };
  }
  return null;
}

/** The picking of one decision, before any click. */
export function pickingOf<Action extends BaseAction>(decision: Decision<Action>): Picking<Action> {
  const first = distinct(decision.candidates.flatMap(({ rest }) => beginnings(rest)));

  function after(picked: readonly Place[]): Picking<Action> {
    const remaining = narrowed(decision.candidates, picked);
    const isBegun = picked.length > 0;
    const next = isBegun ? distinct(remaining.flatMap(({ rest }) => rest)) : first;
    const [only, other] = remaining;
    const isAimed = picked.length > 1 || picked[0]?.kind === 'cell';

    function refusalOf(under: readonly PlaceId[]): RuleError | null {
      for (const candidate of remaining) {
        const tried = attempt(candidate, isBegun, under);
        const verdict = tried && decision.preview(tried);
        if (verdict) return isLeft(verdict) ? verdict.left : null;
      }
      return null;
    }

    function click(...under: readonly PlaceId[]): Picking<Action> {
      for (const isClicked of under.map(sameAs)) {
        if (picked.some(isClicked)) return after(picked.slice(0, picked.findIndex(isClicked)));
        const [onward, afresh] = [next.find(isClicked), first.find(isClicked)];
        if (onward) return after([...picked, onward]);
        if (afresh) return after([afresh]);
      }
      const refusal = refusalOf(under);
      return refusal ? { ...picking, settled: null, refusal } : start;
    }

    const picking: Picking<Action> = {
      picked,
      next,
      actions: remaining.map(({ action }) => action),
      settled: isAimed && !other && only?.rest.length === 0 ? only.action : null,
      refusal: null,
      click,
      nameOf: decision.nameOf,
    };
    return picking;
  }

  const start = after([]);
  return start;
}
