import { isSameUpTo, type Idle } from '../../../core/idle-settings.js';
import { FIGURES } from '../data/figures.js';
import { playersOf } from '../knights.js';
import type { Phase } from '../model/names.js';
import type { TournamentState as State } from '../model/state.js';
import { courtesyJoust } from '../optional/courtesy-joust.js';
import { phaseOf } from '../sequence.js';
import type { TournamentPosition } from './options.js';

/** §5, §7, §8 The most jousts for prowess that one knight can win from the start of each phase. */
const WINS_LEFT: Readonly<Record<Phase, number>> = {
  challenge: 11,
  'knock-out': 4,
  'opening-joust': 1,
  melee: 0,
  courtesy: 0,
};

const highestProwess = ({ knights }: State): number =>
  Math.max(...knights.map(({ prowess }) => prowess));

function hasTeamMates(state: State): boolean {
  return new Set(state.knights.map(({ player }) => player)).size < state.knights.length;
}

/** §3 to §7 */
function* idleInJousts(state: State, position?: TournamentPosition): Iterable<Idle> {
  const { figures, optionalRules } = state.rules;
  const { kind } = phaseOf(state);
  if (!hasTeamMates(state) && kind !== 'courtesy') {
    yield ['no player has two knights', `/optionalRules/${courtesyJoust.id}`];
  }
  if (kind === 'melee' && !(courtesyJoust.id in optionalRules)) {
    yield ['the game starts after the last joust', '/figures/markers', '/figures/needed/joust'];
  }
  if (position?.units.every(({ prowess }) => prowess !== undefined)) {
    yield ['the position gives every knight his prowess', '/figures/prowess/start'];
  }
  const reach = highestProwess(state) + WINS_LEFT[kind];
  if (isSameUpTo(reach, figures.prowess.most, FIGURES.prowess.most)) {
    yield [`no knight can rise above ${reach}`, '/figures/prowess/most'];
  }
}

/** §8 */
function* idleInMelee(state: State): Iterable<Idle> {
  const { rules, knights, turn } = state;
  const phase = phaseOf(state);
  const withHorses = [
    '/figures/needed/rider-on-rider',
    '/figures/needed/rider-on-foot',
    '/figures/needed/foot-on-rider',
    '/figures/moves/mounted',
  ];
  if (phase.kind === 'courtesy') {
    yield [
      'the game starts after the melee',
      ...withHorses,
      '/figures/moves',
      '/figures/teamBonus',
      '/figures/lull',
    ];
  }
  if (!hasTeamMates(state)) yield ['no player has two knights', '/figures/teamBonus'];
  const quietSince = (phase.kind === 'melee' && phase.quietSince) || turn;
  const lulls = [rules.figures.lull, FIGURES.lull].map((lull) => lull ?? Infinity);
  if (Math.min(...lulls) > rules.turnLimit + 1 - quietSince) {
    yield ['"turnLimit" ends the game before such a lull', '/figures/lull'];
  }
  if (phase.kind !== 'melee') return;
  const riding = playersOf(state).filter((side) =>
    knights.some(({ player, mounted }) => mounted && player === side),
  );
  if (riding.length === 0) yield ['every knight is on foot', ...withHorses];
  if (riding.length === 1) {
    yield [`only ${riding.join()} has a rider`, '/figures/needed/rider-on-rider'];
  }
}

/** The settings on which a tournament from this start could not depend. */
export function* idleSettings(state: State, position?: TournamentPosition): Iterable<Idle> {
  yield* idleInJousts(state, position);
  yield* idleInMelee(state);
}
