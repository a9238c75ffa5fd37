import type { FrameRules } from '../../../core/engine/frames.js';
import type { ActionOf } from '../../../core/engine/game.js';
import { castleOf } from '../board/castle.js';
import { bringOn, cellOf, checkOnBoard, isInReserve, unitAt } from '../men.js';
import type { SiegeAction } from '../model/actions.js';
import type { Siege, SiegeError } from '../model/game.js';
import { UNIT_TYPES, type UnitType } from '../model/names.js';
import type { SiegeState } from '../model/state.js';
import { refuse } from '../refusals.js';
import { ALONE, beginPhase } from '../sequence.js';

/** §4 Why a defender may not start in a square. */
function objection(state: SiegeState, type: UnitType, cell: number) {
  const { square, donjon } = castleOf(state.rules);
  const isDonjon = square(cell).ground === 'donjon';
  if (!square(cell).isInside) return 'outside-castle';
  if (unitAt(state, cell)) return 'occupied';
  if (type === 'leader') return isDonjon ? null : 'outside-donjon';
  if (!isDonjon || !isInReserve(state, 'defender', 'leader')) return null;
  return donjon.some((other) => other !== cell && !unitAt(state, other)) ? null : 'de-fender-first';
}

function checkDeploy(
  state: SiegeState,
  { unitType, to }: ActionOf<Siege, 'deploy'>,
): SiegeError | null {
  if (!isInReserve(state, 'defender', unitType)) {
    return refuse('not-in-reserve', '§4', { piece: unitType });
  }
  const code = objection(state, unitType, cellOf(state, to));
  return code && refuse(code, '§4', { square: to });
}

const typesLeft = (state: SiegeState) =>
  UNIT_TYPES.filter((type) => isInReserve(state, 'defender', type));

/** §4 The defender places his men, in the open and in any order. Then the attacker begins (§5). */
export const deployment: FrameRules<Siege, 'deployment'> = {
  toAct: ({ reserve }) => (reserve.some((man) => man.player === 'defender') ? ALONE.defender : []),

  choices(state, player) {
    const { grid, inside } = castleOf(state.rules);
    return typesLeft(state).flatMap((unitType) =>
      inside
        .filter((cell) => !objection(state, unitType, cell))
        .map((cell): SiegeAction => ({ type: 'deploy', player, unitType, to: grid.label(cell) })),
    );
  },

  sample(state, player, _frame, random) {
    const { grid, inside } = castleOf(state.rules);
    const types = typesLeft(state);
    for (;;) {
      const unitType = random.pick(types);
      const cell = random.pick(inside);
      if (!objection(state, unitType, cell)) {
        return { type: 'deploy', player, unitType, to: grid.label(cell) };
      }
    }
  },

  actions: {
    deploy: {
      check: (state, action) => checkOnBoard(state, action.to, '§4') ?? checkDeploy(state, action),
      effect(game, action, referee) {
        const { player, unitType, to } = action;
        const unit = bringOn(game, referee.read(), action, 0);
        referee.emit?.({ type: 'deployed', unit, player, unitType, at: to });
      },
    },
  },

  resolve: (game, referee) => beginPhase(game, referee, 'attacker', 'combat'),
};
