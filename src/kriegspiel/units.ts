import type { Draft } from 'immer';
import { pieceById, placePiece, removePiece } from '../core/pieces.js';
import type { LossCause } from './model/frames.js';
import type { Lookups, Referee } from './model/game.js';
import type { Player } from './model/names.js';
import type { OffBoardUnit, Pool, Unit } from './model/pieces.js';
import type { KriegspielRules } from './model/tables.js';

type Counter = Omit<OffBoardUnit, 'pool'>;

/** Figure 10: the half-strength side has half the factor, rounded down. */
const onItsSide = (unit: Counter, factor: number): number =>
  unit.reduced ? Math.floor(factor / 2) : factor;

/** The combat factor that counts for victory, for peace talks and for remote fire. */
export function firstCf(unit: Counter): number {
  return onItsSide(unit, unit.cf);
}

/** §9.2, §13.1 The combat factor with which a unit fights, and takes losses. */
export function closeCf(rules: KriegspielRules, unit: Counter): number {
  return onItsSide(unit, (rules.hasArtillery ? unit.closeCf : undefined) ?? unit.cf);
}

/** §23 Whether a unit can lose a step and stay. One whose factor cannot be halved has no second side. */
export function hasStepToSpare(rules: KriegspielRules, unit: Counter): boolean {
  return rules.hasSteps && !unit.reduced && closeCf(rules, unit) > 1;
}

export const idsOf = (units: readonly { id: string }[]): string[] => units.map(({ id }) => id);

export function totalCloseCf({ rules }: Lookups, units: readonly Counter[]): number {
  return units.reduce((total, unit) => total + closeCf(rules, unit), 0);
}

export function totalCf(units: readonly Counter[]): number {
  return units.reduce((total, unit) => total + firstCf(unit), 0);
}

/** §18.1 */
export const isFort = (rules: KriegspielRules, unit: Unit): boolean =>
  unit.fortified && rules.fortification === 'position';

/** §18.2 */
export const isDugIn = (rules: KriegspielRules, unit: Unit): boolean =>
  unit.fortified && rules.fortification === 'dug-in';

/** The units in a cell that fight: all but a fortified position. */
export function garrisonOf(lookups: Lookups, cell: number): readonly Unit[] {
  const units = lookups.unitsAt(cell);
  return lookups.rules.fortification ? units.filter((unit) => !isFort(lookups.rules, unit)) : units;
}

/** Whether a unit's actions are to be listed, where `only` one unit's may be asked for. */
export const isWanted = ({ id }: { id: string }, only: string | undefined): boolean =>
  only === undefined || id === only;

export function poolOf(
  { state }: Pick<Lookups, 'state'>,
  player: Player,
  pool: Pool,
): OffBoardUnit[] {
  return state.offBoard.filter((unit) => unit.player === player && unit.pool === pool);
}

export function offBoard(counter: Counter, pool: Pool): OffBoardUnit {
  const { id, player, corps, type, cf, mf, closeCf, range, reduced } = counter;
  const artillery = { ...(closeCf && { closeCf }), ...(range && { range }) };
  return { id, player, corps, type, cf, mf, ...artillery, reduced, pool };
}

export function onBoard(counter: Counter, at: string): Unit {
  const { id, player, corps, type, cf, mf, closeCf, range, reduced } = counter;
  // Spelt out, so that every unit has one hidden class in V8.
  const unit: Draft<Unit> = {
    id,
    player,
    corps,
    type,
    cf,
    mf,
    reduced,
    at,
    fortified: false,
    activity: 'ready',
    engaged: false,
    beach: null,
    displaced: false,
    turnsCutOff: 0,
    outOfCommand: false,
  };
  if (closeCf) unit.closeCf = closeCf;
  if (range) unit.range = range;
  return unit;
}

/** The writable counterpart of a unit on the map. */
export function edit(referee: Referee, id: string): Draft<Unit> {
  return pieceById(referee.game.units, id);
}

/** Takes a unit from its pool, and puts it in a hex. */
export function putOnBoard({ game }: Referee, id: string, hex: string): void {
  placePiece(game.offBoard, id, game.units, (counter) => onBoard(counter, hex));
}

/** Takes a unit off the map. §16 An eliminated one comes back, if at all, at full strength. */
export function remove(
  { game, emit }: Referee,
  id: string,
  cause: LossCause,
  pool: Pool = 'eliminated',
): void {
  const unit = removePiece(game.units, id);
  emit?.({ type: 'removed', player: unit.player, unit: id, at: unit.at, pool, cause });
  game.offBoard.push(offBoard({ ...unit, reduced: unit.reduced && pool !== 'eliminated' }, pool));
}

/** §23 Turns a unit to its half-strength side, or eliminates it if it has none left. */
export function loseStep(referee: Referee, id: string, cause: LossCause): void {
  const unit = edit(referee, id);
  if (!hasStepToSpare(referee.before.rules, unit)) return remove(referee, id, cause);
  unit.reduced = true;
  referee.emit?.({ type: 'reduced', player: unit.player, unit: id, cause });
}

/** Moves a unit that is off the map to another pool. */
export function transfer(referee: Referee, id: string, pool: Pool): Draft<OffBoardUnit> {
  const unit = pieceById(referee.game.offBoard, id);
  unit.pool = pool;
  if (pool === 'eliminated') unit.reduced = false;
  referee.emit?.({ type: 'transferred', player: unit.player, unit: id, pool });
  return unit;
}
