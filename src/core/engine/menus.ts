/** Some actions, each of which is built only when it is wanted, so that a playout builds few. */
export interface Menu<Action, Plan = never> {
  readonly size: number;
  /** The action at a place from 0 up to `size`, or `null` if that place is blank. */
  actionAt(place: number): Action | null;
  /**
   * A faster way to what `plan` would give for a place, or `null` if it is blank or would be refused.
   * Listing and playouts then trust it, and ask `actionAt` only for the places that have a plan.
   */
  planAt?(place: number): Plan | null;
}

class ItemMenu<Item, Action> implements Menu<Action> {
  readonly size: number;

  constructor(
    private readonly items: readonly Item[],
    private readonly toAction: (item: Item) => Action,
  ) {
    this.size = items.length;
  }

  actionAt(place: number): Action {
    return this.toAction(this.items[place] as Item);
  }
}

/** The menu that has an action for each item. */
export function menu<Item, const Action>(
  items: readonly Item[],
  toAction: (item: Item) => Action,
): Menu<Action> {
  return new ItemMenu(items, toAction);
}

export const isMenu = <Action>(candidate: object): candidate is Menu<Action> =>
  typeof (candidate as Partial<Menu<Action>>).actionAt === 'function';
