import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';

const folder = mkdtempSync(join(tmpdir(), 'sandtable-'));
afterAll(() => rmSync(folder, { recursive: true }));

const sandtable = (...args) =>
  spawnSync(process.execPath, ['dist/cli.js', ...args], { encoding: 'utf8' });
const simulate = (...args) =>
  sandtable('simulate', 'battle', '--bots', 'heuristic,random', '--games', '6', ...args);

function file(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

describe('sandtable', () => {
  it('prints the version of the package', () => {
    expect(sandtable('--version').stdout.trim()).toBe(
      JSON.parse(readFileSync('package.json', 'utf8')).version,
    );
  });

  it('lists scenarios, and the optional rules of one ruleset', () => {
    expect(sandtable('list').stdout).toMatch(/battle: Battle.*pike-and-shot.*Bots: .*rush/s);
    expect(sandtable('list', 'battle').stdout).toMatch(/victory-points.*§3\.1.*turns = 15/);
    expect(JSON.parse(sandtable('list', '--json').stdout)[0].scenarios.basic.options).toEqual({
      period: 'basic',
    });
  });
});

describe('sandtable simulate', () => {
  it('prints the same JSON on any number of workers, and no progress into a pipe', () => {
    const [one, three] = ['1', '3'].map((workers) =>
      simulate('--workers', workers, '--seed', '9', '--json'),
    );
    expect(three.stdout).toBe(one.stdout);
    expect(three.stderr).toBe('');
    expect(JSON.parse(one.stdout)).toMatchObject({
      ruleset: 'battle',
      scenario: 'basic',
      seed: 9,
      games: 6,
      players: [
        { id: 'red', bot: 'heuristic' },
        { id: 'blue', bot: 'random' },
      ],
    });
  });

  it('prints a table with the endings and the reconstructed data', () => {
    expect(simulate('--workers', '1').stdout).toMatch(
      /red +│ heuristic.*Endings: .*\/layout \(reconstructed\)/s,
    );
  });

  it('lays a file from Windows over the scenario', () => {
    const path = file(
      'options.json',
      Buffer.from('\uFEFF{\r\n"turnLimit": 1, "period": " Modern"\r\n}\r\n', 'utf16le'),
    );
    expect(
      JSON.parse(simulate('--options', path, '--workers', '1', '--json').stdout).endings,
    ).toEqual({ 'turn-limit': 6 });
  });

  it('exits 2 on bad input, with the cause and no stack trace', () => {
    for (const [args, cause] of [
      [['--games', 'many'], /--games.*whole number/],
      [['--scenario', 'basik'], /Did you mean "basic"/],
      [['--gmaes', '3'], /unknown option/],
      [['--options', join(folder, 'absent.json')], /absent\.json: there is no such file/],
      [
        ['--options', file('comma.json', '{\n"turnLimit": 1,\n}')],
        /comma\.json: Invalid JSON at line 3/,
      ],
      [
        ['--options', file('typo.json', '{"optionalRules": {"fog-of-wra": true}}')],
        /Did you mean "fog-of-war"/,
      ],
      [['--options', file('huge.json', ' '.repeat(9 * 1024 * 1024))], /limit of 8 MB/],
    ]) {
      const { status, stdout, stderr } = simulate(...args);
      expect([status, stdout]).toEqual([2, '']);
      expect(stderr).toMatch(cause);
      expect(stderr).not.toMatch(/\n\s+at /);
    }
  });
});
