/**
 * What is wrong with something, by the first group of invariants that it breaks. A later group may
 * so take for granted what the earlier ones check.
 */
export function firstBroken<Subject>(
  groups: readonly (readonly ((subject: Subject) => Iterable<string>)[])[],
  subject: Subject,
): string[] {
  for (const group of groups) {
    const found = group.flatMap((invariant) => [...invariant(subject)]);
    if (found.length > 0) return [...new Set(found)];
  }
  return [];
}
