import type { Either } from 'fp-ts/lib/Either.js';
import { patchTable } from '../../../core/codec/patch.js';
import { catchRefusal, orThrow } from '../../../core/errors.js';
import { refuseIdleSettings } from '../../../core/idle-settings.js';
import { frozenCopy } from '../../../core/json.js';
import { refuseFlaws, refuseOption } from '../../../core/option-errors.js';
import { stillInUse } from '../../../core/provenance.js';
import { hashSeed } from '../../../core/random.js';
import { boardOf } from '../board.js';
import { BOARD } from '../data/board.js';
import { ARMIES, FIGURES, GOAL, PROVENANCE, TURN_LIMIT } from '../data/tables.js';
import { newUnit, nextId } from '../men.js';
import type { RaidError } from '../model/game.js';
import { UNIT_TYPES, type Player, type UnitType } from '../model/names.js';
import type { BorderRaidersState as State, Unit } from '../model/state.js';
import { armiesCodec, figuresCodec, goalCodec, type BorderRaidersRules } from '../model/tables.js';
import { verdictOn } from '../victory.js';
import { violations } from '../violations.js';
import { idleInPosition, idleSettings } from './idle-options.js';
import type { BorderRaidersOptions } from './options.js';
import { stateFrom } from './position.js';
import { rulesFlaws } from './soundness.js';

const DEFAULTS = { board: BOARD, armies: ARMIES, figures: FIGURES, turnLimit: TURN_LIMIT };

function rulesFor(options: BorderRaidersOptions): BorderRaidersRules {
  const rules = frozenCopy({
    board: options.board ?? BOARD,
    armies: orThrow(patchTable(armiesCodec, ARMIES, options.armies, '/armies')),
    goal: orThrow(patchTable(goalCodec, GOAL, options.goal, '/goal')),
    figures: orThrow(patchTable(figuresCodec, FIGURES, options.figures, '/figures')),
    turnLimit: options.turnLimit ?? TURN_LIMIT,
    provenance: stillInUse(PROVENANCE, DEFAULTS, options),
  });
  refuseFlaws('', rulesFlaws(rules));
  return rules;
}

function forceOf({ armies }: BorderRaidersRules, player: Player): UnitType[] {
  return UNIT_TYPES.flatMap((type) => Array<UnitType>(armies[player][type].count).fill(type));
}

/** §4 Karl's men all start in Castle Grimmigen, and Conrad has his to place. */
function muster(rules: BorderRaidersRules): Omit<State, 'rng'> {
  const { castleGrimmigen, all } = boardOf(rules);
  const units: Unit[] = [];
  for (const type of forceOf(rules, 'karl')) {
    units.push(newUnit(nextId(units, 'karl', type), 'karl', type, castleGrimmigen));
  }
  const reserve = forceOf(rules, 'conrad');
  const places = rules.figures.townGarrison + all('castle').length;
  if (reserve.length > places) {
    const problem = `the town and the castles take ${places} men, but Conrad has ${reserve.length}.`;
    refuseOption('/armies/conrad', problem);
  }
  return { ...stateFrom(rules, { units: [] }), stack: [{ kind: 'deployment' }], units, reserve };
}

/** §4 A start that already meets §3 is a finished game. */
export function setup(options: BorderRaidersOptions): Either<RaidError, State> {
  return catchRefusal(() => {
    const rules = rulesFor(options);
    const start = options.position ? stateFrom(rules, options.position) : muster(rules);
    // The engine puts the game's own generator in the place of this one.
    const unjudged = { ...start, rng: hashSeed(0) };
    // A fight's dead are all counted before the game is judged.
    const isMidFight = options.position?.aftermath?.kind === 'casualties';
    const state = { ...unjudged, result: isMidFight ? null : verdictOn(unjudged) };
    const [broken] = violations(state);
    if (broken !== undefined) refuseOption('/position', broken);
    if (options.allowUnused) return state;
    refuseFlaws('/position', idleInPosition(state));
    refuseIdleSettings(rules, DEFAULTS, idleSettings(state));
    return state;
  });
}
