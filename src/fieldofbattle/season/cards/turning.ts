import { itsPlayer, leaveFrame } from '../../../core/engine/frames.js';
import { opponentOf, PLAYERS, type Player } from '../../model/names.js';
import type { ActionRules, FrameRules, Referee } from '../model/game.js';
import { refuse } from '../refusals.js';
import { pass } from '../steps.js';

/** §11.4 Battle ends the season's card play, whatever is unsettled in it. */
function forceBattle({ game, emit }: Referee): void {
  game.stack.splice(game.stack.findIndex(({ kind }) => kind === 'campaign-cards'));
  game.stack.push({ kind: 'engagement' });
  game.phase = 'battle-set-up';
  for (const player of PLAYERS) game.nations[player].holdsBattle = false;
  emit?.({ type: 'battle-forced', area: game.front });
}

const playHeldCard: ActionRules<'force-battle'> = {
  check: ({ state }, { player }) =>
    state.nations[player].holdsBattle ? null : refuse('no-battle-card', '§11.5'),
  effect: (_game, _action, referee) => forceBattle(referee),
};

function changeWeather(referee: Referee, player: Player): void {
  const { bad } = referee.lookups().climate;
  const isBad = referee.dice.pool([{ sides: 10, player, purpose: 'weather' }], (face) =>
    Number(bad.includes(face)),
  );
  referee.game.weather = isBad ? 'bad' : 'good';
  referee.emit?.({ type: 'weather-changed', weather: referee.game.weather });
}

/** §11.4 The sides turn cards in turn, until battle is forced or the deck runs out. */
export const campaignCards: FrameRules<'campaign-cards'> = {
  toAct: ({ state }, { player }) => (state.unturned.length > 0 ? [player] : []),
  actions: {
    'turn-card': {
      effect(game, { player }, referee, frame) {
        const { state } = referee.before;
        const card = referee.dice.draw(state.unturned, player, 'campaign-card');
        const isSecondWeather = card === 'weather' && frame.afterWeather;
        game.unturned.splice(state.unturned.indexOf(card), 1);
        Object.assign(frame, { player: opponentOf(player), afterWeather: card === 'weather' });
        referee.emit?.({ type: 'campaign-card-turned', player, card });
        game.stack.push({ kind: 'held-battle', player });
        if (card === 'weather') changeWeather(referee, player);
        else game.stack.push({ kind: 'attempt', player, card });
        if (isSecondWeather) forceBattle(referee);
      },
    },
    'force-battle': playHeldCard,
  },
  resolve: (_game, referee) => forceBattle(referee),
};

/** §11.5 A side that holds a Battle card may play it between any two cards. */
export const heldBattle: FrameRules<'held-battle'> = {
  toAct: ({ state }, { player }) =>
    state.nations[player].holdsBattle && state.unturned.length > 0 ? [player] : [],
  actions: { 'force-battle': playHeldCard, pass },
  resolve: leaveFrame,
};

/** §11.5 A Battle card that was won on an odd roll is played now or never. */
export const battleCard: FrameRules<'battle-card'> = {
  toAct: itsPlayer,
  actions: { 'force-battle': { effect: playHeldCard.effect }, pass },
};
