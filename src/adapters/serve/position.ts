import { codec as c } from '../../core/index.js';
import type { BaseAction, BaseEvent, BaseState, Ruleset } from '../../core/index.js';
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

/** Some events, with their English if it is wanted. */
export function eventReport(ruleset: Ruleset, events: readonly BaseEvent[], text?: boolean) {
  return { events, ...(text && { text: events.map((event) => ruleset.describe(event)) }) };
}

/** What the next decision needs. `events` are those that led here, if an action did. */
export function positionReport(position: Position, extras: Extras, events?: readonly BaseEvent[]) {
  const { ruleset, state } = position;
  const toAct = ruleset.toAct(state);
  const viewers = extras.views === true ? toAct : extras.views;

  const seenBy = (name: string | null, index: number) => {
    const viewer = viewerNamed(position, name, `/views/${index}`);
    const seen = events && eventReport(ruleset, ruleset.viewEvents(events, viewer), extras.text);
    return { viewer, view: ruleset.view(state, viewer), ...seen };
  };
  const choicesOf = (player: string): [string, readonly BaseAction[]] => [
    player,
    ruleset.legalActions(state, player),
  ];

  return {
    toAct,
    result: ruleset.result(state),
    ...(events && eventReport(ruleset, events, extras.text)),
    ...(viewers && { views: viewers.map(seenBy) }),
    ...(extras.actions && { actions: Object.fromEntries(toAct.map(choicesOf)) }),
    ...(extras.metrics && { metrics: ruleset.metrics(state) }),
    ...(extras.state && { state }),
  };
}
