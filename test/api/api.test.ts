import { execFileSync } from 'node:child_process';
import { describe, expect, it } from 'vitest';
import { rulesets } from '../../src/tools/rulesets.js';
import { publicApi } from './public-api.js';

const help = (...command) =>
  execFileSync(process.execPath, ['dist/cli.js', ...command, '--help'], { encoding: 'utf8' });

/** The usage line and the flags in some help, without their English. */
const flagsIn = (text) =>
  [...text.matchAll(/^Usage: .*|^ {2}-\S+(?: \S+)*/gm)].map(([line]) => line).join('\n');

// A release may add to these files, and nothing else. `npm run api` writes them again.
describe('the public API is that of the snapshot', () => {
  it('in the types of each entry point', async () => {
    for (const [entryPoint, text] of publicApi()) {
      await expect(text).toMatchFileSnapshot(`snapshot/${entryPoint.replace('/', '-')}.txt`);
    }
  });

  it('in the flags of each command', async () => {
    const [, list] = help().split('Commands:');
    const commands = list.match(/(?<=^ {2})[a-z]+/gm).filter((name) => name !== 'help');
    const text = commands.map((command) => `${flagsIn(help(command))}\n`).join('\n');
    await expect(text).toMatchFileSnapshot('snapshot/commands.txt');
  });

  it('in the names that only a running ruleset gives', async () => {
    const names = Object.values(rulesets).flatMap((ruleset) => {
      const state = ruleset.setup(Object.values(ruleset.scenarios)[0].options, 1).right;
      return [
        ...ruleset.players(state).map((player) => `player ${player}`),
        ...Object.keys(ruleset.scenarios).map((name) => `scenario ${name}`),
        ...ruleset.optionalRules.map(({ id }) => `optional rule ${id}`),
        ...Object.keys(ruleset.metrics(state)).map((name) => `metric ${name}`),
      ].map((line) => `${ruleset.id}: ${line}\n`);
    });
    await expect(names.join('')).toMatchFileSnapshot('snapshot/names.txt');
  });
});
