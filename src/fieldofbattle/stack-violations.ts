import type { Frame } from './model/frames.js';
import type { Lookups } from './model/game.js';
import { PLAYERS } from './model/names.js';
import { waitingIn } from './setup/placement.js';

/* The invariants of the stack: each frame finds what it will need when its turn comes. */

/** The kind of frame that each of some others must stand directly on. */
const RESTS_ON: Partial<Record<Frame['kind'], Frame['kind']>> = {
  'melee-round': 'melee',
  'pistols-roll': 'melee-round',
  rally: 'leadership-card',
  'movement-roll': 'move-card',
  'event-roll': 'event',
  'initiative-bonus': 'cards',
};

/** The units that a frame needs to have on the table. */
function unitsNeeded(frame: Frame, above: Frame | undefined): readonly string[] {
  switch (frame.kind) {
    case 'melee': {
      const { attacker, defender, support, rounds } = frame;
      const hasBegun = rounds > 0 || above?.kind === 'melee-round';
      return hasBegun ? [attacker.unit, defender.unit, support ?? attacker.unit] : [];
    }
    case 'evasion':
    case 'evasion-roll':
      return [frame.unit, frame.from];
    case 'opportunity':
      if (above || !frame.firers) return [];
      return frame.sides ? frame.firers : [frame.unit, ...frame.firers];
    case 'stride':
    case 'town-move':
    case 'follow-up':
    case 'rally':
    case 'reform':
    case 'maneuver-roll':
    case 'rocket-roll':
      return [frame.unit];
    default:
      return [];
  }
}

function officersNeeded(frame: Frame): readonly string[] {
  if ('officers' in frame) return frame.officers;
  const commands = 'command' in frame && frame.command !== null ? [frame.command] : [];
  return 'officer' in frame ? [...commands, frame.officer] : commands;
}

/** Whether what a frame is about to do could be done. */
function canGoOn(lookups: Lookups, frame: Frame, below: Frame | undefined): boolean {
  switch (frame.kind) {
    case 'event':
    case 'event-roll': {
      const test = lookups.hooks.card.find(({ card }) => card === frame.card)?.test;
      return !!test && (frame.kind === 'event' || test.dice(lookups, frame.subject) !== null);
    }
    case 'survival-roll':
      return frame.cause !== 'contact' || lookups.officer(frame.officer).at !== null;
    case 'group-move':
      return !frame.mayReroll || below?.kind === 'move-card';
    case 'routs':
      return frame.units.every((id) => (lookups.find(id)?.status ?? 'routed') === 'routed');
    case 'maneuver': {
      const unit = lookups.find(frame.unit);
      return !unit || lookups.profile(unit).formations.includes(frame.change.formation);
    }
    case 'stride':
    case 'reform':
      return lookups.unit(frame.unit).town === null;
    case 'follow-up':
      return frame.distance === 0 || lookups.unit(frame.unit).town === null;
    default:
      return true;
  }
}

export function* pending(lookups: Lookups) {
  const { stack, result } = lookups.state;
  if (stack[0]?.kind !== 'turn') yield 'the game has no turn to go on with.';
  if (result) return;
  for (const [index, frame] of stack.entries()) {
    const below = stack[index - 1];
    const isSound =
      officersNeeded(frame).every((id) => lookups.findOfficer(id)) &&
      unitsNeeded(frame, stack[index + 1]).every((id) => lookups.find(id)) &&
      (RESTS_ON[frame.kind] ?? below?.kind) === below?.kind &&
      canGoOn(lookups, frame, below);
    if (!isSound) yield `the pending "${frame.kind}" does not fit the table.`;
  }
}

/** §2.0 The steps before a battle, the last first. Those that are still to come top the stack. */
const STEPS: readonly Frame['kind'][] = ['muster', 'ratings', 'deployment', 'ratings'];

/** Whether the steps that are left will rate, place and muster all that needs it. */
function willBeReady(lookups: Lookups, [muster, ratings, deployment]: readonly Frame[]): boolean {
  const { armies, officers, units, offTable } = lookups.state;
  const players = muster?.kind === 'muster' ? muster.players : [];
  const rated = ratings?.kind === 'ratings' && ratings.final ? ratings.officers : [];
  return (
    PLAYERS.every(
      (one) => players.includes(one) || (armies[one].grade && armies[one].morale.rolled),
    ) &&
    [...units, ...offTable].every(
      ({ combatDie, command }) => combatDie ?? rated.includes(command),
    ) &&
    officers.every(({ id, die }) => die ?? rated.includes(id)) &&
    officers.every(
      ({ id, arrival }) => arrival ?? deployment ?? waitingIn(lookups, id).length === 0,
    )
  );
}

export function* preparation(lookups: Lookups) {
  const { stack, result, phase } = lookups.state;
  if (result) return;
  const first = stack.findIndex(({ kind }) => STEPS.includes(kind));
  const steps = first < 0 ? [] : stack.slice(first);
  const isInOrder = steps.every(({ kind }, index) => kind === STEPS[index]);
  if (phase === 'battle' ? steps.length > 0 : steps.length === 0 || !isInOrder) {
    yield 'what is pending does not belong to the phase.';
  } else if (phase === 'preparation' && !willBeReady(lookups, steps)) {
    yield 'what is pending leaves an army unready for battle.';
  }
}
