import { isRight } from 'fp-ts/lib/Either.js';
import type { Point } from '../../core/plane.js';
import type { BaseAction } from '../../core/ruleset.js';
import type { Scene, ScenePiece } from '../../core/scene.js';
import type { Situation } from '../bot.js';
import { walksIn, type Gap } from './ways.js';

/** A piece that is on the board. */
export interface Placed {
  readonly piece: ScenePiece;
  readonly at: Point;
}

/** An action, as a scene explains it. A charge is both a move and an attack. */
export interface Order {
  readonly action: BaseAction;
  readonly isMove: boolean;
  readonly isAttack: boolean;
  /** Whether it names nothing on the board, as the end of a phase does. */
  readonly isBare: boolean;
  /** The player's own pieces on the board that it names. */
  readonly actors: readonly Placed[];
  /** The enemies that it names, or that are in the cells that it names. */
  readonly targets: readonly Placed[];
  /** The first cell or spot that it names. */
  readonly to: Point | undefined;
}

const isPoint = (value: unknown): value is Point =>
  typeof value === 'object' && value !== null && 'x' in value && 'y' in value;

const fieldOf = (item: object, name: string): unknown => (item as Record<string, unknown>)[name];

/** A scene, as one player reads it. The pieces of every other player are enemies. */
export class Reading {
  readonly friends: Placed[] = [];
  readonly enemies: Placed[] = [];
  /** How far a piece has to go. */
  readonly walk: Gap;
  private readonly cells = new Map<string, Point>();
  private readonly pieces = new Map<string, Placed>();
  private readonly enemiesIn = new Map<string, Placed[]>();

  constructor(
    readonly scene: Scene,
    readonly player: string,
  ) {
    this.walk = walksIn(scene);
    for (const { id, at } of scene.cells) this.cells.set(id, at);
    for (const piece of scene.pieces) {
      const cell = piece.at;
      const at = typeof cell === 'string' ? this.cells.get(cell) : cell;
      if (!at || piece.player === null) continue;
      const placed = { piece, at };
      this.pieces.set(piece.id, placed);
      (piece.player === player ? this.friends : this.enemies).push(placed);
      if (piece.player === player || typeof cell !== 'string') continue;
      this.enemiesIn.set(cell, [...(this.enemiesIn.get(cell) ?? []), placed]);
    }
  }

  /** The middles of the marked cells. */
  get objectives(): Point[] {
    return this.scene.cells.filter(({ mark }) => mark).map(({ at }) => at);
  }

  orderOf(action: BaseAction): Order {
    const actors: Placed[] = [];
    const targets: Placed[] = [];
    let [to, isBare, isGoing] = [undefined as Point | undefined, true, false];
    for (const { name, kind } of this.scene.fields) {
      const value = fieldOf(action, name);
      if (value === undefined) continue;
      isBare = false;
      for (const one of Array.isArray(value) ? (value as unknown[]) : [value]) {
        const placed = kind === 'piece' ? this.pieces.get(String(one)) : undefined;
        if (placed) (placed.piece.player === this.player ? actors : targets).push(placed);
        const spot = kind === 'cell' ? this.cells.get(String(one)) : kind === 'point' && one;
        if (!isPoint(spot)) continue;
        to ??= spot;
        isGoing ||= name === 'to';
        if (kind === 'cell') targets.push(...(this.enemiesIn.get(String(one)) ?? []));
      }
    }
    const { moves, attacks, table } = this.scene;
    const isAttack = attacks?.includes(action.type) ?? targets.length > 0;
    const isAimed = isGoing || (to && !isAttack) || table?.measured.includes(action.type);
    const isMove = moves?.includes(action.type) ?? Boolean(actors.length > 0 && isAimed);
    return { action, isMove, isAttack, isBare, actors, targets, to };
  }

  /** Where a move ends. On an open table, that may be only in its preview. */
  endOf({ action, to }: Order, { ruleset, view }: Situation): Point | undefined {
    if (to || !this.scene.table) return to;
    const preview = ruleset.preview(view, action);
    if (!isRight(preview)) return undefined;
    return this.scene.fields.map(({ name }) => fieldOf(preview.right, name)).find(isPoint);
  }
}
