import { itsPlayer } from '../../core/engine/frames.js';
import { required } from '../../core/errors.js';
import { contest, contestOf, pass, raised, roll, type Advantages } from '../contests.js';
import { testSurvival } from '../leadership/survival.js';
import { officerIn } from '../losses.js';
import type { FrameRules, Referee } from '../model/game.js';
import type { Player } from '../model/names.js';
import { loseMorale, moraleLeft, quitField } from '../morale.js';

/** §6.2 The dice of an army without a commander, and of its enemy. */
export const leaderlessDice = (played: Advantages) => raised(['D6', 'D12'], played);

/** §6.2 An army without a commander bleeds morale, and quits without a test when it has none. */
export const leaderlessRoll = contest<'leaderless-roll'>((referee, { player }, played) => {
  const { margin } = roll(referee, 'leaderless', player, null, leaderlessDice(played));
  if (margin < 0) loseMorale(referee, player, 1 + Math.floor(-margin / 3));
  if (moraleLeft(referee.game.armies[player]) === 0) quitField(referee, player, 'leaderless');
});

/** §7.1 Officers who have been at risk test for survival, and then the army's turn comes. */
export function playArmyMorale(referee: Referee, player: Player): void {
  const { game } = referee;
  const atRisk = referee.read().officers.filter((one) => one.player === player && one.atRisk);
  game.stack.push({ kind: 'army-morale', player });
  for (const { id } of atRisk.reverse()) {
    officerIn(game, id).atRisk = false;
    testSurvival(referee, id, 1, 'survival-test');
  }
}

/** §7.1 An army with no morale left tests. It is the one roll that Tactical Advantage cannot raise. */
export const armyMorale: FrameRules<'army-morale'> = {
  resolve(game, referee, { player }) {
    game.stack.pop();
    const { id, lost, die } = referee.lookups().commanderOf(player);
    if (moraleLeft(game.armies[player]) > 0) {
      if (lost) game.stack.push({ kind: 'leaderless-roll', ...contestOf(player) });
    } else if (lost) {
      quitField(referee, player, 'leaderless');
    } else if (roll(referee, 'army-morale', player, id, [required(die), 'D12']).margin > 0) {
      game.stack.push({ kind: 'fight-on', player });
    } else {
      quitField(referee, player, 'army-morale');
    }
  },
};

/** §7.1 An army that has passed its test may leave the field all the same. */
export const fightOn: FrameRules<'fight-on'> = {
  toAct: itsPlayer,
  actions: {
    concede: { effect: (_game, { player }, referee) => quitField(referee, player, 'conceded') },
    pass,
  },
};
