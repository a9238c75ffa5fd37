import { fieldOfBattle } from '../../../src/fieldofbattle/index.js';
import { act, at, faceOf, step, view } from '../positions.js';

/** Two battalions that are out of each other's range. Officer R stands at (36, 41). */
export const APART = { R1: at(36, 36), B1: at(36, 10) };

/** Two battalions 4 inches apart. */
export const IN_RANGE = { R1: at(36, 30), B1: at(36, 26) };

export const IN_CONTACT = { R1: at(36, 30), B1: at(36, 30) };

/** A position between two initiatives. */
export const BETWEEN = { toMove: undefined, points: undefined };

export const ADVANTAGE = { type: 'play-advantage' };

export const pending = (state) => view(state).pending.at(-1);
export const army = (state, player) => view(state, player).armies[player];
export const count = (cards, card) => cards.filter((one) => one === card).length;
export const eventsOf = ({ events }, type) => events.filter((event) => event.type === type);

/** The two dice of the first opposed roll in a step. */
export function diceOf(report) {
  const [{ die, against }] = eventsOf(report, 'rolled');
  return [die, against];
}

/** Turns a card, and gives the whole report. */
export const turning = (state, card, faces = []) =>
  step(state, { type: 'turn-card' }, [faceOf(state, card), ...faces]);

/** A rally of a unit by its own officer, unless another is named. */
export const rallyOf = (unit, more = {}) => ({ type: 'rally', unit, officer: 'R', ...more });

export const fire = (state, faces, unit = 'R1', target = 'B1') =>
  act(state, { type: 'fire', unit, target }, faces);

/** A group of infantry that has yet to be rated or placed. A unit is an id, or its options. */
export const group = (id, units, more = {}) => ({
  id,
  units: units.map((unit) => ({
    type: 'infantry',
    ...(typeof unit === 'string' ? { id: unit } : unit),
  })),
  ...more,
});

/** Options for a battle from its beginning. `red` and `blue` are fields of the armies. */
export function battle({ red = {}, blue = {}, ...options } = {}) {
  const list = 'france-1807-12';
  return {
    ...options,
    armies: {
      red: { list, commands: [group('R', ['R1'])], ...red },
      blue: { list, commands: [group('B', ['B1'])], ...blue },
    },
  };
}

/** The same options with every die given, so that the game opens at deployment. */
export function rated(options) {
  const rate = (side) => ({
    ...side,
    commander: { die: 'D10', ...side.commander },
    commands: side.commands.map((command) => ({
      die: 'D10',
      ...command,
      units: command.units.map((unit) => ({ combatDie: 'D10', ...unit })),
    })),
  });
  return { ...options, armies: { red: rate(options.armies.red), blue: rate(options.armies.blue) } };
}

export const optionError = (options) => fieldOfBattle.setup(options, 1).left;
