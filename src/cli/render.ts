import { InvalidArgumentError, Option, type Command } from 'commander';
import { refuse } from '../adapters/input.js';
import { pictureOf } from '../adapters/picture.js';
import { history, orThrow, replay, type BaseState, type Match } from '../core/index.js';
import { fileEndingIn } from './flags.js';
import { checkWritable, PICTURE, writeOutput } from './output-files.js';
import { print } from './output.js';
import { openSave, rulesetsOption, viewerOption, type SaveFlags } from './saved-match.js';

interface Flags extends SaveFlags {
  readonly action?: number;
  readonly event?: number;
  readonly output?: string;
}

function point(text: string): number {
  if (/^\s*\d+\s*$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Expected a whole number, or 0 for the start.');
}

const pastTheEnd = (what: string, wanted: number, last: number): never =>
  orThrow(refuse('invalid-point', `There is no ${what} ${wanted}: the log has ${last}.`));

/** How many actions it took for a viewer to see some number of events. */
function actionsUntil(match: Match, viewer: string | null, event: number): number {
  let [seen, actions] = [0, 0];
  for (const { events } of history(match)) {
    if (seen >= event) break;
    seen += match.ruleset.viewEvents(events, viewer).length;
    actions++;
  }
  return seen >= event ? actions : pastTheEnd('event', event, seen);
}

function stateAt(match: Match, viewer: string | null, { action, event }: Flags): BaseState {
  const length =
    event === undefined ? (action ?? match.length) : actionsUntil(match, viewer, event);
  if (length > match.length) pastTheEnd('action', length, match.length);
  // The end is in the save, and so outlasts a change to the rules.
  if (length === match.length) return match.state;
  const state = replay(match, length);
  if (state._tag === 'Right') return state.right;
  const message =
    'The game does not play as it was recorded that far. `sandtable replay` says where.';
  return orThrow(refuse(state.left.code, message));
}

/** Adds `sandtable render`. */
export function addRender(program: Command): void {
  program
    .command('render')
    .description('draw a saved game as SVG')
    .argument('<save>', 'the saved game')
    .addOption(viewerOption())
    .option('--event <number>', 'draw it after this line of `replay` (default: the end)', point)
    .addOption(
      new Option('--action <number>', 'draw it after this action of `replay --full`')
        .argParser(point)
        .conflicts('event'),
    )
    .option(
      '-o, --output <file>',
      'an .svg file to write (default: print it)',
      fileEndingIn('.svg'),
    )
    .addOption(rulesetsOption())
    .action(async (path: string, flags: Flags) => {
      if (flags.output !== undefined) await checkWritable(flags.output, PICTURE);
      const { toolkit, match, viewer } = await openSave(path, flags);
      const view = match.ruleset.view(stateAt(match, viewer, flags), viewer);
      const svg = `${pictureOf(toolkit, view).trimEnd()}\n`;
      await (flags.output === undefined ? print(svg) : writeOutput(flags.output, PICTURE, svg));
    });
}
