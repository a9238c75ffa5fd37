import type { Referee } from '../../core/engine/frames.js';
import { draftOf, pieceById } from '../../core/pieces.js';
import { mayAlsoHave, troopTypesOf } from '../armies.js';
import { boardOf, type Board } from '../board.js';
import type { Battle, BattleDraft } from '../model/game.js';
import type { BattleState, Unit } from '../model/state.js';
import { checkPath } from '../movement/paths.js';
import { anonymousId, named } from '../units.js';
import { optionalRule, type Hooks } from './hooks.js';

const SIGHT = 2;

/** The enemies of a unit that are within two hexes of any of some cells. */
export function enemiesInSight(
  state: BattleState,
  board: Board,
  unit: Unit,
  cells: readonly number[],
): Unit[] {
  return state.units.filter(
    ({ player, at }) =>
      player !== unit.player && cells.some((cell) => board.distance(at, cell) <= SIGHT),
  );
}

/** An id chosen for a position may name the unit's type, so the enemy sees another. */
function coverFor(state: BattleState, unit: Unit): string {
  const others = [...state.units, ...state.eliminated].filter((other) => other !== unit);
  let cover = anonymousId(unit.player, unit.at);
  while (others.some(({ id }) => id === cover)) cover += '?';
  return cover;
}

function turnFaceDown(game: BattleDraft, referee: Referee<Battle>): void {
  const state = referee.read();
  const board = boardOf(state);
  const [phase] = state.stack;
  // A position may begin after a combat, whose victors have been seen.
  const victors = phase && 'vacated' in phase ? phase.vacated.flatMap((hex) => hex.attackers) : [];
  for (const unit of state.units) {
    if (unit.type === 'headquarters' || victors.includes(unit.id)) continue;
    if (enemiesInSight(state, board, unit, [unit.at]).length > 0) continue;
    const couldBe = troopTypesOf(state.rules).filter(
      (type) => mayAlsoHave(state, unit.player, [], type) && board.admits(type, unit.at),
    );
    draftOf(game.units, state.units, unit).faceDown = { cover: coverFor(state, unit), couldBe };
  }
}

/** Turns a unit of `state` face up, if it is not. */
export function turnOver(
  game: BattleDraft,
  referee: Referee<Battle>,
  state: BattleState,
  unit: Unit,
): void {
  if (!unit.faceDown) return;
  const { player, faceDown } = unit;
  const { board } = referee.before;
  referee.emit?.({ type: 'revealed', player, knownAs: faceDown.cover, ...named(board, unit) });
  draftOf(game.units, state.units, unit).faceDown = null;
}

/** Figure 6: units that come within two hexes of each other, even in passing, are turned over. */
const afterEntering: Hooks['afterEntering'] = (game, referee, id, start, path) => {
  const state = referee.read();
  const { board } = referee.before;
  const mover = pieceById(state.units, id);
  const sighted = enemiesInSight(state, board, mover, path);

  if (sighted.length === 0 && mover.faceDown) {
    const { cover, couldBe } = mover.faceDown;
    draftOf(game.units, state.units, mover).faceDown = {
      cover,
      couldBe: couldBe.filter((type) => !checkPath(board, { ...mover, type, at: start }, path)),
    };
    return;
  }
  for (const unit of [mover, ...sighted]) turnOver(game, referee, state, unit);
};

/** Units start face down, and show only what their moves betray until an enemy comes near. */
export const fogOfWar = optionalRule({
  id: 'fog-of-war',
  title: 'Fog of war',
  section: '§4.4',
  hooks: () => ({ beforeFirstTurn: turnFaceDown, afterEntering }),
});
