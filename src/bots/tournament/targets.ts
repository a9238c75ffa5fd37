import { fieldOf } from '../../battlegames/tournament/field.js';
import { courseOdds } from '../../battlegames/tournament/jousting/course.js';
import { courseFor } from '../../battlegames/tournament/jousting/joust.js';
import { MARKERS, type Marker } from '../../battlegames/tournament/model/names.js';
import type { Odds } from '../../battlegames/tournament/model/previews.js';
import type { TournamentTable } from '../../battlegames/tournament/model/tables.js';
import type { TournamentView } from '../../battlegames/tournament/model/view.js';
import { required } from '../../core/errors.js';
import type { Random } from '../../core/random.js';
import { bestMix, drawWeighted, type Mix } from '../matrix-game.js';
import { best } from '../scoring.js';

const MOST_ROUNDS = 20;
const CLOSE_ENOUGH = 1e-4;

/** The odds of a course for each marker of one's own (the rows) and each of the opponent's. */
function oddsTable(table: TournamentTable, run: number, own: number, other: number): Odds[][] {
  return MARKERS.map((mine) =>
    MARKERS.map((theirs) =>
      courseOdds(table, run, { marker: mine, prowess: own }, { marker: theirs, prowess: other }),
    ),
  );
}

/**
 * The mix of markers that no opponent can exploit, given both knights' prowess. A double miss is worth
 * what the joust itself is worth, so the game is solved again until that value settles.
 */
export function markerMix(table: TournamentTable, run: number, own: number, other: number): Mix {
  const odds = oddsTable(table, run, own, other);
  const solve = (again: number): Mix =>
    bestMix(odds.map((row) => row.map(({ win, lose }) => win - lose + (1 - win - lose) * again)));
  let mix = solve(0);
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const { value } = mix;
    mix = solve(value);
    if (Math.abs(mix.value - value) < CLOSE_ENOUGH) break;
  }
  return mix;
}

/** The marker for one of the viewer's jousters. */
export function chooseMarker(view: TournamentView, unit: string, random: Random): Marker {
  const { table } = view.rules;
  const [first, second] = required(view.joust).map((jouster) =>
    required(view.units.find(({ id }) => id === jouster.unit)),
  );
  const [knight, rival] =
    first?.id === unit ? [first, required(second)] : [required(second), required(first)];
  const { run } = courseFor(fieldOf(view), view.phase, knight);
  if (knight.player !== rival.player) {
    const { weights } = markerMix(table, run, knight.prowess, rival.prowess);
    return required(drawWeighted(MARKERS, weights, random));
  }

  // Between team-mates the joust is arranged: the better knight wins, unless he has no more to gain.
  const claim = ({ prowess }: typeof knight) => (prowess < table.prowess.most ? prowess : -1);
  const favourite = claim(knight) === claim(rival) ? first : best([knight, rival], claim);
  const [winner, loser] = favourite === knight ? [knight, rival] : [rival, knight];
  const pairs = oddsTable(table, run, winner.prowess, loser.prowess).flatMap((row, own) =>
    row.map(({ win, lose }, other) => ({
      own,
      other,
      merit: win > 0 ? win / (win + lose) + win / 100 : lose - 1,
    })),
  );
  const { own, other } = required(best(pairs, ({ merit }) => merit));
  return required(MARKERS[winner === knight ? own : other]);
}
