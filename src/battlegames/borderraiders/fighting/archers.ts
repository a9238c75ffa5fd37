import { passChance, thresholdRoll } from '../../../core/combat/rolls.js';
import { planned, type ActionRules, type FrameRules } from '../../../core/engine/frames.js';
import type { ActionOf } from '../../../core/engine/game.js';
import { required } from '../../../core/errors.js';
import { findById, ownPiece, pieceById } from '../../../core/pieces.js';
import { boardOf, isSheltered } from '../board.js';
import { countIn, isShaken, kill } from '../men.js';
import type { Raid, RaidReferee } from '../model/game.js';
import { opponentOf, type Player } from '../model/names.js';
import type { BorderRaidersState as State, Unit } from '../model/state.js';
import { refuse } from '../refusals.js';
import { playerToMove } from '../sequence.js';
import { judge } from '../victory.js';
import { enemiesAt } from './casualties.js';

type Fire = ActionOf<Raid, 'fire'>;

/** §9 What keeps a piece from firing at all. */
function hindranceTo(state: State, unit: Unit) {
  if (unit.type !== 'archers') return 'not-archers';
  if (unit.firedOn === state.turn) return 'already-fired';
  if (isShaken(state, unit)) return 'shaken';
  return countIn(state, opponentOf(unit.player), unit.at) > 0 ? 'in-a-fight' : null;
}

/** §6, §9 What keeps an archer from firing at a space next to him. */
function coverIn(state: State, unit: Unit, cell: number) {
  if (countIn(state, opponentOf(unit.player), cell) === 0) return 'no-enemy';
  return isSheltered(boardOf(state.rules).terrainAt(cell)) ? 'behind-walls' : null;
}

/** §9 Every shot that the side to move has left, or only those of the piece with an `id`. */
export function listShots(state: State, id?: string): Fire[] {
  const { grid } = boardOf(state.rules);
  const player = state.toMove;
  const shots: Fire[] = [];
  for (const unit of state.units) {
    if (unit.player !== player || (id ?? unit.id) !== unit.id || hindranceTo(state, unit)) continue;
    for (const cell of grid.neighbours(unit.at)) {
      if (coverIn(state, unit, cell)) continue;
      shots.push({ type: 'fire', player, unit: unit.id, target: grid.label(cell) });
    }
  }
  return shots;
}

/** §9 */
export function arrowRoll({ rules }: Pick<State, 'rules'>, player: Player) {
  return thresholdRoll(
    { sides: 6, player, purpose: 'arrow' },
    { atLeast: rules.figures.arrowKillsOn },
  );
}

function strike(referee: RaidReferee, victim: Unit): void {
  kill(referee, victim, 'arrow');
  judge(referee);
}

/** §9 A band of archers fires once in a turn, at a space that shares a side with its own. */
export const fire: ActionRules<Raid, Fire> = {
  list: (state, _player, _frame, unit) => listShots(state, unit),

  check(state, { player, unit, target: square }) {
    const { grid } = boardOf(state.rules);
    const archers = ownPiece(state.units, player, unit);
    if (!archers) return refuse('unknown-unit', '§9', { unit, player });
    const hindrance = hindranceTo(state, archers);
    if (hindrance) return refuse(hindrance, hindrance === 'shaken' ? '§8' : '§9', { unit });
    const cell = grid.find(square);
    if (cell === undefined) return refuse('off-board', '§9', { square });
    if (!grid.areAdjacent(archers.at, cell)) return refuse('not-adjacent', '§9', { unit, square });
    const cover = coverIn(state, archers, cell);
    return cover && refuse(cover, cover === 'behind-walls' ? '§6' : '§9', { square });
  },

  effect(game, { player, unit, target }, referee) {
    const state = referee.before;
    const { passed: hit } = arrowRoll(state, player)(referee.dice);
    pieceById(game.units, unit).firedOn = state.turn;
    referee.emit?.({ type: 'fired', player, unit, target, hit });
    if (!hit) return;
    const targets = enemiesAt(state, player, target);
    if (targets.length > 1) game.stack.push({ kind: 'hit', at: target });
    else strike(referee, required(targets[0]));
  },

  preview: (state, { player, target }) => ({
    kind: 'fire',
    probability: passChance(arrowRoll(state, player)),
    targets: enemiesAt(state, player, target).map(({ id }) => id),
  }),
};

/** §9 The archers' side picks which of several men the arrow kills, whatever his value. */
export const hit: FrameRules<Raid, 'hit'> = {
  toAct: playerToMove,

  actions: {
    kill: planned({
      candidates: (state, player, { at }) =>
        enemiesAt(state, player, at).map(({ id }) => ({ unit: id })),
      plan: (state, { player, unit }, { at }) =>
        findById(enemiesAt(state, player, at), unit) ??
        refuse('not-a-victim', '§9', { unit, square: at }),
      effect(game, victim, referee) {
        game.stack.pop();
        strike(referee, victim);
      },
    }),
  },
};
