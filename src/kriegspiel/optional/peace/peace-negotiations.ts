import * as c from '../../../core/codec/index.js';
import type { Referee } from '../../model/game.js';
import { opponentOf, PLAYERS, WEAPONS, type Player } from '../../model/names.js';
import { changeStock, stockOf } from '../../stocks.js';
import { isInForce, optionalRule } from '../hooks.js';
import { SUPPLY_RULES } from '../supply/lines.js';
import { activeDepots, logisticUnits } from '../supply/logistic-units.js';
import { checkDuty, isBound, reviewDeals } from './deals.js';
import { beginStandingDown } from './standing-down.js';
import { peaceTableCodec, TABLE_10 } from './table.js';
import { checkWithdrawal, checkWithdrawn, homeward } from './withdrawal.js';

const amount = c.integer(0, 1000);

const codec = c.object({
  tokens: amount,
  /** For how many turns after the one in which it is made a deal cannot be broken. */
  bindingTurns: amount,
  /** The factors that defect from a faction which breaks a deal. */
  penalty: amount,
  table: peaceTableCodec,
});

const defaults: c.TypeOf<typeof codec> = {
  tokens: 4,
  bindingTurns: 2,
  penalty: 8,
  table: TABLE_10,
};

/** A deal's logistic units mean nothing where cities are the supply points. */
export function grantLogistics(referee: Referee, player: Player, count: number): void {
  if (isInForce(referee.read(), logisticUnits)) {
    changeStock(referee, player, 'grantedLogistics', count);
  }
}

function keepTerms(referee: Referee, bindingTurns: number): void {
  const lookups = referee.lookups();
  const { toMove } = lookups.state;
  const isOwedLogistics =
    isBound(lookups, toMove, 'one-logistic-unit') && activeDepots(lookups).length === 0;
  beginStandingDown(referee, bindingTurns);
  if (isOwedLogistics) grantLogistics(referee, toMove, 1);
}

/** The attacker may call for talks, in which a secret offer and counter offer make a deal. */
export const peaceNegotiations = optionalRule({
  id: 'peace-negotiations',
  title: 'Peace negotiations',
  section: '§22',
  // §22 also names prisoners of war, but scenario §31 plays it without them.
  requires: ['replacement-factors', 'ground-support-and-cap', 'nuclear-weapons'],
  requiresOneOf: [SUPPLY_RULES],
  parameters: { codec, defaults },
  hooks: ({ tokens, bindingTurns }) => ({
    muster({ factions }) {
      for (const player of PLAYERS) factions[player].stocks.peaceTokens = tokens;
    },
    atStartOfTurn: reviewDeals,
    prepare: (referee) => keepTerms(referee, bindingTurns),
    withholds: (lookups, player, stock) =>
      (stock === 'replacementFactors' && isBound(lookups, player, 'no-replacement-factors')) ||
      (stock === 'airFactors' && isBound(lookups, player, 'no-air-factors')),
    checkBuilding: (lookups, player) => checkDuty(lookups, player, 'no-nuclear-production'),

    checkManoeuvre: (lookups, unit, to, manner) =>
      (manner === 'arrival' ? null : checkDuty(lookups, unit.player, 'no-manoeuvres')) ??
      (manner === 'drop' || manner === 'invasion'
        ? checkDuty(lookups, unit.player, 'no-landings')
        : null) ??
      checkWithdrawal(lookups, unit, to, manner),
    stepLimit: homeward,
    // A withdrawal that is complete must not come back to life if a unit is driven abroad again.
    afterEntering: reviewDeals,
    checkEndOfMovement: checkWithdrawn,
    checkHostilities: (lookups, player) =>
      checkDuty(lookups, player, 'no-attacks') ??
      checkDuty(lookups, player, 'withdraw') ??
      checkDuty(lookups, opponentOf(player), 'withdraw'),
    atEndOfHalfTurn: reviewDeals,
  }),
});

/** Nuclear weapons count toward which faction is the stronger in peace talks. */
export const countNuclearArms = optionalRule({
  id: 'count-nuclear-arms',
  title: 'Count nuclear arms',
  section: '§22.2',
  requires: ['peace-negotiations'],
  parameters: { codec: c.each(WEAPONS, amount), defaults: { rocket: 1, icbm: 3 } },
  hooks: (worth) => ({
    bargainingPower: (lookups, player) =>
      WEAPONS.reduce(
        (total, weapon) => total + worth[weapon] * stockOf(lookups, player, weapon),
        0,
      ),
  }),
});

/** A die picks the counter offer. On a 5 the defender picks it knowing the offer, and on a 6 the attacker. */
export const solitairePeace = optionalRule({
  id: 'solitaire-peace',
  title: 'Solitaire peace negotiations',
  section: '§30',
  requires: ['peace-negotiations'],
  hooks: () => ({}),
});
