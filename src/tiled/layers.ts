import { shown } from '../core/codec/codec.js';
import { isObject } from '../core/json.js';
import type { Point } from '../hex/pixels.js';
import { layerCodec, type LayerData } from './format.js';
import { checkFormat, gidsOf } from './gids.js';
import { decoded } from './refusals.js';
import { withoutFlags } from './tilesets.js';

/** What a layer takes from the groups that it is in. */
interface Nesting {
  readonly groups: readonly string[];
  readonly visible: boolean;
  /** How far it is drawn from the grid, in pixels. */
  readonly shift: Point;
}

/** A layer that is not a group. */
export interface Layer extends Nesting {
  readonly name: string;
  readonly data: LayerData;
}

/** A tile at Tiled's own coordinates. */
export interface Placed extends Point {
  readonly gid: number;
}

const UNGROUPED: Nesting = { groups: [], visible: true, shift: { x: 0, y: 0 } };

/** All the layers from the bottom up, out of their groups. */
export function flattened(layers: readonly unknown[], within = UNGROUPED): Layer[] {
  return layers.flatMap((layer) => {
    const data = decoded(
      layerCodec,
      layer,
      `the layer ${shown(isObject(layer) ? layer.name : '')}`,
    );
    const { name = '', offsetx = 0, offsety = 0 } = data;
    const visible = within.visible && data.visible !== false;
    const shift = { x: within.shift.x + offsetx, y: within.shift.y + offsety };
    return data.type === 'group'
      ? flattened(data.layers ?? [], { groups: [...within.groups, name], visible, shift })
      : [{ name, data, groups: within.groups, visible, shift }];
  });
}

/** The rectangles in which a layer's tiles are stored: its chunks, or the whole of it. */
export function chunksOf({ chunks, data, width = 0, height = 0 }: LayerData, isEndless: boolean) {
  if (chunks) return chunks;
  // An endless layer on which nothing is drawn has a size, but no data.
  const content = typeof data === 'string' ? data.trim() : data;
  const isBlank = !content || (Array.isArray(content) && content.length === 0);
  return isEndless && isBlank ? [] : [{ x: 0, y: 0, width, height, data }];
}

/** The tiles of a layer. `count` is told of each, and may refuse. */
export function placedOn(layer: LayerData, isEndless: boolean, count: (tiles: number) => void) {
  checkFormat(layer);
  const placed: Placed[] = [];
  for (const { x, y, width, height, data } of chunksOf(layer, isEndless)) {
    for (const [index, gid] of gidsOf(data, layer, width * height).entries()) {
      if (withoutFlags(gid) === 0) continue;
      count(1);
      placed.push({ x: x + (index % width), y: y + Math.floor(index / width), gid });
    }
  }
  return placed;
}
