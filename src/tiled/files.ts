import { isLeft, right } from 'fp-ts/lib/Either.js';
import { invalid, shown, type Codec } from '../core/codec/codec.js';
import { throwRefusal } from '../core/errors.js';
import { parseJson, tooLarge } from '../core/json-text.js';
import { isObject } from '../core/json.js';
import { LIMITS } from '../core/limits.js';
import { decodeText } from '../core/text.js';
import type { TiledFile, TiledSettings } from './map.js';
import { decoded, refuseInvalid } from './refusals.js';
import { isContents } from './settings.js';
import { parseTmx } from './tmx.js';

type Kind = 'map' | 'tileset' | 'template';

function parseText(text: string, file: string): unknown {
  const start = text.trimStart();
  if (start.startsWith('<')) return parseTmx(start, file);
  if (!start.startsWith('{')) {
    const isPath = /\.(t[ms][xj]|t[xj]|json)$/i.test(start.slice(-5));
    const hint = isPath ? ' Read the file, and pass what is in it.' : '';
    refuseInvalid(`expected the XML or JSON of ${file}, but found ${shown(start)}.${hint}`);
  }
  const json = parseJson(text);
  return isLeft(json) ? refuseInvalid(`in ${file}: ${json.left.message}`) : json.right;
}

/** Parsed JSON goes back to text, so that the same limits hold for it. */
function textOrBytes(input: TiledFile, file: string): string | Uint8Array {
  if (input instanceof ArrayBuffer) return new Uint8Array(input);
  if (!isObject(input)) return input;
  try {
    return JSON.stringify(input);
  } catch {
    return refuseInvalid(`${file} is an object that is not JSON.`);
  }
}

/** What a file holds, in the form of Tiled's JSON. `file` names it in a refusal. */
export function parseFile(input: unknown, kind: Kind, file: string): unknown {
  if (!isContents(input)) {
    refuseInvalid(`expected ${file} as text, bytes or parsed JSON, but found ${shown(input)}.`);
  }
  const contents = textOrBytes(input, file);
  if (contents.length > LIMITS.optionsBytes) throwRefusal(tooLarge(LIMITS.optionsBytes));
  const text = typeof contents === 'string' ? right(contents) : decodeText(contents);
  if (isLeft(text)) refuseInvalid(`in ${file}: ${text.left.message}`);

  const data = parseText(text.right, file);
  const found = (isObject(data) && data.type) || kind;
  if (found !== kind) refuseInvalid(`expected a ${kind}, but ${file} holds ${shown(found)}.`);
  return data;
}

/** A path without its folders. */
export function fileName(path: string): string {
  return path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
}

/** The other files that a map refers to. */
export interface Files {
  /** What a file holds, if it was given. */
  open<A>(path: string, kind: Kind, codec: Codec<A>): A | undefined;
  /** Those that were asked for and not given. It refuses if only others were given. */
  missing(): string[];
}

const refuseFiles = (problem: string): never =>
  throwRefusal(invalid('invalid-options', '/files', problem));

/** Finds a file by its path as the map has it, or else by its name alone. */
export function filesOf(given: TiledSettings['files'] = {}): Files {
  const keys = Object.keys(given);
  const pathsByKey = new Map<string, string>();
  const opened = new Map<string, unknown>();
  const missing = new Set<string>();

  function keyOf(path: string): string | undefined {
    const namesakes = keys.filter((key) => fileName(key) === fileName(path));
    const [key, rival] = keys.includes(path) ? [path] : namesakes;
    if (key === undefined) return undefined;
    if (rival !== undefined || (pathsByKey.get(key) ?? path) !== path) {
      const name = shown(fileName(path));
      refuseFiles(`two files are named ${name}. Give each by its path in the map: "${path}".`);
    }
    pathsByKey.set(key, path);
    return key;
  }

  return {
    open<A>(path: string, kind: Kind, codec: Codec<A>): A | undefined {
      const key = keyOf(path);
      if (key === undefined) return void missing.add(path);
      const name = `the ${kind} "${key}"`;
      if (!opened.has(name)) {
        opened.set(name, decoded(codec, parseFile(given[key], kind, name), name));
      }
      return opened.get(name) as A;
    },

    missing() {
      const [[stray], [wanted]] = [keys, [...missing]];
      if (pathsByKey.size > 0 || !stray || !wanted) return [...missing];
      return refuseFiles(`the map does not use "${stray}", and lacks "${fileName(wanted)}".`);
    },
  };
}
