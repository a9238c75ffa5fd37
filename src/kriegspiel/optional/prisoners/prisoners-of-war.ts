import { pass, proceed, routine } from '../../agenda.js';
import { isHeldOut } from '../../cities.js';
import { previewBattle } from '../../combat/preview.js';
import { battleIn } from '../../combat/strength.js';
import type { FrameRules, Referee } from '../../model/game.js';
import { opponentOf, PLAYERS, type Player } from '../../model/names.js';
import { comeAshore } from '../../movement/invasions.js';
import { hasStepToSpare, poolOf, remove, transfer } from '../../units.js';
import { isInForce, optionalRule } from '../hooks.js';
import { rollsIn, solitaireCombat } from '../solitaire-combat.js';

/** §21 Freed prisoners wait a turn and enter at the capital. §21.2 They enter at the camp, weakened. */
export function freePrisoners(referee: Referee, player: Player): void {
  const state = referee.read();
  const isAlternate = 'alternate-pow' in state.rules.optionalRules;
  for (const { id } of poolOf({ state }, player, 'prisoner')) {
    const unit = transfer(referee, id, isAlternate ? 'escaping' : 'freed');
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
        factions[player].sites.camp = rules.maps[player].installations.camp ?? null;
      }
    },
    prepare(referee) {
      const state = referee.read();
      for (const { id } of poolOf({ state }, state.toMove, 'freed')) {
        transfer(referee, id, 'returning');
      }
    },
    entrances(lookups, { pool, player }) {
      const { camp } = lookups.state.factions[opponentOf(player)].sites;
      if (pool === 'escaping' && camp) return [lookups.cell(camp)];
      return pool === 'returning' ? lookups.board.capitals[player].cells : [];
    },
    beforeTactics: () => [{ kind: 'surrender' }],
    atEndOfHalfTurn(referee) {
      const lookups = referee.lookups();
      const { toMove, factions } = lookups.state;
      const { camp } = factions[toMove].sites;
      if (camp && isHeldOut(lookups, lookups.cell(camp))) {
        freePrisoners(referee, opponentOf(toMove));
      }
    },
  }),
});

/** No tactics are chosen, so nobody advances, except that invaders take their beach. */
function giveUp(referee: Referee): void {
  const { attackers, defenders } = battleIn({ state: referee.read() });
  for (const id of defenders) remove(referee, id, 'surrender', 'prisoner');
  proceed(referee);
  proceed(referee, routine('after-retreats'));
  comeAshore(referee, attackers);
}

/** §21 The last thing before tactics: all of the defenders surrender, or none. */
export const surrender: FrameRules<'surrender'> = {
  toAct: (lookups) =>
    isInForce(lookups, solitaireCombat) ? [] : [opponentOf(lookups.state.toMove)],
  actions: {
    surrender: {
      preview: (lookups) => ({
        ...previewBattle(lookups, battleIn(lookups)),
        prisoners: battleIn(lookups).defenders,
      }),
      effect: (_game, _action, referee) => giveUp(referee),
    },
    pass,
  },
  resolve: (_game, referee) =>
    rollsIn(referee.before).surrender(referee.dice).passed ? giveUp(referee) : proceed(referee),
};
