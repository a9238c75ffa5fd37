import { required } from '../../core/errors.js';
import type { BaseState } from '../../core/ruleset.js';
import type { Scene, ScenePiece } from '../../core/scene.js';
import type { Toolkit } from '../../toolkit.js';
import { isSamePlace } from './places.js';

/** A piece that belongs to a player. */
export type Owned = ScenePiece & { readonly player: string };

/** A state, with each piece as its owner sees it, and so under its true id and type. */
export interface Position {
  readonly state: BaseState;
  readonly turn: number;
  readonly phase: string;
  /** The player whose scene this is. */
  readonly viewer: string;
  readonly scene: Scene;
  readonly pieces: ReadonlyMap<string, Owned>;
  /** `null` if the scene does not say which pieces are lost. */
  readonly lost: ReadonlySet<string> | null;
}

const isOwned = (piece: ScenePiece): piece is Owned => piece.player !== null;

/** Whether a scene shows the other players' pieces just as their owners last saw them. */
function showsAll({ pieces }: Scene, viewer: string, earlier: Position): boolean {
  let unseen = 0;
  for (const { player } of earlier.pieces.values()) if (player !== viewer) unseen++;
  for (const { id, player, type, at } of pieces) {
    if (player === viewer || player === null) continue;
    const known = earlier.pieces.get(id);
    if (known?.type !== type || !isSamePlace(known.at, at)) return false;
    unseen--;
  }
  return unseen === 0;
}

/** Reads a state. Given the position before, it spares the other players' views while they can add nothing. */
export function positionOf(toolkit: Toolkit, state: BaseState, earlier?: Position): Position {
  const { ruleset } = toolkit;
  const sceneOf = required(toolkit.scene, 'a scene').bind(toolkit);
  const players = ruleset.players(state);
  const [viewer = required(players[0])] = ruleset.toAct(state);
  const view = ruleset.view(state, viewer);
  const scene = sceneOf(view);
  const isOpen = earlier?.viewer === viewer && !view.result && showsAll(scene, viewer, earlier);

  const pieces = new Map<string, Owned>();
  const lost = new Set<string>();
  for (const player of players) {
    const own = player === viewer || isOpen ? scene : sceneOf(ruleset.view(state, player));
    for (const piece of own.pieces) {
      if (isOwned(piece) && piece.player === player) pieces.set(piece.id, piece);
    }
    for (const id of own.lost ?? []) lost.add(id);
  }
  const { turn, phase } = view;
  return { state, turn, phase, viewer, scene, pieces, lost: scene.lost ? lost : null };
}

/** The pieces that are on the board. */
export function onBoard({ pieces }: Position): Owned[] {
  return [...pieces.values()].filter(({ at }) => at !== null);
}
