import { capitalised, listed } from '../core/english.js';
import { entriesInOrder } from '../core/key-order.js';
import { opponentOf, PLAYERS } from './model/names.js';
import type { KriegspielView } from './model/state.js';
import { isInForce, termsOf } from './optional/hooks.js';
import { nuclearWeapons } from './optional/nuclear/nuclear-weapons.js';
import { prisonersOfWar } from './optional/prisoners/prisoners-of-war.js';
import { specificObjectives, specificTerritory, turnLimit } from './optional/victory-conditions.js';

/** §3 */
function byConquest({ rules }: KriegspielView): string[] {
  const [one, other] = PLAYERS.filter((player) => !rules.figures.noConquest?.includes(player));
  if (!one) return [];
  const [who, whose] = other ? ['A faction', 'enemy'] : [capitalised(one), opponentOf(one)];
  return [
    `${who} wins if, at the end of a turn, it has captured every ${whose} city and has a unit in each.`,
  ];
}

/** §3 */
function byAttrition({ rules }: KriegspielView): string[] {
  const { defeatBelow } = rules.figures;
  const atRisk = PLAYERS.filter((player) => defeatBelow[player] > 0);
  const [one, other] = atRisk;
  if (!one) return [];
  const limit =
    other && defeatBelow.red !== defeatBelow.blue
      ? `${defeatBelow.red} (red) or ${defeatBelow.blue} (blue)`
      : defeatBelow[one];
  return [
    `${other ? 'A faction' : capitalised(one)} loses if it ends a turn with fewer than ${limit} combat factors on the map, and fewer than its enemy.`,
  ];
}

/** §12 What earns victory points, of all that this game has. */
function pointsOnOffer(view: KriegspielView): string {
  const { cityHex, launchSite, prisoner, eliminated, hexes } = termsOf(view, specificObjectives);
  const worths: (readonly [string, number])[] = [
    ['each city hex controlled', cityHex],
    ['each launch site captured', isInForce(view, nuclearWeapons) ? launchSite : 0],
    ['each prisoner held', isInForce(view, prisonersOfWar) ? prisoner : 0],
    ['each enemy unit eliminated', eliminated],
    ...entriesInOrder(hexes).map(([hex, worth]) => [`controlling ${hex}`, worth] as const),
  ];
  const earned = worths.filter(([, worth]) => worth > 0);
  return listed(earned.map(([deed, worth]) => `${worth} for ${deed}`)) || 'none are on offer';
}

/** §12 */
function atTheEnd(view: KriegspielView): string {
  const after = (turns = Infinity) => `After turn ${Math.min(turns, view.rules.turnLimit)},`;
  if (isInForce(view, specificObjectives)) {
    const { turns } = termsOf(view, specificObjectives);
    return `${after(turns)} the faction with more victory points wins (${pointsOnOffer(view)}), and equal scores are a draw.`;
  }
  if (isInForce(view, specificTerritory)) {
    const { turns, line } = termsOf(view, specificTerritory);
    const across = line.length > 0 ? `the line through ${listed(line)}` : 'the border';
    return `${after(turns)} the faction with more units in supply across ${across} wins, and equal numbers are a draw.`;
  }
  const limit = isInForce(view, turnLimit) ? termsOf(view, turnLimit) : undefined;
  const outcome = limit?.winner ? `won by ${limit.winner}` : 'drawn';
  return `${after(limit?.turns)} a game that is undecided is ${outcome}.`;
}

/** §3, §12 How the game is won, under the rules in force. */
export function goal(view: KriegspielView): string {
  return [...byConquest(view), ...byAttrition(view), atTheEnd(view)].join(' ');
}
