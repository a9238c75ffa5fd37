import { listed } from '../../core/english.js';
import { refuser, type RefusalsIn } from '../../core/refusals.js';
import type { FieldOfBattleErrorCode, FieldOfBattleRefusal } from '../refusals.js';

/** Every way in which the rules of the campaign say no, beside those of its battles. */
const MESSAGES = {
  'not-a-choice': ({ choice, choices }: { choice: string; choices: readonly string[] }) =>
    `"${choice}" is not among the choices${choices.length > 0 ? `: ${choices.join(', ')}` : ''}.`,
  'must-attempt': () => 'This card must be rolled for.',
  'needs-destination': () => 'Name an area as "to" for a Move card, and for no other.',
  'no-battle-card': () => 'This side holds no Battle card.',
  'choice-made': () => 'Another of the choices has been taken, or this one is used up.',
  'officer-without-units': ({ officer }: { officer: string }) =>
    `A card that forms a new group may leave no officer without units, and ${officer} would have none.`,
  'no-grand-battery': ({ unit }: { unit: string }) =>
    `${unit} cannot begin a grand battery: that takes artillery, and an army list that allows one.`,
  'roster-full': () => 'The rosters have as many units and officers as a game can hold.',
  'bad-site': () =>
    "An earthwork must lie in its side's own half, clear of towns, rivers and other works.",
  'bad-entry': () =>
    'An off-board group must come on at the edge of the table, in a square of its own side.',
  'too-few-points': ({ points }: { points: number }) => `Only ${points} points are left to assign.`,
  'not-in-battle': ({ id }: { id: string }) => `"${id}" took no part in the battle.`,
  'named-twice': ({ id }: { id: string }) => `${id} is named twice.`,
  'impossible-morale': (details: { player: string; start: number; possible: readonly number[] }) =>
    `The ${details.player} army cannot have begun with ${details.start} Army Morale Points: its strength gives one of ${listed(details.possible.map(String))}.`,
  'too-much-morale': (details: { player: string; start: number; left: number; most: number }) =>
    `The ${details.player} army cannot have ${details.left} Army Morale Points left of ${details.start}: it gains only what the enemy loses with no points left to pay, so it can have ${details.most} at most.`,
  'impossible-successor': (details: {
    officer: string;
    die: string;
    possible: readonly string[];
  }) =>
    `The successor of ${details.officer} cannot have a ${details.die}, only one of ${listed(details.possible)}.`,
  'winner-destroyed': ({ player }: { player: string }) =>
    `The ${player} army has no unit left, so it must be the loser.`,
};

/** The codes of a campaign's own refusals, and of those in its battles. */
export type SeasonOfBattleErrorCode = keyof typeof MESSAGES | FieldOfBattleErrorCode;

/** The code and the details of each of those refusals. */
export type SeasonOfBattleRefusal = RefusalsIn<typeof MESSAGES> | FieldOfBattleRefusal;

export const refuse = refuser(MESSAGES);

type Choice = string | number | { readonly id: string };

const nameOf = (choice: Choice): string => (typeof choice === 'object' ? choice.id : `${choice}`);

/** Refuses anything but one of some choices. */
export function checkChoice(rule: string, choice: Choice, choices: readonly Choice[]) {
  const details = { choice: nameOf(choice), choices: choices.map(nameOf) };
  return details.choices.includes(details.choice) ? null : refuse('not-a-choice', rule, details);
}
