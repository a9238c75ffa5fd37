import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { serve } from '../../../src/adapters/serve/serve.js';
import { battle } from '../../../src/battle/index.js';
import { orThrow, saveMatch, startMatch } from '../../../src/core/index.js';
import { attack, positionOptions } from '../../battle/positions.js';
import { libraryWith, repliesTo } from './client.js';

const HELLO = '{"id":"next","op":"hello"}\n';

describe('lines', () => {
  it.each([
    ['junk', 'hello?', 'invalid-json'],
    ['bytes that are not UTF-8', [0x7b, 0xff, 0xfe, 0x7d], 'invalid-json'],
    ['UTF-16', Buffer.from('{"op":"hello"}', 'utf16le'), 'invalid-json'],
    ['deep nesting', '['.repeat(900), 'invalid-json'],
    ['two requests', '{"op":"hello"}{"op":"hello"}', 'invalid-json'],
    ['too much', `{"op":"${'x'.repeat(1000)}"}`, 'too-large'],
    ['no object', 'null', 'invalid-request'],
    ['an id that would be rounded', '{"id":12345678901234567890,"op":"hello"}', 'invalid-request'],
    ['a member of every object', '{"op":"constructor"}', 'invalid-request'],
  ])('with %s get an error, and the next is answered', async (_what, line, code) => {
    expect(await repliesTo([line, '\n', HELLO], { limit: 1000 })).toMatchObject([
      { id: null, ok: false, error: { code } },
      { id: 'next', ok: true },
    ]);
  });

  it('may have a byte-order mark and CRLF, be blank, be cut anywhere, and lack the last newline', async () => {
    const bytes = Buffer.from('\uFEFF{"id":"é","op":"hello"}\r\n\r\n \n\n{"id":2,"op":"hello"}');
    for (const chunks of [[bytes], [...bytes].map((byte) => [byte])]) {
      expect(await repliesTo(chunks)).toMatchObject([
        { id: 'é', ok: true },
        { id: 2, ok: true },
      ]);
    }
  });

  it('are refused as soon as they pass the limit, and once', async () => {
    let taken = 0;
    function* input() {
      while (++taken < 100) yield Buffer.alloc(100, 'x');
      yield Buffer.from(`\n${HELLO}`);
    }
    const replies = serve(input(), libraryWith(), 1000);
    expect((await replies.next()).value).toContain('too-large');
    expect(taken).toBe(11);
    expect((await replies.next()).value).toContain('"next"');
  });

  it('are written with no character that a reader could take for the end of one', async () => {
    const id = 'a\u2028b\u0085c\r';
    const { value } = await serve([Buffer.from(JSON.stringify({ id }))], libraryWith(), 99).next();
    expect(value).toMatch(/^[ -~]+\n$/);
    expect(JSON.parse(value).id).toBe(id);
  });
});

describe('mutated requests', () => {
  const units = { gun: 'red artillery 0605', foot: 'blue infantry 0606' };
  const options = positionOptions(units, { phase: 'combat' });
  const match = orThrow(startMatch(battle, options, 1));
  const [ruleset, game, action] = ['battle', 'g1', attack(['gun'], '0606')];
  const REQUESTS = [
    { op: 'new', ruleset, options, seed: 1, views: true },
    { op: 'hello', protocol: 1 },
    { op: 'list', ruleset },
    { op: 'play', game, action, faces: [1], views: ['red', null], actions: true, text: true },
    { op: 'undo', game, player: 'red' },
    { op: 'log', game, viewer: 'red', since: 0 },
    { op: 'preview', game, action },
    { op: 'outcomes', game, action, metrics: true },
    { op: 'playout', game, seed: 1, maxActions: 3 },
    { op: 'bot', game, player: 'red', bot: 'random', seed: 1 },
    { op: 'fork', game, seed: 1 },
    { op: 'determinize', ruleset, view: battle.view(match.state, 'red'), seed: 1 },
    { op: 'restore', ruleset, from: match.state },
    { op: 'load', save: saveMatch(match) },
    { op: 'describe', ruleset, action },
    { op: 'render', game, viewer: 'blue' },
    { op: 'close', game },
  ];

  /** Follows a path of choices into a value, and puts another in place of what it finds. */
  function replaced(value, [choice, ...path], other) {
    const keys = value && typeof value === 'object' ? Object.keys(value) : [];
    if (choice === undefined || keys.length === 0) return other;
    const key = keys[choice % keys.length];
    return Object.assign(structuredClone(value), { [key]: replaced(value[key], path, other) });
  }

  const request = fc.constantFrom(...REQUESTS);
  const junk = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom(undefined, 'blue', 0, -1));
  const withValue = fc
    .tuple(request, fc.array(fc.nat(), { minLength: 1, maxLength: 4 }), junk)
    .map((parts) => Buffer.from(JSON.stringify(replaced(...parts))));
  const withByte = fc.tuple(request, fc.nat(), fc.nat(255)).map(([value, place, byte]) => {
    const bytes = Buffer.from(JSON.stringify(value));
    bytes[place % bytes.length] = byte === 0x0a ? 0 : byte;
    return bytes;
  });

  it('each get exactly one reply, and none is a failure of the program', async () => {
    const lines = fc.array(fc.oneof(withValue, withByte), { minLength: 10, maxLength: 20 });
    const property = fc.asyncProperty(lines, async (mutants) => {
      const paced = mutants.flatMap((line, id) => [line, `\n{"id":${id},"op":"hello"}\n`]);
      const [, ...replies] = await repliesTo([`${JSON.stringify(REQUESTS[0])}\n`, ...paced]);
      expect(replies.map(({ id }) => id)).toEqual(mutants.flatMap((_, id) => [null, id]));
      expect(replies.filter(({ error }) => error?.code === 'internal-error')).toEqual([]);
    });
    await fc.assert(property, { seed: 1, numRuns: 40 });
  });
});

it("the protocol page's exchange is what the program says", async () => {
  const lines = readFileSync('docs/protocol.md', 'utf8')
    .replace(/,\r?\n {2}/g, ',')
    .split(/\r?\n/);
  const after = (mark) =>
    lines.filter((line) => line.startsWith(mark)).map((line) => line.slice(2));
  expect(after('→ ').length).toBeGreaterThan(5);
  const replies = await repliesTo(after('→ ').map((line) => `${line}\n`));
  const anySecret = (key, value) =>
    key === 'seed' ? expect.stringMatching(/^[\da-f-]{35}$/) : value;
  expect(replies).toEqual(after('← ').map((line) => JSON.parse(line, anySecret)));
});
