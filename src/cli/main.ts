#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { isRuleError } from '../core/errors.js';
import { VERSION } from '../core/version.js';
import { addGame } from './game.js';
import { addList } from './list.js';
import { addOdds } from './odds.js';
import { addRender } from './render.js';
import { addReplay } from './replay.js';
import { addServe } from './serve.js';
import { addSimulate } from './simulate.js';
import { addSweep } from './sweep.js';
import { addWorker } from './worker.js';
import { addSolve } from './solve.js';

const BAD_INPUT = 2;

/** Commander quotes an argument that it does not understand, which may be the URL of a server. */
const withoutPassword = (text: string): string => text.replace(/:\/\/.*@/, '://…@');

const program = new Command('sandtable')
  .description('A referee for tabletop wargames.')
  .version(VERSION)
  .configureOutput({ outputError: (text, write) => write(withoutPassword(text)) })
  .exitOverride();
addList(program);
addSimulate(program);
addSweep(program);
addGame(program);
addWorker(program);
addOdds(program);
addSolve(program);
addReplay(program);
addRender(program);
addServe(program);

// A reader such as `head` may close the pipe early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : BAD_INPUT;
  } else if (isRuleError(error)) {
    console.error(`error: ${error.message}${error.rule ? ` (${error.rule})` : ''}`);
    // An interruption has set its own code.
    process.exitCode ??= BAD_INPUT;
  } else {
    throw error;
  }
});
