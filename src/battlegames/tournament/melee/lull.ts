import type { FrameOf } from '../../../core/engine/game.js';
import { required } from '../../../core/errors.js';
import { boardOf } from '../board.js';
import { dieOf, isInPlay, knightOf } from '../knights.js';
import type { Tournament, TournamentDraft, TournamentReferee } from '../model/game.js';
import type { BoutPreview } from '../model/previews.js';
import type { Knight, TournamentState } from '../model/state.js';
import { endMeleeIfWon } from './attack.js';
import { duelOdds, fell } from './blows.js';

/*
 * §3 The melee must leave one team, but nothing in §8 can catch a rider who keeps out of his opponents'
 * lanes. So after a lull the marshals order a bout, in which one knight always falls.
 */

/** Whether the turn in hand completes a lull, if nobody falls before it ends. */
export function isBoutDue(
  { rules, turn }: TournamentState,
  { quietSince = turn }: FrameOf<Tournament, 'melee'>,
): boolean {
  const { lull } = rules.figures;
  return lull !== undefined && turn + 1 - quietSince >= lull;
}

/** The two opponents who are nearest each other. Of equal pairs, it is the first in the roster. */
function nearestPair(state: TournamentState): [Knight, Knight] {
  const { distance } = boardOf(state).grid;
  const knights = state.knights.filter(isInPlay);
  const pairs = knights.flatMap((one, index) =>
    knights
      .slice(index + 1)
      .filter(({ player }) => player !== one.player)
      .map((other): [Knight, Knight] => [one, other]),
  );
  const gap = ([one, other]: [Knight, Knight]) => distance(one.cell, other.cell);
  return required(pairs.sort((a, b) => gap(a) - gap(b))[0], 'two opponents');
}

/** A knight keeps what §8 would give him: a rider his half of a charge, and a team its bonus. */
function modifierOf(state: TournamentState, { id, player, prowess, mounted }: Knight): number {
  const hasMate = state.knights.some(
    (mate) => mate.player === player && mate.id !== id && isInPlay(mate),
  );
  const charge = mounted ? Math.floor(boardOf(state).tilt.run / 2) : 0;
  return prowess + charge + (hasMate ? state.rules.figures.teamBonus : 0);
}

function boutOf(state: TournamentState) {
  const [one, other] = nearestPair(state);
  return [
    { knight: one, modifier: modifierOf(state, one) },
    { knight: other, modifier: modifierOf(state, other) },
  ] as const;
}

export function previewBout(state: TournamentState): BoutPreview {
  const [one, other] = boutOf(state);
  const { win, lose } = duelOdds(one.modifier - other.modifier);
  const knights = [one, other].map(({ knight, modifier }) => ({
    unit: knight.id,
    modifier,
    lose: knight === one.knight ? lose : win,
    fate: knight.mounted ? ('unhorsed' as const) : ('eliminated' as const),
  }));
  return { kind: 'bout', knights };
}

/** Both knights throw where they stand, as in a fight on foot, and the lower total falls. */
export function fightBout(game: TournamentDraft, referee: TournamentReferee): void {
  const [one, other] = boutOf(referee.read());
  const [a, b] = referee.dice.rollOff(
    dieOf(one.knight.player, 'bout'),
    dieOf(other.knight.player, 'bout'),
    (own, theirs) => own + one.modifier === theirs + other.modifier,
  );
  const first = { unit: one.knight.id, total: a + one.modifier };
  const second = { unit: other.knight.id, total: b + other.modifier };
  referee.emit?.({ type: 'bout-fought', knights: [first, second] });
  fell(game, referee, knightOf(game, first.total < second.total ? first.unit : second.unit));
  endMeleeIfWon(game, referee);
}
