import { itsPlayer, menu } from '../../../core/engine/procedures.js';
import { required } from '../../../core/errors.js';
import { entriesOf } from '../../../core/json.js';
import { tabledDie } from '../../arithmetic/ratings.js';
import { opponentOf, PLAYERS, type Player } from '../../model/names.js';
import { bid, bothBid, rollLeadership } from '../leadership.js';
import type { Procedure, Survey } from '../model/game.js';
import { SEASONS, type CampaignCard } from '../model/names.js';
import type { CampaignTables } from '../model/tables.js';
import { choiceOfSeason } from '../optional.js';
import { choosingOrder, rolling } from '../orders.js';
import { checkChoice } from '../refusals.js';

/** §11.13 */
export const wholeDeck = ({ deck }: CampaignTables): CampaignCard[] =>
  entriesOf<CampaignCard, number>(deck)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .flatMap(([card, count]) => Array.from({ length: count }, () => card));

/** §11.41 */
export const fullOpposition = (survey: Survey, player: Player) => [
  ...survey.rules.tables.opposition[tabledDie(survey.dieOf(player))],
];

/** §11.4 A season opens in good weather, with a whole deck and all Opposition Dice. */
export const season: Procedure<'season'> = {
  toAct: () => ['red'],
  orders: {
    roll: rolling<'season'>(({ game }, _player, survey) => {
      for (const player of PLAYERS) {
        game.nations[player].opposition = fullOpposition(survey, player);
      }
      game.unturned = wholeDeck(survey.rules.tables);
      game.phase = 'campaign';
      game.stack.push({ kind: 'order-roll', ...bothBid() });
    }),
  },
};

export const orderRoll = bid<'order-roll'>((umpire, { player }, dieOf) => {
  const { margin } = rollLeadership(
    umpire,
    'order',
    player,
    [dieOf(player), dieOf(opponentOf(player))],
    true,
  );
  umpire.game.stack.push({ kind: 'draw-order', player: margin > 0 ? player : opponentOf(player) });
});

/** The seasons to which a year that is just beginning could be put off. */
const laterSeasons = ({ state }: Survey) => (state.season === 'spring' ? SEASONS.slice(1) : []);

export const drawOrder: Procedure<'draw-order'> = {
  toAct: itsPlayer,
  orders: {
    'choose-season': {
      needs: [choiceOfSeason],
      candidates: (survey, player) => [
        menu(laterSeasons(survey), (later) => ({ type: 'choose-season', player, season: later })),
      ],
      check: (survey, action) => checkChoice('§11.4', action.season, laterSeasons(survey)),
      effect({ game }, action) {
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
export const endOfSeason: Procedure<'end-of-season'> = {
  resolve(umpire) {
    const { game } = umpire;
    game.stack.pop();
    const broken = PLAYERS.filter((player) => !game.units.some((unit) => unit.player === player));
    if (broken.length > 0) {
      return umpire.finish(
        PLAYERS.filter((player) => !broken.includes(player)),
        'army-destroyed',
      );
    }
    if (game.turn >= game.rules.turnLimit) return umpire.finish([], 'turn-limit');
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
