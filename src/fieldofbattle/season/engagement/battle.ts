import type { Draft } from 'immer';
import type { Referee } from '../../../core/engine/frames.js';
import { subgame } from '../../../core/engine/subgame.js';
import { required } from '../../../core/errors.js';
import { copyJson, frozenCopy, tabulate } from '../../../core/json.js';
import { battleDefinition } from '../../definition.js';
import { actionVariants } from '../../model/actions.js';
import { PLAYERS, type Player } from '../../model/names.js';
import type { Battlefield } from '../../model/state.js';
import { moraleLeft } from '../../morale.js';
import type { ArmyOptions, CommandOptions, UnitOptions } from '../../setup/options.js';
import { openBattle } from '../../setup/setup.js';
import { settleBattle } from '../aftermath/settlement.js';
import { edgeOf, zonesOf } from '../battlefields/squares.js';
import type { BattleReport } from '../model/actions.js';
import type { GameDraft, Procedure, SeasonOfBattle, Survey } from '../model/game.js';
import type { Leader, Regiment } from '../model/pieces.js';
import { surveyOf } from '../survey.js';
import { engagementIn } from './set-up.js';

function troopsOf(unit: Regiment): UnitOptions {
  const { id, type, quality, weapon, combatDie, defenseDie, fullIntegrity } = unit;
  return {
    id,
    type,
    quality,
    defenseDie,
    fullIntegrity,
    ...(weapon !== null && { weapon }),
    ...(combatDie && { combatDie }),
  };
}

function commandOf(survey: Survey, { id, player, die, grandBattery }: Leader): CommandOptions {
  const { offBoard } = survey.engagement.sides[player];
  const { periodData, sides } = survey.rules;
  const units = survey.present(player).filter(({ command }) => command === id);
  const isAllGuns =
    units.length > 1 && units.every((unit) => survey.profile(unit).arm === 'artillery');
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

function armyOf(survey: Survey, player: Player): ArmyOptions {
  const { engagement, rules } = survey;
  const { list, commander, officers } = rules.sides[player];
  const { strength, operationalInitiatives } = engagement.sides[player];
  return {
    list,
    leadership: { commander, officers },
    commander: { id: survey.commanderOf(player).id, die: survey.dieOf(player) },
    commands: survey.leading(player).map((leader) => commandOf(survey, leader)),
    strength: required(strength),
    operationalInitiatives,
    edge: edgeOf(engagement, player),
    zones: zonesOf(rules, engagement, player),
  };
}

/** §11.63 The game of Field of Battle that an engagement leads to. */
function battleOf(survey: Survey): Battlefield {
  const { engagement, rules } = survey;
  const options = {
    period: rules.period,
    scale: rules.scale,
    table: rules.table,
    terrain: engagement.terrain,
    armies: tabulate(PLAYERS, (player) => armyOf(survey, player)),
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
export function rehearseBattle(survey: Survey): void {
  const { period, periodData, charts, sides, battleRules } = survey.rules;
  const armies = tabulate(PLAYERS, (player) => ({
    list: sides[player].list,
    commander: { id: survey.commanderOf(player).id },
    commands: survey.officersOf(player).map(({ id }) => ({
      id,
      units: survey.state.units.filter(({ command }) => command === id).map(troopsOf),
    })),
  }));
  openBattle({ period, armies, optionalRules: battleRules }, { period: periodData, charts });
}

export const takeField: Procedure<'take-field'> = {
  resolve(umpire) {
    const { game } = umpire;
    const survey = umpire.survey();
    const isPlayed = survey.rules.battles === 'played';
    umpire.emit?.({ type: 'battle-began', deploysFirst: required(survey.engagement.deploysFirst) });
    if (isPlayed) {
      game.battle = battleOf(survey) as Draft<Battlefield>;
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

function conclude(game: GameDraft, referee: Referee<SeasonOfBattle>): void {
  const { dice, emit } = referee;
  const read = () => referee.read();
  const finish = (winners: readonly string[], reason: string) => referee.finish(winners, reason);
  const report = reportOf(required(read().battle));
  settleBattle({ game, dice, emit, read, finish, survey: () => surveyOf(read()) }, report);
}

export const battle = subgame<SeasonOfBattle, 'battle'>({
  definition: battleDefinition,
  actionTypes: Object.keys(actionVariants).filter((type) => type !== 'resign'),
  stateOf: (state) => state,
  inner: (state) => state.battle,
  conclude,
});
