import { botFault } from '../../bots/asking.js';
import type { Situation } from '../../bots/bot.js';
import { shown } from '../../core/codec/codec.js';
import { isObject } from '../../core/json.js';
import type { BaseAction, BaseView } from '../../core/ruleset.js';
import { LineProcess, STRAY_OUTPUT } from './line-process.js';

/** The members of a view, each as JSON. */
type Members = ReadonlyMap<string, string>;

function membersOf(view: BaseView): Members {
  const present = Object.entries(view).filter(([, value]) => value !== undefined);
  return new Map(present.map(([key, value]) => [key, JSON.stringify(value)]));
}

/** The members that a bot does not have yet, as a JSON object. One that has gone is `null`. */
function changesText(known: Members, members: Members): string {
  const keys = [...new Set([...members.keys(), ...known.keys()])];
  const changed = keys.filter((key) => members.get(key) !== known.get(key));
  return `{${changed.map((key) => `${JSON.stringify(key)}:${members.get(key) ?? 'null'}`).join()}}`;
}

function parsed(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    const isPythonDictionary = line.trimStart().startsWith("{'");
    const advice = isPythonDictionary ? 'In Python, print json.dumps(action).' : STRAY_OUTPUT;
    throw botFault(`printed ${shown(line)}, which is not JSON. ${advice}`);
  }
}

function actionOf(choice: unknown, actions: readonly BaseAction[]): BaseAction {
  const action = typeof choice === 'number' ? actions[choice] : choice;
  // The rules judge the rest.
  if (isObject(action)) return action as unknown as BaseAction;
  const expected = `an action nor an index from 0 to ${actions.length - 1}`;
  throw botFault(`answered illegally: ${shown(choice)} is neither ${expected}.`);
}

/** The protocol of outside bots, as it is spoken with one process. */
export class Conversation {
  readonly process: LineProcess;
  /** The last view, if the bot has asked for changes only. */
  private known: Members = new Map();

  constructor(command: string) {
    this.process = new LineProcess(command);
  }

  /** Puts one decision to the process. It is rejected with a `botFault`. */
  async choose({ ruleset, view, actions, seed }: Situation): Promise<BaseAction> {
    const [player, prompt, members] = [view.viewer, ruleset.prompt(view), membersOf(view)];
    const head = JSON.stringify({ ruleset: ruleset.id, player, prompt, seed, actions });
    const request = `${head.slice(0, -1)},"view":${changesText(this.known, members)}}`;
    const answer = parsed(await this.process.ask(request));
    const isWrapped = isObject(answer) && 'action' in answer && !('type' in answer);
    this.known = isWrapped && answer.changesOnly === true ? members : new Map();
    return actionOf(isWrapped ? answer.action : answer, actions);
  }
}
