import * as t from 'io-ts';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { battle } from '../../dist/battle.js';
import { codec } from '../../dist/index.js';
import { entryPoints, manifest } from './manifest.js';

const read = (path) => readFileSync(path, 'utf8');

describe('the package', () => {
  it('has each entry point in the API reference, under its own name', () => {
    const patterns = JSON.parse(read('typedoc.json')).entryPoints.map(
      (glob) => new RegExp(`^${glob.replace('*', '[^/]+')}$`),
    );
    const sources = readdirSync('src', { recursive: true })
      .map((file) => `src/${file}`)
      .filter((path) => patterns.some((pattern) => pattern.test(path)));
    const modules = sources.map((source) => /@module (\S+)/.exec(read(source))?.[1]);
    expect(modules.toSorted()).toEqual(entryPoints.toSorted());
  });

  it('has types for each entry point where `exports` is not read', () => {
    const names = Object.keys(manifest.typesVersions['*']).map((name) => `sandtable/${name}`);
    expect(['sandtable', ...names].toSorted()).toEqual(entryPoints.toSorted());
  });

  it('locks its dependencies without naming a registry or a folder', () => {
    const { packages } = JSON.parse(read('package-lock.json'));
    const placed = Object.entries(packages).filter(
      ([path, { resolved }]) => resolved || !/^(node_modules\/|$)/.test(path),
    );
    expect(placed).toEqual([]);
  });

  it("has codecs that mix with those of an app's own io-ts", () => {
    const message = t.type({ action: battle.codecs.action, note: codec.array(t.string) });
    const action = { type: 'end-phase', player: 'red' };
    expect(message.decode({ action, note: ['a'] }).right).toEqual({ action, note: ['a'] });
    expect(message.decode({ action, note: [1] })._tag).toBe('Left');
    expect(message.decode({ action: {}, note: [] })._tag).toBe('Left');
  });
});
