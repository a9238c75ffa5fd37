import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import type { Socket } from 'node:net';
import { botFault } from '../../bots/asking.js';
import { shown } from '../../core/codec/codec.js';
import { within } from '../within.js';
import { isNotFound, killCommand, PARTING_MILLISECONDS, startCommand } from './shell.js';

const LONGEST_ANSWER = 1_000_000;
const [TAIL_CHARACTERS, TAIL_LINES] = [2000, 12];

/** What to tell a bot's author who has printed something else than an answer. */
export const STRAY_OUTPUT = 'Standard output is for answers: print all else to standard error.';

/** A running command that answers each line with one line. While idle, it keeps no program alive. */
export class LineProcess {
  hasAnswered = false;
  isMissing = false;
  private readonly child: ChildProcessWithoutNullStreams;
  private readonly exited: Promise<unknown>;
  /** Settles when all its output has been read. */
  private readonly closed: Promise<unknown>;
  private pending: { resolve(line: string): void; reject(error: Error): void } | null = null;
  private fault: Error | null = null;
  private isKilled = false;
  private unread = '';
  private stderr = '';

  constructor(command: string) {
    const child = (this.child = startCommand(command));
    this.closed = new Promise((resolve) => child.on('close', resolve));
    this.exited = new Promise((resolve) => child.on('exit', resolve));
    child.on('error', ({ message }) => this.fail(`could not be started: ${message}.`));
    child.on('exit', (status, signal) => void this.onExit(status, signal));
    // A pipe breaks when the process ends, and its exit tells more.
    for (const pipe of child.stdio) (pipe as Socket).unref().on('error', () => undefined);
    child.stdout.setEncoding('utf8').on('data', (text: string) => this.onOutput(text));
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      this.stderr = (this.stderr + text).slice(-TAIL_CHARACTERS);
      process.stderr.write(text);
    });
  }

  /** The last lines of its standard error. */
  get tail(): string {
    return this.stderr.trimEnd().split(/\r?\n/).slice(-TAIL_LINES).join('\n');
  }

  /** Sends a line, and gives the answer. It is rejected with a `botFault`. */
  ask(line: string): Promise<string> {
    return new Promise((resolve, reject) => {
      if (this.fault) return reject(this.fault);
      this.pending = { resolve, reject };
      this.child.ref();
      this.child.stdin.write(`${line}\n`);
    });
  }

  /** Closes its input, and kills whatever is left a moment later. */
  async end(): Promise<void> {
    this.child.stdin.end();
    await within(PARTING_MILLISECONDS, this.exited);
    await this.kill();
  }

  /** Kills it at once. */
  async kill(): Promise<void> {
    if (!this.isKilled) killCommand(this.child);
    this.isKilled = true;
    await within(PARTING_MILLISECONDS, this.closed);
    for (const pipe of this.child.stdio) pipe?.destroy();
  }

  private onOutput(text: string): void {
    if (this.fault) return;
    const lines = (this.unread + text).split('\n');
    this.unread = lines.pop() ?? '';
    if (this.unread.length > LONGEST_ANSWER) {
      return this.fail(`printed a line of over ${LONGEST_ANSWER} characters. ${STRAY_OUTPUT}`);
    }
    const [line, extra] = lines.map((one) => one.trim()).filter((one) => one !== '');
    if (line === undefined) return;
    if (!this.pending || extra !== undefined) {
      const printed = extra === undefined ? shown(line) : `${shown(line)} and ${shown(extra)}`;
      return this.fail(`printed more than one line for a decision: ${printed}. ${STRAY_OUTPUT}`);
    }
    this.hasAnswered = true;
    this.child.unref();
    this.pending.resolve(line);
    this.pending = null;
  }

  private async onExit(status: number | null, signal: string | null): Promise<void> {
    // Its last answer may still be in the pipe.
    await this.kill();
    this.isMissing = !this.hasAnswered && isNotFound(status);
    if (this.isMissing) {
      this.fail('could not be started: its command was not found, or cannot be run.');
    } else this.fail(`ended with ${signal ?? `exit status ${status}`} before it answered.`);
  }

  private fail(fault: string): void {
    this.fault ??= botFault(fault);
    this.pending?.reject(this.fault);
    this.pending = null;
    void this.kill();
  }
}
