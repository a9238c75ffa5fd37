import { startPicking } from 'sandtable/render';
import { drawn, mark, placesAt } from './board.js';
import { $, make, say } from './dom.js';

const MOST_BUTTONS = 50;

/** Takes away the last decision's controls, and with them anything secret that they said. */
export function closeDecision() {
  $('board').onclick = $('board').onpointermove = null;
  $('choice').hidden = $('confirmation').hidden = true;
  for (const id of ['hint', 'advice', 'deselect', 'chips', 'actions', 'odds'])
    $(id).replaceChildren();
}

/** Lets a person choose an action. It needs only the seat's view, so it would serve a remote client too. */
export function openDecision(toolkit, seat, onChoose) {
  const { ruleset } = toolkit;
  const start = startPicking(toolkit, seat);
  const describe = (item) => ruleset.describe(item, seat.view);
  const previewOf = (action) => ruleset.preview(seat.view, action).right;
  let picking;

  /** An action in words, and then a line for each fact of its preview. */
  function explain(id, action) {
    const lines = action ? [describe(action), ...describe(previewOf(action)).split('\n')] : [];
    $(id).replaceChildren(...lines.filter(Boolean).map((line) => make('p', {}, line)));
  }

  /** Moves, and actions with nothing to show, are taken at once. The rest show their odds first. */
  function propose(action) {
    if (['plain', 'move'].includes(previewOf(action).kind)) return onChoose(action);
    explain('odds', action);
    explain('hint', null);
    $('confirm').onclick = () => onChoose(action);
    [$('confirmation').hidden, $('choice').hidden] = [false, true];
    $('confirm').focus({ preventScroll: true });
  }

  function listActions() {
    const words = $('filter').value.toLowerCase().match(/\S+/g) ?? [];
    const found = picking.actions.filter((action) =>
      words.every((word) => describe(action).toLowerCase().includes(word)),
    );
    const buttons = found.slice(0, MOST_BUTTONS).map((action) => {
      const onpointerenter = () => explain('hint', action);
      return make('button', { onclick: () => propose(action), onpointerenter }, describe(action));
    });
    const more = found.length - buttons.length;
    $('actions').replaceChildren(...buttons, more > 0 ? `${more} more: pick or filter.` : '');
    $('actions').scrollTop = 0;
  }

  function pick(now) {
    picking = now;
    const { next, picked, actions, nameOf } = picking;
    if (picking.refusal) say(picking.refusal);
    mark('usable', next);
    mark('picked', picked);
    const offBoard = next.filter((place) => !drawn(place));
    const chips = offBoard.map((place) =>
      make('button', { onclick: () => pick(picking.click(place)) }, nameOf(place)),
    );
    $('chips').replaceChildren(...chips);
    $('deselect').textContent = picked.length ? `Deselect ${picked.map(nameOf).join(', ')}` : '';
    const isAnyMarked = next.length > offBoard.length;
    $('advice').textContent = isAnyMarked
      ? 'Click something that is marked, or choose:'
      : 'Choose a button:';
    Object.assign($('filter'), { value: '', hidden: actions.length < 8, oninput: listActions });
    [$('confirmation').hidden, $('choice').hidden] = [true, false];
    listActions();
    if (picking.settled) propose(picking.settled);
  }

  $('board').onclick = (event) => pick(picking.click(...placesAt(event)));
  $('board').onpointermove = (event) => explain('hint', picking.click(...placesAt(event)).settled);
  $('board').onpointerleave = $('actions').onpointerleave = () => explain('hint', null);
  $('cancel').onclick = $('deselect').onclick = () => pick(start);
  pick(start);
}
