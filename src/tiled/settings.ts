import * as t from 'io-ts';
import { decode, mismatch } from '../core/codec/codec.js';
import * as c from '../core/codec/index.js';
import { orThrow } from '../core/errors.js';
import { isObject } from '../core/json.js';
import type { Labelling } from '../hex/labels.js';
import type { TerrainById, TiledFile, TiledSettings } from './map.js';

/** Whether something can be the contents of a file. */
export function isContents(input: unknown): input is TiledFile {
  const isBytes = ArrayBuffer.isView(input) || input instanceof ArrayBuffer;
  return typeof input === 'string' || isBytes || isObject(input);
}

const isId = (key: string): boolean => /^(0|[1-9]\d*)$/.test(key);

const terrainById = c.record(
  c.formatted("a tile's id", (key) => (isId(key) ? key : null)),
  c.text,
) as c.Codec<TerrainById>;

const legendEntry = c.custom<string | TerrainById>('a terrain', (input, context) => {
  if (isObject(input)) return terrainById.validate(input, context);
  const key = context.at(-1)?.key ?? '';
  if (isId(key) && key !== '0') return c.text.validate(input, context);
  const problem =
    "expected a global id, which counts from 1. The ids that Tiled shows go under their tileset's name: { land: { 0: 'clear' } }.";
  return t.failure(input, context, problem);
});

const contents = c.custom<TiledFile>('text, bytes or JSON', (input, context) =>
  isContents(input) ? t.success(input) : mismatch('text, bytes or JSON', input, context),
);

const labelling = c.custom<Labelling>('a labelling', (input, context) => {
  const { format, parse } = input as Partial<Labelling>;
  return typeof format === 'function' && typeof parse === 'function'
    ? t.success(input as Labelling)
    : mismatch('a labelling, such as letteredLabels', input, context);
});

const settingsCodec = c.object({
  legend: c.optional(c.record(c.text, legendEntry)),
  files: c.optional(c.record(c.text, contents)),
  labelling: c.optional(labelling),
});

/** The settings, or a thrown refusal that says which is wrong. */
export function checkedSettings(settings: unknown): TiledSettings {
  return orThrow(decode(settingsCodec, settings, 'invalid-options')) as TiledSettings;
}
