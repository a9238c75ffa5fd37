import { unknownName } from '../codec/names.js';
import { entriesOf, isObject } from '../json.js';
import type { Scene } from '../scene.js';
import type { AnyDesign } from './design.js';
import { END_OF_TURN } from './frames.js';
import {
  fail,
  objects,
  requireExactly,
  requireKnown,
  requireMembers,
  type Members,
} from './members.js';

/* What a compiler would catch in a definition, for those who write theirs in JavaScript. */

const SHARED: Members = {
  id: 'string',
  title: 'string',
  scenarios: 'object',
  setup: 'function',
  frames: 'object',
  migrations: 'object?',
  constants: 'object?',
  viewEvent: 'function?',
  isIrreversible: 'function?',
  optionalRules: 'object?',
  provenance: 'function?',
  anytime: 'object?',
  prompt: 'function?',
  goal: 'function?',
  scene: 'function?',
};

const DEFINITION: Members = {
  ...SHARED,
  version: 'number',
  codecs: 'object',
  players: 'function',
  view: 'function',
  determinize: 'function',
  describe: 'function',
  violations: 'function',
  metrics: 'function',
};

const DESIGN: Members = {
  ...SHARED,
  players: 'object',
  fields: 'object',
  turnLimit: 'number',
  sequence: 'function',
  version: 'number?',
  winners: 'function?',
  describe: 'object?',
  secrets: 'object?',
  violations: 'function?',
  metrics: 'function?',
};

const FRAME: Members = {
  toAct: 'function?',
  actions: 'object?',
  otherwise: 'function?',
  resolve: 'function?',
  choices: 'function?',
  sample: 'function?',
};

const ACTION: Members = {
  candidates: 'function?',
  needs: 'object?',
  list: 'function?',
  plan: 'function?',
  check: 'function?',
  effect: 'function',
  preview: 'function?',
};

/** What the kit itself puts in each part of a game's data. */
const TAKEN = {
  options: ['turnLimit'],
  state: ['turn', 'turnLimit', 'stack', 'result', 'rng', 'viewer', 'toAct', 'phase', 'decision'],
  frames: [END_OF_TURN],
  actions: ['resign'],
  events: ['game-ended'],
};

/** Throws if what `defineRuleset` was given lacks a member. */
export function checkDefinition(definition: { readonly codecs: unknown }): void {
  requireMembers('', definition, DEFINITION);
  const parts = ['options', 'state', 'action', 'view', 'event'];
  requireMembers('/codecs', definition.codecs, objects(parts));
}

function requireCodecs(path: string, fields: unknown): void {
  if (!isObject(fields)) fail(path, 'expected an object.');
  for (const [name, field] of Object.entries(fields)) {
    if (isObject(field) && (field.validate ?? field.optional)) continue;
    fail(path, `"${name}" must be a codec, such as codec.text or codec.integer().`);
  }
}

function checkFields({ fields }: AnyDesign): void {
  for (const [part, names] of entriesOf(TAKEN)) {
    const path = `/fields/${part}`;
    const taken = names.find((name) => name in fields[part]);
    if (taken) fail(path, `the name "${taken}" is taken by the engine.`);
    if (part === 'options' || part === 'state') requireCodecs(path, fields[part]);
    else for (const name in fields[part]) requireCodecs(`${path}/${name}`, fields[part][name]);
  }
}

function checkAction(path: string, rules: object | undefined, members: Members): void {
  requireExactly(path, rules, members);
  if (rules && 'plan' in rules && 'check' in rules) {
    fail(path, '"plan" gives the refusals too, so there is no need of "check".');
  }
}

function checkFrames({ frames, fields }: AnyDesign): void {
  requireExactly('/frames', frames, objects(Object.keys(fields.frames)));
  for (const [kind, frame] of Object.entries(frames)) {
    const path = `/frames/${kind}`;
    const { actions = {} } = frame;
    requireExactly(path, frame, FRAME);
    requireKnown(`${path}/actions`, 'action', actions, Object.keys(fields.actions));
    for (const [type, rules] of Object.entries(actions)) {
      const hasFields = Object.keys(fields.actions[type] ?? {}).length > 0;
      const members: Members =
        hasFields && !frame.choices ? { ...ACTION, candidates: 'function' } : ACTION;
      checkAction(`${path}/actions/${type}`, rules, members);
    }
    if (frame.actions && !frame.toAct && !fields.frames[kind]?.player) {
      fail(path, 'a frame with actions needs "toAct", or a "player" among its fields.');
    }
  }
}

function checkAnytime({ anytime, fields }: AnyDesign): void {
  if (!anytime) return;
  requireExactly('/anytime', anytime, { actions: 'object', addChoices: 'function?' });
  requireKnown('/anytime/actions', 'action', anytime.actions, Object.keys(fields.actions));
  for (const [type, rules] of Object.entries(anytime.actions)) {
    checkAction(`/anytime/actions/${type}`, rules, ACTION);
  }
}

function checkOptionalRules({ optionalRules, fields }: AnyDesign): void {
  if (!optionalRules || 'optionalRules' in fields.options) return;
  if (!('info' in optionalRules)) fail('/optionalRules', 'expected what `ruleCatalogue` gives.');
  if ('optionalRules' in fields.state) {
    fail('/fields/state', 'the name "optionalRules" is taken by the engine.');
  }
}

/** Throws if what `defineGame` was given lacks a member, has a stray one, or disagrees with itself. */
export function checkDesign(design: AnyDesign): void {
  requireExactly('', design, DESIGN);
  requireExactly('/fields', design.fields, objects(Object.keys(TAKEN)));
  checkFields(design);
  if (design.secrets) {
    requireExactly('/secrets', design.secrets, { hide: 'function', guess: 'function' });
  }
  checkFrames(design);
  checkAnytime(design);
  checkOptionalRules(design);
}

/** Throws if a scene lists a field that no action has. A `point` may be a field of a preview instead. */
export function checkedScene({ fields: { actions } }: AnyDesign, scene: Scene): Scene {
  const isKnown = (name: string) => Object.values(actions).some((fields) => name in fields);
  const stray = scene.fields.find(({ name, kind }) => kind !== 'point' && !isKnown(name));
  if (!stray) return scene;
  const known = new Set(Object.values(actions).flatMap((fields) => Object.keys(fields)));
  return fail('/scene/fields', unknownName('field of an action', stray.name, [...known]));
}
