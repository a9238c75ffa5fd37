import type { Scenario } from '../../core/ruleset.js';
import type { Quality } from '../model/names.js';
import type { SeasonOfBattle } from './model/game.js';
import type { RosterOptions, SeasonOfBattleOptions } from './setup/options.js';

type Troops = string | readonly [type: string, quality: Quality];

/** Command groups whose units are numbered through, after a side's letter. */
function commands(
  letter: string,
  groups: Readonly<Record<string, readonly Troops[]>>,
): RosterOptions['commands'] {
  let count = 0;
  return Object.entries(groups).map(([name, units]) => ({
    id: `${letter}-${name}`,
    units: units.map((troops) => {
      const id = `${letter}${++count}`;
      return typeof troops === 'string'
        ? { id, type: troops }
        : { id, type: troops[0], quality: troops[1] };
    }),
  }));
}

const corps = (light: string, horse: string, leading: Troops = 'infantry') => ({
  first: ['infantry', 'infantry', leading, [light, 'crack'], 'medium-artillery'] as const,
  second: ['infantry', leading, ['infantry', 'crack'], 'medium-artillery'] as const,
  horse: ['light-cavalry', horse, 'horse-artillery'],
});

export const scenarios: Readonly<
  Record<SeasonOfBattle['scenario'], Scenario<SeasonOfBattleOptions>>
> = {
  napoleonic: {
    description: 'A French and a British army of 12 units each, for up to three years.',
    options: {
      period: 'napoleonic',
      armies: {
        red: {
          list: 'france-1807-12',
          commands: commands('R', corps('light-infantry', 'medium-cavalry')),
        },
        blue: {
          list: 'britain-1808-11',
          // Two more crack battalions make up for the better French officers.
          commands: commands('B', corps('rifles', 'heavy-cavalry', ['infantry', 'crack'])),
        },
      },
    },
  },
  'english-civil-war': {
    description:
      'King against Parliament with 8 units each. The King cannot be sacked, and horse pursue.',
    options: {
      period: 'english-civil-war',
      battleRules: { pursuit: { troops: ['gallopers'] } },
      optionalRules: { 'choice-of-season': true },
      armies: {
        red: {
          list: 'royalist-1642-44',
          commander: { royal: true },
          commands: commands('R', {
            foot: ['foot', 'foot', 'foot', ['foot', 'raw'], 'light-guns'],
            horse: ['gallopers', ['gallopers', 'crack'], 'dragoons'],
          }),
        },
        blue: {
          list: 'parliament-1642-44',
          commands: commands('B', {
            foot: ['foot', 'foot', ['foot', 'crack'], 'foot', 'medium-guns'],
            horse: ['trotters', 'trotters', 'dragoons'],
          }),
        },
      },
    },
  },
};
