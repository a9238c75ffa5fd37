import type { Survey, Umpire } from '../model/game.js';
import { opponentOf, PLAYERS, type Player } from '../model/names.js';
import { quitField } from '../morale.js';
import { waitingIn } from '../setup/placement.js';

/** Whether an army has no unit on the table, and a group that needs only its orders to come on. */
function staysAway(survey: Survey, player: Player): boolean {
  if (survey.unitsOf(player).length > 0) return false;
  return survey.state.officers.some(
    ({ id, player: owner, arrival }) =>
      owner === player &&
      (arrival?.arrived === true || arrival?.by === 'segments') &&
      waitingIn(survey, id).length > 0,
  );
}

/**
 * §8.0 The turn limit draws a battle. But troops off the table cannot be beaten, so an army that
 * keeps all that it has left there has given up the field.
 */
export function reachTurnLimit(umpire: Umpire): void {
  const survey = umpire.survey();
  const absentee = PLAYERS.find(
    (player) => staysAway(survey, player) && survey.unitsOf(opponentOf(player)).length > 0,
  );
  if (absentee) quitField(umpire, absentee, 'field-abandoned');
  else umpire.finish([], 'turn-limit');
}
