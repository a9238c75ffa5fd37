import type { Either } from 'fp-ts/lib/Either.js';
import { patchTable } from '../../../core/codec/patch.js';
import { catchRefusal, orThrow } from '../../../core/errors.js';
import { frozenCopy } from '../../../core/json.js';
import { refuseIdle, refuseOption } from '../../../core/option-errors.js';
import { stillInUse } from '../../../core/provenance.js';
import { hashSeed } from '../../../core/random.js';
import { BOARD, KNIGHTS } from '../data/board.js';
import { PROVENANCE, TABLE } from '../data/table.js';
import { playersOf } from '../knights.js';
import type { TournamentError } from '../model/game.js';
import type { TournamentState } from '../model/state.js';
import { tableCodec, type TournamentRules } from '../model/tables.js';
import { catalogue } from '../optional/catalogue.js';
import { violations } from '../violations.js';
import type { TournamentOptions, TournamentPosition } from './options.js';
import { fromPosition, ownerOf } from './position.js';

const DEFAULTS = frozenCopy({ board: BOARD, knights: KNIGHTS, table: TABLE });

function rulesOf(options: TournamentOptions): TournamentRules {
  const table = orThrow(patchTable(tableCodec, TABLE, options.table, '/table'));
  if (table.prowess.start > table.prowess.most) {
    refuseOption('/table/prowess/start', `it is above the most, ${table.prowess.most}.`);
  }
  // A position names its own knights.
  const replaced = options.position ? { ...options, knights: [] } : options;
  return frozenCopy({
    players: options.players ?? 2,
    board: options.board ?? DEFAULTS.board,
    table,
    turnLimit: options.turnLimit ?? 200,
    optionalRules: orThrow(catalogue.resolve(options.optionalRules)),
    provenance: stillInUse(PROVENANCE, DEFAULTS, replaced),
  });
}

/** §4 Eight knights, each on his horse in front of his tent. */
function firstMorning(ids: readonly string[], rules: TournamentRules): TournamentPosition {
  const units = ids.map((id, index) => ({ id, player: ownerOf(index + 1, rules) }));
  return { phase: 'challenge', units };
}

/** §4 */
export function setup(options: TournamentOptions): Either<TournamentError, TournamentState> {
  return catchRefusal(() => {
    refuseIdle(options, {}, { position: ['knights'] });
    const { position, knights = KNIGHTS } = options;
    const rules = rulesOf(options);
    // The engine puts the game's own generator in the place of this one.
    const blank = { rng: hashSeed(0), result: null, rules };
    const state = fromPosition(blank, position ?? firstMorning(knights, rules));
    const [violation] = violations(state);
    if (violation !== undefined) refuseOption(position ? '/position' : '/knights', violation);
    if (position) return state;
    return { ...state, stack: [...state.stack, { kind: 'throw', contenders: playersOf(state) }] };
  });
}
