import { itsPlayer, only } from '../../core/engine/procedures.js';
import { required } from '../../core/errors.js';
import { contest, contestOf, pass, raised, roll } from '../contests.js';
import { testSurvival } from '../leadership/survival.js';
import { officerIn } from '../losses.js';
import type { Procedure, Umpire } from '../model/game.js';
import type { Player } from '../model/names.js';
import { loseMorale, moraleLeft, quitField } from '../morale.js';

/** §6.2 An army without a commander bleeds morale, and quits without a test when it has none. */
export const leaderlessRoll = contest<'leaderless-roll'>((umpire, { player }, played) => {
  const { margin } = roll(umpire, 'leaderless', player, null, raised(['D6', 'D12'], played));
  if (margin < 0) loseMorale(umpire, player, 1 + Math.floor(-margin / 3));
  if (moraleLeft(umpire.game.armies[player]) === 0) quitField(umpire, player, 'leaderless');
});

/** §7.1 Officers who have been at risk test for survival, and then the army's turn comes. */
export function playArmyMorale(umpire: Umpire, player: Player): void {
  const { game } = umpire;
  const atRisk = umpire
    .survey()
    .state.officers.filter((one) => one.player === player && one.atRisk);
  game.stack.push({ kind: 'army-morale', player });
  for (const { id } of atRisk.reverse()) {
    officerIn(game, id).atRisk = false;
    testSurvival(umpire, id, 1, 'survival-test');
  }
}

/** §7.1 An army with no morale left tests. It is the one roll that Tactical Advantage cannot raise. */
export const armyMorale: Procedure<'army-morale'> = {
  resolve(umpire, { player }) {
    const { game } = umpire;
    game.stack.pop();
    const { id, lost, die } = umpire.survey().commanderOf(player);
    if (moraleLeft(game.armies[player]) > 0) {
      if (lost) game.stack.push({ kind: 'leaderless-roll', ...contestOf(player) });
    } else if (lost) {
      quitField(umpire, player, 'leaderless');
    } else if (roll(umpire, 'army-morale', player, id, [required(die), 'D12']).margin > 0) {
      game.stack.push({ kind: 'fight-on', player });
    } else {
      quitField(umpire, player, 'army-morale');
    }
  },
};

/** §7.1 An army that has passed its test may leave the field all the same. */
export const fightOn: Procedure<'fight-on'> = {
  toAct: itsPlayer,
  orders: {
    concede: {
      candidates: (_survey, player) => only({ type: 'concede', player }),
      effect: (umpire, { player }) => quitField(umpire, player, 'conceded'),
    },
    pass,
  },
};
