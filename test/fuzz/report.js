const MOST_EXAMPLES = 2;

function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return [...groups];
}

function kindLines(id, findings) {
  // The shortest notes are those of a single edit.
  const examples = findings.toSorted((a, b) => a.note.length - b.note.length);
  return [
    `\n  ${findings.length} × ${examples[0].problem}`,
    ...examples
      .slice(0, MOST_EXAMPLES)
      .flatMap(({ target, scenario, note, seed }) => [
        `      ${target} (${scenario}) ${note}`,
        `        npm run fuzz -- ${id} --seed ${seed} --runs 1`,
      ]),
  ];
}

/** How many inputs of each sort were accepted, and the findings by kind, commonest first. */
export function reportOf(id, results) {
  const findings = results.filter(({ kind }) => kind);
  const kinds = groupBy(findings, ({ kind }) => kind).map(([, alike]) => alike);
  const shares = groupBy(results, ({ target }) => target).map(
    ([target, all]) => `${target} ${all.filter((it) => it.isAccepted).length}/${all.length}`,
  );
  return [
    `${id}: ${results.length} cases, ${findings.length} findings of ${kinds.length} kinds`,
    `  accepted and sound: ${shares.join(', ')}`,
    ...kinds.sort((a, b) => b.length - a.length).flatMap((alike) => kindLines(id, alike)),
    '',
  ].join('\n');
}
