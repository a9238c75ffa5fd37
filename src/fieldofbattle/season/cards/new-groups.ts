import { LIMITS } from '../../../core/limits.js';
import { pieceById } from '../../../core/pieces.js';
import type { Player } from '../../model/names.js';
import type { Lookups } from '../lookups.js';
import type { ActionRules, FrameOf, Referee, Refusal } from '../model/game.js';
import { checkChoice, refuse } from '../refusals.js';

/*
 * §2.6, §11.5 A new command group brings a new officer. Replacing an officer is another choice of
 * the same card, so a card that forms a group may leave no officer without units.
 */

/** Each unit and each officer is reassigned once at most. */
export const unmoved = (
  pieces: readonly { id: string }[],
  { moved }: FrameOf<'plan'>,
  only?: string,
): string[] =>
  pieces.map(({ id }) => id).filter((id) => (only ?? id) === id && !moved.includes(id));

export function assign({ game, emit }: Referee, unit: string, command: string): void {
  pieceById(game.units, unit).command = command;
  emit?.({ type: 'reassigned', unit, command });
}

/** A new officer is rated once the groups are settled. */
export const hasFormedGroup = ({ state }: Lookups): boolean =>
  state.leaders.some(({ die }) => die === null);

/** Refuses to take away the last unit of a group. */
export function checkNotLast({ state }: Lookups, id: string): Refusal | null {
  const { command } = pieceById(state.units, id);
  const hasFellow = state.units.some((unit) => unit.command === command && unit.id !== id);
  return hasFellow ? null : refuse('officer-without-units', '§2.6', { officer: command });
}

function checkVacancy(lookups: Lookups, player: Player): Refusal | null {
  const { units, leaders } = lookups.state;
  const idle = lookups
    .officersOf(player)
    .find(({ id }) => !units.some(({ command }) => command === id));
  if (idle) return refuse('officer-without-units', '§2.6', { officer: idle.id });
  return units.length + leaders.length < LIMITS.units ? null : refuse('roster-full', '§2.6');
}

/** §5.14 */
function mayBeMassed(lookups: Lookups, id: string): boolean {
  const unit = pieceById(lookups.state.units, id);
  const { periodData, sides } = lookups.rules;
  const list = periodData.armies[sides[unit.player].list];
  return list?.grandBattery === true && lookups.profile(unit).arm === 'artillery';
}

function freeId({ state }: Lookups, player: Player): string {
  const taken = new Set([...state.units, ...state.leaders].map(({ id }) => id));
  let number = 1;
  while (taken.has(`${player}-group-${number}`)) number++;
  return `${player}-group-${number}`;
}

/** A unit leaves its group to begin another, which further units may then join. */
export const formGroup: ActionRules<'form-group', 'plan'> = {
  candidates(lookups, player, frame, only) {
    const free = unmoved(lookups.rosterOf(player), frame, only);
    const guns = free.filter((id) => mayBeMassed(lookups, id));
    return [
      ...free.map((unit) => ({ unit })),
      ...guns.map((unit) => ({ unit, grandBattery: true })),
    ];
  },
  check(lookups, { player, unit: id, grandBattery }, frame) {
    const error = checkChoice('§11.5', id, unmoved(lookups.rosterOf(player), frame));
    if (error) return error;
    if (grandBattery && !mayBeMassed(lookups, id)) {
      return refuse('no-grand-battery', '§5.14', { unit: id });
    }
    return checkVacancy(lookups, player) ?? checkNotLast(lookups, id);
  },
  effect(game, { player, unit, grandBattery = false }, referee, frame) {
    const lookups = referee.before;
    const id = freeId(lookups, player);
    frame.moved.push(unit);
    if (!hasFormedGroup(lookups)) game.stack.splice(-1, 0, { kind: 'rosters' });
    game.leaders.push({ id, player, isCommander: false, die: null, grandBattery });
    referee.emit?.({ type: 'group-formed', player, command: id });
    assign(referee, unit, id);
  },
};
