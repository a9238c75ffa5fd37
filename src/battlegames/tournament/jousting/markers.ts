import type { ActionRules } from '../../../core/engine/frames.js';
import type { ActionOf, FrameOf } from '../../../core/engine/game.js';
import { menu } from '../../../core/engine/menus.js';
import { tabulate } from '../../../core/json.js';
import { boardOf } from '../board.js';
import { knightOf, ownKnight } from '../knights.js';
import type { Tournament } from '../model/game.js';
import { MARKERS, type Marker } from '../model/names.js';
import type { TournamentState as State } from '../model/state.js';
import { refuse } from '../refusals.js';
import { phaseOf } from '../sequence.js';
import { courseFor, courseOdds, lanceOf } from './course.js';

export type Joust = FrameOf<Tournament, 'joust'>;
type Choice = ActionOf<Tournament, 'choose-target'>;

/** The jousters of a player who have no marker yet. */
export function awaitingMarker(state: State, joust: Joust, player: string): string[] {
  const units: string[] = [];
  for (const { unit, marker } of [joust.first, joust.second]) {
    if (marker === null && knightOf(state, unit).player === player) units.push(unit);
  }
  return units;
}

/** A joust as one of its knights faces it. */
function matchOf(state: State, { first, second }: Joust, unit: string) {
  const other = first.unit === unit ? second : first;
  const [knight, rival] = [knightOf(state, unit), knightOf(state, other.unit)];
  const { run } = courseFor(boardOf(state), phaseOf(state).kind, knight);
  return { knight, rival, run, known: rival.player === knight.player ? other.marker : null };
}

/**
 * §6 After a miss, a player may not choose so that he knows both knights will miss again, if he can
 * help it. He would otherwise hold up the tournament for ever when two of his own knights meet.
 */
function isSureToMiss(state: State, joust: Joust, { unit, marker }: Choice): boolean {
  if (!joust.missed) return false;
  const { knight, rival, run, known } = matchOf(state, joust, unit);
  const replies = (known ? [known] : MARKERS).map((reply) => lanceOf(rival, reply));
  const isEarnest = (own: Marker): boolean =>
    replies.some((reply) => {
      const { win, lose } = courseOdds(state.rules.figures, run, lanceOf(knight, own), reply);
      return win + lose > 0;
    });
  return !isEarnest(marker) && MARKERS.some(isEarnest);
}

/** §6 A jouster's marker is laid face down. */
export const chooseTarget: ActionRules<Tournament, Choice, Joust> = {
  candidates(state, player, joust) {
    return awaitingMarker(state, joust, player).map((unit) =>
      menu(MARKERS, (marker) => ({ type: 'choose-target', player, unit, marker })),
    );
  },

  check(state, choice, joust) {
    const { unit, marker } = choice;
    const knight = ownKnight(state, choice);
    if ('code' in knight) return knight;
    const jouster = joust.first.unit === unit ? joust.first : joust.second;
    if (jouster.unit !== unit) return refuse('not-jousting', '§6', { unit });
    if (jouster.marker !== null) return refuse('already-chosen', '§6', { unit });
    return isSureToMiss(state, joust, choice)
      ? refuse('sure-to-miss', '§6', { unit, marker })
      : null;
  },

  effect(_game, { player, unit, marker }, referee, { first, second }) {
    (first.unit === unit ? first : second).marker = marker;
    referee.emit?.({ type: 'target-chosen', player, unit });
  },

  preview(state, { unit, marker }, joust) {
    const { knight, rival, run } = matchOf(state, joust, unit);
    const against = tabulate(MARKERS, (theirs) =>
      courseOdds(state.rules.figures, run, lanceOf(knight, marker), lanceOf(rival, theirs)),
    );
    const loser = phaseOf(state).kind === 'opening-joust' ? 'stays' : 'retires';
    return { kind: 'joust', opponent: rival.id, against, loser };
  },
};
