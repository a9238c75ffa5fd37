import type { FrameRules } from '../../../core/engine/frames.js';
import { castleOf } from '../board/castle.js';
import { cellOf, labelOf, unitOf } from '../men.js';
import type { Fate, Prospect, Siege, SiegeDraft, SiegeReferee } from '../model/game.js';
import { isDeFender } from '../model/names.js';
import type { SiegeState, Unit } from '../model/state.js';
import { obstacle, takeStep } from '../movement/steps.js';
import { refuse } from '../refusals.js';
import { ALONE } from '../sequence.js';
import { barsTheOnlyDoor, isInDonjon } from './seizure.js';

/** §6, §8 A man may retreat to any next square that he could move to, but not through a gate. */
export function retreatsOf(state: SiegeState, unit: Unit): number[] {
  const cells: number[] = [];
  for (const way of castleOf(state.rules).waysFrom(unit.at)) {
    if (!way.gate && !obstacle(state, unit, way)) cells.push(way.to);
  }
  return cells;
}

/** §3, §8 What becomes of a beaten man. `victor` is `null` for a siege engine. */
export function fateOf(state: SiegeState, loser: Unit, victor: Unit | null): Fate {
  const isTrapped = retreatsOf(state, loser).length === 0;
  if (!isDeFender(loser)) return isTrapped ? 'eliminated' : 'retreats';
  if (victor && isInDonjon(state, victor)) return 'seized';
  if (!isTrapped) return 'retreats';
  // §4 He stays in the donjon throughout, so §8 does not remove him for want of a retreat.
  return victor && barsTheOnlyDoor(state, loser, victor) ? 'seized' : 'holds';
}

/** §3 Whether a victor forces his way into de Fender's square, and seizes him there. */
export function forcesEntry(state: SiegeState, loser: Unit, victor: Unit): boolean {
  return fateOf(state, loser, victor) === 'seized' && !isInDonjon(state, victor);
}

/** The odds of throwing `needs` or more, and what that would do. */
export function prospectOf(
  state: SiegeState,
  needs: number,
  loser: Unit | undefined,
  victor: Unit | null,
): Prospect {
  const fate = loser ? fateOf(state, loser, victor) : null;
  const cells = loser && fate === 'retreats' ? retreatsOf(state, loser) : [];
  const retreats = cells.map((cell) => labelOf(state, cell));
  return { needs, probability: Math.max(0, 7 - needs) / 6, fate, retreats };
}

function remove(game: SiegeDraft, referee: SiegeReferee, state: SiegeState, loser: Unit): void {
  const { id, player, type } = loser;
  const at = labelOf(state, loser.at);
  const attackers = [...state.units, ...state.reserve].filter((man) => man.player === 'attacker');
  game.units.splice(state.units.indexOf(loser), 1);
  game.eliminated.push({ id, player, type });

  if (isDeFender(loser)) {
    referee.emit?.({ type: 'seized', unit: id, at });
    return referee.finish(['attacker'], 'de-fender-seized');
  }
  referee.emit?.({ type: 'eliminated', unit: id, player, at });
  if (player === 'attacker' && attackers.length === 1) {
    referee.finish(['defender'], 'army-destroyed');
  }
}

/** Carries out a beaten man's fate. His side is asked only if he has a choice of squares. */
export function defeat(
  game: SiegeDraft,
  referee: SiegeReferee,
  id: string,
  victor: Unit | null,
): void {
  const state = referee.read();
  const loser = unitOf(state, id);
  const fate = fateOf(state, loser, victor);
  if (fate === 'holds') return;
  if (victor && forcesEntry(state, loser, victor)) {
    takeStep(game, referee, state, unitOf(state, victor.id), loser.at, 'moved');
  }
  if (fate !== 'retreats') return remove(game, referee, state, loser);
  const [only, another] = retreatsOf(state, loser);
  if (only === undefined || another !== undefined) game.stack.push({ kind: 'retreat', unit: id });
  else takeStep(game, referee, state, loser, only, 'retreated');
}

/** §6, §8 The loser chooses his square. */
export const retreat: FrameRules<Siege, 'retreat'> = {
  toAct: (state, { unit }) => ALONE[unitOf(state, unit).player],

  choices: (state, player, { unit }) =>
    retreatsOf(state, unitOf(state, unit)).map((cell) => ({
      type: 'retreat',
      player,
      unit,
      to: labelOf(state, cell),
    })),

  otherwise: (_state, { unit }) => refuse('must-retreat', '§8', { unit }),

  actions: {
    retreat: {
      check(state, action, { unit }) {
        if (action.unit !== unit) return refuse('must-retreat', '§8', { unit });
        const squares = retreatsOf(state, unitOf(state, unit)).map((cell) => labelOf(state, cell));
        return squares.includes(action.to)
          ? null
          : refuse('not-a-retreat', '§8', { unit, square: action.to });
      },
      effect(game, { unit, to }, referee) {
        const state = referee.read();
        game.stack.pop();
        takeStep(game, referee, state, unitOf(state, unit), cellOf(state, to), 'retreated');
      },
    },
  },
};
