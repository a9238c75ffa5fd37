import { itsPlayer } from '../../../core/engine/frames.js';
import { required } from '../../../core/errors.js';
import { entriesOf } from '../../../core/json.js';
import { tabledDie } from '../../arithmetic/ratings.js';
import { PLAYERS, type Player } from '../../model/names.js';
import { bid, bothBid, rollOff } from '../leadership.js';
import type { Lookups } from '../lookups.js';
import type { FrameRules } from '../model/game.js';
import { SEASONS, type CampaignCard } from '../model/names.js';
import type { CampaignTables } from '../model/tables.js';
import { choiceOfSeason } from '../optional.js';
import { checkChoice } from '../refusals.js';
import { choosingOrder, rolling } from '../steps.js';

/** §11.13 */
export const wholeDeck = ({ deck }: CampaignTables): CampaignCard[] =>
  entriesOf<CampaignCard, number>(deck)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .flatMap(([card, count]) => Array.from({ length: count }, () => card));

/** §11.41 */
export const fullOpposition = (lookups: Lookups, player: Player) => [
  ...lookups.rules.tables.opposition[tabledDie(lookups.dieOf(player))],
];

/** §11.4 A season opens in good weather, with a whole deck and all Opposition Dice. */
export const season: FrameRules<'season'> = {
  toAct: () => ['red'],
  actions: {
    roll: rolling<'season'>(({ game }, _player, lookups) => {
      for (const player of PLAYERS) {
        game.nations[player].opposition = fullOpposition(lookups, player);
      }
      game.unturned = wholeDeck(lookups.rules.tables);
      game.phase = 'campaign';
      game.stack.push({ kind: 'order-roll', ...bothBid() });
    }),
  },
};

export const orderRoll = bid<'order-roll'>((referee, { player }, dieOf) => {
  referee.game.stack.push({ kind: 'draw-order', player: rollOff(referee, 'order', player, dieOf) });
});

/** The seasons to which a year that is just beginning could be put off. */
export const laterSeasons = ({ state }: Lookups) =>
  state.season === 'spring' ? SEASONS.slice(1) : [];

export const drawOrder: FrameRules<'draw-order'> = {
  toAct: itsPlayer,
  actions: {
    'choose-season': {
      needs: [choiceOfSeason],
      candidates: (lookups) => laterSeasons(lookups).map((later) => ({ season: later })),
      check: (lookups, action) => checkChoice('§11.4', action.season, laterSeasons(lookups)),
      effect(game, action) {
        game.season = action.season;
      },
    },
    'choose-order': choosingOrder(({ game, emit }, player) => {
      game.stack.push({ kind: 'campaign-cards', player, afterWeather: false });
      emit?.({ type: 'season-began', turn: game.turn, year: game.year, season: game.season });
    }),
  },
};

/** §11.11 What a season won is used up, and after winter each side rolls for a new year. */
export const endOfSeason: FrameRules<'end-of-season'> = {
  resolve(game, referee) {
    game.stack.pop();
    const standing = PLAYERS.filter((player) => game.units.some((unit) => unit.player === player));
    if (standing.length < PLAYERS.length) return referee.finish(standing, 'army-destroyed');
    if (game.turn >= game.rules.turnLimit) return referee.finish([], 'turn-limit');
    for (const player of PLAYERS) game.nations[player].supply = 0;
    game.turn++;
    game.weather = 'good';
    game.phase = 'campaign';
    game.season = required(SEASONS[(SEASONS.indexOf(game.season) + 1) % SEASONS.length]);
    if (game.season !== 'spring') return;
    game.year++;
    game.stack.push({ kind: 'national-morale', players: [...PLAYERS] });
  },
};
