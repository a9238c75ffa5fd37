import type { FrameRules } from '../../../core/engine/frames.js';
import type { ActionOf } from '../../../core/engine/game.js';
import { boardOf } from '../board.js';
import { countIn, newUnit, nextId } from '../men.js';
import type { Raid, RaidError } from '../model/game.js';
import { UNIT_TYPES } from '../model/names.js';
import type { BorderRaidersState as State } from '../model/state.js';
import { refuse } from '../refusals.js';
import { beginPhase } from '../sequence.js';

type Deploy = ActionOf<Raid, 'deploy'>;

/** §4 Five men start in the town, and each of the others in a castle of his own. */
function checkDeploy(state: State, { unitType, to: square }: Deploy): RaidError | null {
  const { grid, terrainAt, town } = boardOf(state.rules);
  const { townGarrison: count } = state.rules.figures;
  const cell = grid.find(square);
  const owedToTown = count - countIn(state, 'conrad', town);
  if (!state.reserve.includes(unitType)) return refuse('not-in-reserve', '§4', { unitType });
  if (cell === undefined) return refuse('off-board', '§4', { square });
  if (cell === town) return owedToTown > 0 ? null : refuse('garrison-full', '§4', { square });
  if (terrainAt(cell) !== 'castle') return refuse('not-a-garrison', '§4', { square });
  if (countIn(state, 'conrad', cell) > 0) return refuse('garrison-full', '§4', { square });
  return state.reserve.length > owedToTown ? null : refuse('town-undermanned', '§4', { count });
}

/** §4 Conrad places his men one at a time. */
export const deployment: FrameRules<Raid, 'deployment'> = {
  toAct: ({ reserve }) => (reserve.length > 0 ? ['conrad'] : []),

  actions: {
    deploy: {
      candidates({ rules, reserve }) {
        const { grid, town, all } = boardOf(rules);
        const types = UNIT_TYPES.filter((type) => reserve.includes(type));
        const posts = [town, ...all('castle')].map(grid.label);
        return posts.flatMap((to) => types.map((unitType) => ({ unitType, to })));
      },
      check: checkDeploy,
      effect(game, { player, unitType, to }, referee) {
        const { units, reserve, rules } = referee.before;
        const unit = nextId(units, player, unitType);
        game.reserve.splice(reserve.indexOf(unitType), 1);
        game.units.push(newUnit(unit, player, unitType, boardOf(rules).cellOf(to)));
        referee.emit?.({ type: 'deployed', player, unit, unitType, at: to });
      },
    },
  },

  // §5 Karl starts.
  resolve: (_game, referee) => beginPhase(referee, 'movement'),
};
