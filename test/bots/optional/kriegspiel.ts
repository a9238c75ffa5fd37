import { positionOptions } from '../../kriegspiel/positions.js';
import { OTHERWISE_REFUSED } from './watch.js';

/** Red's half without its woods and mountains. */
const PLAIN = { maps: { red: { terrain: { woods: [], mountain: [] } } } };

const position = (units, settings) => positionOptions(units, { ...PLAIN, ...settings });
const combat = (units, settings) => position(units, { phase: 'combat', ...settings });
const preparing = (units, settings) => position(units, { phase: 'preparation', ...settings });
const stocks = (red, blue = {}) => ({ stocks: { red, blue } });
const prisoner = { pool: 'prisoner' };

const APART = { R1: 'E9', B14: 'JJ5' };
const DUEL = { R1: 'E9', B14: 'E10' };
const EVEN = { R5: 'E9', B14: 'E10' };
const FALLEN = { ...APART, R5: { pool: 'eliminated' } };
const AIR_WAR = stocks({ airFactors: 4 }, { airFactors: 4 });

/** Blue's armour within reach of red's rockets, but far from their site. */
const TARGETS = { R5: 'D4', B1: 'C7', B2: 'D8' };

/** Red has nothing to lose by a ban on nuclear arms, and blue can ill afford to refuse all talks. */
const UNARMED = combat(APART, stocks({ rocket: 0, icbm: 0 }));

/** The only way to E10 is from E9. */
const DEFILE = {
  maps: { red: { terrain: { woods: [], mountain: ['E11', 'F10', 'F11', 'D10', 'D9'] } } },
};

const isRed = (type) => (action) => action.type === type && action.player === 'red';
const inPhase = (phase, type) => (action, view) => action.type === type && view.phase === phase;

