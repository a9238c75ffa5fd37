import type { Seed } from '../../core/random.js';
import { VERSION } from '../../core/version.js';
import { fingerprintOf, type Plan } from '../plan.js';
import { formatOf, type Format } from './formats.js';
import { breaksIn, type Entry } from './reading.js';
import { checkOf, kindOf, recordOf, refuseRows, rowOf, type Row } from './row.js';

/** The seed of the run that a file holds, if it has a sound first row. A refusal is thrown. */
export async function recordedSeed(path: string): Promise<Seed | undefined> {
  for await (const { row } of formatOf(path).read(path)) {
    if (!row || row.check !== checkOf(row)) return undefined;
    const text = String(row.seed).replace(/\/\d+$/, '');
    return Number.isFinite(Number(text)) && String(Number(text)) === text ? Number(text) : text;
  }
  return undefined;
}

/** Whether some text could be the row of a game, cut short by a kill or a full disk, and no more. */
function isTorn(text: string, format: Format, plan: Plan, game: number): boolean {
  const opening = format.opening(game);
  if (!text.startsWith(opening) && !opening.startsWith(text)) return false;
  // In CSV, the name of a bot or a condition may put a line break inside the row.
  const unplayed = rowOf(plan, '', game, recordOf({}, plan.players));
  const breaks = breaksIn(format.lines([unplayed], Object.keys(unplayed)));
  return breaksIn(text) < breaks && !format.ending.test(text);
}

function misfitOf(row: Row, experiment: string, game: number): string | null {
  const foreign = Object.keys(row).find((column) => kindOf(column) === null);
  if (foreign !== undefined) return `has the unknown column "${foreign}"`;
  if (row.version !== VERSION) {
    return `was played by Sandtable ${row.version}, and this is ${VERSION}`;
  }
  if (row.experiment !== experiment) {
    const parts =
      'ruleset, scenario, options, bots, seed, swap, conditions or metrics, or in the text of your modules';
    return `is from an experiment that differs in its ${parts}`;
  }
  return row.game === game ? null : `should hold game ${game}`;
}

/**
 * The rows that a file holds of a plan's games, in order. A torn last row is left out. Anything else
 * that is not the plan's next row is refused, by throwing.
 */
export async function* recordedRows(path: string, plan: Plan): AsyncGenerator<Row> {
  const [format, experiment] = [formatOf(path), fingerprintOf(plan)];
  const refuse = (line: number, problem: string): never =>
    refuseRows(path, `cannot be resumed: line ${line} ${problem}.`);
  const checkHeader = (columns: readonly string[]): void => {
    const foreign = columns.find((column) => kindOf(column) === null);
    if (foreign !== undefined) refuse(1, `has the unknown column "${foreign}"`);
  };
  let game = 0;
  let torn: Entry | undefined;
  for await (const entry of format.read(path, checkHeader)) {
    const { row, number, text } = entry;
    if (!torn && row && row.check === checkOf(row)) {
      const misfit = misfitOf(row, experiment, game++);
      yield misfit ? refuse(number, misfit) : row;
    } else if (!torn && isTorn(text, format, plan, game)) torn = entry;
    else refuse(torn?.number ?? number, 'is not as Sandtable wrote it');
  }
}
