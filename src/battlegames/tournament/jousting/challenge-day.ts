import type { FrameRules } from '../../../core/engine/frames.js';
import type { ActionOf, FrameOf } from '../../../core/engine/game.js';
import { menu } from '../../../core/engine/menus.js';
import { required } from '../../../core/errors.js';
import { knightOf, namedKnight, ownKnight } from '../knights.js';
import type { Tournament, TournamentError } from '../model/game.js';
import { isOnFirstSide, TENTS } from '../model/names.js';
import type { Knight, TournamentState as State } from '../model/state.js';
import { refuse } from '../refusals.js';
import { beginJousts } from '../sequence.js';
import { beginJoust } from './joust.js';

type Challenge = ActionOf<Tournament, 'challenge'>;
type Day = FrameOf<Tournament, 'challenge'>;

const tentOf = (knight: Knight): number => required(knight.tent, 'a tent');

/** The knights who have yet to joust. All the others are beaten, apart from the holder. */
function waiting(state: State, { holder }: Day): Knight[] {
  return state.knights.filter((knight) => knight.mounted && knight.id !== holder);
}

const challengers = (state: State, day: Day): Knight[] =>
  waiting(state, day).filter(({ player }) => player === state.toMove);

/** §5 The last winner; or, to begin, those across the board, unless resignations have left none. */
function opponentsOf(state: State, day: Day, knight: Knight): Knight[] {
  if (day.holder !== null) return [knightOf(state, day.holder)];
  const others = waiting(state, day).filter((other) => other !== knight);
  const side = isOnFirstSide(tentOf(knight));
  const across = others.filter((other) => isOnFirstSide(tentOf(other)) !== side);
  return across.length > 0 ? across : others;
}

/** §5 The first of some knights that comes clockwise after a tent. */
function nextClockwise(knights: readonly Knight[], tent: number): Knight {
  const stepsTo = (knight: Knight) => (tentOf(knight) - tent - 1 + TENTS.length) % TENTS.length;
  return knights.reduce((next, knight) => (stepsTo(knight) < stepsTo(next) ? knight : next));
}

function challengeOf({ id, player }: Knight, opponent: string): Challenge {
  return { type: 'challenge', player, unit: id, opponent };
}

function checkChallenge(state: State, challenge: Challenge, day: Day): TournamentError | null {
  const { unit, opponent } = challenge;
  const knight = ownKnight(state, challenge);
  if ('code' in knight) return knight;
  const rival = namedKnight(state, opponent);
  if ('code' in rival) return rival;
  if (!waiting(state, day).includes(knight)) return refuse('already-jousted', '§5', { unit });
  if (opponentsOf(state, day, knight).includes(rival)) return null;
  if (day.holder !== null) return refuse('must-challenge-holder', '§5', { holder: day.holder });
  if (rival === knight) return refuse('own-opponent', '§5', { unit });
  if (!rival.mounted) return refuse('already-jousted', '§5', { unit: opponent });
  return refuse('same-side', '§5', { unit, opponent });
}

/** §5 The winner of each joust stays on, until every knight has jousted. */
export const challengeDay: FrameRules<Tournament, 'challenge'> = {
  toAct(state, day) {
    const own = challengers(state, day).length;
    const hasChoice = day.holder === null ? own > 0 && waiting(state, day).length > 1 : own > 1;
    return hasChoice ? [state.toMove] : [];
  },

  actions: {
    challenge: {
      candidates: (state, _player, day) =>
        challengers(state, day).map((knight) =>
          menu(opponentsOf(state, day, knight), ({ id }) => challengeOf(knight, id)),
        ),
      check: checkChallenge,
      effect: (game, { unit, opponent }, referee) => beginJoust(game, referee, unit, opponent),
    },
  },

  resolve(game, referee, day) {
    const state = referee.read();
    const left = waiting(state, day);
    if (left.length < (day.holder === null ? 2 : 1)) return beginJousts(game, referee, 'knock-out');
    const next = challengers(state, day)[0] ?? nextClockwise(left, day.lastBeaten ?? TENTS.length);
    game.toMove = next.player;
    if (day.holder !== null) beginJoust(game, referee, next.id, day.holder);
  },
};
