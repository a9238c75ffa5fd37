import type { Either } from 'fp-ts/lib/Either.js';
import * as c from '../../core/codec/index.js';
import { patchTable } from '../../core/codec/patch.js';
import { catchRefusal, orThrow } from '../../core/errors.js';
import { entriesOf, frozenCopy } from '../../core/json.js';
import { refuseFlaws, refuseOption, refuseOutsize } from '../../core/option-errors.js';
import { hashSeed } from '../../core/random.js';
import { refuseIdleSettings } from '../idle-settings.js';
import { noOptionalRules } from '../no-optional-rules.js';
import { ARMIES, FIGURES } from './data/armies.js';
import { BOARD } from './data/board.js';
import { boardFlaws, fieldOf } from './field.js';
import { idleCharges, idleHexsides, idleSettings } from './idle-options.js';
import type { ArsoufState, Refusal } from './model.js';
import { piecesOf, positionCodec } from './position.js';
import {
  armiesCodec,
  boardCodec,
  figuresCodec,
  PLAYERS,
  type ArsoufArmies,
  type ArsoufBoard,
  type ArsoufFigures,
  type Rules,
} from './tables.js';
import { violations } from './violations.js';

const DEFAULT_TURN_LIMIT = 60;

const DEFAULTS = { board: BOARD, armies: ARMIES, figures: FIGURES, passThroughFriends: false };

export const optionsCodec = c.object({
  /** The game has none, so only `{}` is valid. */
  optionalRules: noOptionalRules,
  /** The Moslems win after this many turns, each with a half for both sides. 60 by default. */
  turnLimit: c.optional(c.integer(1)),
  /** Accepts figures and rules that this game will never use, which are otherwise refused. */
  allowUnused: c.optional(c.boolean),
  /** Whether a piece may move through a friend's hex. §5 is read as no by default. */
  passThroughFriends: c.optional(c.boolean),
  /** Starts from a position, skipping §4. */
  position: c.optional(positionCodec),
  /** Changes to the board. */
  board: c.optional(c.patch<ArsoufBoard>()),
  /** Changes to the pieces. */
  armies: c.optional(c.patch<ArsoufArmies>()),
  /** Changes to the other numbers in the rules. */
  figures: c.optional(c.patch<ArsoufFigures>()),
});

/** The options of Arsouf. `{}` is the printed game. */
export type ArsoufOptions = c.TypeOf<typeof optionsCodec>;

function muster(armies: ArsoufArmies): ArsoufState['offBoard'] {
  return PLAYERS.flatMap((side) =>
    entriesOf(armies[side]).flatMap(([type, { count }]) =>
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
  const board = frozenCopy(orThrow(patchTable(boardCodec, BOARD, options.board, '/board')));
  refuseFlaws('/board', boardFlaws(board));
  const armies = orThrow(patchTable(armiesCodec, ARMIES, options.armies, '/armies'));
  const offBoard = position ? (position.offBoard ?? []) : muster(armies);
  const units = position ? piecesOf(fieldOf(board).board, position) : [];
  refuseOutsize('/position', units, offBoard);
  const rules: Rules = {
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
    refuseOption('/position/turn', `it is past the turn limit of ${rules.turnLimit}.`);
  }

  const state: ArsoufState = {
    rng: hashSeed(0),
    result: null,
    rules,
    turn,
    toMove,
    offBoard,
    stack: [{ kind: phase }],
    units,
  };
  const [violation] = violations(state);
  if (violation !== undefined) refuseOption(position ? '/position' : '', violation);
  if (options.allowUnused) return state;
  refuseFlaws('/board', idleHexsides(board));
  refuseFlaws('/position/charges', idleCharges(state));
  refuseIdleSettings(rules, DEFAULTS, idleSettings(state));
  return state;
}

export function setup(options: ArsoufOptions): Either<Refusal, ArsoufState> {
  return catchRefusal(() => openingState(options));
}
