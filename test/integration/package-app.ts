import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sandbox } from '../cli/sandbox.js';
import { manifest } from '../package/manifest.js';

export const PEERS = Object.keys(manifest.peerDependencies).map(
  (name) => `${name}@${manifest.devDependencies[name]}`,
);

/** Each peer at the first version that its range names. */
export const LOWEST_PEERS = Object.entries(manifest.peerDependencies).map(
  ([name, range]) => `${name}@${/\d+\.\d+\.\d+/.exec(range)[0]}`,
);

/** Runs a program with nothing on its input, and gives its output. A failure is thrown with all that it printed. */
export function run(cwd, program, args, env = {}) {
  return new Promise((resolve, reject) => {
    const settings = { cwd, env: { ...process.env, ...env }, maxBuffer: 1e8 };
    const child = execFile(program, args, settings, (error, stdout) =>
      error ? reject(new Error(`${error.message}\n${stdout}`)) : resolve(stdout),
    );
    child.stdin.end();
  });
}

/** A new project, far from the repository's `node_modules`, with a copy of the sources beside it. */
export function emptyProject() {
  const { path, launch } = sandbox();
  const [folder, sources] = [path('app'), path('sources')];
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "name": "app", "type": "module" }');

  async function copySources() {
    const listing = await run('.', 'git', ['ls-files', '-z', '-co', '--exclude-standard']);
    for (const file of listing.split('\0').filter(existsSync)) cpSync(file, join(sources, file));
    return sources;
  }

  return {
    folder,
    launch,
    copySources,
    run: (program, ...args) => run(folder, program, args),
    write: (name, content) => writeFileSync(join(folder, name), content),
    install: (...names) =>
      run(folder, 'npm', ['install', '--no-audit', '--no-fund', '--prefer-offline', ...names]),

    /** Packs the sources with the build that the other tests use, which `prepare` would only repeat. */
    async pack() {
      cpSync('dist', join(await copySources(), 'dist'), { recursive: true });
      await run(sources, 'npm', ['pkg', 'delete', 'scripts.prepare']);
      return join(sources, (await run(sources, 'npm', ['pack', '--silent'])).trim());
    },
  };
}
