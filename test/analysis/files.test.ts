import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, it } from 'vitest';
import { sandbox } from '../cli/sandbox.js';

const { launch, path, read, write } = sandbox();

it.runIf(process.platform !== 'win32')(
  'a write that runs out of room leaves the previous file',
  async () => {
    write('game.svg', 'previous');
    // With its signal taken, a limit on file size cuts a write short just as a full disk does.
    const node = `"$0" --import "data:text/javascript,process.on('SIGXFSZ',()=>{})"`;
    const command = `ulimit -f 4; exec ${node} "$1" render "$2" --output game.svg`;
    const files = ['dist/cli.js', 'test/fixtures/siege.json'].map((file) => resolve(file));
    const { status, stderr } = await launch('sh', ['-c', command, process.execPath, ...files])
      .ended;
    expect(read('game.svg')).toBe('previous');
    expect([status, stderr]).toEqual([2, expect.stringContaining('Cannot write game.svg')]);
    expect(readdirSync(path('.'))).toEqual(['game.svg']);
  },
);
