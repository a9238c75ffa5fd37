import type { Point } from './plane.js';

/** A hex, a square, an area or anything else that a piece can be in. */
export interface SceneCell {
  /** As actions name it, and as the picture has it in `data-cell`. */
  readonly id: string;
  /** Its middle, with `x` to the east and `y` to the south. Neighbours on a board are 1 apart. */
  readonly at: Point;
  /** In the game's own word, such as `woods`. */
  readonly terrain: string;
  /** Why it matters, such as `Victory hex: 2 points`. Bots make for it, and the default picture gives it a star. */
  readonly mark?: string;
  /** The player who holds a marked cell. The default picture gives its star that player's colour. */
  readonly holder?: string;
  /** Whether it is closed to all or most pieces, so that bots go round. */
  readonly impassable?: boolean;
}

/** Something on the border of two neighbouring cells, or that leads across it. */
export interface SceneHexside {
  /** The two cells' ids, in either order. */
  readonly between: readonly [string, string];
  /**
   * In the game's own word. The default picture draws a `road`, `trail`, `railway`, `bridge` or
   * `ford` across the border, and anything else, such as a `river`, along it.
   */
  readonly feature: string;
  /** Whether no piece can cross this border, so that bots go round. */
  readonly impassable?: boolean;
}

/** A unit, a leader, an engine or anything else that a player moves or loses. */
export interface ScenePiece {
  /** As actions name it, and as the picture has it in `data-piece`. */
  readonly id: string;
  /** `null` if it is nobody's. */
  readonly player: string | null;
  /** `null` if the viewer cannot see what it is. */
  readonly type: string | null;
  /** A cell's id, a spot on an open table, or `null` while it is off the board. */
  readonly at: string | Point | null;
  /** What the viewer knows of it in numbers, such as its strength. A flag is 0 or 1. */
  readonly figures: Readonly<Record<string, number>>;
  /** What the default picture prints on its counter, such as `4-3`. By default, its first figures. */
  readonly label?: string;
}

/** A field of an action that names a piece, a cell or a spot, alone or in a list. */
export interface SceneField {
  readonly name: string;
  /** A field that is listed as both a `piece` and a `cell` names a cell if the scene has one of that id. */
  readonly kind: 'piece' | 'cell' | 'point';
}

/** A table on which pieces stand anywhere. */
export interface OpenTable {
  /** In the units of the pieces' places. */
  readonly width: number;
  readonly depth: number;
  /** The picture has a spot at `origin` plus `scale` times its place. */
  readonly picture: { readonly origin: Point; readonly scale: number };
  /** The types of action that are given by a direction, so that their `point` is in their preview. */
  readonly measured: readonly string[];
}

/** A view in terms that every game shares. It holds nothing that the view does not. */
export interface Scene {
  readonly cells: readonly SceneCell[];
  /** Those that are in play or may yet come into it. */
  readonly pieces: readonly ScenePiece[];
  /** In the order in which a player would point to them: who acts, and then where or at what. */
  readonly fields: readonly SceneField[];
  /** For bots, the types of action that move a piece. By default they are those that name one and a place to go. */
  readonly moves?: readonly string[];
  /** Likewise those that attack. By default they are those that name an enemy, or a cell that has one. */
  readonly attacks?: readonly string[];
  /**
   * The ids of the pieces that are eliminated or captured, for `explain`. Without this, a piece is lost
   * when it leaves `pieces` for good. So give it if a piece can leave alive, or stays in `pieces` when lost.
   */
  readonly lost?: readonly string[];
  /** For `explain`, each group of pieces that are fighting each other now, where no action names them. */
  readonly fights?: readonly (readonly string[])[];
  /** Rivers, roads and the like. One border may have several. */
  readonly hexsides?: readonly SceneHexside[];
  readonly table?: OpenTable;
}
