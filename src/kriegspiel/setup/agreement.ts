import type { Draft } from 'immer';
import { patchTable } from '../../core/codec/patch.js';
import { orThrow, required } from '../../core/errors.js';
import { copyJson, frozenCopy, tabulate } from '../../core/json.js';
import { refuseIdle, refuseOption, refuseOutsize } from '../../core/option-errors.js';
import type { RulesInForce } from '../../core/optional-rules.js';
import { stillInUse } from '../../core/provenance.js';
import { COMBAT } from '../data/combat-tables.js';
import { FIGURES, JOIN, MAP_NOTES, TABLE_4_NOTES, UNAMENDED } from '../data/figures.js';
import { MAPS } from '../data/maps.js';
import { FORCES, ORDER_OF_BATTLE } from '../data/order-of-battle.js';
import { isJoinable } from '../map/theatre.js';
import type { Levy } from '../model/game.js';
import { PLAYERS, type Player } from '../model/names.js';
import type { OffBoardUnit, Pool } from '../model/pieces.js';
import {
  combatCodec,
  figuresCodec,
  forcesCodec,
  joinCodec,
  orderOfBattleCodec,
  type Join,
  type KriegspielRules,
  type OrderOfBattle,
} from '../model/tables.js';
import { catalogue } from '../optional/catalogue.js';
import { offBoard } from '../units.js';
import { isFromScenario } from './idle/shipped.js';
import { unitsOfCorps } from './levy.js';
import { mapsWith } from './maps.js';
import type { KriegspielOptions } from './options.js';
import { counterFor } from './position.js';

/* §2 Turns options into the rules of one game. A refusal is thrown, and `setup` catches it. */

const DEFAULT_TURN_LIMIT = 60;

const NO_CHANGES = {};

function optionalRulesOf(options: KriegspielOptions): RulesInForce {
  const { optionalRules, position } = options;
  // A position brings its own units, so the rules for special units need nothing more.
  const inForce = orThrow(
    catalogue.resolve(position ? { 'additional-units': true, ...optionalRules } : optionalRules),
  );
  refuseIdle(options, inForce, {
    position: [
      ...(isFromScenario(options, ({ forces }) => forces) ? [] : ['forces']),
      'map-challenge',
      'fixed-deployment',
      'full-deployment',
      'deployment-challenge',
      'corps-deployment',
      'solitaire-deployment',
    ],
    'map-challenge': ['join'],
    'new-crt': ['combat'],
  });
  return inForce;
}

function levyOf(
  options: KriegspielOptions,
  inForce: RulesInForce,
  orderOfBattle: OrderOfBattle,
  player: Player,
): Levy {
  const levy: Levy = { required: [], choice: [], picks: 0, reserve: [], eliminated: [] };
  if (options.position) return levy;
  const { corps, starting } = orThrow(patchTable(forcesCodec, FORCES, options.forces, '/forces'))[
    player
  ];
  levy.choice = unitsOfCorps(orderOfBattle, player, corps, `/forces/${player}/corps`);
  levy.picks = starting;
  for (const change of catalogue.hooks(inForce).levy) change(levy, player, orderOfBattle);
  if (levy.picks !== starting && options.forces?.[player]?.starting !== undefined) {
    refuseOption(`/forces/${player}/starting`, 'it would have no effect under §11.1 or §11.2.');
  }
  if (levy.picks > levy.choice.length) {
    refuseOption(`/forces/${player}/starting`, `its corps have only ${levy.choice.length} units.`);
  }
  return levy;
}

function countersOf(
  orderOfBattle: OrderOfBattle,
  { required: musts, choice, reserve, eliminated }: Levy,
): OffBoardUnit[] {
  const inPool = (pool: Pool) => (id: string) =>
    offBoard({ ...required(orderOfBattle[id]), id, reduced: false }, pool);
  return [
    ...[...musts, ...choice, ...reserve].map(inPool('reserve')),
    ...eliminated.map(inPool('eliminated')),
  ];
}

function joinOf(options: KriegspielOptions): Join {
  const join = orThrow(patchTable(joinCodec, JOIN, options.join, '/join'));
  if (isJoinable(join)) return frozenCopy(join);
  return refuseOption('/join', 'a long edge cannot be joined to a short one (§2).');
}

/** The tables as the options have patched them, before any optional rule amends them. */
export interface Tables extends Pick<
  KriegspielRules,
  'maps' | 'figures' | 'combat' | 'optionalRules'
> {
  readonly orderOfBattle: OrderOfBattle;
}

export function agree(options: KriegspielOptions): {
  rules: KriegspielRules;
  join: Join;
  counters: OffBoardUnit[];
  tables: Tables;
} {
  const optionalRules = optionalRulesOf(options);
  const { maps, patch } = mapsWith(options.maps ?? NO_CHANGES);
  const orderOfBattle = orThrow(
    patchTable(orderOfBattleCodec, ORDER_OF_BATTLE, options.orderOfBattle, '/orderOfBattle'),
  );
  const levies = tabulate(PLAYERS, (player) =>
    levyOf(options, optionalRules, orderOfBattle, player),
  );
  const counters =
    options.position?.units.map((piece, index) => counterFor(orderOfBattle, piece, index)) ??
    PLAYERS.flatMap((player) => countersOf(orderOfBattle, levies[player]));

  refuseOutsize('/orderOfBattle', counters);
  const figures = orThrow(patchTable(figuresCodec, FIGURES, options.figures, '/figures'));
  const combat = orThrow(patchTable(combatCodec, COMBAT, options.combat, '/combat'));

  const rules = copyJson<KriegspielRules>({
    maps,
    figures,
    combat,
    ...UNAMENDED,
    starting: tabulate(PLAYERS, (player) => {
      const { required, choice, picks } = levies[player];
      return { required, choice, picks };
    }),
    strength: tabulate(
      PLAYERS,
      (player) => counters.filter((unit) => unit.player === player).length,
    ),
    optionalRules,
    turnLimit: DEFAULT_TURN_LIMIT,
    provenance: [...MAP_NOTES, ...TABLE_4_NOTES],
  }) as Draft<KriegspielRules>;
  for (const amend of catalogue.hooks(optionalRules).amend) amend(rules);
  rules.turnLimit = options.turnLimit ?? rules.turnLimit;
  rules.provenance = stillInUse(
    rules.provenance,
    { maps: MAPS, combat: COMBAT, optionalRules },
    { ...options, maps: patch },
  );
  const tables = { maps, figures, combat, optionalRules, orderOfBattle };
  return { rules: frozenCopy({ ...rules, maps }), join: joinOf(options), counters, tables };
}
