import { required } from '../core/errors.js';
import type { BaseAction } from '../core/ruleset.js';
import type { Scene } from '../core/scene.js';
import { within, type Scalar } from './codec-values.js';
import { NOWHERE, type Places } from './layout.js';
import { compareScalars, FIRST_OPTION, OPTIONS, SHAPE, type PickSpace } from './pick-space.js';

/*
 * Each pick parts the actions that are left by one of their values, so every action can be reached
 * and no pick is a dead end. Only the next pick is ever worked out.
 */

/** A value that is yet to be asked for. */
interface Topic {
  readonly path: readonly (string | number)[];
  /** The path without its places in lists. */
  readonly field: string;
  /** How often it was asked already: a piece is asked by its cell, then its slot, then as an option. */
  readonly round: number;
}

/** The actions that agree with the picks so far, and what is yet to be asked of them. */
export interface Remainder {
  readonly actions: readonly BaseAction[];
  readonly agenda: readonly Topic[];
}

/** The next pick, with the actions that each answer leaves. */
export interface Question {
  readonly topic: Topic;
  readonly later: readonly Topic[];
  readonly answers: ReadonlyMap<number, readonly BaseAction[]>;
}

/** What gives values their picks in one decision. */
export interface Setting {
  readonly space: PickSpace;
  readonly scene: Scene;
  readonly places: Places;
}

/** Every action begins with its type. */
export const OPENING_AGENDA: readonly Topic[] = [{ path: ['type'], field: 'type', round: 0 }];

/** An action's value for a topic. */
export function valueAt(action: BaseAction, { path }: Topic): unknown {
  let value: unknown = action;
  for (const key of path) value = (value as Record<string, unknown>)[key];
  return value;
}

const valid = (pick: number | undefined) => (pick === undefined || pick < 0 ? undefined : pick);

function placePick({ space, scene, places }: Setting, { field, round }: Topic, id: string) {
  const isListedAs = (kind: string) =>
    scene.fields.some((listed) => listed.name === field && listed.kind === kind);
  const cell = places.cells.get(id);
  const placed = places.pieces.get(id);
  if (cell !== undefined && (!placed || isListedAs('cell'))) {
    return round === 0 ? valid(space.cells[cell]) : undefined;
  }
  const byCell = round === 0 ? space.piecesAt[placed?.cell ?? NOWHERE] : undefined;
  return valid(byCell ?? space.pieces[placed?.slot ?? NOWHERE]);
}

/** The pick that stands for a value, if it has one of its own. */
function pickOf(setting: Setting, topic: Topic, value: unknown): number | undefined {
  if (value === undefined) return typeof topic.path.at(-1) === 'number' ? SHAPE.end : SHAPE.none;
  if (Array.isArray(value)) return SHAPE.list;
  if (typeof value === 'object' && value !== null) return SHAPE.object;
  if (topic.round > 1) return undefined;

  const named = setting.space.fields.get(topic.field)?.picks.get(value as Scalar);
  if (named !== undefined) return named;
  const isId =
    typeof value === 'string' || setting.scene.fields.some(({ name }) => name === topic.field);
  return isId ? placePick(setting, topic, `${value as Scalar}`) : undefined;
}

/** The picks of all the values. Those with none are options in order, in runs if there are too many. */
function picksOf(setting: Setting, topic: Topic, values: readonly unknown[]): Map<unknown, number> {
  const picks = new Map<unknown, number>();
  const rest: Scalar[] = [];
  for (const value of new Set(values)) {
    const pick = pickOf(setting, topic, value);
    if (pick === undefined) rest.push(value as Scalar);
    else picks.set(value, pick);
  }
  const run = Math.ceil(rest.length / OPTIONS);
  for (const [index, value] of rest.sort(compareScalars).entries()) {
    picks.set(value, FIRST_OPTION + Math.floor(index / run));
  }
  return picks;
}

/** What to ask next, or `null` if the action is whole. */
export function questionOf(setting: Setting, { actions, agenda }: Remainder): Question | null {
  const [topic, ...later] = agenda;
  if (!topic) return null;
  const values = actions.map((action) => valueAt(action, topic));
  const picks = picksOf(setting, topic, values);
  const answers = new Map<number, BaseAction[]>();
  actions.forEach((action, index) => {
    const pick = required(picks.get(values[index]));
    if (!answers.get(pick)?.push(action)) answers.set(pick, [action]);
  });
  return { topic, later, answers };
}

function keysOf(objects: readonly unknown[]): string[] {
  const keys = new Set<string>();
  for (const object of objects) for (const key in object as object) keys.add(key);
  return [...keys].sort();
}

/** As in `choices`, the scene's first pieces lead, and its places come last. */
function fieldsInOrder({ fields }: Scene, actions: readonly BaseAction[]): string[] {
  const keys = keysOf(actions).filter((key) => key !== 'type' && key !== 'player');
  const placed = fields.filter(({ name }) => keys.includes(name));
  const names = placed.map(({ name }) => name);
  const plain = keys.filter((key) => !names.includes(key));
  const actors = placed.findIndex(({ kind }) => kind !== 'piece');
  return [...new Set(names.toSpliced(actors < 0 ? names.length : actors, 0, ...plain))];
}

/** What an answer brings up: the members of an object, the next item of a list, or a closer look. */
function followUps(scene: Scene, topic: Topic, pick: number, actions: readonly BaseAction[]) {
  const { path, field, round } = topic;
  const member = (parent: Topic['path'], key: string | number, name: string): Topic => ({
    path: [...parent, key],
    field: name,
    round: 0,
  });
  const values = actions.map((action) => valueAt(action, topic));
  const place = path.at(-1);
  const isListGoingOn = typeof place === 'number' && round === 0 && pick !== SHAPE.end;
  const next = isListGoingOn ? [member(path.slice(0, -1), place + 1, field)] : [];

  if (pick === SHAPE.list) return [member(path, 0, field), ...next];
  if (pick === SHAPE.object) {
    return [...keysOf(values).map((key) => member(path, key, within(field, key))), ...next];
  }
  if (values.some((value) => value !== values[0])) return [{ ...topic, round: round + 1 }, ...next];
  return field === 'type' ? fieldsInOrder(scene, actions).map((key) => member([], key, key)) : next;
}

/** What is left after one of a question's answers. */
export function answered({ scene }: Setting, question: Question, pick: number): Remainder {
  const actions = required(question.answers.get(pick), 'an answer to the question');
  const agenda = [...followUps(scene, question.topic, pick, actions), ...question.later];
  return { actions, agenda };
}
