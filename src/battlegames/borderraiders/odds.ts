import { passChance } from '../../core/combat/rolls.js';
import { capitalised } from '../../core/english.js';
import { orThrow } from '../../core/errors.js';
import { chancesBy, chancesOf, type CombatOdds } from '../../odds/chances.js';
import { question } from '../../odds/question.js';
import { listOf, may, needs, refuseQuestion } from '../../odds/terms.js';
import { arrowRoll } from './fighting/archers.js';
import { prospectsIn } from './fighting/scores.js';
import { newUnit } from './men.js';
import { player, PLAYERS, unitType } from './model/names.js';
import { borderRaiders } from './ruleset.js';

const men = listOf(unitType, 100);

/** §8 */
export const fight = question({
  about: 'All the men in one space fight.',
  example: 'karl=knights,2xmen-at-arms conrad=3xarchers',
  terms: {
    karl: needs("Karl's men.", men),
    conrad: needs("Conrad's men.", men),
    attacker: may('The side that attacks, and so loses a tie.', player, 'karl'),
  },
  answer(terms, options): CombatOdds {
    const start = orThrow(borderRaiders.setup(options, 1));
    const { stackLimit } = start.rules.figures;
    const crowded = PLAYERS.find((side) => terms[side].length > stackLimit);
    if (crowded) refuseQuestion(`a space holds only ${stackLimit} of a side's men.`, crowded);
    const units = PLAYERS.flatMap((side) =>
      terms[side].map((type) => newUnit(type, side, type, 0)),
    );
    const prospects = prospectsIn({ ...start, units, toMove: terms.attacker }, 0);
    const working = PLAYERS.map(
      (side) =>
        `${capitalised(side)} adds ${prospects[side].fightingValue} to ${terms[side].length}d6.`,
    );
    const scores = PLAYERS.map((side) => {
      return [
        `${capitalised(side)}'s score`,
        chancesBy(prospects[side].scores, ({ score }) => score),
      ] as const;
    });
    return {
      working: [
        ...working,
        `The lower total loses. A score is a total divided by ${start.rules.figures.divisor}, and kills men of so much fighting value.`,
      ],
      results: chancesOf({ 'Karl wins': prospects.karl.wins }, 'Conrad wins'),
      details: Object.fromEntries(scores),
    };
  },
});

/** §9 */
export const arrow = question({
  about: 'A band of archers fires at the next space.',
  example: '',
  terms: {},
  answer(_terms, options): CombatOdds {
    const state = orThrow(borderRaiders.setup(options, 1));
    const kills = passChance(arrowRoll(state, 'karl'));
    return {
      working: [`It takes a throw of ${state.rules.figures.arrowKillsOn} or more on one die.`],
      results: chancesOf({ "A man of the archers' choice is killed": kills }, 'Nobody is hit'),
    };
  },
});
