import { codec as c, play, playAs } from '../../core/index.js';
import type { BaseAction, Either, Match, RuleError } from '../../core/index.js';
import { canonicalJson } from '../../core/json.js';
import { isReport } from '../../core/match/reports.js';

/*
 * A match on boardgame.io has no host but the adapter, so a game that waits for a report would wait for
 * ever. The adapter therefore makes a report that the rules list for a player, such as of that player's
 * own defeat, when the player asks for it.
 */

/** The reports that a player may ask for. */
export function listedReports({ ruleset, state }: Match, player: string): BaseAction[] {
  return ruleset.legalActions(state, player).filter(isReport);
}

/** `playAs`, or else the listed report that the player has asked for. */
export function playOrReport(
  match: Match,
  player: string,
  input: unknown,
): Either<RuleError, Match> {
  const next = playAs(match, player, input);
  if (next._tag === 'Right' || next.left.code !== 'host-only') return next;
  const textOf = (action: unknown) =>
    canonicalJson(c.decode(match.ruleset.codecs.action, action, 'invalid-action'));
  const report = listedReports(match, player).find((listed) => textOf(listed) === textOf(input));
  return report ? play(match, report) : next;
}
