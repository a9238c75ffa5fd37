import { cachedByIdentity } from '../../core/cache.js';
import { entriesOf } from '../../core/json.js';
import type { Lookups } from '../lookups.js';
import { TERRAINS, type Player, type Terrain, type TroopType } from '../model/names.js';
import type { PeriodCard } from '../model/tables.js';
import { awaitsTerrain } from './stages.js';

/** How many empty hexes of each terrain lie behind a set-up line. */
export type Room = Record<Terrain, number>;

/** The empty cells behind a faction's set-up line. */
export function emptyCells({ board, occupants }: Lookups, player: Player): number[] {
  return board.zones[player].filter((cell) => !occupants[cell]);
}

/** The room that a faction is sure to have, wherever any tiles that it still holds will lie. */
export function roomFor(lookups: Lookups, player: Player): Room {
  const { state, board } = lookups;
  const room = { clear: 0, hills: 0, woods: 0, town: 0 };
  if (awaitsTerrain(state)) {
    const covered = entriesOf(state.rules.tiles).flatMap(([, { shape }]) => shape).length;
    return { ...room, clear: Math.max(0, board.zones[player].length - covered - 1) };
  }
  for (const cell of emptyCells(lookups, player)) room[board.terrainAt(cell)]++;
  return room;
}

/** Each choice among the terrains, with the types of unit that can enter no others. */
const confinements = cachedByIdentity((card: PeriodCard) =>
  TERRAINS.reduce<Terrain[][]>((sets, next) => sets.flatMap((set) => [set, [...set, next]]), [[]])
    .map((terrains) => ({
      terrains,
      types: entriesOf(card.units)
        .filter(([, { strength }]) =>
          entriesOf(strength).every(([kind]) => terrains.includes(kind)),
        )
        .map(([type]) => type),
    }))
    .filter(({ types }) => types.length > 0),
);

/**
 * §4.4 Whether every unit can have a hex that it may enter. By Hall's marriage theorem it can,
 * unless more units are confined to some terrains than there are hexes of them.
 */
export function fits(card: PeriodCard, troops: readonly TroopType[], room: Room): boolean {
  return confinements(card).every(({ terrains, types }) => {
    const hexes = terrains.reduce((total, terrain) => total + room[terrain], 0);
    return troops.length <= hexes || troops.filter((type) => types.includes(type)).length <= hexes;
  });
}
