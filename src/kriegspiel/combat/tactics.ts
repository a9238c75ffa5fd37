import { menu } from '../../core/engine/procedures.js';
import { required } from '../../core/errors.js';
import { keysInOrder } from '../../core/key-order.js';
import { undecided } from '../../core/secret-choice.js';
import type { Procedure, Survey } from '../model/game.js';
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
export function tacticians(survey: Survey): readonly Player[] {
  return survey.hooks.rollDefence.length > 0 ? [survey.state.toMove] : PLAYERS;
}

/** §23.2 Some offensive tactics are open at some odds only. */
export function tacticsOf(survey: Survey, player: Player): readonly (Offence | Defence)[] {
  if (player !== survey.state.toMove) return DEFENCES;
  return survey.once('offences', () =>
    keysInOrder(weigh(survey, battleIn(survey)).results, OFFENCES),
  );
}

/** §9.3 Both factions pick a tactic in secret, and the pair gives the result. */
export const tactics: Procedure<'tactics'> = {
  toAct: (survey, { picks }) => undecided(tacticians(survey), picks),

  orders: {
    'choose-tactic': {
      candidates: (survey, player) => [
        menu(tacticsOf(survey, player), (tactic) => ({ type: 'choose-tactic', player, tactic })),
      ],
      check: (survey, { player, tactic }) => checkChoice('§9.3', tactic, tacticsOf(survey, player)),
      preview: (survey) => previewBattle(survey, battleIn(survey)),
      effect(_umpire, { player, tactic }, _survey, { picks }) {
        picks[player] = tactic;
      },
    },
    roll: { ...rollOffence, preview: (survey) => previewBattle(survey, battleIn(survey), 'roll') },
  },

  resolve(umpire, { picks }) {
    const survey = umpire.survey();
    const player = survey.state.toMove;
    const { attack, defence, odds, results } = weigh(survey, battleIn(survey));
    const offensiveTactic = required(OFFENCES.find((tactic) => tactic === picks[player]));
    const defensiveTactic =
      DEFENCES.find((tactic) => tactic === picks[opponentOf(player)]) ??
      required(survey.hooks.rollDefence[0])(umpire, odds);
    const result = required(results[offensiveTactic])[defensiveTactic];
    umpire.emit?.({
      type: 'battle-resolved',
      player,
      attack,
      defence,
      odds,
      offensiveTactic,
      defensiveTactic,
      result,
    });
    applyResult(umpire, survey, { result, offence: offensiveTactic, defence: defensiveTactic });
  },
};
