import { InvalidArgumentError, Option, type Command } from 'commander';
import { isLeft, type Either } from 'fp-ts/lib/Either.js';
import { shellWord } from '../analysis/explain/command.js';
import { isPath } from '../analysis/modules.js';
import { playSeed } from '../analysis/play-seed.js';
import { playRowWithForfeit, type PlayedRow } from '../analysis/rows/play-row.js';
import { throwRefusal, type RuleError } from '../core/errors.js';
import { saveMatch } from '../core/match/save.js';
import { withSaveWritten } from './failure-save.js';
import { fileEndingIn, files, list } from './flags.js';
import { readOptions } from './json-files.js';
import { checkWritable, SAVE, writeOutput } from './output-files.js';
import { print } from './output.js';
import { printable } from './tables.js';

interface Flags {
  readonly save?: string;
  readonly rulesets?: string[];
  readonly bots?: string[];
  readonly seed?: string;
  readonly scenario?: string;
  readonly options?: string[];
}

function gameNumber(text: string): number {
  if (/^\s*\d+\s*$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Expected a whole number from the column "game".');
}

async function orFail<T>(playing: Promise<Either<RuleError, T>>): Promise<T> {
  const played = await playing;
  return isLeft(played) ? throwRefusal(await withSaveWritten(played.left)) : played.right;
}

async function fromSeed(ruleset: string, seed: string, flags: Flags): Promise<PlayedRow> {
  const { scenario, bots } = flags;
  const options = await readOptions(flags.options);
  return { match: await orFail(playSeed({ ruleset, scenario, options, bots }, seed)) };
}

function play(source: string, game: number | undefined, flags: Flags, command: Command) {
  const { seed, rulesets, bots, scenario, options } = flags;
  if (seed !== undefined && game === undefined) return fromSeed(source, seed, flags);
  if (game === undefined || seed !== undefined) {
    command.error('error: Give a rows file and the number of a game, or a ruleset and --seed.');
  }
  if (scenario !== undefined || options !== undefined) {
    command.error('error: A row has its own scenario and options. They go with --seed.');
  }
  return orFail(playRowWithForfeit(source, game, { rulesets, bots }));
}

function nextStep(ruleset: string, save: string): string {
  const words = ['sandtable', 'replay', save, ...(isPath(ruleset) ? ['--rulesets', ruleset] : [])];
  return `Saved. To read the game: ${words.map(shellWord).join(' ')}`;
}

/** Adds `sandtable game`. */
export function addGame(program: Command): void {
  program
    .command('game')
    .description('play one game of a run again, from its row or its seed, and write it as a save')
    .argument('<rows>', 'the file that --rows wrote; with --seed, the ruleset or its module')
    .argument('[game]', 'the number in its column "game"', gameNumber)
    .option('--save <file>', 'a .json file to write (default: print it)', fileEndingIn('.json'))
    .option('--rulesets <files>', 'the module of your own ruleset, if the row has one', list)
    .option(
      '--bots <files>',
      'the modules of your own bots, or exec:COMMAND, with commas; with --seed, one for each player',
      list,
    )
    .addOption(
      new Option('--seed <seed>', "the game's own seed, such as 1/17").conflicts('rulesets'),
    )
    .option('--scenario <name>', "with --seed, the scenario (default: the ruleset's first)")
    .option('--options <file>', 'with --seed, options as a JSON file or as JSON itself', files)
    .action(async (source: string, game: number | undefined, flags: Flags, command: Command) => {
      const { save } = flags;
      if (save !== undefined) await checkWritable(save, SAVE);
      const { match, forfeit } = await play(source, game, flags, command);
      if (save === undefined) await print(saveMatch(match));
      else await writeOutput(save, SAVE, saveMatch(match));
      if (save !== undefined && flags.seed !== undefined) console.error(nextStep(source, save));
      if (!forfeit) return;
      console.error(`Game ${game} was forfeited. ${printable(forfeit.cause)}`);
      console.error(
        `The save ends just before that decision, whose seed was ${forfeit.decisionSeed}.`,
      );
    });
}
