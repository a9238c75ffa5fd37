import {
  adopted,
  catchRefusal,
  codec as c,
  createRandom,
  noOptionalRules,
  optionChecks,
  orThrow,
  patchTable,
  type Codec,
  type Either,
  type ErrorOf,
  type Patch,
} from '../../core/index.js';
import { boardFlaws, boardOf } from './board.js';
import { ARMIES, FIGURES } from './data/armies.js';
import { BOARD } from './data/board.js';
import type { Arsouf } from './game.js';
import { idleCharges, idleHexsides, idleSettings } from './idle-options.js';
import type { ArsoufState } from './model.js';
import { piecesOf, positionCodec, type ArsoufPosition } from './position.js';
import {
  armiesCodec,
  boardCodec,
  figuresCodec,
  PLAYERS,
  troopsIn,
  type ArsoufArmies,
  type ArsoufBoard,
  type ArsoufFigures,
  type ArsoufRules,
} from './tables.js';
import { violations } from './violations.js';

const DEFAULT_TURN_LIMIT = 60;

const DEFAULTS = { board: BOARD, armies: ARMIES, figures: FIGURES, passThroughFriends: false };

/** The options of Arsouf. `{}` is the printed game. */
export interface ArsoufOptions {
  /** The game has none, so only `{}` is valid. */
  readonly optionalRules?: Readonly<Record<string, never>>;
  /** The Moslems win after this many turns, each with a half for both sides. 60 by default. */
  readonly turnLimit?: number;
  /** Accepts figures and rules that this game will never use, which are otherwise refused. */
  readonly allowUnused?: boolean;
  /** Whether a piece may move through a friend's hex. §5 is read as no by default. */
  readonly passThroughFriends?: boolean;
  /** Starts from a position, skipping §4. */
  readonly position?: ArsoufPosition;
  /** Changes to the board. */
  readonly board?: Patch<ArsoufBoard>;
  /** Changes to the pieces. */
  readonly armies?: Patch<ArsoufArmies>;
  /** Changes to the other numbers in the rules. */
  readonly figures?: Patch<ArsoufFigures>;
}

export const optionsCodec: Codec<ArsoufOptions> = c.object({
  optionalRules: noOptionalRules,
  turnLimit: c.optional(c.integer(1)),
  allowUnused: c.optional(c.boolean),
  passThroughFriends: c.optional(c.boolean),
  position: c.optional(positionCodec),
  board: c.optional(c.patch<ArsoufBoard>(boardCodec)),
  armies: c.optional(c.patch<ArsoufArmies>(armiesCodec)),
  figures: c.optional(c.patch<ArsoufFigures>(figuresCodec)),
});

function muster(armies: ArsoufArmies): ArsoufState['offBoard'] {
  return PLAYERS.flatMap((side) =>
    troopsIn(armies[side]).flatMap(([type, { count }]) =>
      Array.from({ length: count }, (_, index) => ({
        id: count > 1 ? `${type}-${index + 1}` : type,
        player: side,
        type,
        fate: 'reserve' as const,
      })),
    ),
  );
}

function openingState({ position, ...options }: ArsoufOptions): ArsoufState {
  const board = adopted(orThrow(patchTable(boardCodec, BOARD, options.board, '/board')));
  optionChecks.refuseFlaws('/board', boardFlaws(board));
  const armies = orThrow(patchTable(armiesCodec, ARMIES, options.armies, '/armies'));
  const offBoard = position ? (position.offBoard ?? []) : muster(armies);
  const units = position ? piecesOf(boardOf(board), position) : [];
  optionChecks.refuseOutsize('/position', units, offBoard);
  const rules: ArsoufRules = {
    board,
    armies,
    figures: orThrow(patchTable(figuresCodec, FIGURES, options.figures, '/figures')),
    passThroughFriends: options.passThroughFriends ?? false,
    turnLimit: options.turnLimit ?? DEFAULT_TURN_LIMIT,
    pieces: units.length + offBoard.length,
  };
  const {
    turn = 1,
    toMove = 'crusaders',
    phase = position ? 'movement' : 'deployment',
  } = position ?? {};
  if (turn > rules.turnLimit) {
    optionChecks.refuseOption('/position/turn', `it is past the turn limit of ${rules.turnLimit}.`);
  }

  const state: ArsoufState = {
    rng: createRandom(0).position(),
    result: null,
    rules,
    turn,
    toMove,
    offBoard,
    stack: [{ kind: phase }],
    units,
  };
  const [violation] = violations(state);
  if (violation !== undefined) optionChecks.refuseOption(position ? '/position' : '', violation);
  if (options.allowUnused) return state;
  optionChecks.refuseFlaws('/board', idleHexsides(board));
  optionChecks.refuseFlaws('/position/charges', idleCharges(state));
  optionChecks.refuseIdleSettings(rules, DEFAULTS, idleSettings(state));
  return state;
}

export function setup(options: ArsoufOptions): Either<ErrorOf<Arsouf>, ArsoufState> {
  return catchRefusal(() => openingState(options));
}
