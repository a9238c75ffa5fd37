import { copyJson, tabulate } from '../../core/json.js';
import { routine, schedule, tossCoin } from '../agenda.js';
import { captureCities } from '../cities.js';
import { unitsInContact } from '../combat/engagement.js';
import type { Routine } from '../model/frames.js';
import type { Procedure, Umpire } from '../model/game.js';
import { opponentOf, PLAYERS, type TURN_PHASES } from '../model/names.js';
import type { Unit } from '../model/pieces.js';
import { callUp } from '../movement/reinforcements.js';
import { failBlockedInvasions } from '../optional/blocked-invasion.js';
import { withdrawUnsupplied } from '../optional/supply/logistic-units.js';
import { edit, remove } from '../units.js';
import { verdictOf } from './victory.js';

function beginPhase({ game, emit }: Umpire, phase: (typeof TURN_PHASES)[number]): void {
  game.phase = phase;
  emit?.({ type: 'phase-began', turn: game.turn, player: game.toMove, phase });
}

/** §2 The divider is lifted. The order in which units were placed stays secret. */
function reveal(umpire: Umpire): void {
  const { game } = umpire;
  const { units, factions } = umpire.read();
  game.units = copyJson(units.toSorted((a, b) => (a.id < b.id ? -1 : 1)));
  umpire.emit?.({
    type: 'armies-revealed',
    units: game.units.map(({ id, at, fortified }) => ({ unit: id, at, fortified })),
    camps: tabulate(PLAYERS, (player) => factions[player].sites.camp),
  });
  schedule(umpire, routine('start-turn'));
}

/** §4 A coin decides who goes first. */
function startTurn(umpire: Umpire): void {
  const { game } = umpire;
  const survey = umpire.survey();
  game.toMove = game.first = survey.hooks.initiative[0]?.(survey) ?? tossCoin(umpire, 'initiative');
  for (const hook of survey.hooks.atStartOfTurn) hook(umpire);
  const { turn, first, month, weather } = game;
  umpire.emit?.({ type: 'turn-began', turn, first, month, weather });
  schedule(umpire, routine('start-preparation'));
}

/** §7 */
function startPreparation(umpire: Umpire): void {
  const { state, rules, hooks } = umpire.survey();
  const { fromTurn, perTurn } = rules.figures.reinforcements;
  beginPhase(umpire, 'preparation');
  schedule(umpire, { kind: 'preparation' });
  if (state.turn >= fromTurn) callUp(umpire, state.toMove, perTurn);
  for (const hook of hooks.prepare) hook(umpire);
}

function startMovement(umpire: Umpire): void {
  beginPhase(umpire, 'movement');
  schedule(umpire, { kind: 'movement' });
  for (const hook of umpire.survey().hooks.atStartOfMovement) hook(umpire);
}

function startCombat(umpire: Umpire): void {
  beginPhase(umpire, 'combat');
  for (const hook of umpire.survey().hooks.atStartOfCombat) hook(umpire);
  const survey = umpire.survey();
  const preliminaries = survey.hooks.beforeBattles.flatMap((frames) => frames(survey));
  schedule(umpire, ...preliminaries, routine('engage'), { kind: 'combat' });
}

/** §9.1 Settles who must fight in this phase. */
function engage(umpire: Umpire): void {
  for (const { id } of unitsInContact(umpire.survey())) edit(umpire, id).engaged = true;
}

/** §8.1.5 A unit that is left at sea is lost. */
function drown(umpire: Umpire, isAtRisk: (unit: Unit) => boolean): void {
  const survey = umpire.survey();
  const lost = survey.state.units.filter((unit) => isAtRisk(unit) && survey.isAtSea(unit));
  for (const { id } of lost) remove(umpire, id, 'at-sea');
}

function endBattle(umpire: Umpire): void {
  const attackers = umpire.read().battle?.attackers ?? [];
  drown(umpire, ({ id, beach }) => beach !== null && attackers.includes(id));
  umpire.game.battle = null;
}

/** §5 A unit stays displaced until its own half ends, though the enemy may have two in a row. */
function rest({ game, read }: Umpire): void {
  read().units.forEach(({ activity, engaged, displaced, outOfCommand, curb, player }, index) => {
    const isMarked = activity !== 'ready' || engaged || displaced || outOfCommand || curb;
    const unit = isMarked ? game.units[index] : null;
    if (!unit) return;
    if (curb) delete unit.curb;
    unit.activity = 'ready';
    unit.engaged = unit.outOfCommand = false;
    unit.beach = null;
    unit.displaced = displaced && player !== game.toMove;
  });
}

/** §3, §4 */
function endHalfTurn(umpire: Umpire): void {
  const { game } = umpire;
  drown(umpire, ({ beach }) => beach !== null);
  const survey = umpire.survey();
  captureCities(umpire, survey);
  for (const hook of survey.hooks.atEndOfHalfTurn) hook(umpire);
  rest(umpire);

  if (game.toMove === game.first) {
    game.toMove = opponentOf(game.first);
    return schedule(umpire, routine('start-preparation'));
  }
  const result = verdictOf(umpire.survey());
  if (result) umpire.finish(result.winners, result.reason);
  else game.turn++;
  schedule(umpire, routine('start-turn'));
}

const ROUTINES: Readonly<Record<Routine, (umpire: Umpire) => void>> = {
  reveal,
  'start-turn': startTurn,
  'start-preparation': startPreparation,
  'start-movement': startMovement,
  'start-combat': startCombat,
  'check-invasions': failBlockedInvasions,
  'check-supply': withdrawUnsupplied,
  engage,
  'after-retreats'(umpire) {
    for (const hook of umpire.survey().hooks.afterRetreats) hook(umpire);
  },
  'end-battle': endBattle,
  'end-half-turn': endHalfTurn,
};

/** What the referee does between decisions. */
export const routines: Procedure<'routine'> = {
  resolve(umpire, { name }) {
    umpire.game.stack.pop();
    ROUTINES[name](umpire);
  },
};
