/**
 * A seed that nobody can guess: 128 bits from the host's `crypto`. Use it wherever people play, since
 * a dozen public dice give away a small seed or the time of day, and with it every die to come.
 */
export function secretSeed(): string {
  // eslint-disable-next-line no-restricted-globals -- No rule calls this, so games still repeat.
  const words = crypto.getRandomValues(new Uint32Array(4));
  // The dashes keep a spreadsheet from ever reading it as a number.
  return Array.from(words, (word) => word.toString(16).padStart(8, '0')).join('-');
}
