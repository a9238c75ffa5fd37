import { copyJson, frozenCopy } from '../../core/json.js';
import type { BattleState, Unit } from './state.js';

function copyUnit(unit: Unit): Unit {
  const { id, player, type, at, movedOn, spentOn, defendedOn, faceDown } = unit;
  return { id, player, type, at, movedOn, spentOn, defendedOn, faceDown: copyJson(faceDown) };
}

/** Tree search copies the state at each iteration, and literals are much faster than spreading. */
export function copyState(state: BattleState): BattleState {
  const { rng, result, turn, toMove, reserves, clocks, stalemateCalledOn } = state;
  return {
    rng,
    result: frozenCopy(result),
    rules: frozenCopy(state.rules),
    terrain: frozenCopy(state.terrain),
    turn,
    toMove,
    stack: state.stack.map(copyJson),
    units: state.units.map(copyUnit),
    reserves: { red: [...reserves.red], blue: [...reserves.blue] },
    eliminated: state.eliminated.map(frozenCopy),
    clocks: { red: clocks.red, blue: clocks.blue },
    stalemateCalledOn,
  };
}
