import { drawWeighted, type Mix } from '../../../bots/matrix-game.js';
import { best } from '../../../bots/scoring.js';
import { cachedByIdentity } from '../../../core/cache.js';
import { required } from '../../../core/errors.js';
import type { Random } from '../../../core/random.js';
import { boardOf } from '../board.js';
import { courseFor } from '../jousting/course.js';
import { MARKERS, type Marker } from '../model/names.js';
import type { TournamentRules } from '../model/tables.js';
import type { TournamentView } from '../model/view.js';
import { EVEN_STAKES, oddsTable, solveJoust } from './joust-game.js';

const solvedUnder = cachedByIdentity<TournamentRules, Map<string, Mix>>(() => new Map());

/** The mix of markers that no opponent can exploit, given both knights' prowess. */
export function markerMix(rules: TournamentRules, run: number, own: number, other: number): Mix {
  const solved = solvedUnder(rules);
  const key = `${run} ${own} ${other}`;
  const mix =
    solved.get(key) ??
    solveJoust(oddsTable(rules.figures, run, own, other), rules.turnLimit, EVEN_STAKES);
  solved.set(key, mix);
  return mix;
}

/** The marker for one of the viewer's jousters. */
export function chooseMarker(view: TournamentView, unit: string, random: Random): Marker {
  const { figures } = view.rules;
  const [first, second] = required(view.joust).map((jouster) =>
    required(view.units.find(({ id }) => id === jouster.unit)),
  );
  const [knight, rival] =
    first?.id === unit ? [first, required(second)] : [required(second), required(first)];
  const { run } = courseFor(boardOf(view), view.phase, knight);
  if (knight.player !== rival.player) {
    const { weights } = markerMix(view.rules, run, knight.prowess, rival.prowess);
    return required(drawWeighted(MARKERS, weights, random));
  }

  // Between team-mates the joust is arranged: the better knight wins, until he is over half way to the
  // highest prowess. He will then earn the rest against opponents, so the point goes to the other.
  const isMade = 2 * Math.max(knight.prowess, rival.prowess) > figures.prowess.most;
  const claim = ({ prowess }: typeof knight) => (isMade ? -prowess : prowess);
  const favourite = claim(knight) === claim(rival) ? first : best([knight, rival], claim);
  const [winner, loser] = favourite === knight ? [knight, rival] : [rival, knight];
  const pairs = oddsTable(figures, run, winner.prowess, loser.prowess).flatMap((row, own) =>
    row.map(({ win, lose }, other) => ({
      own,
      other,
      merit: win > 0 ? win / (win + lose) + win / 100 : lose - 1,
    })),
  );
  const { own, other } = required(best(pairs, ({ merit }) => merit));
  return required(MARKERS[winner === knight ? own : other]);
}
