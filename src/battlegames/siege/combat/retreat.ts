import type { Throw } from '../../../core/combat/odds.js';
import { passChance, thresholdRoll, type Tested } from '../../../core/combat/rolls.js';
import type { FrameRules, Referee } from '../../../core/engine/frames.js';
import { pieceById, placePiece } from '../../../core/pieces.js';
import { castleOf } from '../board/castle.js';
import { cellOf, labelOf } from '../men.js';
import type { Fate, Prospect, Siege } from '../model/game.js';
import { isDeFender, type Player } from '../model/names.js';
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

/** §6 to §8 One die, which must show `needs` or more. */
export function blowRoll(player: Player, purpose: string, needs: number): Throw<Tested> {
  return thresholdRoll({ sides: 6, player, purpose }, { atLeast: needs });
}

/** The chance of a blow, whoever strikes it. */
export const chanceOfBlow = (needs: number): number =>
  passChance(blowRoll('attacker', 'fight', needs));

/** The odds of throwing `needs` or more, and what that would do. */
export function prospectOf(
  state: SiegeState,
  needs: number,
  loser: Unit | undefined,
  victor: Unit | null,
): Prospect {
  const fate = loser ? fateOf(state, loser, victor) : null;
  const retreats = loser && fate === 'retreats' ? squaresOpenTo(state, loser.id) : [];
  return { needs, probability: chanceOfBlow(needs), fate, retreats };
}

function remove(referee: Referee<Siege>, state: SiegeState, loser: Unit): void {
  const { id, player, type } = loser;
  const at = labelOf(state, loser.at);
  const attackers = [...state.units, ...state.reserve].filter((man) => man.player === 'attacker');
  placePiece(referee.game.units, id, referee.game.eliminated, () => ({ id, player, type }));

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
export function defeat(referee: Referee<Siege>, id: string, victor: Unit | null): void {
  const state = referee.read();
  const loser = pieceById(state.units, id);
  const fate = fateOf(state, loser, victor);
  if (fate === 'holds') return;
  if (victor && forcesEntry(state, loser, victor)) {
    takeStep(referee, state, pieceById(state.units, victor.id), loser.at, 'moved');
  }
  if (fate !== 'retreats') return remove(referee, state, loser);
  const [only, another] = retreatsOf(state, loser);
  if (only === undefined || another !== undefined) {
    referee.game.stack.push({ kind: 'retreat', unit: id });
  } else takeStep(referee, state, loser, only, 'retreated');
}

/** The squares among which a beaten man's side chooses. */
export function squaresOpenTo(state: SiegeState, id: string): string[] {
  return retreatsOf(state, pieceById(state.units, id)).map((cell) => labelOf(state, cell));
}

/** §6, §8 The loser chooses his square. */
export const retreat: FrameRules<Siege, 'retreat'> = {
  toAct: (state, { unit }) => ALONE[pieceById(state.units, unit).player],

  otherwise: (_state, { unit }) => refuse('must-retreat', '§8', { unit }),

  actions: {
    retreat: {
      candidates: (state, _player, { unit }) =>
        squaresOpenTo(state, unit).map((to) => ({ unit, to })),
      check(state, action, { unit }) {
        if (action.unit !== unit) return refuse('must-retreat', '§8', { unit });
        return squaresOpenTo(state, unit).includes(action.to)
          ? null
          : refuse('not-a-retreat', '§8', { unit, square: action.to });
      },
      effect(game, { unit, to }, referee) {
        const state = referee.before;
        game.stack.pop();
        takeStep(referee, state, pieceById(state.units, unit), cellOf(state, to), 'retreated');
      },
    },
  },
};
