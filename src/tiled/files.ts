import { isLeft, right } from 'fp-ts/lib/Either.js';
import { invalid, shown, type Codec } from '../core/codec/codec.js';
import { throwRefusal } from '../core/errors.js';
import { parseJson, tooLarge } from '../core/json-text.js';
import { isObject } from '../core/json.js';
import { LIMITS } from '../core/limits.js';
import { decodeText } from '../core/text.js';
import type { TiledSettings } from './map.js';
import { decoded, refuseInvalid } from './refusals.js';
import { isContents } from './settings.js';
import { parseTmx } from './tmx.js';

type Kind = 'map' | 'tileset' | 'template';

function parseText(text: string, file: string): unknown {
  const start = text.trimStart();
  if (start.startsWith('<')) return parseTmx(start, file);
  if (!start.startsWith('{')) {
    refuseInvalid(`expected the XML or JSON of ${file}, but found ${shown(start)}.`);
  }
  const json = parseJson(text);
  return isLeft(json) ? refuseInvalid(`in ${file}: ${json.left.message}`) : json.right;
}

/** What a file holds, in the form of Tiled's JSON. `file` names it in a refusal. */
export function parseFile(input: unknown, kind: Kind, file: string): unknown {
  if (!isContents(input)) {
    refuseInvalid(`expected ${file} as text or a Uint8Array, but found ${shown(input)}.`);
  }
  if (input.length > LIMITS.optionsBytes) throwRefusal(tooLarge(LIMITS.optionsBytes));
  const text = typeof input === 'string' ? right(input) : decodeText(input);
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
  /** Those that were asked for and not given. It refuses if another was given in their place. */
  missing(): string[];
}

/** Finds a file by its path as the map has it, or else by its name alone. */
export function filesOf(given: TiledSettings['files'] = {}): Files {
  const keys = Object.keys(given);
  const unused = new Set(keys);
  const opened = new Map<string, unknown>();
  const missing = new Set<string>();

  return {
    open<A>(path: string, kind: Kind, codec: Codec<A>): A | undefined {
      const key = keys.includes(path) ? path : keys.find((it) => fileName(it) === fileName(path));
      if (key === undefined) return void missing.add(path);
      unused.delete(key);
      const name = `the ${kind} ${shown(key)}`;
      const id = `${kind} ${key}`;
      if (!opened.has(id)) opened.set(id, decoded(codec, parseFile(given[key], kind, name), name));
      return opened.get(id) as A;
    },

    missing() {
      const [stray] = unused;
      // A folder of files may serve many maps. One that is left over beside a missing one is misnamed.
      const [wanted] = missing;
      if (stray === undefined || wanted === undefined) return [...missing];
      const problem = `the map does not use ${shown(stray)}, and lacks ${shown(fileName(wanted))}.`;
      return throwRefusal(invalid('invalid-options', '/files', problem));
    },
  };
}
