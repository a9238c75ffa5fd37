import { InvalidArgumentError, type Command } from 'commander';
import { isLeft } from 'fp-ts/lib/Either.js';
import { playRowWithForfeit } from '../analysis/rows/play-row.js';
import { throwRefusal } from '../core/errors.js';
import { saveMatch } from '../core/match/save.js';
import { withSaveWritten } from './failure-save.js';
import { fileEndingIn, list } from './flags.js';
import { checkWritable, SAVE, writeOutput } from './output-files.js';
import { print } from './output.js';
import { printable } from './tables.js';

interface Flags {
  readonly save?: string;
  readonly rulesets?: string[];
  readonly bots?: string[];
}

function gameNumber(text: string): number {
  if (/^\s*\d+\s*$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Expected a whole number from the column "game".');
}

/** Adds `sandtable game`. */
export function addGame(program: Command): void {
  program
    .command('game')
    .description('play one game of a run again from its row, and write it as a save')
    .argument('<rows>', 'the file that --rows wrote')
    .argument('<game>', 'the number in its column "game"', gameNumber)
    .option('--save <file>', 'a .json file to write (default: print it)', fileEndingIn('.json'))
    .option('--rulesets <files>', 'the module of your own ruleset, if the game has one', list)
    .option('--bots <files>', 'the modules of your own bots, or exec:COMMAND, with commas', list)
    .action(async (rows: string, game: number, { save, rulesets, bots }: Flags) => {
      if (save !== undefined) await checkWritable(save, SAVE);
      const played = await playRowWithForfeit(rows, game, { rulesets, bots });
      if (isLeft(played)) throwRefusal(await withSaveWritten(played.left));
      const { match, forfeit } = played.right;
      if (save === undefined) await print(saveMatch(match));
      else await writeOutput(save, SAVE, saveMatch(match));
      if (!forfeit) return;
      console.error(`Game ${game} was forfeited. ${printable(forfeit.cause)}`);
      console.error(
        `The save ends just before that decision, whose seed was ${forfeit.decisionSeed}.`,
      );
    });
}
