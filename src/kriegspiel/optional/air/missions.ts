import { leaveFrame } from '../../../core/engine/frames.js';
import { required } from '../../../core/errors.js';
import { countTo, pass, proceed, theAttacker } from '../../agenda.js';
import { previewBattle } from '../../combat/preview.js';
import { battleIn } from '../../combat/strength.js';
import { MOST_AT_ONCE } from '../../model/actions.js';
import type { FrameRules, Lookups } from '../../model/game.js';
import { opponentOf } from '../../model/names.js';
import type { Battle } from '../../model/pieces.js';
import { changeStock, checkAmount, stockOf } from '../../stocks.js';
import { isInForce } from '../hooks.js';
import { groundSupport } from './air-factors.js';

const stockFor = (lookups: Lookups) =>
  isInForce(lookups, groundSupport) ? 'airMarkers' : 'airFactors';

/** §17.1 One marker a battle. §17.2.3 Any number of factors. §14 Nothing flies in snow. */
function mostSupport(lookups: Lookups): number {
  const held = lookups.board.climate.isWinter
    ? 0
    : stockOf(lookups, lookups.state.toMove, stockFor(lookups));
  return Math.min(held, isInForce(lookups, groundSupport) ? 1 : MOST_AT_ONCE);
}

function supported(lookups: Lookups, factors: number): Partial<Battle> {
  return isInForce(lookups, groundSupport) ? { shifts: factors } : { airFactors: factors };
}

export const airSupport: FrameRules<'air-support'> = {
  toAct: (lookups) => (mostSupport(lookups) > 0 ? theAttacker(lookups) : []),
  actions: {
    'air-support': {
      candidates: (lookups) => countTo(mostSupport(lookups)).map((factors) => ({ factors })),
      check: (lookups, { factors }) =>
        checkAmount(stockFor(lookups), factors, mostSupport(lookups), '§17'),
      preview: (lookups, { factors }) =>
        previewBattle(lookups, { ...battleIn(lookups), ...supported(lookups, factors) }),
      effect(game, { player, factors }, referee) {
        const lookups = referee.before;
        Object.assign(required(game.battle), supported(lookups, factors));
        changeStock(referee, player, stockFor(lookups), -factors);
        proceed(referee);
      },
    },
    pass,
  },
  resolve: leaveFrame,
};

function mostPatrols(lookups: Lookups): number {
  return Math.min(
    MOST_AT_ONCE,
    battleIn(lookups).airFactors,
    stockOf(lookups, opponentOf(lookups.state.toMove), 'airFactors'),
  );
}

/** §17.2.3 The defender's combat air patrol. */
export const patrol: FrameRules<'patrol'> = {
  toAct: (lookups) => (mostPatrols(lookups) > 0 ? [opponentOf(lookups.state.toMove)] : []),
  actions: {
    patrol: {
      candidates: (lookups) => countTo(mostPatrols(lookups)).map((factors) => ({ factors })),
      check: (lookups, { factors }) =>
        checkAmount('airFactors', factors, mostPatrols(lookups), '§17.2.3'),
      preview: (lookups, { factors }) =>
        previewBattle(lookups, {
          ...battleIn(lookups),
          airFactors: battleIn(lookups).airFactors - factors,
        }),
      effect(game, { player, factors }, referee) {
        required(game.battle).airFactors -= factors;
        changeStock(referee, player, 'airFactors', -factors);
        proceed(referee);
      },
    },
    pass,
  },
  resolve: leaveFrame,
};
