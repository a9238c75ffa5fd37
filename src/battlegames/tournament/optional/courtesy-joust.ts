import type { FrameRules } from '../../../core/engine/frames.js';
import { beginJoust } from '../jousting/joust.js';
import { namedKnight, ownKnight, playersLeft } from '../knights.js';
import type { Tournament } from '../model/game.js';
import type { TournamentState as State } from '../model/state.js';
import { refuse } from '../refusals.js';
import { beginJousts } from '../sequence.js';
import { claimants, declareVictory } from '../victory.js';
import { optionalRule } from './hooks.js';

/** §3 A winner with several knights left may have them joust for the title of supreme champion. */
export const courtesyJoust = optionalRule({
  id: 'courtesy-joust',
  title: 'Courtesy joust',
  section: '§3',
  hooks: () => ({
    afterMelee(game, referee) {
      if (claimants(referee.read()).length < 2) return false;
      beginJousts(game, referee, 'courtesy');
      return true;
    },
  }),
});

function pairings(state: State, only?: string) {
  const ids = claimants(state).map(({ id }) => id);
  return (only === undefined ? ids : [only]).flatMap((unit) =>
    ids.filter((opponent) => opponent !== unit).map((opponent) => ({ unit, opponent })),
  );
}

/** The winner pairs his knights as he likes, until one is unbeaten or he calls a halt. */
export const courtesyJousts: FrameRules<Tournament, 'courtesy'> = {
  toAct: (state) => (claimants(state).length > 1 ? playersLeft(state) : []),

  actions: {
    challenge: {
      candidates: (state, _player, _frame, unit) => pairings(state, unit),
      check(state, challenge) {
        const knight = ownKnight(state, challenge);
        if ('code' in knight) return knight;
        const rival = namedKnight(state, challenge.opponent);
        if ('code' in rival) return rival;
        if (rival === knight) return refuse('own-opponent', '§3', { unit: knight.id });
        const beaten = [knight, rival].find(({ mounted }) => !mounted);
        return beaten ? refuse('already-jousted', '§3', { unit: beaten.id }) : null;
      },
      effect: (game, { unit, opponent }, referee) => beginJoust(game, referee, unit, opponent),
    },
    pass: { effect: (game, _action, referee) => declareVictory(game, referee) },
  },

  resolve: declareVictory,
};
