import type { Menu } from '../../core/engine/menus.js';

/** A menu of at most so many actions, which take measuring, and so are found only once one is wanted. */
export function lateMenu<Action>(size: number, find: () => readonly Action[]): Menu<Action> {
  let actions: readonly Action[] | undefined;
  return { size, actionAt: (place) => (actions ??= find())[place] ?? null };
}
