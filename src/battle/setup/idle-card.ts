import { refuseUnusedCells } from '../../core/changed-cells.js';
import { entriesOf, tabulate } from '../../core/json.js';
import { checkPrice, isTroop, lossesOf, troopTypesOf } from '../armies.js';
import { CARDS } from '../data/cards.js';
import { opponentOf, PLAYERS, TILE_TERRAINS, type Player, type TroopType } from '../model/names.js';
import type { BattleState } from '../model/state.js';
import type { CardRow, PeriodCard } from '../model/tables.js';
import { awaitsTerrain } from './stages.js';

/* Each function here says why a game leaves a cell of its card unused, or gives `null` if it does not. */

type Cause = string | null;
type Mark = 'opposing' | 'attacked';

/** What a game brings into play. */
interface Cast {
  readonly state: BattleState;
  readonly card: PeriodCard;
  readonly printed: PeriodCard;
  readonly isBought: boolean;
  /** The types that each faction has, has lost, or can buy. */
  readonly types: Readonly<Record<Player, readonly TroopType[]>>;
  readonly terrains: readonly string[];
}

function castOf(state: BattleState): Cast {
  const { card, period, optionalRules, tiles } = state.rules;
  const isBought = Boolean(optionalRules['buying-armies']);
  const typesOf = (player: Player): TroopType[] => {
    if (isBought) return troopTypesOf(state.rules).filter((type) => !checkPrice(card, [], type));
    const placed = state.units.filter((unit) => unit.player === player).map(({ type }) => type);
    const all = [...state.reserves[player], ...placed, ...lossesOf(state, player)];
    return [...new Set(all.filter(isTroop))];
  };
  const covered = awaitsTerrain(state)
    ? entriesOf(tiles).map(([, { terrain }]) => terrain)
    : TILE_TERRAINS.filter((kind) => state.terrain[kind].length > 0);
  const types = tabulate(PLAYERS, typesOf);
  return { state, card, printed: CARDS[period], isBought, types, terrains: ['clear', ...covered] };
}

/** The types that a unit of some type could meet in combat. */
const foesOf = ({ types }: Cast, type: TroopType): TroopType[] =>
  PLAYERS.flatMap((player) => (types[player].includes(type) ? types[opponentOf(player)] : []));

/** §6.1 A † or ‡ value needs terrain that the unit can enter, and an enemy that brings it into play. */
function unusedMark(cast: Cast, type: TroopType, row: CardRow, mark: Mark, terrain = ''): Cause {
  const isGone = !(terrain in (row[mark] ?? {}));
  if (!isGone && !(terrain in row.strength)) return `${type} may not enter ${terrain}`;
  // A value may be removed together with its triggers.
  const triggers = [...cast.card.triggers[mark], ...(isGone ? cast.printed.triggers[mark] : [])];
  return foesOf(cast, type).some((foe) => triggers.includes(foe))
    ? null
    : `no enemy of ${type} is of a type in /card/triggers/${mark}`;
}

/** Whether a type that nobody has still needs a column: to be bought, counted as lost, or guessed at. */
function mattersUnplayed({ state, isBought }: Cast, type: TroopType, column?: string): boolean {
  const { armies, optionalRules } = state.rules;
  if (column === 'cost') return isBought || state.eliminated.some((loss) => loss.type === type);
  if (column === 'counter') return isBought;
  const isSuspected = !armies && !isBought && Boolean(optionalRules['fog-of-war']);
  return isSuspected && column !== 'opposing' && column !== 'attacked';
}

function unusedRow(cast: Cast, [name, column, terrain]: readonly string[]): Cause {
  const type = troopTypesOf(cast.state.rules).find((one) => one === name);
  const row = type && cast.card.units[type];
  if (!type || !row) return null;
  // A row of the user's own must be given whole, so it is judged whole.
  const isNew = !cast.printed.units[type];
  if (!PLAYERS.some((player) => cast.types[player].includes(type))) {
    const columns = isNew ? ['strength', ...(cast.isBought ? [] : ['cost'])] : [column];
    if (!columns.some((one) => mattersUnplayed(cast, type, one))) {
      return `neither faction ${cast.isBought ? 'can buy' : 'has'} any ${type}`;
    }
  }
  if (isNew) return null;
  if (terrain !== undefined && !cast.terrains.includes(terrain)) {
    return `the board has no ${terrain}`;
  }
  return column === 'opposing' || column === 'attacked'
    ? unusedMark(cast, type, row, column, terrain)
    : null;
}

/** §6.1 A type that is added or removed must be able to meet an enemy which has such a value. */
function unusedTriggers(cast: Cast, mark: Mark): Cause {
  const { card, printed, terrains } = cast;
  const isMarked = (type: TroopType) =>
    [card, printed].some(({ units }) =>
      terrains.some((kind) => kind in (units[type]?.[mark] ?? {})),
    );
  const changed = [...new Set([...card.triggers[mark], ...printed.triggers[mark]])].filter(
    (type) => card.triggers[mark].includes(type) !== printed.triggers[mark].includes(type),
  );
  return changed.length === 0 || changed.some((type) => foesOf(cast, type).some(isMarked))
    ? null
    : `no ${changed.join(' or ')} can meet an enemy that has "${mark}" values`;
}

function unusedCell(
  cast: Cast,
  chosen: readonly string[],
  [table, ...keys]: readonly string[],
): Cause {
  const [key = ''] = keys;
  if (table === 'units') return unusedRow(cast, keys);
  if (table === 'triggers') return unusedTriggers(cast, key === 'opposing' ? key : 'attacked');
  if (table === 'armies') {
    if (!cast.state.rules.armies) return 'the armies are bought, or come from a position';
    return chosen.includes(key) || !(key in cast.card.armies)
      ? null
      : `neither faction has the army "${key}"`;
  }
  if (!cast.isBought) return 'it needs the optional rule "buying-armies"';
  const isUsed =
    table === 'points' ||
    keys.length === 0 ||
    entriesOf(cast.card.units).some(([, row]) => row.counter === key);
  return isUsed ? null : 'no type on the card uses that counter';
}

/** Refuses a change to the card that the opening state can never bring into play. `chosen` names its armies. */
export function refuseIdleCard(state: BattleState, chosen: readonly string[]): void {
  const cast = castOf(state);
  refuseUnusedCells('/card', cast.printed, cast.card, (keys) => unusedCell(cast, chosen, keys));
}
