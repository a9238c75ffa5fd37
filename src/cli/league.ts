import type { Command } from 'commander';
import { league } from '../analysis/league/league.js';
import type { Forfeit } from '../analysis/league/summary.js';
import type { RunSettings } from '../analysis/run.js';
import { failure } from '../core/errors.js';
import { withSaveWritten } from './failure-save.js';
import { count, list, seed } from './flags.js';
import { readOptions } from './json-files.js';
import { leagueText } from './league-text.js';
import { conduct, withGameFlags, withSettingFlags, type RunFlags } from './runs.js';

interface Flags extends RunFlags {
  readonly bots: string[];
}

async function playLeague(ruleset: string, flags: Flags): Promise<void> {
  const { scenario, bots, games, seed } = flags;
  const options = await readOptions(flags.options);
  const experiment = { ruleset, scenario, options, bots, games, seed };

  const firsts = new Map<string, Forfeit>();
  const onForfeit = (forfeit: Forfeit): void => {
    if (forfeit.save !== undefined && !firsts.has(forfeit.bot)) firsts.set(forfeit.bot, forfeit);
  };
  try {
    const start = (settings: RunSettings) => league(experiment, { ...settings, onForfeit });
    await conduct(flags, start, leagueText);
  } finally {
    // A save tells the seed, so none is written while the bots still play.
    for (const forfeit of firsts.values()) {
      const message = `${forfeit.bot} forfeited game ${forfeit.game}.`;
      const saved = await withSaveWritten(failure('invalid-bots', message, { ...forfeit }));
      console.error(saved.message);
    }
  }
}

/** Adds `sandtable league`. */
export function addLeague(program: Command): void {
  const command = withGameFlags(program.command('league'))
    .description('have every pair of some bots play from both seats, and rate them')
    .requiredOption('--bots <names>', 'two or more, with commas, each as for `simulate`', list)
    .option('--games <count>', 'how many games each pair plays (default: 200)', count)
    .option('--seed <seed>', 'a number or text (default: a secret one)', seed);
  withSettingFlags(command, 'a bot forfeits').action(playLeague);
}
