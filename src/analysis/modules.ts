import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { thrownText } from '../bots/asking.js';
import { failure, throwRefusal } from '../core/errors.js';
import { isCommand } from './exec/commands.js';
import { moduleTexts } from './module-texts.js';

/** A ruleset or a bot, and where it came from. */
export interface Found<T> {
  readonly value: T;
  /** The name or whole path by which another thread finds it, or `null` if it cannot. */
  readonly source: string | null;
  /** Whether it is a user's, not this package's. */
  readonly isOwn: boolean;
  /** Of the text of its file and of those that it imports, if it came from one. */
  readonly digest: string | null;
  /** Whether one of those files has changed since this thread loaded it, which Node does only once. */
  readonly isStale?: boolean;
}

/** What a user's module must export. */
export interface Kind {
  readonly name: 'bot' | 'ruleset' | 'metrics function';
  /** The members that it must have, each with its `typeof`. */
  readonly members: Readonly<Record<string, 'string' | 'function' | 'object'>>;
  /** The member under which something else may hold it, as a toolkit holds a ruleset. */
  readonly heldAs?: string;
  /** Finishes the sentence "A bot is …". */
  readonly shape: string;
}

/** A short hash of some text. It starts with a letter, so that no reader takes it for a number. */
export function digestOf(text: string): string {
  return `h${createHash('sha256').update(text).digest('hex').slice(0, 11)}`;
}

/** Whether some text names a file, and so neither a command nor one of this package's rulesets or bots. */
export function isPath(text: string): boolean {
  return !isCommand(text) && /[\\/]|\.[cm]?[jt]s$/i.test(text.trim());
}

/** The whole path of a file that is given by a `file:` URL or a path, with either kind of slash. */
export function wholePath(typed: string, folder = '.'): string {
  const path = typed.trim();
  if (path.startsWith('file:///')) return fileURLToPath(path);
  return resolve(folder, path.replaceAll('\\', '/'));
}

const membersOf = (value: unknown): Record<string, unknown> =>
  Object(value) as Record<string, unknown>;

const heldIn = ({ heldAs }: Kind, value: unknown): unknown => heldAs && membersOf(value)[heldAs];

function lackOf(kind: Kind, value: unknown): string | undefined {
  const { members } = kind;
  return Object.keys(members).find((key) => {
    const member = membersOf(heldIn(kind, value) ?? value)[key];
    return !member || typeof member !== members[key];
  });
}

const refuse = (message: string): never => throwRefusal(failure('invalid-experiment', message));

/** A ruleset or a bot that was given as itself. A refusal is thrown. */
export function given<T>(kind: Kind, value: T): Found<T> {
  const lack = lackOf(kind, value);
  if (lack) refuse(`A ${kind.name} is ${kind.shape}, but this one lacks "${lack}".`);
  return { value, source: null, isOwn: true, digest: null };
}

function pickExport(kind: Kind, path: string, exports: Record<string, unknown>): unknown {
  const fits = (value: unknown): boolean => lackOf(kind, value) === undefined;
  // The default export of a CommonJS module is all of its `exports`.
  const inner = membersOf(exports.default);
  const preferred = [exports.default, inner.default].find(fits);
  if (preferred) return preferred;
  const fitting = new Set([...Object.values(exports), ...Object.values(inner)].filter(fits));
  for (const value of fitting) fitting.delete(heldIn(kind, value));
  if (fitting.size === 1) return [...fitting][0];
  if (fitting.size > 1) {
    return refuse(`${path} exports ${fitting.size} ${kind.name}s. Make one the default export.`);
  }
  const lack =
    exports.default && !('call' in kind.members)
      ? ` Its default export lacks "${lackOf(kind, inner)}".`
      : '';
  return refuse(`${path} exports no ${kind.name}, which is ${kind.shape}.${lack}`);
}

/** Node would end without a word, and with success, once a module's wait was all that was left. */
async function unlessStranded<T>(loading: Promise<T>, typed: string): Promise<T> {
  const done = new AbortController();
  const stranded = once(process, 'beforeExit', done).then(() =>
    refuse(`Cannot load ${typed}: it awaits something that can never happen.`),
  );
  return Promise.race([loading, stranded]).finally(() => done.abort());
}

/** The digest of each file when this thread first loaded it. */
const loaded = new Map<string, string>();

/** Runs a user's module, and gives its default or only fitting export. A refusal is thrown. */
export async function loadExport<T>(kind: Kind, typed: string): Promise<Found<T>> {
  const source = wholePath(typed);
  const texts = await moduleTexts(source, typed);
  let isStale = false;
  for (const [file, text] of texts) {
    if (!loaded.has(file)) loaded.set(file, digestOf(text));
    isStale ||= loaded.get(file) !== digestOf(text);
  }
  const fileUrl = pathToFileURL(source).href;
  const loading: Promise<unknown> = import(fileUrl).catch((error: unknown) => {
    const { name, message, code } = membersOf(error);
    // These are thrown from inside Node, which tells the line only to `--check`.
    const hint = name === 'SyntaxError' ? `. \`node --check ${typed}\` shows the line` : '';
    const cause = hint || code ? `${String(name)}: ${String(message)}` : thrownText(error);
    return refuse(`Cannot load ${typed}: ${cause}${hint}.`);
  });
  const value = pickExport(kind, typed, membersOf(await unlessStranded(loading, typed))) as T;
  return { value, source, isOwn: true, digest: digestOf([...texts.values()].join('\0')), isStale };
}
