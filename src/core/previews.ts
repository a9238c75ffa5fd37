/** Tells a preview, which has a `kind`, from an action or an event, which has a `type`. */
export function isPreview<Item extends object>(
  item: Item,
): item is Exclude<Item, { readonly type: string }> {
  return !('type' in item);
}

/** A chance to the nearest per cent. Only what is certain reads as 0% or 100%. */
export function chanceText(probability: number): string {
  const percent = Math.round(100 * probability);
  if (percent === 0 && probability > 1e-12) return 'under 1%';
  return percent === 100 && probability < 1 - 1e-12 ? 'over 99%' : `${percent}%`;
}

/** `1 hit`, `2 hits` */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** A line for each name that some outcomes go by, with their summed chance, the likeliest first. */
export function chanceLines<Outcome extends { readonly probability: number }>(
  outcomes: readonly Outcome[],
  nameOf: (outcome: Outcome) => string,
): string[] {
  const sums = new Map<string, number>();
  for (const outcome of outcomes) {
    const name = nameOf(outcome);
    sums.set(name, (sums.get(name) ?? 0) + outcome.probability);
  }
  return [...sums]
    .filter(([, sum]) => sum > 0)
    .sort(([, a], [, b]) => b - a)
    .map(([name, sum]) => `${name}: ${chanceText(sum)}.`);
}

/** The way that a move takes over a board. */
export function routeLine(move: { readonly path: readonly string[]; readonly cost: number }) {
  return `Path: ${move.path.join(', ')}. Cost: ${move.cost}.`;
}

/** The text of a preview, from the lines that apply. */
export function inLines(...lines: (string | false | null)[]): string {
  return lines.filter(Boolean).join('\n');
}
