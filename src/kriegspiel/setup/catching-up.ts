import { thrownDice } from '../../core/dice/thrown.js';
import { refuseOption } from '../../core/option-errors.js';
import { canRetreat } from '../combat/retreat.js';
import type { GameDraft, LookUp, Referee } from '../model/game.js';
import { opponentOf } from '../model/names.js';
import { blockedInvasion, failBlockedInvasions } from '../optional/blocked-invasion.js';
import { flushOutAll, fortifiedPosition } from '../optional/fortifications.js';
import { mayHoldGround } from '../optional/hold-ground.js';
import { isInForce } from '../optional/hooks.js';
import { reviewDepots } from '../optional/supply/depots.js';
import { logisticUnits, unsupplied } from '../optional/supply/logistic-units.js';
import { remove } from '../units.js';

/* What the referee would have done unasked on the way to a position. */

const unasked = (): never => {
  throw new Error('Setting up neither rolls nor ends a game.');
};

/** A referee for a game that is plain data. */
export function refereeOf(game: GameDraft, lookUp: LookUp): Referee {
  return {
    game,
    dice: thrownDice(unasked),
    emit: undefined,
    read: () => game,
    finish: unasked,
    lookups: () => lookUp(game),
    before: lookUp(game),
  };
}

/** §20.1 A capital that the enemy occupies stopped being a supply centre as the enemy's half ended. */
export function endEnemyHalf(game: GameDraft, lookUp: LookUp): void {
  reviewDepots(refereeOf({ ...game, toMove: opponentOf(game.toMove) }, lookUp));
}

/** §8, §21.1 Once units have moved, it is too late for what is offered as the phase begins. */
export function openMovement(game: GameDraft, lookUp: LookUp): void {
  const referee = refereeOf(game, lookUp);
  for (const hook of referee.lookups().hooks.atStartOfMovement) hook(referee);
  game.stack = [{ kind: 'movement' }];
}

/** §18.1 No empty position comes through the movement phase with an attacker next to it. */
export function endMovement(game: GameDraft, lookUp: LookUp): void {
  if (isInForce(game, fortifiedPosition)) flushOutAll(refereeOf(game, lookUp));
}

/** §17.1 The attacker has all of its air markers, unless it is said to have used some. */
export function dealAirMarkers(
  game: GameDraft,
  lookUp: LookUp,
  left: number | undefined,
  isUnderWay: boolean,
): void {
  const referee = refereeOf(game, lookUp);
  const { stocks } = game.factions[game.toMove];
  for (const hook of referee.lookups().hooks.atStartOfCombat) hook(referee);
  if (left === undefined || left === stocks.airMarkers) return;
  if (!isUnderWay) {
    refuseOption(
      `/position/stocks/${game.toMove}/airMarkers`,
      'it has no effect before the first battle, since the combat phase sets that stock afresh.',
    );
  }
  stocks.airMarkers = left;
}

/** §20.2, §25.1 What comes before the first battle of a phase, as long as nobody has a choice in it. */
export function openBattles(game: GameDraft, lookUp: LookUp): void {
  const referee = refereeOf(game, lookUp);
  const lookups = referee.lookups();
  const retreating = isInForce(game, logisticUnits) ? unsupplied(lookups) : [];
  const undecided = retreating.find(
    (unit) => canRetreat(lookups, unit, 1) || mayHoldGround(lookups, unit),
  );
  if (undecided) {
    refuseOption(
      '/position/battle',
      `"${undecided.id}" has no supply and must first retreat (§20.2), so declare it with "attack".`,
    );
  }
  for (const { id } of retreating) remove(referee, id, 'no-retreat');
  if (isInForce(game, blockedInvasion)) failBlockedInvasions(referee);
}
