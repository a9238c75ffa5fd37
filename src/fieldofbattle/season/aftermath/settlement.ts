import { required } from '../../../core/errors.js';
import { opponentOf, PLAYERS, type Player } from '../../model/names.js';
import { oneBids } from '../leadership.js';
import type { Lookups } from '../lookups.js';
import type { BattleReport } from '../model/actions.js';
import type { FrameOf, Referee, SeasonOfBattle } from '../model/game.js';
import type { CampaignMargin, UnitFate } from '../model/names.js';
import { changeMorale } from '../steps.js';

/** §11.73 The shift of a beaten commander's roll to keep his post. He is safe after a marginal defeat. */
const DISGRACE = { marginal: null, decisive: -1, crushing: -2 };

/** §11.72 */
function marginOf({ start, left }: { start: number; left: number }): CampaignMargin {
  if (left >= start) return 'crushing';
  return 2 * left > start ? 'decisive' : 'marginal';
}

/** §11.8 Of all who took part: the eliminated, the routed, those that remain, and the leaders who live. */
function checksOf(
  lookups: Lookups,
  { eliminated = [], routed = [], unarrived = [], officers = {} }: BattleReport,
): FrameOf<'checks'>['queue'][number][] {
  const fateOf = (id: string): UnitFate =>
    eliminated.includes(id) ? 'eliminated' : routed.includes(id) ? 'routed' : 'remaining';
  const fought = PLAYERS.flatMap((player) => lookups.present(player)).filter(
    ({ id }) => !unarrived.includes(id),
  );
  const units = fought.map(({ id }) => ({ id, fate: fateOf(id), points: 0 }));
  const leaders = PLAYERS.flatMap((player) => [
    lookups.commanderOf(player),
    ...lookups.officersOf(player).filter(({ id }) => fought.some(({ command }) => command === id)),
  ]);
  return [
    ...(['eliminated', 'routed', 'remaining'] as const).flatMap((fate) =>
      units.filter((unit) => unit.fate === fate),
    ),
    ...leaders
      .filter(({ id }) => officers[id] !== null)
      .map(({ id }) => ({ id, fate: null, points: 0 })),
  ];
}

/** Whether the loser still has morale, and a unit on the field. */
function isConceded(lookups: Lookups, report: BattleReport): boolean {
  const { winner, morale, eliminated = [], routed = [], unarrived = [] } = report;
  if (winner === null || morale[opponentOf(winner)].left === 0) return false;
  const gone = [...eliminated, ...routed, ...unarrived];
  return lookups.present(opponentOf(winner)).some(({ id }) => !gone.includes(id));
}

const isHomeOf = ({ area }: Lookups, player: Player): boolean =>
  area.home === true && area.owner === player;

/** §11.71 An army's net loss of Army Morale Points. The winner adds the area's worth, and a loser never gains. */
function moraleChange({ winner, morale }: BattleReport, player: Player, prize: number): number {
  const net = morale[player].left - morale[player].start;
  if (winner === null) return net;
  return player === winner ? net + prize : Math.min(net, 0);
}

/** §11.1, §11.42 The side that has won the campaign with this battle, and how. */
function victorOf(
  lookups: Lookups,
  winner: Player | null,
): [Player, SeasonOfBattle['ending']] | null {
  const { victory } = lookups.rules;
  if (victory !== 'national-morale' && winner && isHomeOf(lookups, opponentOf(winner))) {
    return [winner, 'home-area'];
  }
  const standing = PLAYERS.filter((player) => lookups.moraleOf(player) > 0);
  const [only] = standing;
  return victory !== 'home-area' && only && standing.length === 1
    ? [only, 'national-morale']
    : null;
}

/** §11.7 Takes in the result of a battle, however it was fought. */
export function settleBattle(referee: Referee, report: BattleReport): void {
  const { game, emit, before } = referee;
  const { winner, morale, officers = {} } = report;
  const queue = checksOf(before, report);
  const prize = required(before.state.areas[before.state.front]?.victoryPoints);
  const margin = winner && marginOf(morale[winner]);
  const reported = before.rules.battles === 'reported';
  const conceded = reported && isConceded(before, report);

  Object.assign(game, { phase: 'aftermath', battle: null, engagement: null });
  game.history.push({ turn: game.turn, area: game.front, winner, margin });
  game.stack.pop();
  emit?.({ type: 'battle-ended', winner, margin, reported, ...(conceded && { conceded }) });
  for (const unit of game.units) if (unit.absent) unit.absent = false;
  for (const leader of game.leaders) {
    if (Object.hasOwn(officers, leader.id)) leader.die = officers[leader.id] ?? null;
  }
  for (const player of PLAYERS) {
    changeMorale(referee, player, moraleChange(report, player, prize), 'battle');
  }

  const lookups = referee.lookups();
  const victor = victorOf(lookups, winner);
  if (victor) return referee.finish([victor[0]], victor[1]);
  game.stack.push({ kind: 'end-of-season' }, { kind: 'rosters' });
  if (!winner || !margin) return void game.stack.push({ kind: 'checks', queue });

  const loser = opponentOf(winner);
  const shift = DISGRACE[margin];
  if (lookups.moraleOf(loser) <= 0 && !isHomeOf(lookups, loser)) {
    game.stack.push({ kind: 'shift-front', player: winner });
  }
  game.stack.push(
    { kind: 'checks', queue },
    { kind: 'discretion', player: winner, points: morale[winner].left },
  );
  if (shift !== null && lookups.commanderOf(loser).die !== null) {
    game.stack.push({ kind: 'commander-fate', ...oneBids(loser), shift });
  }
}
