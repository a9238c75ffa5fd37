import type { Situation } from '../../bots/bot.js';
import { trust } from '../../bots/trust.js';
import type { Errand } from '../../bots/waiting.js';
import { invalid } from '../../core/codec/codec.js';
import { throwRefusal } from '../../core/errors.js';
import type { BaseAction, BaseView } from '../../core/ruleset.js';
import { Conversation } from './conversation.js';

/** A bot in another process. It plays any ruleset. */
export interface ExecBot {
  /** `exec:` and its command. */
  readonly name: string;
  choose<View extends BaseView, Action extends BaseAction>(
    situation: Situation<View, Action>,
  ): Promise<Action>;
  /** Ends its processes. They end with your program in any case, and start again if it is asked. */
  close(): Promise<void>;
}

/** What the first answer of a process has on top of the limit, to load its libraries and weights. */
const START_SECONDS = 20;

/** An `ExecBot`, with what runs need of it. */
export class CommandBot implements ExecBot {
  readonly name: string;
  /** Each process, and the one player whose secrets it is told. */
  private readonly players = new Map<Conversation, string | null>();
  private readonly busy = new Set<Conversation>();
  private hasAnswered = false;
  private startSeconds = START_SECONDS;

  constructor(private readonly command: string) {
    if (typeof command !== 'string' || command.trim() === '' || command.includes('\0')) {
      throwRefusal(invalid('invalid-bots', '', 'expected a command after "exec:".'));
    }
    this.name = `exec:${command}`;
    trust(this);
  }

  choose<View extends BaseView, Action extends BaseAction>(
    situation: Situation<View, Action>,
  ): Promise<Action> {
    const conversation = this.engage(situation.view.viewer);
    const answer = conversation.choose(situation).finally(() => {
      this.busy.delete(conversation);
      this.hasAnswered ||= conversation.process.hasAnswered;
    });
    const errand: Errand = {
      startSeconds: conversation.process.hasAnswered ? 0 : this.startSeconds,
      dismiss: () => this.dismiss(conversation),
    };
    // A caller that knows nothing of errands must not meet the same broken process again.
    answer.catch(() => this.dismiss(conversation));
    return Object.assign(answer as Promise<Action>, errand);
  }

  close(): Promise<void> {
    return this.end([...this.players.keys()]);
  }

  /** Ends the processes that no game is waiting for. */
  rest(): Promise<void> {
    this.startSeconds = START_SECONDS;
    return this.end([...this.players.keys()].filter((one) => !this.busy.has(one)));
  }

  private engage(player: string | null): Conversation {
    const idle = [...this.players].find(([one, its]) => its === player && !this.busy.has(one));
    const conversation = idle?.[0] ?? new Conversation(this.command);
    this.players.set(conversation, player);
    this.busy.add(conversation);
    return conversation;
  }

  private async dismiss(conversation: Conversation): ReturnType<Errand['dismiss']> {
    const { process } = conversation;
    // A command that never answers would otherwise cost a league this time in every game.
    if (this.players.delete(conversation)) {
      this.startSeconds = this.hasAnswered ? START_SECONDS : Math.floor(this.startSeconds / 2);
    }
    await process.kill();
    return { stderr: process.tail, isCommandMissing: process.isMissing };
  }

  private async end(conversations: readonly Conversation[]): Promise<void> {
    for (const conversation of conversations) this.players.delete(conversation);
    await Promise.all(conversations.map(({ process }) => process.end()));
  }
}

/**
 * A bot for `playMatchAsync` that runs a shell command and speaks to it in JSON lines, as
 * `exec:COMMAND` does in a run. Each player that it plays gets a process of its own when first asked.
 * An empty command is thrown as a refusal.
 */
export function execBot(command: string): ExecBot {
  return new CommandBot(command);
}
