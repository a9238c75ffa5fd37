import { isPromise, thrownText } from '../bots/asking.js';
import { shown } from '../core/codec/codec.js';
import { failure, required, throwRefusal } from '../core/errors.js';
import { isObject } from '../core/json.js';
import { history, type Entry, type Match } from '../core/match/match.js';
import type { BaseEvent, BaseState, Result, Ruleset } from '../core/ruleset.js';
import type { Figures } from './games.js';
import { given, loadExport, type Found, type Kind } from './modules.js';

/** A whole game, with all its secrets. */
export interface FinishedGame {
  readonly ruleset: Ruleset;
  /** At the end. */
  readonly state: BaseState;
  readonly result: Result;
  /** Each action, with its rolls and events. */
  readonly history: readonly Entry[];
  /** All the events, in order. */
  readonly events: readonly BaseEvent[];
  /** For `replay`, which gives any earlier state. */
  readonly match: Match;
}

/** Your own figures for one game, by name. `null` or `undefined` is a figure that this game lacks. */
export type Metrics = (game: FinishedGame) => Readonly<Record<string, number | null | undefined>>;

const METRICS: Kind = {
  name: 'metrics function',
  members: { call: 'function' },
  shape: 'a function from a finished game to an object of numbers',
};

/** A metrics function that is given by the path of its module, or as itself. A refusal is thrown. */
export async function findMetrics(wanted: string | Metrics): Promise<Found<Metrics>> {
  return typeof wanted === 'string' ? loadExport(METRICS, wanted) : given(METRICS, wanted);
}

/** Starts a sentence about a metrics function. */
export const metricsName = ({ source }: Found<unknown>): string =>
  `The metrics function${source === null ? '' : ` of ${source}`}`;

function finished(match: Match): FinishedGame {
  const { state } = match;
  const ruleset: Ruleset = match.ruleset;
  const entries = history(match);
  const events = entries.flatMap((entry) => entry.events);
  const result = required(ruleset.result(state), 'a result');
  return { ruleset, state, result, history: entries, events, match };
}

function faultIn(name: string, value: unknown, taken: Figures): string | null {
  if (Object.hasOwn(taken, name)) {
    return `gave "${name}", but the ruleset has a metric of that name. Rename yours`;
  }
  if (!/^\S(?:.*\S)?$/.test(name)) return `gave ${shown(name)}, which cannot name a column`;
  if (value === null || value === undefined || Number.isFinite(value)) return null;
  const found = typeof value === 'number' ? String(value) : shown(value);
  return `gave ${found} for "${name}". Give a finite number, or null if the game has none`;
}

/** A user's figures for a game that is over. A refusal is thrown. */
export function measure(metrics: Found<Metrics>, match: Match, seed: string): Figures {
  const refuse = (fault: string): never => {
    const message = `${metricsName(metrics)}, with seed ${seed}, ${fault}.`;
    return throwRefusal(failure('invalid-experiment', message, { seed }));
  };
  const game = finished(match);
  let figures: unknown;
  try {
    figures = metrics.value(game);
  } catch (error) {
    refuse(`threw ${thrownText(error)}`);
  }
  if (isPromise(figures)) {
    figures.then(undefined, () => undefined);
    refuse('gave a promise. It must give its numbers at once');
  }
  if (!isObject(figures) || figures instanceof Map) {
    return refuse(`gave ${shown(figures)}. It must give a plain object of numbers`);
  }
  const taken = game.ruleset.metrics(game.state);
  const entries = Object.entries(figures).flatMap(([name, value]) => {
    const fault = faultIn(name, value, taken);
    if (fault) refuse(fault);
    // Rows and jobs cannot hold -0.
    return typeof value === 'number' ? [[name, value + 0] as const] : [];
  });
  return Object.fromEntries(entries);
}
