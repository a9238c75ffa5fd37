import { required } from '../../../core/errors.js';
import { tabulate } from '../../../core/json.js';
import { keysInOrder } from '../../../core/key-order.js';
import { moralePointsFor } from '../../arithmetic/ratings.js';
import { opponentOf, PLAYERS, type Player } from '../../model/names.js';
import { raisedStrength } from '../../setup/strength.js';
import { settleBattle } from '../aftermath/settlement.js';
import type { Lookups } from '../lookups.js';
import type { BattleReport } from '../model/actions.js';
import type { FrameRules, Refusal } from '../model/game.js';
import { refuse } from '../refusals.js';

const D12 = Array.from({ length: 12 }, (_, index) => index + 1);

/** §2.51 The Army Morale Points that an army's strength gives, for each face of the D12. */
function startingMorale(lookups: Lookups, player: Player): number[] {
  const { charts, periodData, sides, battleRules } = lookups.rules;
  const isImperial = periodData.armies[sides[player].list]?.imperial === true;
  const { strength } = lookups.engagement.sides[player];
  const units = raisedStrength(battleRules, required(strength), isImperial);
  return D12.map((face) => Math.max(1, moralePointsFor(charts, units, face)));
}

function checkNames(
  lookups: Lookups,
  { eliminated = [], routed = [], unarrived = [], officers = {} }: BattleReport,
): Refusal | null {
  const units = PLAYERS.flatMap((player) => lookups.present(player)).map(({ id }) => id);
  const leaders = PLAYERS.flatMap((player) => [
    lookups.commanderOf(player),
    ...lookups.leading(player),
  ]).map(({ id }) => id);
  const named = [...eliminated, ...routed, ...unarrived];
  const stranger =
    named.find((id) => !units.includes(id)) ??
    keysInOrder(officers).find((id) => !leaders.includes(id));
  if (stranger !== undefined) return refuse('not-in-battle', '§11.8', { id: stranger });
  const twin = named.find((id, index) => named.indexOf(id) < index);
  return twin === undefined ? null : refuse('named-twice', '§11.8', { id: twin });
}

function checkArmy(
  lookups: Lookups,
  player: Player,
  { winner, morale, eliminated = [], routed = [], unarrived = [] }: BattleReport,
): Refusal | null {
  const { start, left } = morale[player];
  const possible = [...new Set(startingMorale(lookups, player))];
  if (!possible.includes(start)) {
    return refuse('impossible-morale', '§11.64', { player, start, possible });
  }
  const units = lookups.present(player).map(({ id }) => id);
  const hasLost = winner === opponentOf(player);
  if (!hasLost && units.every((id) => eliminated.includes(id))) {
    return refuse('winner-destroyed', '§8.0', { player });
  }
  const gone = [...eliminated, ...routed, ...unarrived];
  const fightsOn = left > 0 && units.some((id) => !gone.includes(id));
  return hasLost && fightsOn ? refuse('loser-unbroken', '§11.71', { player }) : null;
}

/** A side's plain defeat with middling morale, which is listed as a pattern for the true report. */
function plainDefeat(lookups: Lookups, player: Player): BattleReport {
  const morale = tabulate(PLAYERS, (side) => {
    const start = required(startingMorale(lookups, side)[5]);
    return { start, left: side === player ? 0 : Math.floor(start / 2) };
  });
  return { winner: opponentOf(player), morale, eliminated: [], routed: [] };
}

/** Either side reports how the battle on the real table ended. */
export const report: FrameRules<'report'> = {
  toAct: () => PLAYERS,
  actions: {
    'report-battle': {
      candidates: (lookups, player) => [plainDefeat(lookups, player)],
      check: (lookups, action) =>
        checkNames(lookups, action) ??
        checkArmy(lookups, 'red', action) ??
        checkArmy(lookups, 'blue', action),
      effect: (_game, action, referee) => settleBattle(referee, action),
    },
  },
};
