import { refuseOption } from '../../../core/option-errors.js';
import { boardOf } from '../board.js';
import { joustBetween } from '../jousting/joust.js';
import { phaseFrame } from '../knowledge.js';
import { MOST_KNIGHTS, PLAYERS, TENTS, type Phase, type Player } from '../model/names.js';
import { ELIMINATED, type Knight, type TournamentState as State } from '../model/state.js';
import type { TournamentRules } from '../model/tables.js';
import { placeOf } from '../violations.js';
import type { TournamentPosition } from './options.js';

/** §4 A team's tents stand together: four of them in a game for two, and two in a game for four. */
export function ownerOf(tent: number, { players }: TournamentRules): Player {
  return PLAYERS[Math.floor(((tent - 1) * players) / TENTS.length)] ?? 'red';
}

/** The fields of a position that mean something in only one phase. */
const ONLY_IN = {
  holder: 'challenge',
  lastBeaten: 'challenge',
  first: 'melee',
  quietSince: 'melee',
  moved: 'melee',
  spent: 'melee',
} as const;

function refuseStrays(position: TournamentPosition, phase: Phase): void {
  // A view has its lists in every phase, but empty.
  const filled = Object.entries(position)
    .filter(([, value]) => !Array.isArray(value) || value.length > 0)
    .map(([field]) => field);
  for (const [field, only] of Object.entries(ONLY_IN)) {
    if (filled.includes(field) && phase !== only) {
      refuseOption(`/position/${field}`, `it belongs to the phase "${only}", not "${phase}".`);
    }
  }
  if (position.missed && !position.joust) refuseOption('/position/missed', 'nobody is jousting.');
  for (const field of ['joust', 'moved', 'spent'] as const) {
    const stranger = position[field]?.find((id) => !position.units.some((unit) => unit.id === id));
    if (stranger !== undefined) {
      refuseOption(`/position/${field}`, `there is no knight "${stranger}".`);
    }
  }
}

/** The knights of a position. Those without a square have yet to be placed. */
function knightsOf(position: TournamentPosition, rules: TournamentRules, turn: number): Knight[] {
  const { units, eliminated = [], moved = [], spent = [] } = position;
  const { grid } = boardOf({ rules });
  const taken = new Set([...units, ...eliminated].map(({ tent }) => tent));

  return units.map(({ id, player, type, at, prowess, tent: given }, index) => {
    const tent = given ?? TENTS.find((free) => !taken.has(free) && ownerOf(free, rules) === player);
    taken.add(tent);
    const cell = at === undefined ? ELIMINATED : grid.find(at);
    return {
      id,
      player,
      tent: tent ?? null,
      prowess: prowess ?? rules.figures.prowess.start,
      mounted: type !== 'on-foot',
      cell: cell ?? refuseOption(`/position/units/${index}/at`, `the board has no square ${at}.`),
      movedOn: moved.includes(id) || spent.includes(id) ? turn : 0,
      spentOn: spent.includes(id) ? turn : 0,
    };
  });
}

/** The knights of a position who are out of the game. */
function fallenOf({ units, eliminated = [] }: TournamentPosition): Knight[] {
  if (units.length + eliminated.length > MOST_KNIGHTS) {
    refuseOption('/position/eliminated', `a game has at most ${MOST_KNIGHTS} knights in all.`);
  }
  return eliminated.map((knight) => {
    return { ...knight, mounted: false, cell: ELIMINATED, movedOn: 0, spentOn: 0 };
  });
}

/** The state that a position describes. Whether it is sound is for `violations` to say. */
export function fromPosition(
  blank: Pick<State, 'rng' | 'result' | 'rules'>,
  position: TournamentPosition,
): State {
  const {
    phase = 'melee',
    turn = 1,
    toMove = 'red',
    holder = null,
    lastBeaten = null,
    first = null,
    quietSince,
    missed,
  } = position;
  refuseStrays(position, phase);
  if (quietSince && !blank.rules.figures.lull) {
    refuseOption('/position/quietSince', 'it would have no effect without the figure "lull".');
  }
  const stack = [
    phaseFrame({ phase, holder, lastBeaten, first, toMove, ...(quietSince && { quietSince }) }),
  ];
  const [one, other] = position.joust ?? [];
  if (one !== undefined && other !== undefined) {
    stack.push({ ...joustBetween(one, other), ...(missed && { missed }) });
  }
  const state = { ...blank, turn, toMove, stack, knights: knightsOf(position, blank.rules, turn) };

  const knights = state.knights.map((knight, index) => {
    if (knight.cell !== ELIMINATED) return knight;
    const problem = `${knight.id} needs ${phase === 'melee' || knight.tent ? 'a square' : 'a tent'}.`;
    return {
      ...knight,
      cell: placeOf(state, knight) ?? refuseOption(`/position/units/${index}`, problem),
    };
  });
  return { ...state, knights: [...knights, ...fallenOf(position)] };
}
