import { canonicalJson, copyJson, type Json } from '../json.js';
import type { BaseAction, BaseView, Ruleset } from '../ruleset.js';
import { namesKind, USUAL_SCENE } from '../scene-fields.js';
import type { Scene, SceneField } from '../scene.js';

/** How an action goes on from what has been picked of it. */
interface Onward {
  /** The steps that may come next, of which one is taken. With none, the action is whole. */
  readonly next: readonly ChoiceStep[];
  /** The action is whole here, though it may also go on. */
  readonly canStop?: true;
}

/** Some values for one field of an action. The same can follow each of them. */
export interface ChoiceStep extends Onward {
  readonly field: string;
  /** What each value names in the scene, alone or as a list. A plain `value` names nothing there. */
  readonly kind: SceneField['kind'] | 'value';
  readonly values: readonly Json[];
}

/** The legal actions of one type, for picking a step at a time: which piece, how, and where. */
export interface Choice<Action extends BaseAction = BaseAction> extends Onward {
  readonly type: Action['type'];
  readonly player: Action['player'];
}

type Picked = Pick<ChoiceStep, 'field' | 'kind'> & { readonly value: Json };

function grouped<Item>(items: readonly Item[], keyOf: (item: Item) => string): [Item, ...Item[]][] {
  const groups = new Map<string, [Item, ...Item[]]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}

/** An action's fields in the order of picking. The scene's first pieces lead, and its places come last. */
function picksOf(scene: Scene, action: BaseAction): Picked[] {
  const { type, player, ...fields } = action as BaseAction & Record<string, Json | undefined>;
  const placed = scene.fields.flatMap((field): Picked[] => {
    const value = fields[field.name];
    if (value === undefined) return [];
    const [first] = [value].flat();
    const id = typeof first === 'string' || typeof first === 'number' ? String(first) : '';
    return namesKind(scene, field, id) ? [{ field: field.name, kind: field.kind, value }] : [];
  });
  const plain = Object.keys(fields)
    .sort()
    .flatMap((field): Picked[] => {
      const value = fields[field];
      const isPlaced = placed.some((pick) => pick.field === field);
      return value === undefined || isPlaced ? [] : [{ field, kind: 'value', value }];
    });
  const actors = placed.findIndex(({ kind }) => kind !== 'piece');
  return placed.toSpliced(actors < 0 ? placed.length : actors, 0, ...plain);
}

/** How some actions go on, which agree in their first `depth` picks. */
function onwardOf(actions: readonly (readonly Picked[])[], depth: number): Onward {
  const longer = actions.flatMap((picks) => (picks[depth] ? [{ picks, pick: picks[depth] }] : []));
  const branches = grouped(longer, ({ pick }) => canonicalJson(pick)).map((group) => {
    const { field, kind, value } = group[0].pick;
    const onward = onwardOf(
      group.map(({ picks }) => picks),
      depth + 1,
    );
    return { value, step: { field, kind, values: [], ...onward } };
  });
  const next = grouped(branches, ({ step }) => JSON.stringify(step)).map((alike) => ({
    ...alike[0].step,
    values: alike.map(({ value }) => copyJson(value)),
  }));
  return next.length > 0 && longer.length < actions.length ? { next, canStop: true } : { next };
}

/** Groups some actions that are legal in a view, by its game's scene. `actionsIn` is the reverse. */
export function choicesOf<View extends BaseView, Action extends BaseAction>(
  game: Pick<Ruleset<unknown, never, never, View>, 'scene'>,
  view: View,
  actions: readonly Action[],
): Choice<Action>[] {
  if (actions.length === 0) return [];
  const scene = game.scene?.(view) ?? USUAL_SCENE;
  return grouped(actions, ({ type, player }) => `${type} ${player}`).map((group) => {
    const [{ type, player }] = group;
    const picks = group.map((action) => picksOf(scene, action));
    return { type, player, ...onwardOf(picks, 0) };
  });
}

function completed(begun: object, { next, canStop }: Onward): object[] {
  const longer = next.flatMap((step) =>
    step.values.flatMap((value) => completed({ ...begun, [step.field]: value }, step)),
  );
  return next.length === 0 || canStop ? [begun, ...longer] : longer;
}

/** Every action that some choices lead to. */
export function actionsIn<Action extends BaseAction>(choices: readonly Choice<Action>[]): Action[] {
  return choices.flatMap(({ type, player, ...onward }) =>
    copyJson(completed({ type, player }, onward) as Action[]),
  );
}
