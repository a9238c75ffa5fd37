import type { FrameRules } from '../../../core/engine/frames.js';
import { beginJoust } from '../jousting/joust.js';
import { checkInPlay, checkOwn, knightOf, playersLeft } from '../knights.js';
import type { TournamentAction } from '../model/actions.js';
import type { Tournament } from '../model/game.js';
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

/** The winner pairs his knights as he likes, until one is unbeaten or he calls a halt. */
export const courtesyJousts: FrameRules<Tournament, 'courtesy'> = {
  toAct: (state) => (claimants(state).length > 1 ? playersLeft(state) : []),

  choices(state, player) {
    const ids = claimants(state).map(({ id }) => id);
    const challenges = ids.flatMap((unit) =>
      ids
        .filter((opponent) => opponent !== unit)
        .map((opponent): TournamentAction => ({ type: 'challenge', player, unit, opponent })),
    );
    return [...challenges, { type: 'pass', player }];
  },

  actions: {
    challenge: {
      check(state, challenge) {
        const { unit, opponent } = challenge;
        const error = checkOwn(state, challenge) ?? checkInPlay(state, opponent);
        if (error) return error;
        if (unit === opponent) return refuse('own-opponent', '§3', { unit });
        const beaten = [unit, opponent].find((id) => !knightOf(state, id).mounted);
        return beaten === undefined ? null : refuse('already-jousted', '§3', { unit: beaten });
      },
      effect: (game, { unit, opponent }, referee) => beginJoust(game, referee, unit, opponent),
    },
    pass: { effect: (game, _action, referee) => declareVictory(game, referee) },
  },

  resolve: declareVictory,
};
