import { optionalRuleFor, ruleCatalogue } from '../../core/optional-rules.js';
import { SEASONS, type Season } from './model/names.js';

export interface Hooks {
  /** Its presence lets the winner of a year's first roll name the season. */
  choosesSeason: true;
  /** The season whose weather holds in one of the campaign's years. */
  climate: (year: number) => Season;
  /** What an army adds to each D12 of its checks after a battle that was decided. */
  checkModifier: (hasWon: boolean) => number;
}

const optionalRule = optionalRuleFor<Hooks>();

/** A year may begin in any season, and still ends with winter. */
export const choiceOfSeason = optionalRule({
  id: 'choice-of-season',
  title: 'Choose the first season',
  section: '§11.4',
  hooks: () => ({ choosesSeason: true }),
});

const MONTHS_IN_A_SEASON = 3;

/** Each year is a month of four weeks, from March, and has the weather of the season that it falls in. */
const monthlyTurns = optionalRule({
  id: 'monthly-turns',
  title: 'Weeks and months',
  section: '§11.1',
  excludes: ['choice-of-season'],
  hooks: () => ({
    climate: (month) =>
      SEASONS[Math.floor((month - 1) / MONTHS_IN_A_SEASON) % SEASONS.length] ?? 'spring',
  }),
});

/** The winner's units and leaders add 1 to their checks after a battle, and the loser's subtract 1. */
const winnersImprove = optionalRule({
  id: 'winners-improve',
  title: 'Winners improve and losers decline',
  section: '§11.8',
  hooks: () => ({ checkModifier: (hasWon) => (hasWon ? 1 : -1) }),
});

const RULES = [choiceOfSeason, monthlyTurns, winnersImprove];

export const catalogue = ruleCatalogue<Hooks, (typeof RULES)[number]>(
  { choosesSeason: true, climate: true, checkModifier: true },
  RULES,
);
