import { access, constants } from 'node:fs/promises';
import { dirname } from 'node:path';
import { refuseFile, writeWhole } from '../analysis/files.js';
import { htmlReport } from '../analysis/report/html-report.js';
import type { Summary, SweepSummary } from '../analysis/summary.js';

const quoted = (word: string): string =>
  /^[\w%+,./:=@-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;

/** The command as it was typed, less `--redis`, which changes no result and may hold a password. */
function typedCommand(): string {
  const words = process.argv
    .slice(2)
    .filter((word, index, all) => !/^--redis(=|$)/.test(word) && all[index - 1] !== '--redis');
  return ['sandtable', ...words.map(quoted)].join(' ');
}

/** Throws a refusal now, not after a long run, if a report has no folder to go to. */
export async function checkReportPath(path: string): Promise<void> {
  await access(dirname(path), constants.W_OK).catch((error) => refuseFile('write', path, error));
}

/** Writes a result as an HTML page. A refusal is thrown. */
export function writeReport(path: string, result: Summary | SweepSummary): Promise<void> {
  return writeWhole(path, htmlReport(result, { command: typedCommand() }));
}
