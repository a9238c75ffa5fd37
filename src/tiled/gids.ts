import { fromBase64 } from '@exodus/bytes/base64.js';
import { Inflate } from 'pako';
import { shown } from '../core/codec/codec.js';
import { asNumber, LARGEST_GID, type LayerData } from './format.js';
import { refuseInvalid, refuseUnsupported } from './refusals.js';

const BYTES_IN_GID = 4;
const COMPRESSIONS = ['', 'zlib', 'gzip'];

function refuseFormat(property: string, value: string): never {
  const message = `The map's tiles are stored with the ${property} ${shown(value)}, which cannot be read. In Tiled, open Map > Map Properties, set Tile Layer Format to CSV or to Base64 (zlib compressed), and save again.`;
  return refuseUnsupported(property, value, message);
}

/** Refuses a layer whose tiles are stored in a way that is not read. */
export function checkFormat({ encoding = '', compression = '' }: LayerData): void {
  if (!['', 'csv', 'base64'].includes(encoding)) refuseFormat('encoding', encoding);
  if (!COMPRESSIONS.includes(compression)) refuseFormat('compression', compression);
}

/** Stops as soon as there is more than `size`, so that a small file cannot fill the memory. */
function inflated(packed: Uint8Array, size: number, where: string): Uint8Array {
  const bytes = new Uint8Array(size);
  let length = 0;
  const inflater = new Inflate({ chunkSize: 4096 });
  inflater.onData = (part: Uint8Array) => {
    if (length + part.length > size) refuseInvalid(`${where} has more tiles than its size allows.`);
    bytes.set(part, length);
    length += part.length;
  };
  inflater.push(packed, true);
  if (inflater.err || !inflater.ended) refuseInvalid(`the compressed data of ${where} is damaged.`);
  return bytes.subarray(0, length);
}

function bytesOf(base64: string, where: string): Uint8Array {
  try {
    return fromBase64(base64.replace(/\s+/g, ''));
  } catch {
    return refuseInvalid(`the data of ${where} is not base64.`);
  }
}

function unpacked(base64: string, layer: LayerData, count: number, where: string): number[] {
  const packed = bytesOf(base64, where);
  const bytes = layer.compression ? inflated(packed, count * BYTES_IN_GID, where) : packed;
  if (bytes.length % BYTES_IN_GID !== 0) refuseInvalid(`the data of ${where} ends within a tile.`);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  return Array.from({ length: bytes.length / BYTES_IN_GID }, (_, index) =>
    view.getUint32(index * BYTES_IN_GID, true),
  );
}

function checked(entry: unknown, where: string): number {
  const gid = asNumber(entry);
  if (typeof gid === 'number' && Number.isInteger(gid) && gid >= 0 && gid <= LARGEST_GID) {
    return gid;
  }
  return refuseInvalid(`${where} has ${shown(entry)} where a tile's id should be.`);
}

/** The `count` global ids of a layer or of one of its chunks, row by row, with their flags. */
export function gidsOf(data: unknown, layer: LayerData, count: number): number[] {
  const where = `the layer ${shown(layer.name ?? '')}`;
  const entries = typeof data === 'string' ? unpacked(data, layer, count, where) : data;
  if (!Array.isArray(entries)) refuseInvalid(`${where} has ${shown(data)} for its tiles.`);
  if (entries.length !== count) {
    refuseInvalid(`${where} has ${entries.length} tiles, but its size calls for ${count}.`);
  }
  return entries.map((entry) => checked(entry, where));
}
