import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';

it("the page's server says how to install esbuild where it is missing", () => {
  const folder = mkdtempSync(join(tmpdir(), 'sandtable-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const path of ['package.json', 'examples/browser', 'node_modules/commander']) {
    cpSync(path, join(folder, path), { recursive: true });
  }
  const options = { cwd: folder, encoding: 'utf8', timeout: 60_000 };
  const { status, stderr } = spawnSync(
    process.execPath,
    ['examples/browser/serve.js', '0'],
    options,
  );
  expect(status).toBe(1);
  expect(stderr).toMatch(/^This page .* npm install --save-dev esbuild\s*$/);
});
