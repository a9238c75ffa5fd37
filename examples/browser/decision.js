import { keyOf, mark, placesAt } from './board.js';
import { afterClick, attempt, narrow, nextPlaces, optionsOf, settled } from './choice.js';
import { $, make, say } from './dom.js';

const MOST_BUTTONS = 50;

/** Takes away the last decision's controls, and with them anything secret that they said. */
export function closeDecision() {
  $('board').onclick = $('board').onpointermove = null;
  $('choice').hidden = $('confirmation').hidden = true;
  for (const id of ['hint', 'chips', 'actions', 'proposal', 'odds']) $(id).replaceChildren();
}

/** Lets a person choose among the legal actions. It needs no state, so it would serve a remote client too. */
export function openDecision({ ruleset, view, actions, drawn }, onChoose) {
  const options = optionsOf(ruleset, view, actions);
  let picked = [];

  /** Moves, and actions with nothing to show, are taken at once. The rest show their odds first. */
  function propose({ action, text }) {
    const preview = ruleset.preview(view, action).right;
    if (!preview || ['plain', 'move'].includes(preview.kind)) return onChoose(action);
    $('proposal').textContent = text;
    const lines = ruleset.describe(preview).split('\n');
    $('odds').replaceChildren(...lines.map((line) => make('p', {}, line)));
    $('confirm').onclick = () => onChoose(action);
    $('confirmation').hidden = false;
    $('choice').hidden = true;
    $('confirm').focus();
  }

  function hint(option) {
    const preview = option && ruleset.preview(view, option.action).right;
    const hasPlaces = narrow(options, picked).some(({ rest }) => rest.length > 0);
    const advice = hasPlaces ? 'Click something that is marked, or choose below.' : 'Choose below.';
    $('hint').textContent = preview ? `${option.text}\n${ruleset.describe(preview)}` : advice;
  }

  function listActions() {
    const remaining = narrow(options, picked);
    const words = $('filter').value.toLowerCase().split(' ');
    const found = remaining.filter(({ text }) =>
      words.every((word) => text.toLowerCase().includes(word)),
    );
    const buttons = found
      .slice(0, MOST_BUTTONS)
      .map((option) =>
        make(
          'button',
          { onclick: () => propose(option), onpointerenter: () => hint(option) },
          option.text,
        ),
      );
    const more = found.length - buttons.length;
    $('actions').replaceChildren(
      ...buttons,
      more > 0 ? `${more} more: narrow them on the board, or filter.` : '',
    );
    $('actions').scrollTop = 0;
    $('filter').hidden = remaining.length < 8;
    $('filter').placeholder = `Filter ${remaining.length} actions`;
  }

  function pick(places) {
    picked = places;
    const usable = nextPlaces(options, picked);
    mark(drawn, usable, picked);
    const offBoard = usable.filter((place) => place.kind !== 'point' && !drawn.has(keyOf(place)));
    const chips = offBoard.map((place) =>
      make('button', { onclick: () => pick([...picked, place]) }, place.id),
    );
    const names = picked.map(({ id }) => id).join(', ');
    const clear = make(
      'button',
      { className: 'primary', onclick: () => pick([]) },
      `Deselect ${names}`,
    );
    $('chips').replaceChildren(...(picked.length > 0 ? [clear] : []), ...chips);
    $('filter').value = '';
    $('confirmation').hidden = true;
    $('choice').hidden = false;
    hint(null);
    listActions();
    const option = settled(options, picked);
    if (option) propose(option);
  }

  $('board').onclick = (event) => {
    const clicked = placesAt(event);
    const places = afterClick(options, picked, clicked);
    const tried = places ? null : attempt(options, picked, clicked);
    say(tried && ruleset.preview(view, tried).left);
    if (!tried) pick(places ?? []);
  };
  $('board').onpointermove = (event) => {
    hint(settled(options, afterClick(options, picked, placesAt(event)) ?? []));
  };
  $('filter').oninput = listActions;
  $('cancel').onclick = () => pick([]);
  pick([]);
}
