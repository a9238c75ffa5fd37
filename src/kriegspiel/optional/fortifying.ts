import { menu } from '../../core/engine/procedures.js';
import type { Action, Order, Refusal, Survey } from '../model/game.js';
import type { Unit } from '../model/pieces.js';
import { fitsIn } from '../movement/entry.js';
import { refuse } from '../refusals.js';
import { edit } from '../units.js';
import { dugInInfantry, fortifiedPosition } from './fortifications.js';
import { termsOf } from './hooks.js';
import { checkLingering } from './peace/deals.js';

const needs = [fortifiedPosition, dugInInfantry];

const sectionOf = ({ rules }: Survey): string =>
  rules.fortification === 'position' ? '§18.1' : '§18.2';

function checkOwn(
  survey: Survey,
  { player, unit: id }: Action<'fortify' | 'unfortify'>,
  check: (unit: Unit) => Refusal | null,
) {
  const unit = survey.find(player, id);
  return unit ? check(unit) : refuse('unknown-unit', '§18', { unit: id });
}

/** §18 Either change takes the unit's whole turn, away from the enemy. */
function checkAtLeisure(survey: Survey, unit: Unit): Refusal | null {
  if (unit.activity !== 'ready') {
    return refuse('already-moved', sectionOf(survey), { unit: unit.id });
  }
  const isInZone = survey.zoneAgainst(unit.player)[survey.cell(unit.at)];
  return isInZone ? refuse('enemy-zoc', sectionOf(survey), { unit: unit.id, hex: unit.at }) : null;
}

function checkRoom(survey: Survey, unit: Unit, fortified: boolean): Refusal | null {
  const others = survey.unitsAt(survey.cell(unit.at)).filter((other) => other !== unit);
  const isSecond = fortified && others.some((other) => other.fortified);
  if (!isSecond && fitsIn(survey.rules, others, { ...unit, fortified })) return null;
  return refuse('stacking', sectionOf(survey), { unit: unit.id, hex: unit.at });
}

function checkWorks(survey: Survey, unit: Unit): Refusal | null {
  if (unit.fortified) return refuse('fortified', '§18', { unit: unit.id });
  if (survey.rules.fortification === 'dug-in') {
    const limit = termsOf(survey, dugInInfantry)[unit.player];
    if (unit.type !== 'infantry') {
      return refuse('wrong-type', '§18.2', { unit: unit.id, unitType: unit.type });
    }
    if (survey.unitsOf(unit.player).filter(({ fortified }) => fortified).length >= limit) {
      return refuse('too-many-dug-in', '§18.2', { limit });
    }
  }
  return checkRoom(survey, unit, true);
}

export const fortify: Order<'fortify'> = {
  needs,
  candidates: (survey, player) => [
    menu(survey.unitsOf(player), ({ id }) => ({ type: 'fortify', player, unit: id })),
  ],
  check: (survey, action) =>
    checkOwn(
      survey,
      action,
      (unit) =>
        checkWorks(survey, unit) ?? checkAtLeisure(survey, unit) ?? checkLingering(survey, unit),
    ),
  effect(umpire, { player, unit }) {
    Object.assign(edit(umpire, unit), { fortified: true, activity: 'moved' });
    umpire.emit?.({ type: 'fortified', player, unit });
  },
};

/** §18 A unit may start the game fortified. */
export const startFortified: Order<'fortify', 'deployment'> = {
  needs,
  candidates: (survey, player, frame) => fortify.candidates(survey, player, frame),
  check: (survey, action) => checkOwn(survey, action, (unit) => checkWorks(survey, unit)),
  effect(umpire, { player, unit }, _survey, { manner }) {
    edit(umpire, unit).fortified = true;
    umpire.emit?.({
      type: 'fortified',
      player,
      unit,
      ...(manner === 'secret' && { secret: true }),
    });
  },
};

export function checkUnfortify(survey: Survey, unit: Unit): Refusal | null {
  if (!unit.fortified) return refuse('not-fortified', '§18', { unit: unit.id });
  return checkAtLeisure(survey, unit) ?? checkRoom(survey, unit, false);
}

export const unfortify: Order<'unfortify'> = {
  needs,
  candidates: (survey, player) => [
    menu(survey.unitsOf(player), ({ id }) => ({ type: 'unfortify', player, unit: id })),
  ],
  check: (survey, action) => checkOwn(survey, action, (unit) => checkUnfortify(survey, unit)),
  effect(umpire, { player, unit }) {
    Object.assign(edit(umpire, unit), { fortified: false, activity: 'spent' });
    umpire.emit?.({ type: 'unfortified', player, unit });
  },
};
