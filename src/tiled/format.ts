/** The members of Tiled's JSON format that matter to a board. XML is restated in the same form. */
import * as t from 'io-ts';
import { mismatch } from '../core/codec/codec.js';
import * as c from '../core/codec/index.js';
import { isObject, type JsonObject } from '../core/json.js';

function prepared<A>(codec: c.Codec<A>, prepare: (input: unknown) => unknown): c.Codec<A> {
  return c.custom(codec.name, (input, context) => codec.validate(prepare(input), context));
}

/** An object whose other members, which are mostly about drawing, are passed over. */
function having<F extends c.Fields>(fields: F): c.Codec<c.Shape<F>> {
  const keys = Object.keys(fields);
  return prepared(c.object(fields), (input) =>
    isObject(input) ? Object.fromEntries(keys.map((key) => [key, input[key]])) : input,
  );
}

/** XML has a number as text. Anything else is given back as it is. */
export function asNumber(input: unknown): unknown {
  const isNumeral = typeof input === 'string' && input.trim() !== '' && !Number.isNaN(+input);
  return isNumeral ? Number(input) : input;
}

/** The largest global id with all its flags set. */
export const LARGEST_GID = 0xffffffff;

const whole = (min: number, max?: number) => prepared(c.integer(min, max), asNumber);
const pixels = prepared(c.number(-1e9), asNumber);
const flag = prepared(c.boolean, (input) => (typeof input === 'string' ? input !== '0' : input));
const anything = c.custom<unknown>('anything', t.success);
const text = c.custom<string>('text', (input, context) =>
  typeof input === 'string' ? t.success(input) : mismatch('text', input, context),
);

/** Tiled lists them with their names. Before version 1.2 it wrote an object. */
const properties: c.Codec<JsonObject> = prepared(c.jsonObject, (input) =>
  Array.isArray(input) && input.every(isObject)
    ? Object.fromEntries(input.map(({ name, value }) => [String(name), value]))
    : input,
);

/** Version 1.9 writes `class` where the others write `type`. */
const classified = {
  class: c.optional(text),
  type: c.optional(text),
  properties: c.optional(properties),
};

const points = c.array(having({ x: pixels, y: pixels }));

const object = having({
  ...classified,
  id: c.optional(whole(0, LARGEST_GID)),
  name: c.optional(text),
  template: c.optional(text),
  gid: c.optional(whole(0, LARGEST_GID)),
  x: c.optional(pixels),
  y: c.optional(pixels),
  width: c.optional(pixels),
  height: c.optional(pixels),
  rotation: c.optional(pixels),
  point: c.optional(flag),
  ellipse: c.optional(flag),
  polygon: c.optional(points),
  polyline: c.optional(points),
});

const chunk = having({
  x: whole(-1e6),
  y: whole(-1e6),
  width: whole(0, LARGEST_GID),
  height: whole(0, LARGEST_GID),
  data: anything,
});

/** A layer of any kind. Those of a group are decoded in their turn. */
export const layerCodec = having({
  ...classified,
  type: c.oneOf('kind of layer', ['tilelayer', 'objectgroup', 'imagelayer', 'group']),
  name: c.optional(text),
  visible: c.optional(flag),
  offsetx: c.optional(pixels),
  offsety: c.optional(pixels),
  width: c.optional(whole(0, LARGEST_GID)),
  height: c.optional(whole(0, LARGEST_GID)),
  encoding: c.optional(text),
  compression: c.optional(text),
  data: c.optional(anything),
  chunks: c.optional(c.array(chunk)),
  objects: c.optional(c.array(object)),
  layers: c.optional(c.array(anything)),
});

/** Before version 1.2, tiles and their properties were two objects with ids for keys. */
function withListedTiles(tileset: unknown): unknown {
  if (!isObject(tileset) || Array.isArray(tileset.tiles)) return tileset;
  const membersOf = (value: unknown) => (isObject(value) ? value : {});
  const [tiles, properties] = [membersOf(tileset.tiles), membersOf(tileset.tileproperties)];
  const ids = Object.keys({ ...tiles, ...properties });
  return {
    ...tileset,
    tiles: ids.map((id) => ({ ...membersOf(tiles[id]), id, properties: properties[id] })),
  };
}

/** A tileset, or a map's reference to the file of one. */
export const tilesetCodec = prepared(
  having({
    firstgid: c.optional(whole(1, LARGEST_GID)),
    source: c.optional(text),
    name: c.optional(text),
    tilewidth: c.optional(pixels),
    tileheight: c.optional(pixels),
    objectalignment: c.optional(text),
    tileoffset: c.optional(having({ x: c.optional(pixels), y: c.optional(pixels) })),
    tiles: c.array(having({ ...classified, id: whole(0, LARGEST_GID) })),
  }),
  withListedTiles,
);

/** The file from which objects take what they do not say themselves. */
export const templateCodec = having({ tileset: c.optional(tilesetCodec), object });

/** What is looked at first, since a map of another orientation lacks the rest. */
export const orientationCodec = having({ orientation: text });

/** A hexagonal map. */
export const mapCodec = having({
  tiledversion: c.optional(text),
  infinite: c.optional(flag),
  tilewidth: whole(2),
  tileheight: whole(2),
  hexsidelength: c.optional(whole(0)),
  staggeraxis: c.optional(c.oneOf('stagger axis', ['x', 'y'])),
  staggerindex: c.optional(c.oneOf('stagger index', ['odd', 'even'])),
  properties: c.optional(properties),
  tilesets: c.optional(c.array(tilesetCodec)),
  layers: c.array(anything),
});

/** A map as its file has it. */
export type MapData = c.TypeOf<typeof mapCodec>;
/** A layer as its file has it. */
export type LayerData = c.TypeOf<typeof layerCodec>;
/** A tileset as its file has it. */
export type TilesetData = c.TypeOf<typeof tilesetCodec>;
/** An object as its file has it. */
export type ObjectData = c.TypeOf<typeof object>;
