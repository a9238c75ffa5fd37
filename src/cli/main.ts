#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { isRuleError } from '../core/errors.js';
import { VERSION } from '../core/version.js';
import { loseNoFlag } from './flags.js';
import { addGame } from './game.js';
import { addLeague } from './league.js';
import { addList } from './list.js';
import { addOdds } from './odds.js';
import { exit, print, reserveStandardOutput } from './output.js';
import { addRender } from './render.js';
import { addReplay } from './replay.js';
import { addRestrict } from './restrict.js';
import { addSchema } from './schema.js';
import { addServe } from './serve.js';
import { addSimulate } from './simulate.js';
import { addSweep } from './sweep.js';
import { addTune } from './tune.js';
import { addWorker } from './worker.js';
import { addSolve } from './solve.js';

const BAD_INPUT = 2;

/** Commander quotes an argument that it does not understand, which may be the URL of a server. */
const withoutPassword = (text: string): string => text.replace(/:\/\/.*@/, '://…@');

let help = '';

const program = new Command('sandtable')
  .description('A referee for tabletop wargames.')
  .version(VERSION)
  .configureOutput({
    writeOut: (text) => (help += text),
    outputError: (text, write) => write(withoutPassword(text)),
  })
  .exitOverride();
addList(program);
addSchema(program);
addSimulate(program);
addSweep(program);
addTune(program);
addRestrict(program);
addLeague(program);
addGame(program);
addWorker(program);
addOdds(program);
addSolve(program);
addReplay(program);
addRender(program);
addServe(program);
program.commands.forEach(loseNoFlag);

async function perform(): Promise<void> {
  // Node has decoded the arguments already, with this in the place of what it could not.
  if (process.argv.slice(2).some((word) => word.includes('\uFFFD'))) {
    program.error('error: An argument is not UTF-8. If it is in a script, save it as UTF-8.');
  }
  await program.parseAsync().catch(async (error: unknown) => {
    if (!(error instanceof CommanderError) || error.exitCode !== 0) throw error;
    await print(help);
  });
}

function report(error: unknown): void {
  if (isRuleError(error)) {
    console.error(`error: ${error.message}${error.rule ? ` (${error.rule})` : ''}`);
  } else if (!(error instanceof CommanderError)) {
    throw error;
  }
  // An interruption has set its own code.
  process.exitCode ??= BAD_INPUT;
}

reserveStandardOutput();
void perform().catch(report).then(exit);
