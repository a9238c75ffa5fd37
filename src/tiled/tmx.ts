import { DOMParser, type Element } from '@xmldom/xmldom';
import { LIMITS } from '../core/limits.js';
import { refuseInvalid } from './refusals.js';

type Members = Record<string, unknown>;

function rootOf(text: string, file: string): Element {
  let problem = 'it has no element';
  const parser = new DOMParser({
    onError(_level, message, { locator }: { locator?: { lineNumber?: number } }) {
      problem = `${message.slice(0, 120)}, near line ${locator?.lineNumber || 1}`;
      throw new SyntaxError(problem);
    },
  });
  const refuse = (): never => refuseInvalid(`${file} is not well-formed XML: ${problem}.`);
  try {
    return parser.parseFromString(text, 'text/xml').documentElement ?? refuse();
  } catch {
    return refuse();
  }
}

function childrenOf(parent: Element | undefined, ...names: string[]): Element[] {
  const nodes = Array.from(parent?.childNodes ?? []);
  return nodes.filter((node): node is Element => names.includes(node.nodeName));
}

const childOf = (parent: Element, name: string): Element | undefined => childrenOf(parent, name)[0];

function attributesOf(element: Element | undefined): Record<string, string> {
  return Object.fromEntries(Array.from(element?.attributes ?? [], (it) => [it.name, it.value]));
}

function deeper(depth: number): number {
  return depth < LIMITS.nesting
    ? depth + 1
    : refuseInvalid(`it is nested more than ${LIMITS.nesting} deep.`);
}

function valueOf(property: Element, depth: number): unknown {
  const { type, value = property.textContent ?? '' } = attributesOf(property);
  switch (type) {
    case 'int':
    case 'float':
    case 'object':
      return Number(value);
    case 'bool':
      return value === 'true' || value === '1';
    case 'class':
      return Object.fromEntries(propertiesOf(property, depth).map((it) => [it.name, it.value]));
    case 'list':
      return childrenOf(property, 'item').map((item) => ({
        type: item.getAttribute('type') ?? 'string',
        value: valueOf(item, deeper(depth)),
      }));
    default:
      return value;
  }
}

function propertiesOf(owner: Element, depth = 0): { name: string; value: unknown }[] {
  return childrenOf(childOf(owner, 'properties'), 'property').map((property) => ({
    name: property.getAttribute('name') ?? '',
    value: valueOf(property, deeper(depth)),
  }));
}

function membersOf(element: Element): Members {
  return { ...attributesOf(element), properties: propertiesOf(element) };
}

function pointsOf(line: Element | undefined): Members[] | undefined {
  const pairs = line?.getAttribute('points')?.match(/\S+/g);
  return pairs?.map((pair) => pair.split(',')).map(([x, y]) => ({ x, y }));
}

function objectOf(object: Element): Members {
  return {
    ...membersOf(object),
    ellipse: childOf(object, 'ellipse') && true,
    point: childOf(object, 'point') && true,
    text: childOf(object, 'text') && {},
    polygon: pointsOf(childOf(object, 'polygon')),
    polyline: pointsOf(childOf(object, 'polyline')),
  };
}

function dataOf(holder: Element, encoding: string | undefined): unknown {
  if (!encoding) return childrenOf(holder, 'tile').map((tile) => tile.getAttribute('gid') ?? 0);
  const text = holder.textContent ?? '';
  return encoding === 'csv' ? (text.match(/[^\s,]+/g) ?? []) : text;
}

function tilesOf(layer: Element): Members {
  const data = childOf(layer, 'data');
  if (!data) return {};
  const { encoding, compression } = attributesOf(data);
  const chunks = childrenOf(data, 'chunk').map((chunk) => ({
    ...attributesOf(chunk),
    data: dataOf(chunk, encoding),
  }));
  return {
    encoding,
    compression,
    ...(chunks.length ? { chunks } : { data: dataOf(data, encoding) }),
  };
}

function layersOf(parent: Element, depth: number): Members[] {
  return childrenOf(parent, 'layer', 'objectgroup', 'group').map((layer) => ({
    ...membersOf(layer),
    ...tilesOf(layer),
    type: layer.nodeName === 'layer' ? 'tilelayer' : layer.nodeName,
    objects: childrenOf(layer, 'object').map(objectOf),
    layers: layersOf(layer, deeper(depth)),
  }));
}

function tilesetOf(tileset: Element): Members {
  return {
    ...attributesOf(tileset),
    tileoffset: attributesOf(childOf(tileset, 'tileoffset')),
    tiles: childrenOf(tileset, 'tile').map(membersOf),
  };
}

/** A map, a tileset or a template in XML, restated as Tiled's JSON format has it. */
export function parseTmx(text: string, file: string): Members {
  const root = rootOf(text, file);
  const type = root.nodeName;
  if (type === 'tileset') return { ...tilesetOf(root), type };
  const tilesets = childrenOf(root, 'tileset').map(tilesetOf);
  if (type !== 'template') return { ...membersOf(root), type, tilesets, layers: layersOf(root, 0) };
  return { type, tileset: tilesets[0], object: childrenOf(root, 'object').map(objectOf)[0] };
}
