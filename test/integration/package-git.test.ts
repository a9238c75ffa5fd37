import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { emptyProject, run } from './package-app.js';

const app = emptyProject();

// npm installs all the tools and builds the package, declarations included.
it('installs from a git URL, and runs', { timeout: 900_000 }, async () => {
  const sources = await app.copySources();
  const identity = ['-c', 'user.name=test', '-c', 'user.email=test@example.invalid'];
  for (const line of ['init -q', 'add -A', 'commit -q --no-gpg-sign -m Sources']) {
    await run(sources, 'git', [...identity, ...line.split(' ')]);
  }
  await app.install(`git+${pathToFileURL(sources)}`);

  const line = 'simulate battle --bots random,random --games 4 --workers 2 --json';
  const summary = await app.run('node_modules/.bin/sandtable', ...line.split(' '));
  expect(JSON.parse(summary).games).toBe(4);
  const id = await app.run(process.execPath, '-p', `require('sandtable/battle').battle.id`);
  expect(id).toBe('battle\n');
  expect(await app.run('ls', 'node_modules/sandtable/dist')).toContain('battle.d.ts');
});
