import type { Either } from 'fp-ts/lib/Either.js';
import { patchTable } from '../../../core/codec/patch.js';
import { catchRefusal, orThrow } from '../../../core/errors.js';
import { refuseIdleSettings } from '../../../core/idle-settings.js';
import { frozenCopy } from '../../../core/json.js';
import { refuseIdle, refuseOption } from '../../../core/option-errors.js';
import { stillInUse } from '../../../core/provenance.js';
import { hashSeed } from '../../../core/random.js';
import { BOARD, KNIGHTS } from '../data/board.js';
import { FIGURES, PROVENANCE } from '../data/figures.js';
import { playersOf } from '../knights.js';
import type { TournamentError } from '../model/game.js';
import type { TournamentState as State } from '../model/state.js';
import { figuresCodec, type TournamentRules } from '../model/tables.js';
import { catalogue } from '../optional/catalogue.js';
import { violations } from '../violations.js';
import { idleSettings } from './idle-options.js';
import type { TournamentOptions, TournamentPosition } from './options.js';
import { fromPosition, ownerOf } from './position.js';

const DEFAULTS = frozenCopy({ board: BOARD, knights: KNIGHTS, figures: FIGURES });

function rulesOf(options: TournamentOptions): TournamentRules {
  const figures = orThrow(patchTable(figuresCodec, FIGURES, options.figures, '/figures'));
  if (figures.prowess.start > figures.prowess.most) {
    refuseOption('/figures/prowess/start', `it is above the most, ${figures.prowess.most}.`);
  }
  // A position names its own knights.
  const replaced = options.position ? { ...options, knights: [] } : options;
  return frozenCopy({
    players: options.players ?? 2,
    board: options.board ?? DEFAULTS.board,
    figures,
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
export function setup(options: TournamentOptions): Either<TournamentError, State> {
  return catchRefusal(() => {
    refuseIdle(options, {}, { position: ['knights'] });
    const { position, knights = KNIGHTS } = options;
    const rules = rulesOf(options);
    // The engine puts the game's own generator in the place of this one.
    const blank = { rng: hashSeed(0), result: null, rules };
    const state = fromPosition(blank, position ?? firstMorning(knights, rules));
    const [violation] = violations(state);
    if (violation !== undefined) refuseOption(position ? '/position' : '/knights', violation);
    if (!options.allowUnused) refuseIdleSettings(rules, DEFAULTS, idleSettings(state, position));
    if (position) return state;
    return { ...state, stack: [...state.stack, { kind: 'throw', contenders: playersOf(state) }] };
  });
}
