import { counted } from '../../core/previews.js';
import type { SeasonOfBattleView } from './model/state.js';

const HOME = "winning a battle in the enemy's home area";
const MORALE = 'being the only side with National Morale Points left after a battle';

const WAYS = { either: `${HOME}, or by ${MORALE}`, 'home-area': HOME, 'national-morale': MORALE };

/** §11.1, §11.42 How the campaign is won, and when it is drawn. */
export function goal({ rules }: SeasonOfBattleView): string {
  const turn = 'monthly-turns' in rules.optionalRules ? 'week' : 'season';
  return [
    `Win the campaign by ${WAYS[rules.victory]}.`,
    'A side whose last unit is struck off its roster loses.',
    `The campaign is drawn if nobody has won after ${counted(rules.turnLimit, turn)}.`,
  ].join(' ');
}
