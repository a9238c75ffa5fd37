import { leaveFrame, type FrameRules } from '../../core/engine/frames.js';
import { checkPrice, troopTypesOf } from '../armies.js';
import { abilitiesOf } from '../board.js';
import { NOTES } from '../data/provenance.js';
import { Lookups } from '../lookups.js';
import type { Battle, BattleError } from '../model/game.js';
import type { Player, TroopType } from '../model/names.js';
import type { BattleState } from '../model/state.js';
import { refuse } from '../refusals.js';
import { fits, roomFor } from '../setup/room.js';
import { amending, optionalRule } from './hooks.js';

/** Each faction spends the card's points, in secret, on an army of its own choice. */
export const buyingArmies = optionalRule({
  id: 'buying-armies',
  title: 'Buying armies',
  section: '§4.2',
  hooks: () => amending((rules) => rules.provenance.push(NOTES.counters)),
});

function checkPurchase(lookups: Lookups, player: Player, type: TroopType): BattleError | null {
  const { card } = lookups.state.rules;
  const bought = lookups.state.reserves[player];
  const error = checkPrice(card, bought, type);
  if (error) return error;
  return fits(card, [...bought, type], roomFor(lookups, player))
    ? null
    : refuse('no-room-left', '§4.4');
}

/** The types of unit that a faction can still buy. */
export function affordable(state: BattleState, player: Player): TroopType[] {
  const lookups = new Lookups(state);
  return troopTypesOf(state.rules).filter((type) => !checkPurchase(lookups, player, type));
}

export const buyingStage: FrameRules<Battle, 'buying'> = {
  toAct: (_lookups, { pending }) => pending,

  actions: {
    buy: {
      candidates: ({ state }) => troopTypesOf(state.rules).map((unitType) => ({ unitType })),
      check: (lookups, { player, unitType }) => checkPurchase(lookups, player, unitType),
      effect(game, { player, unitType }, referee) {
        const { cost } = abilitiesOf(referee.before.state.rules.card, unitType);
        game.reserves[player].push(unitType);
        referee.emit?.({ type: 'bought', player, unitType, cost });
      },
    },
    'end-phase': {
      effect(_game, { player }, _referee, frame) {
        frame.pending = frame.pending.filter((other) => other !== player);
      },
    },
  },

  resolve: leaveFrame,
};
