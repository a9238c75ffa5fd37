import { locate } from 'sandtable/render';
import { keyOf } from './board.js';

const unique = (places) => [...new Map(places.map((place) => [keyOf(place), place])).values()];

const includes = (places, place) =>
  places.some(({ kind, id }) => kind === place.kind && id === place.id);

/** Each legal action with its English and the places that it names. */
export function optionsOf(ruleset, view, actions) {
  return actions.map((action) => ({
    action,
    text: ruleset.describe(action),
    places: locate(ruleset, view, action),
  }));
}

/** The options that name all the picked places, each with the `rest` of its places, the fewest first. */
export function narrow(options, picked) {
  return options
    .filter(({ places }) => picked.every((place) => includes(places, place)))
    .map((option) => ({
      ...option,
      rest: option.places.filter((place) => !includes(picked, place)),
    }))
    .sort((a, b) => a.rest.length - b.rest.length);
}

/** What to click next: first whoever acts, and then anything else that the remaining actions name. */
export function nextPlaces(options, picked) {
  const remaining = narrow(options, picked);
  return unique(remaining.flatMap(({ rest }) => (picked.length > 0 ? rest : rest.slice(0, 1))));
}

/** The picks after a click, by the topmost place that has a use, or `null` if none has. */
export function afterClick(options, picked, clicked) {
  const [next, first] = [nextPlaces(options, picked), nextPlaces(options, [])];
  for (const place of clicked) {
    const isIt = (other) => keyOf(other) === keyOf(place);
    if (picked.some(isIt)) return picked.slice(0, picked.findIndex(isIt));
    if (next.some(isIt)) return [...picked, next.find(isIt)];
    if (first.some(isIt)) return [first.find(isIt)];
  }
  return null;
}

/** The option that some picks settle. One click on a piece only ever selects it. */
export function settled(options, picked) {
  if (picked.length < 2 && picked[0]?.kind !== 'cell') return null;
  const [only, other] = narrow(options, picked);
  return !other && only?.rest.length === 0 ? only : null;
}

/** What a useless click may have meant: a legal action with the clicked id put in, for the rules to refuse. */
export function attempt(options, picked, clicked) {
  for (const { action, rest } of narrow(options, picked)) {
    for (const { kind, field } of picked.length > 0 ? rest.toReversed() : rest.slice(0, 1)) {
      const id = field && clicked.find((place) => place.kind === kind)?.id;
      if (id) return { ...action, [field]: Array.isArray(action[field]) ? [id] : id };
    }
  }
  return null;
}
