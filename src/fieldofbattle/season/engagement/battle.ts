import type { Draft } from 'immer';
import { cachedByIdentity } from '../../../core/cache.js';
import { subgame } from '../../../core/engine/subgame.js';
import { required } from '../../../core/errors.js';
import { copyJson, frozenCopy, tabulate } from '../../../core/json.js';
import { battleDefinition } from '../../definition.js';
import { actionVariants } from '../../model/actions.js';
import type { HouseHooks } from '../../model/house-hooks.js';
import { PLAYERS, type Player } from '../../model/names.js';
import type { Battlefield } from '../../model/state.js';
import { moraleLeft } from '../../morale.js';
import { lookupsOf } from '../../optional/catalogue.js';
import type { ArmyOptions, CommandOptions, UnitOptions } from '../../setup/options.js';
import { openBattle } from '../../setup/setup.js';
import { settleBattle } from '../aftermath/settlement.js';
import { edgeOf, zonesOf } from '../battlefields/squares.js';
import type { Lookups } from '../lookups.js';
import type { BattleReport } from '../model/actions.js';
import type { FrameRules, SeasonOfBattle } from '../model/game.js';
import type { Leader, Regiment } from '../model/pieces.js';
import type { Campaign } from '../model/state.js';
import { engagementIn } from './set-up.js';

function troopsOf(unit: Regiment): UnitOptions {
  const { id, type, quality, weapon, combatDie, defenseDie, fullIntegrity } = unit;
  const given = { ...(weapon !== null && { weapon }), ...(combatDie && { combatDie }) };
  return { id, type, quality, defenseDie, fullIntegrity, ...given };
}

function commandOf(lookups: Lookups, { id, player, die, grandBattery }: Leader): CommandOptions {
  const { offBoard } = lookups.engagement.sides[player];
  const { periodData, sides } = lookups.rules;
  const units = lookups.present(player).filter(({ command }) => command === id);
  const isAllGuns =
    units.length > 1 && units.every((unit) => lookups.profile(unit).arm === 'artillery');
  return {
    id,
    die: required(die),
    grandBattery:
      grandBattery && isAllGuns && periodData.armies[sides[player].list]?.grandBattery === true,
    ...(offBoard?.command === id && {
      arrival: { by: 'segments', needs: required(offBoard.segments), at: required(offBoard.at) },
    }),
    units: units.map(troopsOf),
  };
}

function armyOf(lookups: Lookups, player: Player): ArmyOptions {
  const { engagement, rules } = lookups;
  const { list, commander, officers } = rules.sides[player];
  const { strength, operationalInitiatives } = engagement.sides[player];
  return {
    list,
    leadership: { commander, officers },
    commander: { id: lookups.commanderOf(player).id, die: lookups.dieOf(player) },
    commands: lookups.leading(player).map((leader) => commandOf(lookups, leader)),
    strength: required(strength),
    operationalInitiatives,
    edge: edgeOf(engagement, player),
    zones: zonesOf(rules, engagement, player),
  };
}

/** §11.63 The game of Field of Battle that an engagement leads to. */
function battleOf(lookups: Lookups): Battlefield {
  const { engagement, rules } = lookups;
  const options = {
    period: rules.period,
    scale: rules.scale,
    table: rules.table,
    terrain: engagement.terrain,
    armies: tabulate(PLAYERS, (player) => armyOf(lookups, player)),
    deploysFirst: required(engagement.deploysFirst),
    deploymentSquare: rules.deploymentSquare,
    turnLimit: rules.battleTurnLimit,
    optionalRules: rules.battleRules,
  };
  const { rules: constants, ...rest } = openBattle(options, {
    period: rules.periodData,
    charts: rules.charts,
  });
  return { ...copyJson(rest), rules: frozenCopy(constants) };
}

/** Throws the refusal that a battle would make of the whole rosters, since a campaign could not go on from there. */
export function rehearseBattle(lookups: Lookups): void {
  const { period, periodData, charts, sides, battleRules } = lookups.rules;
  const armies = tabulate(PLAYERS, (player) => ({
    list: sides[player].list,
    commander: { id: lookups.commanderOf(player).id },
    commands: lookups.officersOf(player).map(({ id }) => ({
      id,
      units: lookups.state.units.filter(({ command }) => command === id).map(troopsOf),
    })),
  }));
  openBattle({ period, armies, optionalRules: battleRules }, { period: periodData, charts });
}

export const takeField: FrameRules<'take-field'> = {
  resolve(game, referee) {
    const lookups = referee.before;
    const isPlayed = lookups.rules.battles === 'played';
    referee.emit?.({
      type: 'battle-began',
      deploysFirst: required(lookups.engagement.deploysFirst),
    });
    if (isPlayed) {
      game.battle = battleOf(lookups) as Draft<Battlefield>;
      // The battle keeps these secrets from here on.
      for (const player of PLAYERS) engagementIn(game).sides[player].offBoard = null;
    }
    game.phase = 'battle';
    game.stack.pop();
    game.stack.push({ kind: isPlayed ? 'battle' : 'report' });
  },
};

function reportOf({ result, armies, units, offTable, officers }: Battlefield): BattleReport {
  const gone = (fate: string) => offTable.filter((unit) => unit.fate === fate).map(({ id }) => id);
  return {
    winner: PLAYERS.find((player) => result?.winners.includes(player)) ?? null,
    morale: tabulate(PLAYERS, (player) => ({
      start: armies[player].morale.start ?? 0,
      left: moraleLeft(armies[player]),
    })),
    eliminated: gone('destroyed'),
    routed: [
      ...gone('routed-off'),
      ...units.filter(({ status }) => status === 'routed').map(({ id }) => id),
    ],
    unarrived: gone('reserve'),
    officers: Object.fromEntries(officers.map(({ id, die, lost }) => [id, lost ? null : die])),
  };
}

const definitionWith = cachedByIdentity((house: HouseHooks) => ({
  ...battleDefinition,
  lookups: (state: Battlefield) => lookupsOf(state, house),
}));

/** The frame of a played battle, under the house rules that its campaign has in force. */
export const battleUnder = (hooksOf: (campaign: Campaign) => HouseHooks) =>
  subgame<SeasonOfBattle, 'battle'>({
    definitionIn: (campaign) => definitionWith(hooksOf(campaign)),
    actionTypes: Object.keys(actionVariants).filter((type) => type !== 'resign'),
    stateOf: ({ state }) => state,
    inner: (state) => state.battle,
    conclude: (referee) => settleBattle(referee, reportOf(required(referee.before.state.battle))),
  });
