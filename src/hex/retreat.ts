import type { HexBoard } from './board.js';

/**
 * Every way to take exactly `length` steps from `start` without entering a cell twice, each as the
 * cells entered. They come one at a time, so asking whether there is any is cheap.
 */
export function* retreatPaths(
  board: HexBoard,
  start: number,
  length: number,
  mayStep: (from: number, to: number) => boolean,
): Generator<readonly number[]> {
  const trail = [start];
  const tried = [0];
  while (trail.length > 0) {
    const depth = trail.length - 1;
    const from = trail[depth] ?? start;
    const turn = tried[depth] ?? 0;
    const to = depth < length ? board.neighbours(from)[turn] : undefined;
    if (depth === length) yield trail.slice(1);
    tried[depth] = turn + 1;
    if (to === undefined) {
      trail.pop();
      tried.pop();
    } else if (!trail.includes(to) && mayStep(from, to)) {
      trail.push(to);
      tried.push(0);
    }
  }
}
