import * as c from '../../core/codec/index.js';

/** Something that one player may not do: take a type of action, or move or attack with a type of unit. */
export interface Restriction {
  readonly player: string;
  readonly kind: 'action' | 'unit';
  /** The `type` of the action, or of the piece in the scene. */
  readonly name: string;
}

/** What a condition of restricted play does beyond playing the game. */
export interface Restraint {
  /** Without one, it surveys the game for what could be restricted. */
  readonly restriction?: Restriction;
}

/** What one game of such a condition showed. */
export interface RestraintRecord {
  /** Whether the restriction took a choice away. */
  readonly applied?: boolean;
  /** Whether it gave way, since the rules left nothing else. */
  readonly overridden?: boolean;
  /** In a survey, each type of action that a player was offered, and each type of unit that it had. */
  readonly met?: readonly Restriction[];
  /** In a survey, every type of action that the game has. */
  readonly actionTypes?: readonly string[];
}

const restriction = c.object({
  player: c.text,
  kind: c.oneOf('kind', ['action', 'unit']),
  name: c.text,
});

/** A `Restraint`. */
export const restraintCodec = c.object({ restriction: c.optional(restriction) });

/** A `RestraintRecord`. */
export const restraintRecordCodec = c.object({
  applied: c.optional(c.boolean),
  overridden: c.optional(c.boolean),
  met: c.optional(c.array(restriction)),
  actionTypes: c.optional(c.array(c.text)),
});

/** `red without the action attack` */
export const titleOf = ({ player, kind, name }: Restriction): string =>
  `${player} without the ${kind} ${name}`;
