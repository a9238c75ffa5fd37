import { PLAYERS, type Player } from '../../model/names.js';
import type { Procedure, Survey, Umpire } from '../model/game.js';
import { rolling } from '../orders.js';
import { benefit, engagementIn } from './set-up.js';

/** §11.64 An army's strength in tenths of a unit. */
function tenthsOf(survey: Survey, player: Player): number {
  const { attacker, difference } = survey.engagement;
  const bonus = player === attacker ? benefit(survey, 'strengthPercent', difference) : 0;
  const percent = survey.state.nations[player].supply + bonus;
  return Math.max(10, Math.floor((survey.present(player).length * (100 + percent) + 5) / 10));
}

const unreckoned = (survey: Survey): Player | undefined =>
  PLAYERS.find((player) => survey.engagement.sides[player].strength === null);

function setStrength({ game, emit }: Umpire, player: Player, units: number) {
  engagementIn(game).sides[player].strength = units;
  emit?.({ type: 'strength-set', player, strength: units });
}

/** §11.64 A D10 at or under the tenths rounds them up to a unit. */
export const strength: Procedure<'strength'> = {
  toAct(survey) {
    const player = unreckoned(survey);
    return player && tenthsOf(survey, player) % 10 > 0 ? [player] : [];
  },
  orders: {
    roll: rolling<'strength'>((umpire, player, survey) => {
      const tenths = tenthsOf(survey, player);
      const extra = umpire.dice.pool([{ sides: 10, player, purpose: 'strength' }], (face) =>
        Number(face <= tenths % 10),
      );
      setStrength(umpire, player, Math.floor(tenths / 10) + extra);
    }),
  },
  resolve(umpire) {
    const survey = umpire.survey();
    const player = unreckoned(survey);
    if (player) setStrength(umpire, player, tenthsOf(survey, player) / 10);
    else umpire.game.stack.pop();
  },
};
