#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { isRuleError } from '../core/errors.js';
import { VERSION } from '../core/version.js';
import { addList } from './list.js';
import { addSimulate } from './simulate.js';
import { addSolve } from './solve.js';

const BAD_INPUT = 2;

const program = new Command('sandtable')
  .description('A referee for tabletop wargames.')
  .version(VERSION)
  .exitOverride();
addList(program);
addSimulate(program);
addSolve(program);

// A reader such as `head` may close the pipe early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : BAD_INPUT;
  } else if (isRuleError(error)) {
    console.error(`error: ${error.message}${error.rule ? ` (${error.rule})` : ''}`);
    process.exitCode = BAD_INPUT;
  } else {
    throw error;
  }
});
