import { everyOpposed, type OpposedRoll } from '../../core/dice/ladder.js';
import { itsPlayer, menu, only } from '../../core/engine/procedures.js';
import { required } from '../../core/errors.js';
import { oddsOf } from '../arithmetic/fighters.js';
import { movementDice, movementResult, type MovementFacts } from '../arithmetic/movement.js';
import { contest, contestOf, pass, pendingOf, roll, type Advantages } from '../contests.js';
import { fire } from '../fire/active-fire.js';
import { distance } from '../geometry/points.js';
import { radiusOf } from '../leadership/officers.js';
import { officerIn } from '../losses.js';
import type { Order, Pending, Procedure, Refusal, Survey, Umpire } from '../model/game.js';
import type { Player } from '../model/names.js';
import type { Officer } from '../model/pieces.js';
import type { MovementOutcome, MovementRollPreview } from '../model/previews.js';
import { refuse } from '../refusals.js';
import { waitingIn } from '../setup/placement.js';
import { countMoveCard, isAway, marchOn } from './arrivals.js';
import { openAccounts } from './marches.js';
import { formSquare } from './squares.js';

/** §7.1 Begins a Move card, or a Move 1 Command card. Routers run first. */
export function beginMoveCard(umpire: Umpire, player: Player, single: boolean): void {
  const { stack } = umpire.game;
  const survey = umpire.survey();
  const routers = survey.unitsOf(player).filter(({ status }) => status === 'routed');
  stack.push({
    kind: 'move-card',
    player,
    single,
    activated: [],
    commanderRolled: false,
    mingled: [],
  });
  for (const onMoveCard of survey.hooks.onMoveCard) onMoveCard(umpire, player);
  if (routers.length > 0) stack.push({ kind: 'routs', player, units: routers.map(({ id }) => id) });
  if (!single) countMoveCard(umpire, player);
}

function factsOf(
  survey: Survey,
  officer: Officer,
  [advantage, enemyAdvantage]: Advantages,
): MovementFacts {
  return {
    leadershipDie: required(officer.die),
    commanderLost: survey.commanderOf(officer.player).lost,
    armyShift: officer.isCommander ? 0 : survey.rules.sides[officer.player].movementShift,
    advantage,
    enemyAdvantage,
  };
}

/** §4.0, §7.2 What an officer's roll gives a group. No incident befalls one that is off the table. */
function outcomeOf(survey: Survey, command: string, officer: Officer, thrown: OpposedRoll) {
  const incident = isAway(survey.officer(command))
    ? undefined
    : survey.hooks.onMovementRoll.find(({ follows }) => follows(survey, officer, thrown));
  const outcome: MovementOutcome = incident?.outcome(thrown) ?? movementResult(thrown);
  return { outcome, compel: incident?.compel };
}

function previewOf(survey: Survey, command: string, officer: Officer): MovementRollPreview {
  const dice = movementDice(factsOf(survey, officer, [false, false]));
  const outcomes = everyOpposed(dice.die, dice.against).map(
    (thrown) => outcomeOf(survey, command, officer, thrown).outcome,
  );
  return { kind: 'movement-roll', ...dice, odds: oddsOf(outcomes) };
}

/** The units that a group's roll could move: on the table and under control, or waiting at its edge. */
export function movable(survey: Survey, { id, arrival }: Officer): { id: string }[] {
  const present = survey
    .group(id)
    .filter(({ status, charging }) => status !== 'routed' && !charging);
  return arrival?.arrived ? [...present, ...waitingIn(survey, id)] : present;
}

/** Gives a group so many segments. */
export function beginGroupMove(
  umpire: Umpire,
  command: string,
  terms: Pick<Pending<'group-move'>, 'segments' | 'wonEven' | 'pace' | 'mayReroll'>,
): void {
  const survey = umpire.survey();
  const officer = survey.officer(command);
  const { player } = officer;
  const marches = openAccounts(movable(survey, officer), terms.segments);
  umpire.game.stack.push({
    kind: 'group-move',
    player,
    command,
    ...terms,
    officerLeft: terms.segments,
    marches,
  });
}

