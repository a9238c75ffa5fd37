import * as c from '../../core/codec/index.js';
import { orThrow, required } from '../../core/errors.js';
import { chancesOf, itemised, type CombatOdds } from '../../odds/chances.js';
import { question } from '../../odds/question.js';
import { flag, may, needs, refuseQuestion, type Given } from '../../odds/terms.js';
import { boardOf } from './board.js';
import { courseOdds } from './jousting/course.js';
import { attackOdds, blowOf } from './melee/blows.js';
import { marker, prowess, unitType } from './model/names.js';
import type { TournamentState as State } from './model/state.js';
import { tournament } from './ruleset.js';

/** What `odds` and `solve` are both told of two jousters. */
export const jousterTerms = {
  prowess: may("The knight's prowess. By default that of a new knight.", prowess),
  opponent: may("His opponent's prowess, likewise.", prowess),
  opening: flag('The joust opens the melee, across the lists, and is not at the tilt.'),
};

/** Both knights' prowess, and the squares that they ride between them. */
export function joustersOf(state: State, terms: Given<typeof jousterTerms>) {
  const { start, most } = state.rules.figures.prowess;
  const [own = start, other = start] = (['prowess', 'opponent'] as const).map((name) =>
    (terms[name] ?? start) > most ? refuseQuestion(`the highest is ${most}.`, name) : terms[name],
  );
  const board = boardOf(state);
  return { own, other, run: (terms.opening ? board.crossing(1) : board.tilt).run };
}

function longestCharge(state: State): number {
  const { grid, contains, toEdge } = boardOf(state);
  return grid.cells
    .filter(contains)
    .reduce((most, cell) => Math.max(most, toEdge(cell, 'east'), toEdge(cell, 'south')), 0);
}

/** §8 */
export const melee = question({
  about: 'An attack or a charge in the melee.',
  example: 'prowess=3 squares=2 defender=on-foot',
  terms: {
    attacker: may('How the knight fights.', unitType, 'mounted'),
    defender: may('How his opponent fights.', unitType, 'mounted'),
    prowess: jousterTerms.prowess,
    opponent: jousterTerms.opponent,
    squares: may('The squares that he charges.', c.integer(0, 1000), 0),
    teamMate: flag('One of his team-mates is next to his opponent.'),
  },
  answer(terms, options): CombatOdds {
    const start = orThrow(tournament.setup(options, 1));
    const { own, other } = joustersOf(start, { ...terms, opening: false });
    const { first, second } = boardOf(start).tilt;
    const base = required(start.knights[0]);
    const knight = {
      ...base,
      prowess: own,
      mounted: terms.attacker === 'mounted',
      cell: second.start,
    };
    const rival = {
      ...base,
      prowess: other,
      mounted: terms.defender === 'mounted',
      cell: first.start,
    };
    if (terms.squares > 0 && !knight.mounted) refuseQuestion('only a rider can charge.', 'squares');
    const longest = longestCharge(start);
    if (terms.squares > longest) refuseQuestion(`the lists allow at most ${longest}.`, 'squares');
    const mate = { ...base, id: '', cell: first.start + boardOf(start).stride(first.heading) };
    const blow = blowOf(
      { ...start, knights: terms.teamMate ? [mate] : [] },
      knight,
      rival,
      terms.squares,
    );
    const { win, lose } = attackOdds(blow, knight, rival);
    const added = itemised({ prowess: own, squares: blow.squares, 'team-mate': blow.teamBonus });
    return {
      working: [
        `The knight throws a die and adds ${added}.`,
        blow.needed === null
          ? `His opponent throws a die and adds prowess ${other}. A tie is thrown again.`
          : `He needs ${blow.needed}.`,
      ],
      results: chancesOf(
        {
          [`His opponent is ${rival.mounted ? 'unhorsed' : 'removed'}`]: win,
          'The knight is removed': lose,
        },
        'He misses',
      ),
    };
  },
});

/** §6 */
export const joust = question({
  about: 'One course of a joust, with both markers known.',
  example: 'marker=body against=sweep prowess=3',
  terms: {
    marker: needs("The knight's marker.", marker),
    against: needs("His opponent's marker.", marker),
    ...jousterTerms,
  },
  answer(terms, options): CombatOdds {
    const state = orThrow(tournament.setup(options, 1));
    const { own, other, run } = joustersOf(state, terms);
    const { figures } = state.rules;
    const lance = { marker: terms.marker, prowess: own };
    const { win, lose } = courseOdds(figures, run, lance, {
      marker: terms.against,
      prowess: other,
    });
    return {
      working: [
        `The knight has ${terms.marker} ${figures.markers[terms.marker]} and prowess ${own}.`,
        `His opponent has ${terms.against} ${figures.markers[terms.against]} and prowess ${other}.`,
        `Each adds his share of ${run} squares, and needs ${figures.needed.joust}.`,
      ],
      results: chancesOf(
        { 'His opponent is unhorsed': win, 'The knight is unhorsed': lose },
        'Both miss, and ride again',
      ),
    };
  },
});
