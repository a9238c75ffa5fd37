import { itsPlayer, only } from '../../../core/engine/procedures.js';
import { opponentOf, PLAYERS, type Player } from '../../model/names.js';
import type { Order, Procedure, Umpire } from '../model/game.js';
import { pass } from '../orders.js';
import { refuse } from '../refusals.js';

/** §11.4 Battle ends the season's card play, whatever is pending in it. */
function forceBattle({ game, emit }: Umpire): void {
  game.stack.splice(game.stack.findIndex(({ kind }) => kind === 'campaign-cards'));
  game.stack.push({ kind: 'engagement' });
  game.phase = 'battle-set-up';
  for (const player of PLAYERS) game.nations[player].holdsBattle = false;
  emit?.({ type: 'battle-forced', area: game.front });
}

const playHeldCard: Order<'force-battle'> = {
  candidates: (_survey, player) => only({ type: 'force-battle', player }),
  check: ({ state }, { player }) =>
    state.nations[player].holdsBattle ? null : refuse('no-battle-card', '§11.5'),
  effect: forceBattle,
};

function changeWeather(umpire: Umpire, player: Player): void {
  const { bad } = umpire.survey().climate;
  const isBad = umpire.dice.pool([{ sides: 10, player, purpose: 'weather' }], (face) =>
    Number(bad.includes(face)),
  );
  umpire.game.weather = isBad ? 'bad' : 'good';
  umpire.emit?.({ type: 'weather-changed', weather: umpire.game.weather });
}

/** §11.4 The sides turn cards in turn, until battle is forced or the deck runs out. */
export const campaignCards: Procedure<'campaign-cards'> = {
  toAct: ({ state }, { player }) => (state.unturned.length > 0 ? [player] : []),
  orders: {
    'turn-card': {
      candidates: (_survey, player) => only({ type: 'turn-card', player }),
      effect(umpire, { player }, { state }, frame) {
        const { game } = umpire;
        const card = umpire.dice.draw(state.unturned, player, 'campaign-card');
        const isSecondWeather = card === 'weather' && frame.afterWeather;
        game.unturned.splice(state.unturned.indexOf(card), 1);
        Object.assign(frame, { player: opponentOf(player), afterWeather: card === 'weather' });
        umpire.emit?.({ type: 'campaign-card-turned', player, card });
        game.stack.push({ kind: 'held-battle', player });
        if (card === 'weather') changeWeather(umpire, player);
        else game.stack.push({ kind: 'attempt', player, card });
        if (isSecondWeather) forceBattle(umpire);
      },
    },
    'force-battle': playHeldCard,
  },
  resolve: forceBattle,
};

/** §11.5 A side that holds a Battle card may play it between any two cards. */
export const heldBattle: Procedure<'held-battle'> = {
  toAct: ({ state }, { player }) =>
    state.nations[player].holdsBattle && state.unturned.length > 0 ? [player] : [],
  orders: { 'force-battle': playHeldCard, pass },
};

/** §11.5 A Battle card that was won on an odd roll is played now or never. */
export const battleCard: Procedure<'battle-card'> = {
  toAct: itsPlayer,
  orders: { 'force-battle': { ...playHeldCard, check: () => null }, pass },
};
