import { Option, type Command } from 'commander';
import { history, replay, type Match } from '../core/index.js';
import type { BaseState, Entry } from '../core/index.js';
import { agreesWith, playAgain } from '../core/match/replay.js';
import { print } from './output.js';
import { openSave, rulesetsOption, viewerOption, type SaveFlags } from './saved-match.js';
import { printable } from './tables.js';

const DIVERGED = 1;

interface Flags extends SaveFlags {
  readonly full?: boolean;
  readonly json?: boolean;
}

/** Where a record stops playing as it was recorded. */
interface Divergence {
  /** How many actions play as recorded. */
  readonly index: number;
  readonly problem: string;
}

/** One way of telling a match. */
interface Telling {
  readonly json: object;
  readonly lines: readonly string[];
  readonly divergence: { message: string; action?: number | null; afterEvent?: number } | null;
}

function divergenceOf(match: Match): Divergence | null {
  const end = replay(match);
  if (end._tag === 'Left') return end.left.details as unknown as Divergence;
  // Recorded dice leave the generator where it was.
  if (agreesWith({ ...end.right, rng: null }, { ...match.state, rng: null })) return null;
  return {
    index: match.length,
    problem: 'The actions lead to another position than the saved one.',
  };
}

function stateAfter({ ruleset }: Match, before: BaseState, entry: Entry): BaseState | undefined {
  const next = playAgain(ruleset, before, [entry]);
  return next._tag === 'Right' ? next.right : undefined;
}

/**
 * Each entry with the states around it, so that pieces are named as they stood then. Where the record
 * no longer plays, only the saved state is known.
 */
function* momentsOf(match: Match): Generator<Entry & { before?: BaseState; after: BaseState }> {
  let state: BaseState | undefined = match.start;
  for (const entry of history(match)) {
    const before = state;
    state &&= stateAfter(match, state, entry);
    yield { ...entry, before, after: state ?? match.state };
  }
}

function numbered(texts: readonly string[]): string[] {
  const width = String(texts.length).length;
  return texts.map((text, index) => `${String(index + 1).padStart(width)}. ${text}`);
}

/** Every action, with its dice and all its events. Pieces are named as the player who acted knew them. */
function inFull(match: Match, broken: Divergence | null): Telling {
  const { ruleset } = match;
  const log = Array.from(momentsOf(match), ({ action, rolls, events, before, after }) => {
    const view = ruleset.view(after, action.player);
    return {
      action,
      text: ruleset.describe(action, before && ruleset.view(before, action.player)),
      rolls,
      events: events.map((event) => ({ event, text: ruleset.describe(event, view) })),
    };
  });
  const indent = ' '.repeat(String(log.length).length + 4);
  const lines = numbered(log.map(({ text }) => text));
  const under = log.map(({ text, rolls, events }) => [
    ...rolls.map(({ sides, face, purpose }) => `d${sides} for ${purpose}: ${face}`),
    ...events.map((event) => event.text).filter((said) => said !== text),
  ]);
  const action = broken && broken.index < match.length ? broken.index + 1 : null;
  const where = action === null ? '' : `Action ${action} does not play as it was recorded. `;
  return {
    json: { log },
    lines: lines.flatMap((line, index) => [line, ...(under[index] ?? []).map((s) => indent + s)]),
    divergence: broken && { action, message: where + broken.problem },
  };
}

/** The events that one viewer may see. The numbers of actions, and their refusals, tell secrets. */
function asSeenBy(viewer: string | null, match: Match, broken: Divergence | null): Telling {
  const { ruleset } = match;
  const log = Array.from(momentsOf(match), ({ events, after }) => {
    const view = ruleset.view(after, viewer);
    const seen = ruleset.viewEvents(events, viewer);
    return seen.map((event) => ({ event, text: ruleset.describe(event, view) }));
  }).flat();
  const sound = history(match).slice(0, broken?.index);
  const afterEvent = ruleset.viewEvents(
    sound.flatMap(({ events }) => events),
    viewer,
  ).length;
  const where = afterEvent === 0 ? 'before its first event' : `after event ${afterEvent}`;
  const message =
    broken?.index === match.length
      ? broken.problem
      : `The game does not play as it was recorded ${where}. --full gives the cause.`;
  return {
    json: { viewer, log },
    lines: numbered(log.map(({ text }) => text)),
    divergence: broken && { afterEvent, message },
  };
}

/** Adds `sandtable replay`. */
export function addReplay(program: Command): void {
  program
    .command('replay')
    .description('print a saved game as a log, and check that it still plays the same')
    .argument('<save>', 'the saved game')
    .addOption(viewerOption())
    .addOption(new Option('--full', 'show every action, roll and secret').conflicts('as'))
    .option('--json', 'print JSON')
    .addOption(rulesetsOption())
    .action(async (path: string, flags: Flags) => {
      const { match, viewer } = await openSave(path, flags);
      const { ruleset, state } = match;
      const broken = divergenceOf(match);
      const { json, lines, divergence } = flags.full
        ? inFull(match, broken)
        : asSeenBy(viewer, match, broken);
      const [result, toAct] = [ruleset.result(state), ruleset.toAct(state)];

      if (flags.json) {
        const head = { ruleset: ruleset.id, players: ruleset.players(state), toAct, result };
        await print(`${JSON.stringify({ ...head, divergence, ...json }, null, 2)}\n`);
      } else {
        const title = `${ruleset.title}, ${flags.full ? 'in full' : `as ${viewer ?? 'a spectator'} sees it`}`;
        const end = result
          ? ruleset.prompt(ruleset.view(state, null))
          : `The game goes on, with ${toAct.join(' and ')} to act.`;
        const check = divergence ? [] : ['The record plays as it was saved.'];
        await print(`${[title, '', ...lines, '', end, ...check].map(printable).join('\n')}\n`);
      }
      if (!divergence) return;
      console.error(`error: ${printable(divergence.message)}`);
      process.exitCode = DIVERGED;
    });
}
