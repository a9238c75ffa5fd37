import type { Zone } from '../hex/zoc.js';
import { houseZoneHolds } from './house.js';
import type { Lookups } from './model/game.js';
import type { ZoneOfControlFacts, ZonePurpose } from './model/house-hooks.js';
import type { Unit } from './model/pieces.js';

/* §6 The enemy's zone of control as one unit meets it, which a house rule may change. */

type Hindered = ZoneOfControlFacts['unit'];

const everyEnemy = (): boolean => true;

/** No zone enters or leaves the sea, and each covers the hex of its own unit. */
function holdsIn(
  lookups: Lookups,
  cell: number,
  facts: Pick<ZoneOfControlFacts, 'unit' | 'enemy' | 'purpose'>,
  isPrinted: boolean,
): boolean {
  const { enemy, unit } = facts;
  if (enemy.player === unit.player || lookups.isAtSea(enemy)) return false;
  if (lookups.cell(enemy.at) === cell) return isPrinted;
  return lookups.board.surface[cell] !== 'sea' && houseZoneHolds(lookups, isPrinted, cell, facts);
}

function houseZone(
  lookups: Lookups,
  unit: Hindered,
  purpose: ZonePurpose,
  hinders: (enemy: Unit) => boolean,
): Zone {
  const { board, state } = lookups;
  const zone = board.cells.map(() => false);
  for (const enemy of state.units.filter(({ player }) => player !== unit.player)) {
    const source = lookups.cell(enemy.at);
    const isPrinted = hinders(enemy);
    for (const cell of [source, ...board.neighbours(source)]) {
      zone[cell] ||= holdsIn(lookups, cell, { unit, enemy, purpose }, isPrinted);
    }
  }
  return zone;
}

/** The zone that a unit has to respect for some purpose. */
export function zoneFor(lookups: Lookups, unit: Hindered, purpose: ZonePurpose): Zone {
  return lookups.house.zoneOfControl.length === 0
    ? lookups.zoneAgainst(unit.player)
    : houseZone(lookups, unit, purpose, everyEnemy);
}

/** §13.3, §18 The same, where the book lets only some enemies hinder it: the same ones for each purpose. */
export function partialZoneFor(
  lookups: Lookups,
  unit: Unit,
  purpose: ZonePurpose,
  hinders: (enemy: Unit) => boolean,
): Zone {
  if (lookups.house.zoneOfControl.length > 0) return houseZone(lookups, unit, purpose, hinders);
  return lookups.once(`zone ${purpose} ${unit.player}`, () =>
    lookups.zoneOf(
      lookups.state.units.filter((other) => other.player !== unit.player && hinders(other)),
    ),
  );
}

/** Whether one cell lies in the zone that a unit has to respect for some purpose. */
export function isInZone(
  lookups: Lookups,
  unit: Hindered,
  cell: number,
  purpose: ZonePurpose,
): boolean {
  if (!lookups.zoneAgainst(unit.player)[cell]) return false;
  if (lookups.house.zoneOfControl.length === 0) return true;
  return [cell, ...lookups.board.neighbours(cell)]
    .flatMap((source) => lookups.unitsAt(source))
    .some((enemy) => holdsIn(lookups, cell, { unit, enemy, purpose }, true));
}
