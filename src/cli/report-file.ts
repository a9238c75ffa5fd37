import { htmlReport } from '../analysis/report/html-report.js';
import { isRuleError, throwRefusal } from '../core/errors.js';
import type { Seed } from '../core/random.js';
import { REPORT, writeElsewhere, writeOutput } from './output-files.js';

/** A word as a shell takes it. */
export const quoted = (word: string): string =>
  /^[\w%+,./:=@-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;

/**
 * The command as it was typed, less `--redis`, which changes no result and may hold a
 * password. It is given its seed, which may have been drawn or taken from the rows.
 */
function typedCommand(seed: Seed): string {
  const words = process.argv
    .slice(2)
    .filter((word, index, all) => !/^--redis(=|$)/.test(word) && all[index - 1] !== '--redis');
  if (!words.some((word) => /^--seed(=|$)/.test(word))) words.push(`--seed=${seed}`);
  return ['sandtable', ...words.map(quoted)].join(' ');
}

/** The result of any kind of run. */
export type RunResult = Parameters<typeof htmlReport>[0];

/** Writes a result as an HTML page. A refusal is thrown, which says where the page is instead. */
export async function writeReport(
  path: string,
  result: RunResult,
  confirming?: string,
): Promise<void> {
  const page = htmlReport(result, { command: typedCommand(result.seed), confirming });
  await writeOutput(path, REPORT, page).catch(async (error: unknown) => {
    if (!isRuleError(error)) throw error;
    const where = await writeElsewhere(path, page).then(
      (place) => ` The report is in ${place} instead.`,
      () => '',
    );
    throwRefusal({ ...error, message: error.message + where });
  });
}
