import { at, positionOptions as position } from '../../fieldofbattle/positions.js';
import { campaignOptions } from '../../fieldofbattle/season/campaigns.js';

const APART = { R1: at(36, 40), B1: at(36, 6) };

/** A position in which red has only one card left to turn. */
const turning = (card, units = APART, settings = {}) =>
  position(units, { unturned: { red: [card] }, ...settings });

export const FIELD_OF_BATTLE = {
  uses: [
    [
      'free-formation',
      turning('leadership', {
        R1: at(36, 30, { formation: 'march' }),
        R2: at(40.5, 30),
        B1: at(36, 25),
      }),
      ({ type, anchor }) => type === 'form' && anchor !== undefined,
    ],
    ['sniper', turning('sniper'), 'snipe'],
    ['wildcard', turning('wildcard'), 'choose-card'],
    [
      'reinforcements-arrive',
      turning(
        'reinforcements-arrive',
        { ...APART, R2: { command: 'RR' } },
        { red: { officers: { RR: { arrival: { by: 'event', at: { x: 0, y: 24 } } } } } },
      ),
      { type: 'deploy', unit: 'R2' },
    ],
    [
      'sneaky-heathens',
      turning(
        'sneaky-heathens',
        { ...APART, B1: at(36, 6, { type: 'zulu-warriors' }) },
        { period: 'anglo-zulu-war', blue: { list: 'zulus' } },
      ),
      ({ type, player }, view) =>
        type === 'activate' && player === 'blue' && view.armies.red.unturned.length === 0,
    ],
  ],
  passive: [
    // What a move, a shot or a melee brings about.
    ...['woods-disorder', 'massed-batteries', 'pursuit', 'throwing-spears', 'imperial-morale'],
    // Incidents, which the dice bring on.
    ...[
      'ammunition',
      'ragged-fire',
      'rash-advance',
      'timid-advance',
      'stand-off',
      'cowardly-retreat',
    ],
    // Events in which a side only rolls.
    ...['advance', 'withdraw', 'resolve', 'fanatic-action', 'uncontrolled-charge'],
  ],
};

export const SEASON_OF_BATTLE = {
  uses: [['choice-of-season', campaignOptions(), { type: 'choose-season', season: 'summer' }]],
  passive: ['monthly-turns', 'winners-improve'],
};
