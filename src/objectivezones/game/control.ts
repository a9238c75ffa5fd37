import { pieceById } from '../../core/pieces.js';
import { exitTurnOf } from '../arithmetic/zones.js';
import type { Referee } from '../model/game.js';
import { opponentOf, type Player } from '../model/names.js';
import { sendOutside, station } from './units.js';

/** Gives each sector in which only one side has troops to that side. */
function takeSectors(
  referee: Referee,
  id: string,
  present: Readonly<Record<Player, number[]>>,
): void {
  const { control } = pieceById(referee.game.zones, id);
  for (const [index, owner] of [...control].entries()) {
    const player = opponentOf(owner);
    if (!present[player].includes(index + 1) || present[owner].includes(index + 1)) continue;
    control[index] = player;
    referee.emit?.({ type: 'sector-taken', zone: id, sector: index + 1, player });
  }
}

/** Assault A: a charge on a zone that its holder gives up during movement goes in unopposed. */
function admitChargers(referee: Referee, zone: string, readyOn: number): void {
  const { game, emit } = referee;
  for (const { id, player, charging } of referee.read().units) {
    if (charging !== zone) continue;
    const unit = pieceById(game.units, id);
    station(unit, 'in-transit', zone);
    unit.readyOn = readyOn;
    emit?.({ type: 'moved', player, unit: id, zone, place: 'in-transit', cause: 'charge' });
  }
}

/**
 * Brings a zone that is being fought over up to date. When one side is left alone in its sectors, it
 * has the zone and reorganizes, and whatever the other has in transit there is driven out.
 */
export function settleZone(referee: Referee, id: string): void {
  const { game } = referee;
  const lookups = referee.lookups();
  const { holder } = lookups.zone(id);
  const present: Record<Player, number[]> = { attacker: [], defender: [] };
  for (const { zone, sector, player } of lookups.state.units) {
    if (zone === id && sector !== null) present[player].push(sector);
  }
  if (present.attacker.length > 0 && present.defender.length > 0) {
    return takeSectors(referee, id, present);
  }

  const taken = present[opponentOf(holder)].length > 0;
  const winner = taken ? opponentOf(holder) : holder;
  const readyOn = exitTurnOf(lookups.site(id), game.turn);
  for (const unit of lookups.unitsIn(id, opponentOf(winner))) {
    sendOutside(referee, unit.id, 'flight');
  }
  for (const { id: stayer, sector } of lookups.unitsIn(id, winner)) {
    if (sector === null) continue;
    const unit = pieceById(game.units, stayer);
    unit.sector = null;
    unit.readyOn = Math.max(unit.readyOn, readyOn);
  }
  const zone = pieceById(game.zones, id);
  zone.holder = winner;
  zone.control = zone.control.map(() => winner);
  referee.emit?.({ type: 'zone-settled', zone: id, holder: winner, taken });
  if (taken) admitChargers(referee, id, readyOn);
}
