import { codec as c, orThrow } from '../../core/index.js';
import type { BaseAction, BaseEvent, BaseState, Entry, Ruleset } from '../../core/index.js';
import { read } from '../input.js';
import type { Extras } from './requests.js';

/** A game at one moment. */
export interface Position {
  readonly ruleset: Ruleset;
  readonly state: BaseState;
}

/** A player that a request names at `path`. A slip must not pass for a spectator, so it is thrown. */
export function playerNamed({ ruleset, state }: Position, name: string, path: string): string {
  return read(c.oneOf('player', ruleset.players(state)), name, 'request', path);
}

/** The same, where no name is a spectator. */
export function viewerNamed(
  position: Position,
  name: string | null | undefined,
  path: string,
): string | null {
  return typeof name === 'string' ? playerNamed(position, name, path) : null;
}

/** An action that a request gives. A refusal is thrown. */
export function actionFor({ codecs }: Ruleset, input: unknown): BaseAction {
  return orThrow(c.decode(codecs.action, input, 'invalid-action'));
}

function inEnglish(
  { ruleset, state }: Position,
  viewer: string | null,
  events: readonly BaseEvent[],
) {
  const view = ruleset.view(state, viewer);
  return events.map((event) => ruleset.describe(event, view));
}

/** Some events, with their English for a viewer if it is wanted. */
export function eventReport(
  position: Position,
  viewer: string | null,
  events: readonly BaseEvent[],
  text?: boolean,
) {
  return { events, ...(text && { text: inEnglish(position, viewer, events) }) };
}

/** All that some actions did. Their English names pieces as the player who acted knows them. */
function entryReport(position: Position, entries: readonly Entry[], text?: boolean) {
  const told = ({ action, events }: Entry) => inEnglish(position, action.player, events);
  return {
    events: entries.flatMap(({ events }) => events),
    ...(text && { text: entries.flatMap(told) }),
    rolls: entries.flatMap(({ rolls }) => rolls),
  };
}

/** What the next decision needs. `entries` are the actions that led here, if the request took any. */
export function positionReport(position: Position, extras: Extras, entries?: readonly Entry[]) {
  const { ruleset, state } = position;
  const toAct = ruleset.toAct(state);
  const done = entries && entryReport(position, entries, extras.text);
  const viewers = extras.views === true ? toAct : extras.views;

  const seenBy = (name: string | null, index: number) => {
    const viewer = viewerNamed(position, name, `/views/${index}`);
    const events = done && ruleset.viewEvents(done.events, viewer);
    const seen = events && eventReport(position, viewer, events, extras.text);
    return { viewer, view: ruleset.view(state, viewer), ...seen };
  };
  const actionsOf = (player: string): [string, readonly BaseAction[]] => [
    player,
    ruleset.legalActions(state, player),
  ];

  return {
    toAct,
    result: ruleset.result(state),
    ...done,
    ...(viewers && { views: viewers.map(seenBy) }),
    ...(extras.actions && { actions: Object.fromEntries(toAct.map(actionsOf)) }),
    ...(extras.metrics && { metrics: ruleset.metrics(state) }),
    ...(extras.state && { state }),
  };
}
