import type { Frame } from '../model/frames.js';
import type { Action, ActionRules, Lookups } from '../model/game.js';
import type { Player } from '../model/names.js';
import type { Unit } from '../model/pieces.js';
import { fitsIn } from '../movement/entry.js';
import { refuse, type Refusal } from '../refusals.js';
import { secrecyOf } from '../setup/first-move.js';
import { edit } from '../units.js';
import { isInZone } from '../zones.js';
import { dugInInfantry, fortifiedPosition } from './fortifications.js';
import { termsOf } from './hooks.js';
import { checkLingering } from './peace/deals.js';

const needs = [fortifiedPosition, dugInInfantry];

const sectionOf = ({ rules }: Lookups): string =>
  rules.fortification === 'position' ? '§18.1' : '§18.2';

function checkOwn(
  lookups: Lookups,
  { player, unit: id }: Action<'fortify' | 'unfortify'>,
  check: (unit: Unit) => Refusal | null,
) {
  const unit = lookups.find(player, id);
  return unit ? check(unit) : refuse('unknown-unit', '§18', { unit: id });
}

/** §18 Either change takes the unit's whole turn, away from the enemy. */
function checkAtLeisure(lookups: Lookups, unit: Unit): Refusal | null {
  if (unit.activity !== 'ready') {
    return refuse('already-moved', sectionOf(lookups), { unit: unit.id });
  }
  const isPinned = isInZone(lookups, unit, lookups.cell(unit.at), 'fortify');
  return isPinned ? refuse('enemy-zoc', sectionOf(lookups), { unit: unit.id, hex: unit.at }) : null;
}

function checkRoom(lookups: Lookups, unit: Unit, fortified: boolean): Refusal | null {
  const others = lookups.unitsAt(lookups.cell(unit.at)).filter((other) => other !== unit);
  const isSecond = fortified && others.some((other) => other.fortified);
  if (!isSecond && fitsIn(lookups.rules, others, { ...unit, fortified })) return null;
  return refuse('stacking', sectionOf(lookups), { unit: unit.id, hex: unit.at });
}

function checkWorks(lookups: Lookups, unit: Unit): Refusal | null {
  if (unit.fortified) return refuse('fortified', '§18', { unit: unit.id });
  if (lookups.rules.fortification === 'dug-in') {
    const limit = termsOf(lookups, dugInInfantry)[unit.player];
    if (unit.type !== 'infantry') {
      return refuse('wrong-type', '§18.2', { unit: unit.id, unitType: unit.type });
    }
    if (lookups.unitsOf(unit.player).filter(({ fortified }) => fortified).length >= limit) {
      return refuse('too-many-dug-in', '§18.2', { limit });
    }
  }
  return checkRoom(lookups, unit, true);
}

const unitsWith =
  ({ fortified }: Pick<Unit, 'fortified'>) =>
  (lookups: Lookups, player: Player, _frame: Frame, only?: string) =>
    lookups
      .unitsOf(player, only)
      .filter((unit) => unit.fortified === fortified)
      .map(({ id }) => ({ unit: id }));

export const fortify: ActionRules<'fortify'> = {
  needs,
  candidates: unitsWith({ fortified: false }),
  check: (lookups, action) =>
    checkOwn(
      lookups,
      action,
      (unit) =>
        checkWorks(lookups, unit) ?? checkAtLeisure(lookups, unit) ?? checkLingering(lookups, unit),
    ),
  effect(_game, { player, unit }, referee) {
    Object.assign(edit(referee, unit), { fortified: true, activity: 'moved' });
    referee.emit?.({ type: 'fortified', player, unit });
  },
};

/** §18 A unit may start the game fortified. */
export const startFortified: ActionRules<'fortify', 'deployment'> = {
  needs,
  candidates: unitsWith({ fortified: false }),
  check: (lookups, action) => checkOwn(lookups, action, (unit) => checkWorks(lookups, unit)),
  effect(_game, { player, unit }, referee, frame) {
    edit(referee, unit).fortified = true;
    referee.emit?.({ type: 'fortified', player, unit, ...secrecyOf(frame) });
  },
};

export function checkUnfortify(lookups: Lookups, unit: Unit): Refusal | null {
  if (!unit.fortified) return refuse('not-fortified', '§18', { unit: unit.id });
  return checkAtLeisure(lookups, unit) ?? checkRoom(lookups, unit, false);
}

export const unfortify: ActionRules<'unfortify'> = {
  needs,
  candidates: unitsWith({ fortified: true }),
  check: (lookups, action) => checkOwn(lookups, action, (unit) => checkUnfortify(lookups, unit)),
  effect(_game, { player, unit }, referee) {
    Object.assign(edit(referee, unit), { fortified: false, activity: 'spent' });
    referee.emit?.({ type: 'unfortified', player, unit });
  },
};
