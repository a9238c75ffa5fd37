import { locate } from 'sandtable/render';
import { keyOf } from './board.js';

const unique = (places) => [...new Map(places.map((place) => [keyOf(place), place])).values()];

export const includes = (places, place) =>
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

/** The picks after a click on some places, or `null` if no legal action has a use for it. */
export function afterClick(options, picked, clicked) {
  const among = (places) => clicked.find((place) => includes(places, place));
  const next = among(nextPlaces(options, picked));
  const again = among(picked);
  if (again && (!next || clicked.indexOf(again) < clicked.indexOf(next))) {
    return picked.slice(
      0,
      picked.findIndex((place) => keyOf(place) === keyOf(again)),
    );
  }
  const chosen = next ?? among(nextPlaces(options, []));
  if (!chosen) return null;
  const place = options.flatMap(({ places }) => places).find((one) => includes([chosen], one));
  return next ? [...picked, place] : [place];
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
