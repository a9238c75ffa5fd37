import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { orThrow, parseJson } from '../../src/core/index.js';
import { refusalOf } from './games.js';

const BOM = '\uFEFF';
const utf16 = (text) => Buffer.from(text, 'utf16le');
const detailsOf = (input) => refusalOf(parseJson(input)).details;

describe.each([
  ['text', (text) => text],
  ['text with a byte-order mark', (text) => BOM + text],
  ['UTF-8', (text) => new TextEncoder().encode(text)],
  ['UTF-8 with a mark', (text) => Buffer.from(BOM + text)],
  ['UTF-16 LE with a mark', (text) => utf16(BOM + text)],
  ['UTF-16 BE with a mark', (text) => utf16(BOM + text).swap16()],
])('%s', (_name, saved) => {
  test('is read, with CRLF and stray spaces', () => {
    const text = ' {\r\n\t"name": "Königgrätz – 🎲"\r\n} \r\n';
    expect(orThrow(parseJson(saved(text)))).toEqual({ name: 'Königgrätz – 🎲' });
  });

  test.each(['\n', '\r\n'])('has its lines counted by %j', (lineEnd) => {
    const text = ['{', '  "a": 1', '  "b": 2', '}'].join(lineEnd);
    expect(refusalOf(parseJson(saved(text)))).toEqual({
      code: 'invalid-json',
      message: 'Invalid JSON at line 3, column 3: comma expected.',
      details: { line: 3, column: 3, problem: 'comma expected' },
    });
  });
});

test.each([
  ['"Łódź" in Windows-1250', [0x22, 0xa3, 0xf3, 0x64, 0x9f, 0x22]],
  ['a code page after the mark of UTF-8', [0xef, 0xbb, 0xbf, 0x22, 0xe9, 0x22]],
  ['UTF-8 that is cut inside a letter', Buffer.from('"é').subarray(0, -1)],
  ['UTF-16 LE without a mark', utf16('{"a":1}')],
  ['UTF-16 BE without a mark', utf16('{"a":1}').swap16()],
  ['UTF-16 with half a pair', utf16(`${BOM}"\ud83c"`)],
  ['UTF-16 with an odd byte', [...utf16(`${BOM}1`), 0x20]],
  ['UTF-32', [0xff, 0xfe, 0, 0, 0x31, 0, 0, 0]],
])('%s is refused, never guessed at', (_name, bytes) => {
  expect(refusalOf(parseJson(Uint8Array.from(bytes)))).toMatchObject({
    code: 'invalid-json',
    message: expect.stringContaining('save it as UTF-8'),
  });
});

describe('a syntax error', () => {
  test.each([
    ['a comment', '{\n// why\n"a": 1}'],
    ['single quotes', "{\n'a': 1\n}"],
    ['a bare key', '{\na: 1\n}'],
    ['a Windows path', '{\n"a": "C:\\maps"\n}'],
    ['NaN', '[\nNaN\n]'],
    ['a leading zero', '[\n0605\n]'],
    ['a second value', '{}\n{}'],
  ])('%s is refused with its line', (_name, text) => {
    expect(detailsOf(text).line).toBe(2);
  });

  test.each([
    ['{\n// why\n"a": 1}', 'invalid comment token'],
    ['{"a": [1,\n]}', 'value expected'],
    ['{\n"scale": 0,5\n}', 'property name expected'],
    ['{\n“a”: 1\n}', 'invalid symbol "“a”": it has the character U+201C'],
    ['{\n"a":\u00a01\n}', 'U+00A0, a no-break space'],
    ['{\n\u200b"a": 1\n}', 'U+200B'],
    ['{\n"a": −1\n}', 'U+2212'],
    ['{\n"at": 0605\n}', 'comma expected'],
    ['{\n"a": True\n}', 'invalid symbol "True"'],
    ['{\n"a": NaN\n}', 'invalid symbol "NaN"'],
    ['{\na: 1\n}', 'invalid symbol "a"'],
    ['{\n"a": "C:\\maps"\n}', 'invalid escape character'],
    ['{\n"board": [".\t."]\n}', 'invalid character'],
    ['{\n"board": ". .\n. ."\n}', 'unexpected end of string'],
    ['\n```json\n{}\n```', 'invalid symbol "```json"'],
    ['\n{\\rtf1\\ansi {}}', 'rtf1'],
  ])('%j is told its line and its cause', (text, cause) => {
    const { message, details } = refusalOf(parseJson(text));
    expect(details).toMatchObject({ line: 2, problem: expect.stringContaining(cause) });
    expect(message).toContain(details.problem);
  });

  test.each(['{"a": [1, 2', '{"a": "b', '{"a": "b}', '{"a":', '{"a": tr', '[1,\n'])(
    '%j ends too soon',
    (text) => expect(detailsOf(text).problem).toBe('the text ends too soon'),
  );

  test.each([
    ['{\n"a": 1,\n}\n', 'property name expected'],
    ['[\n1,\n]', 'value expected'],
    ['{\n"a":\n}', 'value expected'],
  ])('%j is whole, so it does not', (text, problem) => {
    expect(detailsOf(text)).toMatchObject({ line: 3, column: 1, problem });
  });

  test.each(['', ' \n', BOM, new Uint8Array()])('%j holds no value', (input) => {
    expect(detailsOf(input).problem).toBe('value expected');
  });
});

test('a key may come once in each object, however it is escaped', () => {
  expect(orThrow(parseJson('{"a": {"a": 1, "b": 2}, "b": [{"a": 3}]}')).b).toEqual([{ a: 3 }]);
  expect(detailsOf('{"a": {"b": 1},\n"\\u0061": 2}')).toEqual({
    line: 2,
    column: 1,
    problem: '"a" is given twice',
  });
});

describe('limits', () => {
  const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);

  test('nesting stops at 64, long before the stack would', () => {
    expect(orThrow(parseJson(nested(64)))).toHaveLength(1);
    expect(detailsOf(nested(65)).problem).toBe('nested more than 64 deep');
    expect(detailsOf(nested(100_000)).problem).toBe('nested more than 64 deep');
  });

  test('the size is 8 MB unless another is given', () => {
    expect(refusalOf(parseJson(new Uint8Array(8 * 1024 * 1024 + 1)))).toMatchObject({
      code: 'too-large',
      message: 'The input is larger than the limit of 8 MB.',
    });
    expect(orThrow(parseJson('1234', 4))).toBe(1234);
    expect(refusalOf(parseJson('12345', 4)).code).toBe('too-large');
  });
});

test.each([[undefined], [null], [5], [{}]])('%j is neither text nor bytes', (input) => {
  expect(refusalOf(parseJson(input)).code).toBe('invalid-json');
});

test('it agrees with JSON.parse on whole and damaged text, and gives a line for each error', () => {
  const damage = fc.constantFrom('', ',', '"', '}', ']', '\\', '\n', '-', '.', '\f', '\u00a0');
  const property = fc.property(fc.json({ maxDepth: 3 }), fc.nat(), damage, (json, n, inserted) => {
    const place = n % json.length;
    const text = json.slice(0, place) + inserted + json.slice(place);
    const result = parseJson(text);
    if (result._tag === 'Right') return void expect(result.right).toEqual(JSON.parse(text));
    expect(() => JSON.parse(text)).toThrow(SyntaxError);
    expect(result.left.details.line).toBeGreaterThan(0);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
