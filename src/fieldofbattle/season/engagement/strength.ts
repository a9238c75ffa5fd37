import { PLAYERS, type Player } from '../../model/names.js';
import type { Lookups } from '../lookups.js';
import type { FrameRules, Referee } from '../model/game.js';
import { rolling } from '../steps.js';
import { benefit, engagementIn } from './set-up.js';

/** §11.64 An army's strength in tenths of a unit. */
export function tenthsOf(lookups: Lookups, player: Player): number {
  const { attacker, difference } = lookups.engagement;
  const bonus = player === attacker ? benefit(lookups, 'strengthPercent', difference) : 0;
  const percent = lookups.state.nations[player].supply + bonus;
  return Math.max(10, Math.floor((lookups.present(player).length * (100 + percent) + 5) / 10));
}

const unreckoned = (lookups: Lookups): Player | undefined =>
  PLAYERS.find((player) => lookups.engagement.sides[player].strength === null);

function setStrength({ game, emit }: Referee, player: Player, units: number) {
  engagementIn(game).sides[player].strength = units;
  emit?.({ type: 'strength-set', player, strength: units });
}

/** §11.64 A D10 at or under the tenths rounds them up to a unit. */
export const strength: FrameRules<'strength'> = {
  toAct(lookups) {
    const player = unreckoned(lookups);
    return player && tenthsOf(lookups, player) % 10 > 0 ? [player] : [];
  },
  actions: {
    roll: rolling<'strength'>((referee, player, lookups) => {
      const tenths = tenthsOf(lookups, player);
      const extra = referee.dice.pool([{ sides: 10, player, purpose: 'strength' }], (face) =>
        Number(face <= tenths % 10),
      );
      setStrength(referee, player, Math.floor(tenths / 10) + extra);
    }),
  },
  resolve(game, referee) {
    const lookups = referee.before;
    const player = unreckoned(lookups);
    if (player) setStrength(referee, player, tenthsOf(lookups, player) / 10);
    else game.stack.pop();
  },
};
