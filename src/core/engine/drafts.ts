import { isDraft, original, type Draft } from 'immer';
import { required } from '../errors.js';

/** The item with an id, to write to. A plain `find` on a draft would make a draft of each that it passed. */
export function findById<Item extends { id: string }>(list: Item[], id: string): Item | undefined {
  const hasId = (item: { id: string } | undefined): boolean => item?.id === id;
  if (!isDraft(list)) return list.find(hasId);
  const item = list[original<{ id: string }[]>(list).findIndex(hasId)];
  return hasId(item) ? item : list.find(hasId);
}

/** The items of a draft that pass a test in `list`, which is the same list as it is read. */
export function draftsWhere<Item>(
  drafts: Draft<Item>[],
  list: readonly Item[],
  test: (item: Item) => boolean,
): Draft<Item>[] {
  const found: Draft<Item>[] = [];
  list.forEach((item, index) => {
    if (test(item)) found.push(required(drafts[index]));
  });
  return found;
}
