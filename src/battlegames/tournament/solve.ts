import * as c from '../../core/codec/index.js';
import { orThrow } from '../../core/errors.js';
import { question } from '../../odds/question.js';
import { strategiesFor, type SolvedChoice } from '../../odds/solution.js';
import { may } from '../../odds/terms.js';
import { EVEN_STAKES, MOST_COURSES, oddsTable, solveJoust } from './bot/joust-game.js';
import { MARKERS } from './model/names.js';
import { joustersOf, jousterTerms } from './odds.js';
import { tournament } from './ruleset.js';

const stake = c.optional(c.number(-1e6, 1e6));

const percent = (chance: number): string => `${Math.round(100 * chance)}%`;

/** §6 The secret choice of markers, over all the courses of one joust. */
export const joust = question({
  about: 'The secret markers of a joust, over all of its courses.',
  example: 'prowess=3 opponent=2',
  terms: {
    ...jousterTerms,
    courses: may(
      "The most courses that are left. By default the game's turn limit.",
      c.integer(1, MOST_COURSES),
    ),
    'worth.*': may(
      'What the knight gets: worth.win=1, worth.lose=-1, and worth.undecided=0 if the courses run out.',
      c.object({ win: stake, lose: stake, undecided: stake }),
    ),
  },
  answer(terms, options): SolvedChoice {
    const state = orThrow(tournament.setup(options, 1));
    const { own, other, run } = joustersOf(state, terms);
    const { courses = Math.min(state.rules.turnLimit, MOST_COURSES) } = terms;
    const worth = { ...EVEN_STAKES, ...terms['worth.*'] };
    const odds = oddsTable(state.rules.figures, run, own, other);
    const { payoffs } = solveJoust(odds, courses, worth);
    const which = courses > 1 ? `the first of at most ${courses} courses` : 'the last course';
    return {
      situation: `Prowess ${own} jousts with prowess ${other}, over ${run} squares, in ${which}.`,
      payoff: {
        meaning:
          "What the end of the joust is worth to the knight, on average. A result is one course's chances " +
          'to win and to lose, and a double miss is worth what the courses after it are.',
        worth,
      },
      results: odds.map((row) => row.map(({ win, lose }) => `${percent(win)}/${percent(lose)}`)),
      ...strategiesFor(payoffs, ['knight', MARKERS], ['opponent', MARKERS]),
      provenance: tournament.provenance(state).filter(({ path }) => path === '/board'),
    };
  },
});
