import { only } from '../../../core/engine/procedures.js';
import { pass, proceed, routine } from '../../agenda.js';
import { isHeldOut } from '../../cities.js';
import { previewBattle } from '../../combat/preview.js';
import { battleIn } from '../../combat/strength.js';
import type { Procedure, Umpire } from '../../model/game.js';
import { opponentOf, PLAYERS, type Player } from '../../model/names.js';
import { comeAshore } from '../../movement/invasions.js';
import { hasStepToSpare, poolOf, remove, transfer } from '../../units.js';
import { isInForce, optionalRule } from '../hooks.js';
import { rollSurrender, solitaireCombat } from '../solitaire-combat.js';

/** §21 Freed prisoners wait a turn and enter at the capital. §21.2 They enter at the camp, weakened. */
export function freePrisoners(umpire: Umpire, player: Player): void {
  const state = umpire.read();
  const isAlternate = 'alternate-pow' in state.rules.optionalRules;
  for (const { id } of poolOf({ state }, player, 'prisoner')) {
    const unit = transfer(umpire, id, isAlternate ? 'escaping' : 'freed');
    if (isAlternate && hasStepToSpare(state.rules, unit)) unit.reduced = true;
  }
}

/** Defenders may surrender, and are freed when their faction captures the enemy's camp. */
export const prisonersOfWar = optionalRule({
  id: 'prisoners-of-war',
  title: 'Prisoners of war',
  section: '§21',
  hooks: () => ({
    muster({ factions, rules }) {
      for (const player of PLAYERS) {
        factions[player].sites.camp = rules.maps[player].installations.camp;
      }
    },
    prepare(umpire) {
      const state = umpire.read();
      for (const { id } of poolOf({ state }, state.toMove, 'freed')) {
        transfer(umpire, id, 'returning');
      }
    },
    entrances(survey, { pool, player }) {
      const { camp } = survey.state.factions[opponentOf(player)].sites;
      if (pool === 'escaping' && camp) return [survey.cell(camp)];
      return pool === 'returning' ? survey.ground.capitals[player].cells : [];
    },
    beforeTactics: () => [{ kind: 'surrender' }],
    atEndOfHalfTurn(umpire) {
      const survey = umpire.survey();
      const { toMove, factions } = survey.state;
      const { camp } = factions[toMove].sites;
      if (camp && isHeldOut(survey, survey.cell(camp))) freePrisoners(umpire, opponentOf(toMove));
    },
  }),
});

/** No tactics are chosen, so nobody advances, except that invaders take their beach. */
function giveUp(umpire: Umpire): void {
  const { attackers, defenders } = battleIn({ state: umpire.read() });
  for (const id of defenders) remove(umpire, id, 'surrender', 'prisoner');
  proceed(umpire);
  proceed(umpire, routine('after-retreats'));
  comeAshore(umpire, attackers);
}

/** §21 The last thing before tactics: all of the defenders surrender, or none. */
export const surrender: Procedure<'surrender'> = {
  toAct: (survey) => (isInForce(survey, solitaireCombat) ? [] : [opponentOf(survey.state.toMove)]),
  orders: {
    surrender: {
      candidates: (_survey, player) => only({ type: 'surrender', player }),
      preview: (survey) => ({
        ...previewBattle(survey, battleIn(survey)),
        prisoners: battleIn(survey).defenders,
      }),
      effect: giveUp,
    },
    pass,
  },
  resolve: (umpire) => (rollSurrender(umpire) ? giveUp(umpire) : proceed(umpire)),
};
