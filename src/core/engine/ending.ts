import { inWords, listed, nameIn } from '../english.js';
import type { BaseAction, Result } from '../ruleset.js';
import type { ActionRules } from './frames.js';
import type { Game, NameOf } from './game.js';

/** The rules of `resign` for a game in which all the other players then win. */
export function resignation<G extends Game>(
  players: readonly string[],
): ActionRules<G, BaseAction> {
  return {
    effect(_game, { player }, referee) {
      referee.finish(
        players.filter((other) => other !== player),
        'resignation' as NameOf<G, 'ending'>,
      );
    },
  };
}

/** A result as an English sentence. `names` has what to call a player or an ending, in place of its id. */
export function describeResult(
  { winners, reason }: Result,
  names?: Readonly<Record<string, string>>,
): string {
  const named = winners.map((player) => nameIn(names, player) ?? player);
  const verdict = winners.length === 0 ? 'a draw' : `a win for ${listed(named)}`;
  return `The game ends in ${verdict} (${nameIn(names, reason) ?? inWords(reason)}).`;
}
