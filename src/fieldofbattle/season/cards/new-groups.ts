import { menu } from '../../../core/engine/procedures.js';
import { required } from '../../../core/errors.js';
import { LIMITS } from '../../../core/limits.js';
import type { Player } from '../../model/names.js';
import type { Action, Order, Pending, Refusal, Survey, Umpire } from '../model/game.js';
import type { Regiment } from '../model/pieces.js';
import { checkChoice, refuse } from '../refusals.js';

/*
 * §2.6, §11.5 A new command group brings a new officer. Replacing an officer is another choice of
 * the same card, so a card that forms a group may leave no officer without units.
 */

/** Each unit and each officer is reassigned once at most. */
export const unmoved = (pieces: readonly { id: string }[], { moved }: Pending<'plan'>): string[] =>
  pieces.map(({ id }) => id).filter((id) => !moved.includes(id));

export function assign({ game, emit }: Umpire, unit: string, command: string): void {
  required(game.units.find(({ id }) => id === unit)).command = command;
  emit?.({ type: 'reassigned', unit, command });
}

/** A new officer is rated once the groups are settled. */
export const hasFormedGroup = ({ state }: Survey): boolean =>
  state.leaders.some(({ die }) => die === null);

export const unitNamed = ({ state }: Survey, id: string): Regiment =>
  required(state.units.find((unit) => unit.id === id));

/** Refuses to take away the last unit of a group. */
export function checkNotLast({ state }: Survey, { id, command }: Regiment): Refusal | null {
  const hasFellow = state.units.some((unit) => unit.command === command && unit.id !== id);
  return hasFellow ? null : refuse('officer-without-units', '§2.6', { officer: command });
}

function checkVacancy(survey: Survey, player: Player): Refusal | null {
  const { units, leaders } = survey.state;
  const idle = survey
    .officersOf(player)
    .find(({ id }) => !units.some(({ command }) => command === id));
  if (idle) return refuse('officer-without-units', '§2.6', { officer: idle.id });
  return units.length + leaders.length < LIMITS.units ? null : refuse('roster-full', '§2.6');
}

/** §5.14 */
function mayBeMassed(survey: Survey, unit: Regiment): boolean {
  const { periodData, sides } = survey.rules;
  const list = periodData.armies[sides[unit.player].list];
  return list?.grandBattery === true && survey.profile(unit).arm === 'artillery';
}

function freeId({ state }: Survey, player: Player): string {
  const taken = new Set([...state.units, ...state.leaders].map(({ id }) => id));
  let number = 1;
  while (taken.has(`${player}-group-${number}`)) number++;
  return `${player}-group-${number}`;
}

/** A unit leaves its group to begin another, which further units may then join. */
export const formGroup: Order<'form-group', 'plan'> = {
  candidates(survey, player, frame) {
    const free = unmoved(survey.rosterOf(player), frame);
    const guns = free.filter((id) => mayBeMassed(survey, unitNamed(survey, id)));
    const plain = (unit: string): Action<'form-group'> => ({ type: 'form-group', player, unit });
    return [menu(free, plain), menu(guns, (unit) => ({ ...plain(unit), grandBattery: true }))];
  },
  check(survey, { player, unit: id, grandBattery }, frame) {
    const error = checkChoice('§11.5', id, unmoved(survey.rosterOf(player), frame));
    if (error) return error;
    const unit = unitNamed(survey, id);
    if (grandBattery && !mayBeMassed(survey, unit)) {
      return refuse('no-grand-battery', '§5.14', { unit: id });
    }
    return checkVacancy(survey, player) ?? checkNotLast(survey, unit);
  },
  effect(umpire, { player, unit, grandBattery = false }, survey, frame) {
    const { game } = umpire;
    const id = freeId(survey, player);
    frame.moved.push(unit);
    if (!hasFormedGroup(survey)) game.stack.splice(-1, 0, { kind: 'rosters' });
    game.leaders.push({ id, player, isCommander: false, die: null, grandBattery });
    umpire.emit?.({ type: 'group-formed', player, command: id });
    assign(umpire, unit, id);
  },
};
