import { Option, type Command } from 'commander';
import { starsGrid } from '../analysis/cross-check/star-words.js';
import { PROBES_KEY, probesGrid, repeatLines } from '../analysis/cross-check/words.js';
import type { Experiment } from '../analysis/experiment.js';
import type { Summary, SweepSummary } from '../analysis/summary.js';
import { count } from './flags.js';
import { gridTable } from './tables.js';

/** The flags that `withCrossCheckFlags` adds. */
export interface CrossCheckFlags {
  readonly crossCheck?: boolean;
  readonly crossCheckGames?: number;
  readonly crossCheckBot?: string;
}

/** Adds `--cross-check`, which does what `about` says, and its two settings. */
export function withCrossCheckFlags(command: Command, about: string): Command {
  const setting = (flags: string, text: string): Option =>
    new Option(flags, `${text}; it sets --cross-check`).implies({ crossCheck: true });
  return command
    .option('--cross-check', about)
    .addOption(
      setting(
        '--cross-check-games <count>',
        'how many games each check with search plays (default: --games, up to 100)',
      ).argParser(count),
    )
    .addOption(
      setting(
        '--cross-check-bot <name>',
        'the bot to check with (default: search, or search:200 if search plays the run)',
      ),
    );
}

/** The cross-check that the flags ask for. */
export function crossCheckOf(flags: CrossCheckFlags): Experiment['crossCheck'] {
  return flags.crossCheck && { games: flags.crossCheckGames, bot: flags.crossCheckBot };
}

/** The figures behind a simulation's cross-check, if it had one. */
export function crossCheckLines(summary: Summary): string[] {
  const { crossCheck } = summary;
  if (!crossCheck) return [];
  const { probes } = crossCheck;
  return [
    ...repeatLines(summary, crossCheck).map((line) => `Cross-check: ${line}`),
    ...(probes?.length ? [gridTable(probesGrid(probes)), PROBES_KEY] : []),
  ];
}

/** The figures behind a sweep's cross-check, if it had one. */
export function starLines({ crossCheck }: SweepSummary): string[] {
  return crossCheck?.games ? ['Cross-check:', gridTable(starsGrid(crossCheck))] : [];
}
