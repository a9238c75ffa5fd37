import type { Command } from 'commander';
import { counted, percent, pointsFor } from '../analysis/report/figures.js';
import { changeCells } from '../analysis/report/results.js';
import { restrict } from '../analysis/restricted/restrict.js';
import type { RestrictedSummary } from '../analysis/restricted/summary.js';
import {
  baselineLine,
  measuredIn,
  untestedLines,
  WORTH_KEY,
} from '../analysis/restricted/words.js';
import { list } from './flags.js';
import { readOptions } from './json-files.js';
import { conduct, withCrewFlags, withPlayFlags, type RunFlags } from './runs.js';
import { openingLines, provenanceLines } from './summary-text.js';
import { gridTable } from './tables.js';

interface Flags extends RunFlags {
  readonly player?: string;
  readonly actions?: string[];
  readonly units?: string[];
}

function worthsTable(result: RestrictedSummary): string[] {
  const measured = measuredIn(result);
  const worths = changeCells(
    measured.map((one) => ({ ...one, difference: one.worth })),
    pointsFor,
  );
  const rows = measured.map((one, index) => [
    one.player,
    `${one.name} (${one.kind})`,
    worths[index] ?? '',
    ...[one.appliedGames, one.overriddenGames].map((games) => percent(games / result.games)),
  ]);
  const head = ['Side', 'Forbidden', 'Worth', 'Games applied', 'Overridden'];
  return rows.length > 0
    ? [gridTable({ head, rows, words: 2 }), WORTH_KEY, ...untestedLines(result)]
    : [];
}

/** The result of restricted play, for a person to read. */
function restrictedText(result: RestrictedSummary): string {
  const { ruleset, games, seed, version, baseline } = result;
  return [
    ...openingLines(result.verdict),
    baselineLine(result),
    ...worthsTable(result),
    ...provenanceLines(baseline.provenance),
    `${ruleset}, scenario ${baseline.scenario}: ${counted(games, 'game')} each from seed ${seed} (Sandtable ${version})`,
  ].join('\n');
}

/** Adds `sandtable restrict`. */
export function addRestrict(program: Command): void {
  const command = program
    .command('restrict')
    .description('measure what actions and units are worth, by forbidding each to one side')
    .option('--player <id>', 'the side to restrict (default: each in turn)')
    .option('--actions <types>', 'types of action to forbid, one at a time, with commas', list)
    .option(
      '--units <types>',
      'types of unit that may not move or attack, one at a time, with commas (default, with no --actions: every action and unit)',
      list,
    );
  withPlayFlags(command, 'how many games under each restriction (default: 200)');
  withCrewFlags(command, 'stop the run').action(async (ruleset: string, flags: Flags) => {
    const { scenario, bots, games, seed, player, actions, units } = flags;
    const options = await readOptions(flags.options);
    const experiment = { ruleset, scenario, options, bots, games, seed, player, actions, units };
    await conduct(flags, (settings) => restrict(experiment, settings), restrictedText);
  });
}
