import type { ViewHeader } from '../../core/engine/definition.js';
import { topFrame } from '../../core/engine/moment.js';
import { boardOf } from './board.js';
import { fightsLeft } from './fighting/fight.js';
import { isShaken } from './men.js';
import type { BorderRaidersState as State } from './model/state.js';
import type { BorderRaidersView as View } from './model/view.js';
import { stateFrom } from './setup/position.js';
import { plunderOf } from './victory.js';

const idsOf = (pieces: readonly { id: string }[]): string[] => pieces.map(({ id }) => id);

function decisionOf(state: State, { viewer, toAct }: ViewHeader): View['decision'] {
  if (viewer === null || !toAct.includes(viewer)) return null;
  const frame = topFrame(state);
  return frame.kind === 'combat' ? { kind: 'combat', fights: fightsLeft(state) } : frame;
}

/** Everything is in the open, so views differ only in their decision. */
export function view(state: State, header: ViewHeader): View {
  const { rules, turn, toMove, units, animals, reserve, eliminated } = state;
  const { label } = boardOf(rules).grid;
  const frame = topFrame(state);
  const movers = units.filter(({ player }) => player === toMove);
  return {
    ...header,
    turn,
    phase: 'at' in frame ? 'combat' : frame.kind,
    decision: decisionOf(state, header),
    toMove,
    rules,
    units: units.map(({ id, player, type, at }) => ({ id, player, type, at: label(at) })),
    reserve,
    eliminated,
    animals: animals.map(({ id, type, home, at }) => {
      return { id, type, home: label(home), at: label(at) };
    }),
    destroyed: state.destroyed.map(label),
    plunder: plunderOf(state),
    moved: idsOf(movers.filter(({ movedOn }) => movedOn === turn)),
    fired: idsOf(movers.filter(({ firedOn }) => firedOn === turn)),
    herded: idsOf(animals.filter(({ herdedOn }) => herdedOn === turn)),
    shaken: units
      .filter((unit) => isShaken(state, unit))
      .map(({ id, shakenUntil }) => ({ unit: id, until: shakenUntil })),
    aftermath: 'at' in frame ? frame : null,
  };
}

/** There is nothing to guess but the dice. */
export function determinize({ phase, aftermath, ...seen }: View): Omit<State, 'rng'> {
  return {
    ...stateFrom(seen.rules, seen),
    result: seen.result,
    reserve: seen.reserve,
    stack: aftermath ? [{ kind: phase }, aftermath] : [{ kind: phase }],
  };
}
