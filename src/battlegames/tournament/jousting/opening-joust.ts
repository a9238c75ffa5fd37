import type { FrameRules } from '../../../core/engine/frames.js';
import type { Tournament } from '../model/game.js';
import { beginMelee } from '../sequence.js';
import { beginJoust } from './joust.js';
import { nextPair, OPPOSITES } from './knock-out-day.js';

/** §8 The third day opens with four jousts across the lists, so half of the knights start on foot. */
export const openingJoust: FrameRules<Tournament, 'opening-joust'> = {
  resolve(game, referee) {
    const pair = nextPair(referee.read(), OPPOSITES);
    if (pair) beginJoust(game, referee, ...pair);
    else beginMelee(game, referee);
  },
};
