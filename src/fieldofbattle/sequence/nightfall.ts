import type { Lookups, Referee } from '../model/game.js';
import { opponentOf, PLAYERS, type Player } from '../model/names.js';
import { quitField } from '../morale.js';
import { waitingIn } from '../setup/placement.js';

/** Whether an army has no unit on the table, and a group that needs only its orders to come on. */
function staysAway(lookups: Lookups, player: Player): boolean {
  if (lookups.unitsOf(player).length > 0) return false;
  return lookups.state.officers.some(
    ({ id, player: owner, arrival }) =>
      owner === player &&
      (arrival?.arrived === true || arrival?.by === 'segments') &&
      waitingIn(lookups, id).length > 0,
  );
}

/**
 * §8.0 The turn limit draws a battle. But troops off the table cannot be beaten, so an army that
 * keeps all that it has left there has given up the field.
 */
export function reachTurnLimit(referee: Referee): void {
  const lookups = referee.lookups();
  const absentee = PLAYERS.find(
    (player) => staysAway(lookups, player) && lookups.unitsOf(opponentOf(player)).length > 0,
  );
  if (absentee) quitField(referee, absentee, 'field-abandoned');
  else referee.finish([], 'turn-limit');
}
