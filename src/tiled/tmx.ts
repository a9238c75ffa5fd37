import { parseXml, XmlElement, XmlError, XmlText } from '@rgrove/parse-xml';
import { required } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';
import { refuseInvalid } from './refusals.js';

type Members = Record<string, unknown>;

const refuseTooDeep = (): never => refuseInvalid(`it is nested more than ${LIMITS.nesting} deep.`);

/** The parser expands no entity that a file defines, and fetches nothing. */
function rootOf(text: string, file: string): XmlElement {
  try {
    return required(parseXml(text).root);
  } catch (error) {
    if (!(error instanceof XmlError)) return refuseTooDeep(); // It has run out of stack.
    const cause = error.message.replace(/ \(line \d+, column \d+\)[^]*/, '').slice(0, 120);
    return refuseInvalid(`the XML of ${file} is broken at line ${error.line}: ${cause}.`);
  }
}

function childrenOf(parent: XmlElement | undefined, ...names: string[]): XmlElement[] {
  const elements = parent?.children.filter((node) => node instanceof XmlElement) ?? [];
  return elements.filter(({ name }) => names.includes(name));
}

const childOf = (parent: XmlElement, name: string) => childrenOf(parent, name).at(0);

/** The text that stands in an element itself. */
function textOf({ children }: XmlElement): string {
  return children.map((node) => (node instanceof XmlText ? node.text : '')).join('');
}

function deeper(depth: number): number {
  return depth < LIMITS.nesting ? depth + 1 : refuseTooDeep();
}

function valueOf(property: XmlElement, depth: number): unknown {
  const { type, value = textOf(property) } = property.attributes;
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
        type: item.attributes.type ?? 'string',
        value: valueOf(item, deeper(depth)),
      }));
    default:
      return value;
  }
}

function propertiesOf(owner: XmlElement, depth = 0): { name: string; value: unknown }[] {
  return childrenOf(childOf(owner, 'properties'), 'property').map((property) => ({
    name: property.attributes.name ?? '',
    value: valueOf(property, deeper(depth)),
  }));
}

function membersOf(element: XmlElement): Members {
  return { ...element.attributes, properties: propertiesOf(element) };
}

function pointsOf(line: XmlElement | undefined): Members[] | undefined {
  const pairs = line?.attributes.points?.match(/\S+/g);
  return pairs?.map((pair) => pair.split(',')).map(([x, y]) => ({ x, y }));
}

function objectOf(object: XmlElement): Members {
  return {
    ...membersOf(object),
    ellipse: childOf(object, 'ellipse') && true,
    point: childOf(object, 'point') && true,
    polygon: pointsOf(childOf(object, 'polygon')),
    polyline: pointsOf(childOf(object, 'polyline')),
  };
}

function dataOf(holder: XmlElement, encoding: string | undefined): unknown {
  if (!encoding) return childrenOf(holder, 'tile').map((tile) => tile.attributes.gid ?? 0);
  const text = textOf(holder);
  return encoding === 'csv' ? (text.match(/[^\s,]+/g) ?? []) : text;
}

function tilesOf(layer: XmlElement): Members {
  const data = childOf(layer, 'data');
  if (!data) return {};
  const { encoding, compression } = data.attributes;
  const chunks = childrenOf(data, 'chunk').map((chunk) => ({
    ...chunk.attributes,
    data: dataOf(chunk, encoding),
  }));
  return {
    encoding,
    compression,
    ...(chunks.length ? { chunks } : { data: dataOf(data, encoding) }),
  };
}

function layersOf(parent: XmlElement, depth: number): Members[] {
  return childrenOf(parent, 'layer', 'objectgroup', 'group').map((layer) => ({
    ...membersOf(layer),
    ...tilesOf(layer),
    type: layer.name === 'layer' ? 'tilelayer' : layer.name,
    objects: childrenOf(layer, 'object').map(objectOf),
    layers: layersOf(layer, deeper(depth)),
  }));
}

function tilesetOf(tileset: XmlElement): Members {
  return {
    ...tileset.attributes,
    tileoffset: childOf(tileset, 'tileoffset')?.attributes,
    tiles: childrenOf(tileset, 'tile').map(membersOf),
  };
}

/** A map, a tileset or a template in XML, restated as Tiled's JSON format has it. */
export function parseTmx(text: string, file: string): Members {
  const root = rootOf(text, file);
  const type = root.name;
  if (type === 'tileset') return { ...tilesetOf(root), type };
  const tilesets = childrenOf(root, 'tileset').map(tilesetOf);
  if (type !== 'template') return { ...membersOf(root), type, tilesets, layers: layersOf(root, 0) };
  return { type, tileset: tilesets[0], object: childrenOf(root, 'object').map(objectOf)[0] };
}
