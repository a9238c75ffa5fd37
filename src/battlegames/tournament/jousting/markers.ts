import type { ActionOf, FrameOf } from '../../../core/engine/game.js';
import { tabulate } from '../../../core/json.js';
import { fieldOf } from '../field.js';
import { checkOwn, knightOf } from '../knights.js';
import type { Tournament, TournamentError } from '../model/game.js';
import { MARKERS, type Marker } from '../model/names.js';
import type { JoustPreview } from '../model/previews.js';
import type { TournamentState } from '../model/state.js';
import { refuse } from '../refusals.js';
import { phaseOf } from '../sequence.js';
import { canDecide, courseFor, courseOdds } from './course.js';

export type Joust = FrameOf<Tournament, 'joust'>;
type Choice = ActionOf<Tournament, 'choose-target'>;

/** The jousters of a player who have no marker yet. */
export function awaitingMarker(state: TournamentState, joust: Joust, player: string): string[] {
  const units: string[] = [];
  for (const { unit, marker } of [joust.first, joust.second]) {
    if (marker === null && knightOf(state, unit).player === player) units.push(unit);
  }
  return units;
}

/** A joust as one of its knights faces it. */
function matchOf(state: TournamentState, { first, second }: Joust, unit: string) {
  const other = first.unit === unit ? second : first;
  const [knight, rival] = [knightOf(state, unit), knightOf(state, other.unit)];
  const { run } = courseFor(fieldOf(state), phaseOf(state).kind, knight);
  return { knight, rival, run, known: rival.player === knight.player ? other.marker : null };
}

/**
 * §6 After a miss, a player may not choose so that he knows both knights will miss again, if he can
 * help it. He would otherwise hold up the tournament for ever when two of his own knights meet.
 */
export function markersFor(state: TournamentState, joust: Joust, unit: string): readonly Marker[] {
  if (!joust.missed) return MARKERS;
  const { knight, rival, run, known } = matchOf(state, joust, unit);
  const replies = (known ? [known] : MARKERS).map((marker) => ({ marker, prowess: rival.prowess }));
  const earnest = MARKERS.filter((marker) =>
    replies.some((reply) =>
      canDecide(state.rules.figures, run, { marker, prowess: knight.prowess }, reply),
    ),
  );
  return earnest.length > 0 ? earnest : MARKERS;
}

export function checkChoice(
  state: TournamentState,
  choice: Choice,
  joust: Joust,
): TournamentError | null {
  const { unit, marker } = choice;
  const error = checkOwn(state, choice);
  if (error) return error;
  const jouster = [joust.first, joust.second].find((entry) => entry.unit === unit);
  if (!jouster) return refuse('not-jousting', '§6', { unit });
  if (jouster.marker !== null) return refuse('already-chosen', '§6', { unit });
  return markersFor(state, joust, unit).includes(marker)
    ? null
    : refuse('sure-to-miss', '§6', { unit, marker });
}

export function previewChoice(
  state: TournamentState,
  { unit, marker }: Choice,
  joust: Joust,
): JoustPreview {
  const { knight, rival, run } = matchOf(state, joust, unit);
  const own = { marker, prowess: knight.prowess };
  const against = tabulate(MARKERS, (theirs) =>
    courseOdds(state.rules.figures, run, own, { marker: theirs, prowess: rival.prowess }),
  );
  const loser = phaseOf(state).kind === 'opening-joust' ? 'stays' : 'retires';
  return { kind: 'joust', opponent: rival.id, against, loser };
}
