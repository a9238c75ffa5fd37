import { execFileSync } from 'node:child_process';
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';

const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
const entryPoints = Object.keys(manifest.exports)
  .filter((path) => !path.endsWith('.json'))
  .map((path) => `sandtable${path.slice(1)}`);

const app = mkdtempSync(join(tmpdir(), 'sandtable-app-'));
const run = (command, args, cwd = app) =>
  execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe' });

function runScript(name, source) {
  writeFileSync(join(app, name), source);
  return run(process.execPath, [name]);
}

/** Installs the packed package in an empty app, beside only the dependencies that it declares. */
beforeAll(() => {
  const installed = join(app, 'node_modules', 'sandtable');
  mkdirSync(installed, { recursive: true });
  // Packing a copy without scripts keeps npm from rebuilding `dist` under the other tests.
  const staged = join(app, 'staged');
  mkdirSync(staged);
  run('cp', ['-R', 'dist', staged], '.');
  writeFileSync(join(staged, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  const tarball = run('npm', ['pack', '--silent'], staged).trim();
  run('tar', ['-xzf', join(staged, tarball), '-C', installed, '--strip-components=1']);
  for (const name of Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies })) {
    symlinkSync(resolve('node_modules', name), join(app, 'node_modules', name));
  }
});
afterAll(() => rmSync(app, { recursive: true }));

const BALANCE_RUN = `
  simulate({ ruleset: 'battle', games: 2, options: { turnLimit: 1 } }, { workers: 2 })
    .then((summary) => console.log(orThrow(summary).draws));`;

describe('the packed package', () => {
  it('loads and runs on worker threads as ES modules', () => {
    const imports = entryPoints.map((name) => `import '${name}';`).join('');
    const named = `import { orThrow } from 'sandtable'; import { simulate } from 'sandtable/analysis';`;
    expect(runScript('app.mjs', imports + named + BALANCE_RUN)).toBe('2\n');
  });

  it('loads and runs on worker threads as CommonJS', () => {
    const imports = entryPoints.map((name) => `require('${name}');`).join('');
    const named = `const { orThrow } = require('sandtable'), { simulate } = require('sandtable/analysis');`;
    expect(runScript('app.cjs', imports + named + BALANCE_RUN)).toBe('2\n');
  });

  it('runs every example in the README and the docs, with strict types', () => {
    const pages = [
      'README.md',
      ...readdirSync('docs')
        .filter((name) => name.endsWith('.md'))
        .map((name) => `docs/${name}`),
    ];
    const names = pages.flatMap((page) =>
      [...readFileSync(page, 'utf8').matchAll(/```ts\n(.*?)```/gs)].map(([, source], index) => {
        const name = `${page.replace(/\W/g, '-')}-${index}`;
        writeFileSync(join(app, `${name}.mts`), source);
        return name;
      }),
    );
    const flags =
      '--strict --skipLibCheck --module nodenext --target es2022 --types node --typeRoots'.split(
        ' ',
      );
    const sources = names.map((name) => `${name}.mts`);
    run(resolve('node_modules/.bin/tsc'), [...flags, resolve('node_modules/@types'), ...sources]);
    expect(names.length).toBeGreaterThan(3);
    for (const name of names)
      expect(() => run(process.execPath, [`${name}.mjs`]), name).not.toThrow();
  });
});
