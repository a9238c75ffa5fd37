import { describe, expect, it } from 'vitest';
import { sandbox } from './sandbox.js';

const { read, sandtable } = sandbox();
const run = (command) => sandtable(...command.split(' '));

describe.concurrent('checks from the command line', () => {
  it('cross-check alike on any number of threads', async () => {
    const command =
      'simulate objective-zones --games 3 --cross-check-games 2 --cross-check-bot search:2 --json';
    const [one, two] = await Promise.all([1, 2].map((n) => run(`${command} --workers ${n}`)));
    expect(two).toEqual(one);
    expect(JSON.parse(one.stdout).crossCheck.repeat).toMatchObject({ bot: 'search:2', games: 2 });
  });

  it('restrict several actions and units, and write a report', async () => {
    const { stdout } = await run(
      'restrict objective-zones --player attacker --actions charge --actions roll --units artillery --games 20 --workers 1 --report worth.html',
    );
    expect(stdout).toMatch(
      /charge \(action\) +│ \* \+\d+.*artillery \(unit\).*"roll" could not be measured/s,
    );
    expect(read('worth.html')).toContain('What each is worth to attacker');
  });
});
