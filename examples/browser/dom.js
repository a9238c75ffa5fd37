/* global document */

export const $ = (id) => document.getElementById(id);

/** An element. Strings among its children stay text, whatever they hold. */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** Shows a refusal with its section of the rulebook, or clears the last one. */
export function say(error) {
  $('message').textContent = error ? `${error.message}${error.rule ? ` (${error.rule})` : ''}` : '';
}

// A user's game may throw at any point.
document.defaultView.addEventListener('error', say);

// The second half of a double click, or a key that is held, would hit whatever the first has brought up.
function dropRepeat(event) {
  const isRepeat = event.detail > 1 || (event.repeat && event.key === 'Enter');
  if (!isRepeat || event.target.closest('label')) return;
  event.preventDefault();
  event.stopPropagation();
}
for (const type of ['click', 'keydown']) document.addEventListener(type, dropRepeat, true);

// A message stays until the next click, whatever a bot does meanwhile.
document.body.addEventListener('click', () => say(null), true);
