import { describeResult } from './engine/ending.js';
import { capitalised, inWords, listed, nameIn, type NameTable } from './english.js';
import { copyJson } from './json.js';
import type { Prompt, PromptsIn, Subject } from './prompt-facts.js';
import type { DetailsOf, Messages } from './refusals.js';
import type { BaseView } from './ruleset.js';

const subject = ({ pieces = [], cells = [] }: Partial<Subject> = {}): Subject => ({
  pieces: [...pieces],
  cells: [...cells],
});

/** Gives the function with which a game prompts: a code, the details, and what to mark on the board. */
export function prompter<M extends Messages>(messages: M) {
  return <Code extends keyof M & string>(
    code: Code,
    details: DetailsOf<M[Code]>,
    about?: Partial<Subject>,
  ): Prompt<PromptsIn<M>> => {
    const say = messages[code] as (details: unknown) => string;
    const prompt = { code, details, about: subject(about), message: say(details) };
    return prompt;
  };
}

/** A game's own part in its prompts. */
interface Wording {
  readonly names?: NameTable;
  prompt?(view: BaseView): Prompt | string;
  waiting?(view: BaseView): Prompt | undefined;
}

/** The prompt for any view. */
export function promptOf(view: BaseView, game: Wording): Prompt {
  const { viewer, toAct, phase, decision, result } = view;
  const about = subject();
  if (result) {
    const details = { winners: [...result.winners], reason: result.reason };
    return { code: 'game-over', details, about, message: describeResult(result, game.names) };
  }
  if (viewer === null || !toAct.includes(viewer)) {
    const named = toAct.map((player) => nameIn(game.names, player) ?? player);
    const message = `Waiting for ${listed(named)} (${nameIn(game.names, phase) ?? inWords(phase)}).`;
    const details = { players: [...toAct], phase };
    return game.waiting?.(view) ?? { code: 'waiting', details, about, message };
  }
  const { kind, ...details } = decision ?? { kind: phase };
  const asked = game.prompt?.(view) ?? `${capitalised(viewer)} to decide: ${inWords(kind)}.`;
  return copyJson(
    typeof asked === 'string' ? { code: kind, details, about, message: asked } : asked,
  );
}

/** How a game is won, if its definition says. */
export function goalOf(
  game: { title: string; goal?(view: BaseView): string },
  view: BaseView,
): string {
  return game.goal?.(view) ?? `${game.title} does not say how it is won.`;
}
