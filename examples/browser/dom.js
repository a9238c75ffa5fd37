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
