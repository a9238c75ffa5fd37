import { isLeft, type Either } from 'fp-ts/lib/Either.js';
import type { AsyncBot } from '../../bots/bot.js';
import type { Decision } from '../../bots/game-loop.js';
import { decode } from '../../core/codec/codec.js';
import * as c from '../../core/codec/index.js';
import { overlayOptions } from '../../core/codec/patch.js';
import {
  catchRefusal,
  failure,
  orThrow,
  required,
  throwRefusal,
  type RuleError,
} from '../../core/errors.js';
import { parseJson } from '../../core/json-text.js';
import { canonicalJson } from '../../core/json.js';
import type { Match } from '../../core/match/match.js';
import { VERSION } from '../../core/version.js';
import type { Toolkit } from '../../toolkit.js';
import { attempt } from '../attempt.js';
import { isCommand, restCommands } from '../exec/commands.js';
import { builtInBot } from '../find-bot.js';
import { builtInToolkit, type WantedGame } from '../find-toolkit.js';
import { historyOf, playGame, type GameRecord } from '../games.js';
import type { Found } from '../modules.js';
import { loadOwnCode, type OwnCode } from '../own-code.js';
import { rulesetFailure } from '../plan.js';
import { formatOf } from './formats.js';
import { recordOf, refuseRows, type Row } from './row.js';

/** Your own rulesets and bots, as paths, commands or themselves. A row names them, but never loads or runs them. */
export interface RowSettings {
  readonly rulesets?: readonly WantedGame[];
  readonly bots?: readonly (string | AsyncBot)[];
}

/** A game that was played again. A forfeited one ends just before the decision at which its bot failed. */
export interface PlayedRow {
  readonly match: Match;
  readonly forfeit?: { readonly cause: string; readonly decisionSeed: number };
}

type Table = readonly [toolkit: Toolkit, options: object, seed: string, bots: readonly AsyncBot[]];

/** More than a spreadsheet takes from a metric when it saves the file. */
const ROUNDING = 1e-6;

async function findRow(path: string, game: number): Promise<Row> {
  const options = new Map<unknown, Row[string]>();
  let damaged: number | undefined;
  for await (const { row, number } of formatOf(path).read(path)) {
    if (!row) damaged ??= number;
    if (row?.options) options.set(row.condition, row.options);
    if (row?.game === game) return { ...row, options: options.get(row.condition) };
  }
  const hint = damaged ? `Line ${damaged} is not a whole row.` : 'Games are counted from 0.';
  return refuseRows(path, `has no game ${game}. ${hint}`);
}

function pick<T>(
  kind: string,
  name: string,
  own: ReadonlyMap<string, Found<T>>,
  builtIn: (name: string) => Found<T>,
): T {
  const found = catchRefusal(() => own.get(name) ?? builtIn(name));
  if (!isLeft(found)) return found.right.value;
  const what = isCommand(name) ? 'it' : 'its module';
  const message = `The game needs the ${kind} "${name}". Give ${what} to --${kind}s (\`${kind}s\`).`;
  return throwRefusal(failure('invalid-experiment', message));
}

function outline({ winners, reason, actions, taken }: GameRecord): string {
  return canonicalJson([winners.toSorted(), reason, actions, taken]);
}

/** Whether a game is the one on record. A row may lack columns, or have its metrics rounded. */
function isSameGame(played: GameRecord, recorded: GameRecord): boolean {
  if (outline(played) !== outline(recorded)) return false;
  if (recorded.history !== '' && recorded.history !== played.history) return false;
  return Object.entries(recorded.metrics).every(
    ([name, value]) =>
      Math.abs((played.metrics[name] ?? value) - value) <= ROUNDING * Math.max(1, Math.abs(value)),
  );
}

/** Plays up to the decision that follows so many actions. Gives `null` if the game ends sooner. */
async function playUpTo(table: Table, length: number): Promise<Decision | null> {
  let reached: Decision | null = null;
  const asking = (decision: Decision): void => {
    if (decision.match.length < length) return;
    reached = decision;
    throw new Error('The decision has been reached.');
  };
  await playGame(...table, { seconds: null, asking }).catch((error: unknown) => {
    if (!reached) throw error;
  });
  return reached;
}

/** Gives `null` if the game is not the one on record. */
async function playAsRecorded(table: Table, recorded: GameRecord): Promise<PlayedRow | null> {
  if (!recorded.forfeit) {
    const { match, record } = await playGame(...table, { seconds: null });
    return isSameGame(record, recorded) ? { match } : null;
  }
  // The bot is not asked again. It might never answer, and a crash or a delay need not come twice.
  const decision = await playUpTo(table, recorded.actions);
  if (!decision) return null;
  const { match, decisionSeed } = decision;
  if (recorded.history !== '' && recorded.history !== historyOf(match)) return null;
  return { match, forfeit: { cause: recorded.forfeit.cause, decisionSeed } };
}

async function playAgain(path: string, row: Row, own: OwnCode): Promise<PlayedRow> {
  const text = (column: string): string =>
    String(row[column] ?? refuseRows(path, `has no "${column}" for game ${row.game}.`));
  const toolkit = pick('ruleset', text('ruleset'), own.rulesets, builtInToolkit);
  const { ruleset } = toolkit;
  const scenarios = c.oneOf('scenario', Object.keys(ruleset.scenarios));
  const scenario = orThrow(decode(scenarios, text('scenario'), 'invalid-experiment'));
  const json = orThrow(parseJson(text('options')));
  const changes = orThrow(decode(c.jsonObject, json, 'invalid-options'));
  const options = overlayOptions(required(ruleset.scenarios[scenario]).options as object, changes);
  const seed = text('seed');
  try {
    const players = ruleset.players(orThrow(ruleset.setup(options, seed)));
    const bots = players.map((id) => pick('bot', text(`bot_${id}`), own.bots, builtInBot));
    const played = await playAsRecorded([toolkit, options, seed, bots], recordOf(row, players));
    if (played) return played;
  } catch (error) {
    throwRefusal(rulesetFailure(ruleset, `with seed ${seed}`, error));
  }
  const cause =
    row.version === VERSION
      ? 'The row, a bot or the ruleset has changed since.'
      : `It was played by Sandtable ${row.version}, and this is ${VERSION}.`;
  const message = `Game ${row.game} of ${path} does not play as its row says. ${cause}`;
  return throwRefusal(failure('replay-diverged', message));
}

/** As `playRow`, but it also tells of a forfeit. */
export function playRowWithForfeit(
  path: string,
  game: number,
  { rulesets, bots }: RowSettings = {},
): Promise<Either<RuleError, PlayedRow>> {
  return attempt(async () => {
    orThrow(decode(c.integer(0, Number.MAX_SAFE_INTEGER), game, 'invalid-experiment', '/game'));
    const [row, own] = [await findRow(path, game), await loadOwnCode(rulesets, bots)];
    return playAgain(path, row, own).finally(restCommands);
  });
}

/**
 * Plays a game again from its row, and gives the whole match. `game` is the row's `game`. It is
 * refused if it does not play as the row says. A forfeited game is given unfinished, as it was just
 * before the decision at which the bot failed.
 */
export function playRow(
  path: string,
  game: number,
  settings: RowSettings = {},
): Promise<Either<RuleError, Match>> {
  return attempt(async () => orThrow(await playRowWithForfeit(path, game, settings)).match);
}
