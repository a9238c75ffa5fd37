import { required } from '../../core/errors.js';
import { keysInOrder } from '../../core/key-order.js';
import { undecided } from '../../core/secret-choice.js';
import type { FrameRules, Lookups } from '../model/game.js';
import {
  DEFENCES,
  OFFENCES,
  opponentOf,
  PLAYERS,
  type Defence,
  type Offence,
  type Player,
} from '../model/names.js';
import { rollOffence } from '../optional/solitaire-combat.js';
import { checkChoice } from '../refusals.js';
import { previewBattle } from './preview.js';
import { applyResult } from './results.js';
import { battleIn, weigh } from './strength.js';

/** §28 In a solitaire game the defender is not asked. */
export function tacticians(lookups: Lookups): readonly Player[] {
  return lookups.hooks.rollDefence.length > 0 ? [lookups.state.toMove] : PLAYERS;
}

/** §23.2 Some offensive tactics are open at some odds only. */
export function tacticsOf(lookups: Lookups, player: Player): readonly (Offence | Defence)[] {
  if (player !== lookups.state.toMove) return DEFENCES;
  return lookups.once('offences', () =>
    keysInOrder(weigh(lookups, battleIn(lookups)).results, OFFENCES),
  );
}

/** §9.3 Both factions pick a tactic in secret, and the pair gives the result. */
export const tactics: FrameRules<'tactics'> = {
  toAct: (lookups, { picks }) => undecided(tacticians(lookups), picks),

  actions: {
    'choose-tactic': {
      candidates: (lookups, player) => tacticsOf(lookups, player).map((tactic) => ({ tactic })),
      check: (lookups, { player, tactic }) =>
        checkChoice('§9.3', tactic, tacticsOf(lookups, player)),
      preview: (lookups, { tactic }) => ({ ...previewBattle(lookups, battleIn(lookups)), tactic }),
      effect(_game, { player, tactic }, _referee, { picks }) {
        picks[player] = tactic;
      },
    },
    roll: {
      ...rollOffence,
      preview: (lookups) => previewBattle(lookups, battleIn(lookups), 'roll'),
    },
  },

  resolve(_game, referee, { picks }) {
    const lookups = referee.before;
    const player = lookups.state.toMove;
    const { attack, defence, odds, results } = weigh(lookups, battleIn(lookups));
    const offensiveTactic = required(OFFENCES.find((tactic) => tactic === picks[player]));
    const defensiveTactic =
      DEFENCES.find((tactic) => tactic === picks[opponentOf(player)]) ??
      required(lookups.hooks.rollDefence[0])(referee, odds);
    const result = required(results[offensiveTactic])[defensiveTactic];
    const report = { player, attack, defence, odds, offensiveTactic, defensiveTactic, result };
    referee.emit?.({ type: 'battle-resolved', ...report });
    applyResult(referee, lookups, { result, offence: offensiveTactic, defence: defensiveTactic });
  },
};
