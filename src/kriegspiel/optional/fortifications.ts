import * as c from '../../core/codec/index.js';
import type { Lookups, Referee } from '../model/game.js';
import { PLAYERS } from '../model/names.js';
import type { Unit } from '../model/pieces.js';
import { edit, garrisonOf, idsOf } from '../units.js';
import { optionalRule } from './hooks.js';

/** The enemy's empty positions that a unit is next to, or whose beach it is invading. */
function emptyFortsBy(lookups: Lookups, unit: Unit): Unit[] {
  const around = lookups.board.neighbours(lookups.cell(unit.at));
  return around
    .filter((cell) => !lookups.isAtSea(unit) || lookups.board.label(cell) === unit.beach)
    .filter(
      (cell) => lookups.holdsEnemyOf(unit.player, cell) && garrisonOf(lookups, cell).length === 0,
    )
    .flatMap((cell) => lookups.unitsAt(cell));
}

/** An attacker next to an empty position turns it back into a unit, and must stay to fight it. */
function flushOut(referee: Referee, ids: readonly string[]): void {
  const lookups = referee.lookups();
  const contacts = lookups
    .survivors(ids)
    .filter(({ fortified }) => !fortified)
    .map((unit) => ({ unit, forts: emptyFortsBy(lookups, unit) }));
  for (const { id, player } of new Set(contacts.flatMap(({ forts }) => forts))) {
    edit(referee, id).fortified = false;
    referee.emit?.({ type: 'unfortified', player, unit: id });
  }
  for (const { unit, forts } of contacts) {
    if (forts.length > 0 && unit.activity !== 'spent') edit(referee, unit.id).activity = 'moved';
  }
}

/** Does so for all of the attacker's units. */
export function flushOutAll(referee: Referee): void {
  const { units, toMove } = referee.read();
  flushOut(referee, idsOf(units.filter(({ player }) => player === toMove)));
}

/** A unit turns itself into a position, which doubles the defence of others that stand in it. */
export const fortifiedPosition = optionalRule({
  id: 'fortified-position',
  title: 'Fortified position',
  section: '§18.1',
  excludes: ['dug-in-infantry'],
  hooks: () => ({
    amend(rules) {
      rules.fortification = 'position';
    },
    atStartOfMovement: flushOutAll,
    afterEntering(referee, { unit, manner }) {
      if (manner !== 'retreat' && manner !== 'advance') flushOut(referee, [unit]);
    },
  }),
});

/** A few infantry units may dig in, which doubles their defence and keeps them from retreating. */
export const dugInInfantry = optionalRule({
  id: 'dug-in-infantry',
  title: 'Dug-in infantry',
  section: '§18.2',
  parameters: { codec: c.each(PLAYERS, c.integer()), defaults: { red: 4, blue: 2 } },
  hooks: () => ({
    amend(rules) {
      rules.fortification = 'dug-in';
    },
  }),
});
