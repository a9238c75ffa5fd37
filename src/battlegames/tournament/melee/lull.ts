import { opposedOdds, opposedRoll } from '../../../core/combat/rolls.js';
import type { FrameOf } from '../../../core/engine/game.js';
import { required } from '../../../core/errors.js';
import { boardOf } from '../board.js';
import { dieOf, isInPlay, knightOf } from '../knights.js';
import type { Tournament, TournamentDraft, TournamentReferee } from '../model/game.js';
import type { BoutPreview } from '../model/previews.js';
import type { Knight, TournamentState as State } from '../model/state.js';
import { endMeleeIfWon } from './attack.js';
import { fell } from './blows.js';

/*
 * §3 The melee must leave one team, but nothing in §8 can catch a rider who keeps out of his opponents'
 * lanes. So after a lull the marshals order a bout, in which one knight always falls.
 */

/** Whether the turn in hand completes a lull, if nobody falls before it ends. */
export function isBoutDue(
  { rules, turn }: Pick<State, 'rules' | 'turn'>,
  { quietSince = turn }: Pick<FrameOf<Tournament, 'melee'>, 'quietSince'>,
): boolean {
  const { lull } = rules.figures;
  return lull !== undefined && turn + 1 - quietSince >= lull;
}

/** The two opponents who are nearest each other. Of equal pairs, it is the first in the roster. */
function nearestPair(state: State): [Knight, Knight] {
  const { distance } = boardOf(state).grid;
  const knights = state.knights.filter(isInPlay);
  let nearest: [Knight, Knight] | undefined;
  let least = Infinity;
  for (const one of knights) {
    for (const other of knights) {
      const gap = one.player === other.player ? Infinity : distance(one.cell, other.cell);
      if (gap < least) [nearest, least] = [[one, other], gap];
    }
  }
  return required(nearest, 'two opponents');
}

/** A knight keeps what §8 would give him: a rider his half of a charge, and a team its bonus. */
function modifierOf(state: State, { id, player, prowess, mounted }: Knight): number {
  const hasMate = state.knights.some(
    (mate) => mate.player === player && mate.id !== id && isInPlay(mate),
  );
  const charge = mounted ? Math.floor(boardOf(state).tilt.run / 2) : 0;
  return prowess + charge + (hasMate ? state.rules.figures.teamBonus : 0);
}

/** Both knights throw where they stand, as in a fight on foot. */
function boutOf(state: State) {
  const [one, other] = nearestPair(state);
  const side = (knight: Knight) => ({
    die: dieOf(knight.player, 'bout'),
    modifier: modifierOf(state, knight),
  });
  return { one, other, roll: opposedRoll(side(one), side(other), 'again') };
}

export function previewBout(state: State): BoutPreview {
  const { one, other, roll } = boutOf(state);
  const { win, lose } = opposedOdds(roll);
  const knights = [one, other].map((knight) => ({
    unit: knight.id,
    modifier: modifierOf(state, knight),
    lose: knight === one ? lose : win,
    fate: knight.mounted ? ('unhorsed' as const) : ('eliminated' as const),
  }));
  return { kind: 'bout', knights };
}

/** The knight with the lower total falls. */
export function fightBout(game: TournamentDraft, referee: TournamentReferee): void {
  const { one, other, roll } = boutOf(referee.read());
  const { attack, defence } = roll(referee.dice);
  const [first, second] = [
    { unit: one.id, total: attack },
    { unit: other.id, total: defence },
  ];
  referee.emit?.({ type: 'bout-fought', knights: [first, second] });
  fell(game, referee, knightOf(game, attack < defence ? one.id : other.id));
  endMeleeIfWon(game, referee);
}
