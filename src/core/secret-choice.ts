import { entriesOf } from './json.js';

/** What each player has picked so far in a choice that they make at the same time, in secret. */
export type Picks<Player extends string, Pick> = { readonly [P in Player]?: Pick };

/** Who has yet to pick: the `toAct` of a secret choice. */
export function undecided<Player extends string>(
  choosers: readonly Player[],
  picks: Picks<Player, unknown>,
): Player[] {
  return choosers.filter((player) => picks[player] === undefined);
}

/** The picks as a view shows them: the viewer's own, and no other. */
export function ownPick<Player extends string, Pick>(
  picks: Picks<Player, Pick>,
  viewer: string | null,
): Picks<Player, Pick> {
  return Object.fromEntries(
    entriesOf<Player, Pick>(picks).filter(([player]) => player === viewer),
  ) as Picks<Player, Pick>;
}

/** Picks that agree with a view: `guess` fills in for each other chooser who is no longer to act. */
export function guessPicks<Player extends string, Pick>(
  seen: Picks<Player, Pick>,
  choosers: readonly Player[],
  view: { readonly viewer: string | null; readonly toAct: readonly string[] },
  guess: (player: Player) => Pick,
): Picks<Player, Pick> {
  const hidden = choosers.filter(
    (player) => player !== view.viewer && !view.toAct.includes(player),
  );
  return { ...seen, ...Object.fromEntries(hidden.map((player) => [player, guess(player)])) };
}