export const KRIEGSPIEL = {
  uses: [
    ['map-challenge', {}, 'choose-edge'],
    [
      'deployment-challenge',
      {},
      'roll',
      (action, view) =>
        action.type === 'deploy' && view.units.some(({ player }) => player !== action.player),
    ],
    [
      'additional-units',
      preparing({ ...APART, R22: {} }, { turn: 3 }),
      { type: 'reinforce', unit: 'R22' },
    ],
    ['field-artillery', combat({ ...DUEL, R42: 'E7' }), 'support'],
    ['amphibious-units', position({ R23: 'D4', B14: 'JJ12' }), { type: 'invade', unit: 'R23' }],
    ['armoured-breakthrough', position({ R1: 'E9', B14: 'E10', B13: 'E8' }), OTHERWISE_REFUSED],
    [
      'replacement-factors',
      preparing(FALLEN, stocks({ replacementFactors: 4 })),
      'rebuild',
      'reinforce',
    ],
    ['replacement-units', preparing(FALLEN), 'rebuild', 'reinforce'],
    ['ground-support', combat(EVEN), 'air-support'],
    ['ground-support-and-cap', combat(EVEN, AIR_WAR), 'air-support', 'patrol'],
    ['unlimited-asf', preparing({ R1: 'E9', B14: 'E10' }, { turn: 3 }), 'air-support'],
    ['limited-asf', combat(EVEN), 'air-support'],
    [
      'air-lift',
      position(
        { R5: 'E5', B14: 'II2' },
        { ...AIR_WAR, captured: ['FF4'], control: { red: ['FF4'] } },
      ),
      'air-lift',
    ],
    [
      'fortified-position',
      position({ R5: 'D4', R6: 'D6', R7: 'FF4', R12: 'DD17', R13: 'GG8', R14: 'EE7', B14: 'H6' }),
      'fortify',
      { type: 'move', to: 'D4' },
    ],
    ['dug-in-infantry', {}, inPhase('deployment', 'fortify')],
    [
      'dug-in-infantry',
      position({ R5: { at: 'E9', fortified: true }, R6: 'FF4', B14: 'JJ12' }),
      'unfortify',
      isRed('fortify'),
    ],
    ['nuclear-weapons', combat(TARGETS), 'launch', 'mark', 'aim', 'intercept'],
    ['nuclear-weapons', combat(TARGETS, stocks({ rocket: 0, icbm: 2 })), 'spread'],
    [
      'nuclear-weapons',
      preparing(APART, { turn: 2, ...stocks({ replacementFactors: 3 }) }),
      'build',
    ],
    ['nuclear-weapons', combat({ R5: 'D4', B14: 'F13' }, stocks({ rocket: 3, icbm: 0 })), 'disarm'],
    [
      'alternative-abm',
      combat(TARGETS, stocks({}, { abmPoints: 8 })),
      'aim',
      ({ points }) => points > 0,
    ],
    [
      'logistic-units',
      preparing({ R1: 'E7', R2: 'F8', R5: 'D7', R6: 'F13', B1: 'E10', B2: 'EE7' }),
      'bring-logistics',
      'move-logistics',
      'attack',
    ],
    [
      'logistic-units',
      combat(DUEL, {
        logistics: [
          { player: 'red', at: 'E7' },
          { player: 'red', at: 'D7' },
        ],
      }),
      'draw-supply',
    ],
    [
      'logistic-units',
      combat(
        { R1: 'E9', R2: 'E11', B14: 'E10' },
        {
          logistics: [
            { player: 'red', at: 'E8' },
            { player: 'blue', at: 'E10' },
          ],
        },
      ),
      'convert',
    ],
    [
      'logistic-units',
      preparing({ R1: 'FF4', R2: 'DD17', B14: 'JJ12' }, { captured: ['FF4', 'DD17'] }),
      'place-supply',
    ],
    [
      'prisoners-of-war',
      combat({ R1: { at: 'E9', cf: 60 }, R5: 'E11', B1: { at: 'E10', cf: 20 } }),
      'surrender',
    ],
    ['prison-break', position({ ...APART, R5: prisoner, R6: prisoner, R7: prisoner }), 'break-out'],
    ['alternate-pow', {}, 'place-camp'],
    ['peace-negotiations', UNARMED, 'negotiate', 'offer', 'counter-offer'],
    ['new-crt', combat(EVEN), { tactic: 'assault' }],
    ['hold-ground', combat({ R1: 'E9', R2: 'E11', R8: 'D10', B1: 'E10' }), 'hold-ground'],
    ['rest-and-recuperation', preparing({ ...APART, R5: { at: 'E6', reduced: true } }), 'recover'],
    [
      'stacking',
      position({ R1: 'E7', R2: 'E6', B1: 'E10' }, DEFILE),
      ({ type, to }, view) => type === 'move' && view.units.some(({ at }) => at === to),
    ],
    ['strategic-movement', position(APART), OTHERWISE_REFUSED],
    ['solitaire-combat', combat(DUEL), 'choose-tactic'],
    [
      'solitaire-abm',
      combat(TARGETS),
      (action, view) => action.type === 'aim' && view.decision.kind === 'open-strike',
    ],
    ['solitaire-peace', UNARMED, 'negotiate', 'offer'],
  ],
  passive: [
    // Which units start, and in what order they are placed or move.
    ...['fixed-deployment', 'full-deployment', 'solitaire-deployment', 'fixed-order'],
    // How the game is judged.
    ...['turn-limit', 'specific-objectives', 'specific-territory', 'count-nuclear-arms'],
    // What an action costs or brings about.
    ...[
      'weather',
      'terrain-effects',
      'command-and-control',
      'supply-cities',
      'nuclear-pariah',
      'step-loss-by-factors',
    ],
    // Limits on an action of the basic game.
    ...[
      'corps-deployment',
      'clear-dz',
      'limited-paratroopers',
      'blocked-invasion',
      'limited-invasion',
      'strict-invasion',
    ],
  ],
};
