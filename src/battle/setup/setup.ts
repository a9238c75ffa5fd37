import type { Either } from 'fp-ts/lib/Either.js';
import { catchRefusal } from '../../core/errors.js';
import { frozenCopy, tabulate } from '../../core/json.js';
import { refuseFlaws, refuseIf, refuseOption } from '../../core/option-errors.js';
import { firstRefusal } from '../../core/optional-rules.js';
import { hashSeed } from '../../core/random.js';
import { troopsOf } from '../armies.js';
import { boardOf } from '../board.js';
import { Lookups } from '../lookups.js';
import type { BattleError } from '../model/game.js';
import { PLAYERS, TILE_TERRAINS } from '../model/names.js';
import type { BattleState, Unit } from '../model/state.js';
import type { BattleRules, Layout, TerrainMap } from '../model/tables.js';
import { hooksOf } from '../optional/catalogue.js';
import { newUnit } from '../units.js';
import { violations } from '../violations.js';
import { agree, armyNameOf } from './agreement.js';
import { refuseIdleCard } from './idle-card.js';
import type { BattleOptions } from './options.js';
import { refuseBarredVictors, withPosition } from './position.js';
import { fits, roomFor } from './room.js';
import { terrainFlaws } from './soundness.js';
import { awaitsTerrain, openingStack } from './stages.js';

function terrainOf(options: BattleOptions, rules: BattleRules, layout: Layout): TerrainMap {
  const source = options.terrain ?? (rules.optionalRules['faction-defined'] ? {} : layout);
  const terrain = tabulate(TILE_TERRAINS, (kind) => source[kind] ?? []);
  refuseFlaws(options.terrain ? '/terrain' : '/layout', terrainFlaws(rules.board, terrain));
  return frozenCopy(terrain);
}

/** §4.3 */
function headquartersOf(blank: BattleState, layout: Layout): Unit[] {
  const board = boardOf(blank);
  return PLAYERS.map((player) => {
    const hex = layout.headquarters[player];
    const cell = board.find(hex);
    const wrong = (problem: string) => refuseOption(`/layout/headquarters/${player}`, problem);
    if (cell === undefined) return wrong(`the board has no hex ${hex}.`);
    if (!board.admits('headquarters', cell)) return wrong(`${hex} is not clear terrain (§2.2).`);
    if (!board.halves[player].includes(cell)) return wrong(`${hex} is not on ${player}'s side.`);
    return newUnit(player, 'headquarters', cell);
  });
}

function withArmies(blank: BattleState, layout: Layout): BattleState {
  const { armies, card } = blank.rules;
  const state = {
    ...blank,
    units: awaitsTerrain(blank) ? [] : headquartersOf(blank, layout),
    reserves: tabulate(PLAYERS, (player) => troopsOf(armies?.[player] ?? {})),
  };
  for (const player of PLAYERS) {
    if (fits(card, state.reserves[player], roomFor(new Lookups(state), player))) continue;
    refuseOption('/board/setupRows', `${player}'s army does not fit behind its set-up line.`);
  }
  return state;
}

/** Gives back the last value if it was the same. It decides which of two equal values is used, and nothing else. */
function sharing<Value>(): (value: Value) => Value {
  let last: { readonly text: string; readonly value: Value } | undefined;
  return (value) => {
    const text = JSON.stringify(value);
    if (last?.text !== text) last = { text, value };
    return last.value;
  };
}

// Lookups are cached by identity, so with these a run of games works out its board and routes once.
const sharedRules = /* @__PURE__ */ sharing<BattleRules>();
const sharedTerrain = /* @__PURE__ */ sharing<TerrainMap>();

function openingState(options: BattleOptions, hasHouseHooks: boolean): BattleState {
  const { rules: agreed, layout } = agree(options);
  const rules = sharedRules(agreed);
  const blank: BattleState = {
    rng: hashSeed(0), // The engine puts the game's own generator in its place.
    result: null,
    rules,
    terrain: sharedTerrain(terrainOf(options, rules, layout)),
    turn: 1,
    toMove: 'red',
    stack: openingStack(rules),
    units: [],
    reserves: { red: [], blue: [] },
    eliminated: [],
    clocks: { red: 0, blue: 0 },
    stalemateCalledOn: null,
  };
  const state = options.position
    ? withPosition(blank, options.position)
    : withArmies(blank, layout);
  const [violation] = violations(state);
  if (violation !== undefined) refuseOption(options.position ? '/position' : '', violation);
  refuseIf(firstRefusal(hooksOf(state.rules).checkOpening, (check) => check(new Lookups(state))));
  // A house rule may let a unit attack across a river.
  if (!hasHouseHooks) refuseBarredVictors(state);
  if (options.card && !options.allowUnused) {
    refuseIdleCard(
      state,
      PLAYERS.map((player) => armyNameOf(rules.card, options, player)),
    );
  }
  return state;
}

/** §4 */
export function setup(
  options: BattleOptions,
  { hasHouseHooks = false } = {},
): Either<BattleError, BattleState> {
  return catchRefusal(() => openingState(options, hasHouseHooks));
}