/** §4.0 Whether a group's officer is within the commander's radius. */
export function checkCommanderReach(survey: Survey, command: string): Refusal | null {
  const { player, at } = survey.officer(command);
  const commander = survey.commanderOf(player);
  if (commander.lost) return refuse('leaderless', '§6.2', { officer: commander.id });
  const isNear = at && commander.at && distance(at, commander.at) <= radiusOf(survey, commander);
  return isNear
    ? null
    : refuse('out-of-command', '§4.0', { piece: command, officer: commander.id });
}

/** §4.0 */
export const movementRoll = contest<'movement-roll'>(
  (umpire, { player, command, officer: id }, played) => {
    const survey = umpire.survey();
    const officer = survey.officer(id);
    const wasAway = isAway(survey.officer(command));
    const card = pendingOf(survey.state.stack, 'move-card');
    const mayReroll = card?.commanderRolled === false && !checkCommanderReach(survey, command);
    const { die, against } = movementDice(factsOf(survey, officer, played));
    const thrown = roll(umpire, 'movement', player, id, [die, against]);

    const { outcome, compel } = outcomeOf(survey, command, officer, thrown);
    const { segments: rolled, wonEven, incident } = outcome;
    umpire.emit?.({
      type: 'activated',
      command,
      segments: rolled,
      wonEven,
      ...(incident && { incident }),
    });
    if (compel) return compel(umpire, command, id, outcome);
    const segments = wasAway ? marchOn(umpire, command, rolled) : rolled;
    if (segments === 0 && !mayReroll) return;
    beginGroupMove(umpire, command, {
      segments,
      wonEven,
      pace: incident ? 0.5 : 1,
      mayReroll: mayReroll && !incident,
    });
  },
);

/** §4.0 The commander may roll again for one group, and his roll stands. */
export const commanderRoll: Order<'commander-roll', 'group-move'> = {
  candidates: (_survey, player, { mayReroll }) =>
    mayReroll ? only({ type: 'commander-roll', player }) : [],
  check: (survey, _action, { mayReroll, command }) =>
    mayReroll ? null : (checkCommanderReach(survey, command) ?? refuse('too-late-to-roll', '§4.0')),
  effect({ game }, { player }, survey, { command }) {
    const { id: officer } = survey.commanderOf(player);
    officerIn(game, officer).atRisk = true;
    game.stack.pop();
    required(pendingOf(game.stack, 'move-card')).commanderRolled = true;
    game.stack.push({ kind: 'movement-roll', ...contestOf(player), command, officer });
  },
  preview: (survey, { player }, { command }) =>
    previewOf(survey, command, survey.commanderOf(player)),
};

const activate: Order<'activate', 'move-card'> = {
  candidates(survey, player, { single, activated }) {
    if (single && activated.length > 0) return [];
    const officers = survey.state.officers.filter(
      (one) =>
        one.player === player && !one.isCommander && !one.lost && !activated.includes(one.id),
    );
    return [menu(officers, ({ id }) => ({ type: 'activate', player, command: id }))];
  },
  check(survey, { player, command }, { single, activated }) {
    const officer = survey.findOfficer(command);
    const details = { officer: command };
    if (officer?.player !== player || officer.isCommander) {
      return refuse('unknown-officer', '§2.6', details);
    }
    if (activated.includes(command)) return refuse('already-activated', '§7.0', details);
    if (single && activated.length > 0) return refuse('one-group-only', '§7.1');
    if (officer.lost) return refuse('leaderless', '§6.2', details);
    const isMarching = isAway(officer) && officer.arrival?.by === 'segments';
    // §4.0 An officer whose units are all out of hand still rolls, so that he can ride after them.
    const hasTroops = survey.group(command).length > 0 || movable(survey, officer).length > 0;
    return isMarching || hasTroops ? null : refuse('not-arrived', '§4.0', details);
  },
  effect({ game }, { player, command }, _survey, frame) {
    frame.activated.push(command);
    game.stack.push({ kind: 'movement-roll', ...contestOf(player), command, officer: command });
  },
  preview: (survey, { command }) => previewOf(survey, command, survey.officer(command)),
};

export const moveCard: Procedure<'move-card'> = {
  toAct: itsPlayer,
  orders: { activate, fire, 'form-square': formSquare, pass },
};
