import type { Flaw } from '../../../core/option-errors.js';
import { boxBehind, distanceTo, touches, type Box } from '../../geometry/boxes.js';
import { reachesInto } from '../../geometry/polygons.js';
import type { Gap } from '../../model/pieces.js';
import type { Feature } from '../../model/terrain.js';
import { boardOf, spans, type Crossing, type Board } from '../../table/board.js';

type Table = { readonly width: number; readonly depth: number };

/** The lines of terrain that an opening lies across. */
const linesAt = <Line extends { readonly strips: readonly Box[] }>(
  lines: readonly Line[],
  { at, width }: Gap,
): Line[] =>
  lines.filter(({ strips }) => strips.some((strip) => distanceTo(strip, at) <= width / 2));

function reachesTable(shapes: Board, { width, depth }: Table): boolean {
  const table = boxBehind({ x: width / 2, y: 0 }, 0, width, depth);
  const lines = [...shapes.rivers, ...shapes.fences].flatMap(({ strips }) => strips);
  const boxes = [...lines, ...shapes.roads, ...shapes.towns.map(({ box }) => box)];
  return (
    boxes.some((box) => touches(box, table)) ||
    shapes.areas.some(({ polygon }) => reachesInto(table, polygon)) ||
    shapes.crossings.some((crossing) => distanceTo(table, crossing.at) <= crossing.width / 2)
  );
}

/** §4.24 to §4.28 */
function flawOfCrossing({ rivers, fences }: Board, crossing: Crossing): string | null {
  const { kind } = crossing;
  // §5.3 A bridge is a narrow place, whatever it spans.
  if (kind === 'defile' || kind === 'bridge') return null;
  if (kind === 'gate') {
    return linesAt(fences, crossing).length > 0 ? null : 'this gate is in no fence, wall or hedge.';
  }
  const crossed = linesAt(rivers, crossing);
  if (crossed.some((river) => spans(crossing, river))) return null;
  return crossed[0]
    ? `"${crossed[0].id}" is a Class IV river, which only a bridge crosses (§4.24).`
    : 'this ford is on no river. A narrow place on land is a "defile".';
}

function flawOf(feature: Feature, board: Board, table: Table): string | null {
  const shapes = boardOf([feature]);
  const [[crossing], [area]] = [shapes.crossings, shapes.areas];
  if (!reachesTable(shapes, table)) {
    return `no part of it is on the table, which is ${table.width} by ${table.depth} inches.`;
  }
  if (area?.kind === 'rough' && area.class === 1 && area.cover === 1 && !area.blocksSight) {
    return 'Class I rough ground is open ground, unless it has "cover" or "blocksSight".';
  }
  return crossing ? flawOfCrossing(board, crossing) : null;
}

/** The features that no rule would ever ask about, by their place in the list. */
export function* idleTerrain(terrain: readonly Feature[], table: Table): Iterable<Flaw> {
  const board = boardOf(terrain);
  for (const [index, feature] of terrain.entries()) {
    const flaw = flawOf(feature, board, table);
    if (flaw) yield [`/${index}`, flaw];
  }
}

/** §4.27 Only a fence or a wall can be broken down. */
export function* idleGaps(gaps: readonly Gap[], terrain: readonly Feature[]): Iterable<Flaw> {
  const fences = boardOf(terrain).fences.filter(({ isHedge }) => !isHedge);
  for (const [index, gap] of gaps.entries()) {
    if (linesAt(fences, gap).length === 0) yield [`/${index}`, 'it is in no fence or wall.'];
  }
}
