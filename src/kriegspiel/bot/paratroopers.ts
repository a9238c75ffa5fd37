import { isFriendlyCity } from '../cities.js';
import type { Lookups } from '../model/game.js';
import { opponentOf } from '../model/names.js';
import type { Unit } from '../model/pieces.js';
import { isInForce } from '../optional/hooks.js';
import { limitedParatroopers } from '../optional/paratroopers.js';

export const isParatrooper = ({ rules }: Lookups, { type }: Pick<Unit, 'type'>): boolean =>
  rules.figures.paratroopers.includes(type);

/** §8.1.6 Whether a unit could be dropped from a cell, which by default is the one that it is in. */
export function isReadyToDrop(lookups: Lookups, unit: Unit, cell = lookups.cell(unit.at)): boolean {
  return isParatrooper(lookups, unit) && isFriendlyCity(lookups, unit.player, cell);
}

/** §8.1.6, §24.2 The cells beside the enemy that a paratrooper could get to, by a drop and at most one step. */
export function dropZonesFor(lookups: Lookups, { player, type }: Unit): number[] {
  return lookups.once(`drop zones ${player} ${type}`, () => {
    const { board } = lookups;
    const zone = lookups.zoneAgainst(player);
    const isFree = (cell: number) => board.admits[type][cell] === true && !lookups.stacks[cell];
    const isLanding = (cell: number) => !zone[cell] && isFree(cell);
    const isDirect = isInForce(lookups, limitedParatroopers);
    const around = lookups
      .unitsOf(opponentOf(player))
      .flatMap(({ at }) => board.neighbours(lookups.cell(at)));
    return [...new Set(around)].filter(
      (cell) => isFree(cell) && (isDirect || board.neighbours(cell).some(isLanding)),
    );
  });
}
