import { positionOptions as position } from '../../battle/positions.js';
import { positionOptions as siege } from '../../battlegames/siege/positions.js';
import { unit as knight } from '../../battlegames/tournament/positions.js';
import { OTHERWISE_REFUSED } from './watch.js';

const HEADQUARTERS = { r: 'red headquarters 0101', b: 'blue headquarters 0311' };
const OUTNUMBERED = position({
  ...HEADQUARTERS,
  b1: 'blue infantry 1109',
  b2: 'blue infantry 1010',
  b3: 'blue infantry 1009',
});

const BATTLE = {
  uses: [
    ['stalemate', OUTNUMBERED, 'call-stalemate'],
    ['buying-armies', {}, 'buy'],
    ['faction-defined', {}, 'place-tile'],
    ['ignore-rivers', position({ ...HEADQUARTERS, r1: 'red infantry 0307' }), OTHERWISE_REFUSED],
    [
      'ignore-part-of-the-rivers',
      position({ ...HEADQUARTERS, r1: 'red infantry 0307' }),
      OTHERWISE_REFUSED,
    ],
  ],
  passive: [
    // How the game is judged, and clocks that the host keeps.
    ...['victory-points', 'timed-game', 'timed-moves'],
    // The map, and what can be seen of it.
    ...['alternative-setups', 'user-defined', 'ignore-bridges', 'fog-of-war'],
    // Limits on an action of the basic game.
    ...[
      'stop-on-crossing',
      'no-attack-on-crossing',
      'storming-the-bridge',
      'to-the-other-shore',
      'forced-advance',
    ],
  ],
};

export const SMALLER_GAMES = {
  battle: BATTLE,
  arsouf: { switches: [[{ passThroughFriends: true }, {}, OTHERWISE_REFUSED]] },
  siege: {
    switches: [
      [
        { undefendedWalls: 'climb' },
        siege({ a1: 'D8', lord: 'G1' }, { phase: 'movement', manned: ['tower-1'] }),
        OTHERWISE_REFUSED,
      ],
    ],
  },
  'border-raiders': {},
  tournament: {
    uses: [
      [
        'courtesy-joust',
        { position: { units: ['R1 C4 5', 'R2 A2 5', 'R3 A4 5', 'b C5'].map(knight) } },
        ({ type }, view) => type === 'challenge' && view.decision.kind === 'courtesy',
      ],
    ],
  },
  'objective-zones': { passive: ['repulse'] },
};
