import { copyJson, tabulate } from '../../core/json.js';
import { routine, schedule, tossCoin } from '../agenda.js';
import { captureCities } from '../cities.js';
import { unitsInContact } from '../combat/engagement.js';
import type { Routine } from '../model/frames.js';
import type { FrameRules, Referee } from '../model/game.js';
import { opponentOf, PLAYERS, type TURN_PHASES } from '../model/names.js';
import type { Unit } from '../model/pieces.js';
import { callUp } from '../movement/reinforcements.js';
import { failBlockedInvasions } from '../optional/blocked-invasion.js';
import { withdrawUnsupplied } from '../optional/supply/logistic-units.js';
import { edit, remove } from '../units.js';
import { verdictOf } from './victory.js';

function beginPhase({ game, emit }: Referee, phase: (typeof TURN_PHASES)[number]): void {
  game.phase = phase;
  emit?.({ type: 'phase-began', turn: game.turn, player: game.toMove, phase });
}

/** §2 The divider is lifted. The order in which units were placed stays secret. */
function reveal(referee: Referee): void {
  const { game } = referee;
  const { units, factions } = referee.read();
  game.units = copyJson(units.toSorted((a, b) => (a.id < b.id ? -1 : 1)));
  referee.emit?.({
    type: 'armies-revealed',
    units: game.units.map(({ id, at, fortified }) => ({ unit: id, at, fortified })),
    camps: tabulate(PLAYERS, (player) => factions[player].sites.camp),
  });
  schedule(referee, routine('start-turn'));
}

/** §4 A coin decides who goes first. */
function startTurn(referee: Referee): void {
  const { game } = referee;
  const lookups = referee.before;
  game.toMove = game.first =
    lookups.hooks.initiative[0]?.(lookups) ?? tossCoin(referee, 'initiative');
  for (const hook of lookups.hooks.atStartOfTurn) hook(referee);
  const { turn, first, month, weather } = game;
  referee.emit?.({ type: 'turn-began', turn, first, month, weather });
  schedule(referee, routine('start-preparation'));
}

/** §7 */
function startPreparation(referee: Referee): void {
  const { state, rules, hooks } = referee.before;
  const { fromTurn, perTurn } = rules.figures.reinforcements;
  beginPhase(referee, 'preparation');
  schedule(referee, { kind: 'preparation' });
  if (state.turn >= fromTurn) callUp(referee, state.toMove, perTurn);
  for (const hook of hooks.prepare) hook(referee);
}

function startMovement(referee: Referee): void {
  beginPhase(referee, 'movement');
  schedule(referee, { kind: 'movement' });
  for (const hook of referee.before.hooks.atStartOfMovement) hook(referee);
}

function startCombat(referee: Referee): void {
  beginPhase(referee, 'combat');
  for (const hook of referee.before.hooks.atStartOfCombat) hook(referee);
  const lookups = referee.lookups();
  const preliminaries = lookups.hooks.beforeBattles.flatMap((frames) => frames(lookups));
  schedule(referee, ...preliminaries, routine('engage'), { kind: 'combat' });
}

/** §9.1 Settles who must fight in this phase. */
function engage(referee: Referee): void {
  for (const { id } of unitsInContact(referee.before)) edit(referee, id).engaged = true;
}

/** §8.1.5 A unit that is left at sea is lost. It comes before any other change. */
function drown(referee: Referee, isAtRisk: (unit: Unit) => boolean): void {
  const lookups = referee.before;
  const lost = lookups.state.units.filter((unit) => isAtRisk(unit) && lookups.isAtSea(unit));
  for (const { id } of lost) remove(referee, id, 'at-sea');
}

function endBattle(referee: Referee): void {
  const attackers = referee.before.state.battle?.attackers ?? [];
  drown(referee, ({ id, beach }) => beach !== null && attackers.includes(id));
  referee.game.battle = null;
}

/** §5 A unit stays displaced until its own half ends, though the enemy may have two in a row. */
function rest(referee: Referee): void {
  const { game } = referee;
  referee
    .read()
    .units.forEach(({ activity, engaged, displaced, outOfCommand, curb, player }, index) => {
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
function endHalfTurn(referee: Referee): void {
  const { game } = referee;
  drown(referee, ({ beach }) => beach !== null);
  const lookups = referee.lookups();
  captureCities(referee, lookups);
  for (const hook of lookups.hooks.atEndOfHalfTurn) hook(referee);
  rest(referee);

  if (game.toMove === game.first) {
    game.toMove = opponentOf(game.first);
    return schedule(referee, routine('start-preparation'));
  }
  const result = verdictOf(referee.lookups());
  if (result) referee.finish(result.winners, result.reason);
  else game.turn++;
  schedule(referee, routine('start-turn'));
}

const ROUTINES: Readonly<Record<Routine, (referee: Referee) => void>> = {
  reveal,
  'start-turn': startTurn,
  'start-preparation': startPreparation,
  'start-movement': startMovement,
  'start-combat': startCombat,
  'check-invasions': failBlockedInvasions,
  'check-supply': withdrawUnsupplied,
  engage,
  'after-retreats'(referee) {
    for (const hook of referee.before.hooks.afterRetreats) hook(referee);
  },
  'end-battle': endBattle,
  'end-half-turn': endHalfTurn,
};

/** What the referee does between decisions. */
export const routines: FrameRules<'routine'> = {
  resolve(game, referee, { name }) {
    game.stack.pop();
    ROUTINES[name](referee);
  },
};
