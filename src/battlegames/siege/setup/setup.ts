import type { Either } from 'fp-ts/lib/Either.js';
import { patchTable } from '../../../core/codec/patch.js';
import { catchRefusal, orThrow } from '../../../core/errors.js';
import { refuseIdleSettings } from '../../../core/idle-settings.js';
import { frozenCopy } from '../../../core/json.js';
import { refuseFlaws, refuseOption, refuseOutsize } from '../../../core/option-errors.js';
import { castleOf } from '../board/castle.js';
import { boardFlaws } from '../board/soundness.js';
import { BOARD } from '../data/board.js';
import { FIGURES } from '../data/figures.js';
import type { SiegeError } from '../model/game.js';
import type { Player } from '../model/names.js';
import { figuresCodec, type Man, type SiegeRules, type SiegeState } from '../model/state.js';
import { stateOf } from '../view.js';
import { violations } from '../violations.js';
import { idleBreaches, idleSettings } from './idle-options.js';
import type { SiegeOptions } from './options.js';
import { blankStanding, positioned } from './position.js';

const LEADERS = { attacker: 'd-assault', defender: 'de-fender' };

const DEFAULTS = {
  board: BOARD,
  figures: FIGURES,
  undefendedWalls: 'assault',
  weaponAttacks: 'assault',
  fightThroughGates: false,
} as const;

function rulesOf(options: SiegeOptions): SiegeRules {
  const figures = orThrow(patchTable(figuresCodec, FIGURES, options.figures, '/figures'));
  const rules = frozenCopy({
    board: [options.board ?? BOARD].flat(),
    figures,
    undefendedWalls: options.undefendedWalls ?? DEFAULTS.undefendedWalls,
    weaponAttacks: options.weaponAttacks ?? DEFAULTS.weaponAttacks,
    fightThroughGates: options.fightThroughGates ?? DEFAULTS.fightThroughGates,
    turnLimit: options.turnLimit ?? figures.days,
  });
  for (const flaw of boardFlaws(castleOf(rules))) refuseOption('/board', flaw);
  return rules;
}

/** §1 The knights are `a1`, `a2`, … and `d1`, `d2`, … */
function armyOf({ figures }: SiegeRules, player: Player): Man[] {
  const knights = Array.from({ length: figures.knights[player] }, (_, index): Man => ({
    id: `${player.charAt(0)}${index + 1}`,
    player,
    type: 'knight',
  }));
  return [{ id: LEADERS[player], player, type: 'leader' }, ...knights];
}

/** §4 Every piece starts at the side of the board. */
function beforeDeployment(rules: SiegeRules): SiegeState {
  const reserve = [...armyOf(rules, 'defender'), ...armyOf(rules, 'attacker')];
  return stateOf({ ...blankStanding(rules), phase: 'deployment', toMove: 'defender', reserve });
}

/** §4 */
export function setup(options: SiegeOptions): Either<SiegeError, SiegeState> {
  return catchRefusal(() => {
    const rules = rulesOf(options);
    const { position } = options;
    refuseOutsize('/position', position?.units, position?.reserve, position?.eliminated);
    const state = position ? positioned(rules, position) : beforeDeployment(rules);
    for (const violation of violations(state)) refuseOption(position ? '/position' : '', violation);
    if (options.allowUnused) return state;
    refuseFlaws('/position/breaches', idleBreaches(state));
    refuseIdleSettings(rules, DEFAULTS, idleSettings(state));
    return state;
  });
}
