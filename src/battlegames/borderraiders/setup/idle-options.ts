import { isOnlyRedrawn, isSameUpTo, type Idle } from '../../../core/idle-settings.js';
import type { Flaw } from '../../../core/option-errors.js';
import { boardOf } from '../board.js';
import { BOARD } from '../data/board.js';
import { FIGURES } from '../data/tables.js';
import { casualties } from '../fighting/casualties.js';
import { isContested } from '../men.js';
import { HERDERS, PLAYERS, UNIT_TYPES, type Player, type UnitType } from '../model/names.js';
import type { BorderRaidersState as State } from '../model/state.js';

/** The type of each of a side's men who will take part. */
function forceOf({ units, reserve }: State, side: Player): UnitType[] {
  const placed = units.filter(({ player }) => player === side).map(({ type }) => type);
  return side === 'conrad' ? [...placed, ...reserve] : placed;
}

/** §1, §4, §5 */
function* idleForces(state: State): Iterable<Idle> {
  const { townGarrison, stackLimit } = state.rules.figures;
  const isFromPosition = state.stack[0]?.kind !== 'deployment';
  const [karl, conrad] = [forceOf(state, 'karl').length, forceOf(state, 'conrad').length];
  for (const side of PLAYERS) {
    for (const type of UNIT_TYPES) {
      const row = `/armies/${side}/${type}`;
      if (isFromPosition) yield ['a position names its own men', `${row}/count`];
      if (!forceOf(state, side).includes(type)) {
        yield [`${side} has no ${type} in play`, `${row}/fightingValue`, `${row}/moves`];
      }
      if (conrad === 0) yield ['conrad has no men to fight', `${row}/fightingValue`];
    }
  }
  if (isFromPosition) yield ['a position places the men itself', '/figures/townGarrison'];
  if (isSameUpTo(conrad, townGarrison, FIGURES.townGarrison)) {
    yield [`conrad has only ${conrad} men to place`, '/figures/townGarrison'];
  }
  if (isSameUpTo(Math.max(karl, conrad), stackLimit, FIGURES.stackLimit)) {
    yield [`neither side has more than ${Math.max(karl, conrad)} men`, '/figures/stackLimit'];
  }
}

/** §7 */
function* idlePlunder(state: State): Iterable<Idle> {
  const { rules, destroyed, animals } = state;
  const { all, castleGrimmigen } = boardOf(rules);
  const raiders = forceOf(state, 'karl').length;
  for (const [site, figure] of [
    ['field', 'menToBurn'],
    ['village', 'menToSack'],
  ] as const) {
    if (all(site).every((cell) => destroyed.includes(cell))) {
      yield [`there is no ${site} to destroy`, `/figures/${figure}`];
    }
    if (raiders < Math.min(rules.figures[figure], FIGURES[figure])) {
      yield [`karl has too few men for a ${site} anyway`, `/figures/${figure}`];
    }
  }
  const atLarge = animals.filter(({ at }) => at !== castleGrimmigen);
  if (atLarge.length === 0) {
    yield ['no animal is at large', '/figures/herdingMoves', '/figures/wanderingMoves'];
  }
  if (raiders >= HERDERS) return;
  yield ['karl has too few men to herd', '/figures/herdingMoves'];
  if (atLarge.every(({ at, home }) => at === home)) {
    yield ['no animal can leave its pasture', '/figures/wanderingMoves'];
  }
}

/** §8, §9 */
function* idleFighting(state: State): Iterable<Idle> {
  if (forceOf(state, 'conrad').length === 0) {
    yield [
      'conrad has no men to fight',
      '/figures/divisor',
      '/figures/retreatSpaces',
      '/figures/arrowKillsOn',
    ];
  }
  if (!PLAYERS.some((side) => forceOf(state, side).includes('archers'))) {
    yield ['neither side has archers', '/figures/arrowKillsOn'];
  }
}

/** §6 The rules do not tell a bridge or a ford from open ground, a swamp from a forest, or a river from a hill. */
const plainSign = (sign: string): string =>
  sign
    .replace(/[=:]/, '.')
    .replace('%', '*')
    .replace(/\+?[~^]/, '^');

/** The settings on which a raid from this start could not depend. */
export function* idleSettings(state: State): Iterable<Idle> {
  for (const idle of [idleForces, idlePlunder, idleFighting]) yield* idle(state);
  if (isOnlyRedrawn(state.rules.board, BOARD, plainSign)) {
    yield [
      'it only puts terrain in the place of other terrain that the rules treat alike',
      '/board',
    ];
  }
}

/** The parts of a position that nothing would come of. */
export function* idleInPosition(state: State): Iterable<Flaw> {
  for (const { id, type, firedOn, shakenUntil } of state.units) {
    if (firedOn > 0 && type !== 'archers') yield ['/fired', `${id} is not a band of archers.`];
    if (shakenUntil > 0 && shakenUntil < state.turn) {
      yield ['/shaken', `it would have no effect, since turn ${shakenUntil} is past for ${id}.`];
    }
  }
  const [, frame] = state.stack;
  if (frame?.kind !== 'casualties') return;
  const isFight = isContested(state, boardOf(state.rules).cellOf(frame.at));
  if (!isFight && casualties.toAct?.(state, frame).length === 0) {
    yield [
      '/aftermath',
      `it would have no effect, since nobody in ${frame.at} can be killed or must retreat.`,
    ];
  }
}
