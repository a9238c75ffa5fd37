import { oddsOf } from '../../../core/combat/odds.js';
import { rankOf, type DieSize } from '../../../core/dice/ladder.js';
import { required } from '../../../core/errors.js';
import { tabulate } from '../../../core/json.js';
import { entriesInOrder, keysInOrder } from '../../../core/key-order.js';
import { pieceById } from '../../../core/pieces.js';
import { moralePointsFor, rateOfficer } from '../../arithmetic/ratings.js';
import { opponentOf, PLAYERS, type Player } from '../../model/names.js';
import { raisedStrength } from '../../setup/strength.js';
import { settleBattle } from '../aftermath/settlement.js';
import type { Lookups } from '../lookups.js';
import type { BattleReport } from '../model/actions.js';
import type { FrameRules, Refusal } from '../model/game.js';
import type { Leader, Regiment } from '../model/pieces.js';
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
  { winner, morale, eliminated = [] }: BattleReport,
): Refusal | null {
  const { start } = morale[player];
  const possible = [...new Set(startingMorale(lookups, player))];
  if (!possible.includes(start)) {
    return refuse('impossible-morale', '§11.64', { player, start, possible });
  }
  const units = lookups.present(player).map(({ id }) => id);
  const hasLost = winner === opponentOf(player);
  const isWipedOut = units.every((id) => eliminated.includes(id));
  return isWipedOut && !hasLost ? refuse('winner-destroyed', '§8.0', { player }) : null;
}

/** §2.5 What a unit costs if it is destroyed. A refusal must not betray a size that is secret. */
function costOf(lookups: Lookups, unit: Regiment): number {
  const { rosters, periodData } = lookups.rules;
  const isPrized = unit.weapon !== null && periodData.weapons[unit.weapon]?.prized === true;
  const integrity = rosters === 'open' ? unit.fullIntegrity : lookups.profile(unit).integrity;
  return integrity + Number(isPrized);
}

/**
 * §2.5 An army gains only the losses that its enemy cannot pay for. If both have points left, then
 * neither ever ran out, since only the other's running out could have lifted it off zero.
 */
function checkGain(
  lookups: Lookups,
  player: Player,
  { morale, unarrived = [] }: BattleReport,
): Refusal | null {
  const { start, left } = morale[player];
  const enemy = opponentOf(player);
  const losses = lookups
    .present(enemy)
    .filter(({ id }) => !unarrived.includes(id))
    .reduce((sum, unit) => sum + costOf(lookups, unit), 0);
  const unpaid = morale[enemy].left > 0 ? 0 : Math.max(0, losses - morale[enemy].start);
  const most = start + unpaid;
  return left > most ? refuse('too-much-morale', '§2.5', { player, start, left, most }) : null;
}

/** §7.1 A new officer's die is rolled on his army's chart, and a new commander was an officer. */
function successorsOf(lookups: Lookups, { player, isCommander, die }: Leader): DieSize[] {
  const { charts, sides } = lookups.rules;
  const rolled = oddsOf((dice) => rateOfficer(dice, charts, player, sides[player].officers));
  const promoted = isCommander ? lookups.leading(player).map((officer) => officer.die) : [];
  return [...new Set([die, ...promoted, ...rolled.map(({ result }) => result)])]
    .filter((one) => one !== null)
    .sort((a, b) => rankOf(a) - rankOf(b));
}

function checkSuccessors(lookups: Lookups, { officers = {} }: BattleReport): Refusal | null {
  for (const [officer, die] of entriesInOrder(officers)) {
    const possible = successorsOf(lookups, pieceById(lookups.state.leaders, officer));
    if (die && !possible.includes(die)) {
      return refuse('impossible-successor', '§7.1', { officer, die, possible });
    }
  }
  return null;
}

/** A side's plain defeat with middling morale, which is listed as a pattern for the true report. */
function plainDefeat(lookups: Lookups, player: Player): BattleReport {
  const morale = tabulate(PLAYERS, (side) => {
    const start = required(startingMorale(lookups, side)[5]);
    return { start, left: side === player ? 0 : Math.floor(start / 2) };
  });
  return { winner: opponentOf(player), morale, eliminated: [], routed: [] };
}

/** Either side reports how the battle on the real table ended. A loser with morale left has conceded. */
export const report: FrameRules<'report'> = {
  toAct: () => PLAYERS,
  actions: {
    'report-battle': {
      candidates: (lookups, player) => [plainDefeat(lookups, player)],
      check: (lookups, action) =>
        checkNames(lookups, action) ??
        checkArmy(lookups, 'red', action) ??
        checkArmy(lookups, 'blue', action) ??
        checkGain(lookups, 'red', action) ??
        checkGain(lookups, 'blue', action) ??
        checkSuccessors(lookups, action),
      effect: (_game, action, referee) => settleBattle(referee, action),
    },
  },
};
