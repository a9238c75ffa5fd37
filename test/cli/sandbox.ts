import { spawn } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { afterAll } from 'vitest';

/** Waits until something is so. */
export async function until(isSo) {
  while (!(await isSo())) await setTimeout(20);
}

/** A folder for one test file, and ways to run programs in it. All is gone after the tests. */
export function sandbox() {
  const folder = mkdtempSync(join(tmpdir(), 'sandtable-'));
  const children = [];
  afterAll(async () => {
    for (const child of children) child.kill('SIGKILL');
    await Promise.all(children.map(({ ended }) => ended));
    rmSync(folder, { recursive: true });
  });

  const path = (name) => join(folder, name);
  function launch(program, args) {
    const child = spawn(program, args, { cwd: folder, env: { ...process.env, TMPDIR: folder } });
    const output = { stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr']) {
      child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
    }
    const ended = new Promise((done) => child.on('close', (status) => done({ status, ...output })));
    children.push(child);
    return Object.assign(child, { output, ended });
  }
  const start = (...args) => launch(process.execPath, [resolve('dist/cli.js'), ...args]);

  return {
    path,
    launch,
    start,
    sandtable: (...args) => start(...args).ended,
    read: (name) => readFileSync(path(name), 'utf8'),
    write(name, content) {
      writeFileSync(path(name), content);
      return path(name);
    },
  };
}
