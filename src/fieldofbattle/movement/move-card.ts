import type { OpposedRoll } from '../../core/dice/ladder.js';
import { itsPlayer } from '../../core/engine/frames.js';
import { menu } from '../../core/engine/menus.js';
import { required } from '../../core/errors.js';
import { chancesOf } from '../arithmetic/fighters.js';
import { movementDice, movementResult, type MovementFacts } from '../arithmetic/movement.js';
import { contest, contestOf, frameIn, pass, roll, type Advantages } from '../contests.js';
import { fire } from '../fire/active-fire.js';
import { distance } from '../geometry/points.js';
import { amendmentOf } from '../house-rules.js';
import { radiusOf } from '../leadership/officers.js';
import { officerIn } from '../losses.js';
import type { ActionRules, FrameOf, FrameRules, Lookups, Referee, Refusal } from '../model/game.js';
import type { Player } from '../model/names.js';
import type { Officer } from '../model/pieces.js';
import type { MovementOutcome, MovementRollPreview } from '../model/previews.js';
import { refuse } from '../refusals.js';
import { waitingIn } from '../setup/placement.js';
import { countMoveCard, isAway, marchOn } from './arrivals.js';
import { openAccounts } from './marches.js';
import { formSquare } from './squares.js';

/** §7.1 Begins a Move card, or a Move 1 Command card. Routers run first. */
export function beginMoveCard(referee: Referee, player: Player, single: boolean): void {
  const { stack } = referee.game;
  const lookups = referee.lookups();
  const routers = lookups.unitsOf(player).filter(({ status }) => status === 'routed');
  stack.push({
    kind: 'move-card',
    player,
    single,
    activated: [],
    commanderRolled: false,
    mingled: [],
  });
  for (const onMoveCard of lookups.hooks.onMoveCard) onMoveCard(referee, player);
  if (routers.length > 0) stack.push({ kind: 'routs', player, units: routers.map(({ id }) => id) });
  if (!single) countMoveCard(referee, player);
}

function factsOf(
  lookups: Lookups,
  command: string,
  officer: Officer,
  [advantage, enemyAdvantage]: Advantages,
): MovementFacts {
  return {
    leadershipDie: required(officer.die),
    commanderLost: lookups.commanderOf(officer.player).lost,
    armyShift: officer.isCommander ? 0 : lookups.rules.sides[officer.player].movementShift,
    advantage,
    enemyAdvantage,
    amendment: amendmentOf(lookups, () => ({
      kind: 'movement',
      player: officer.player,
      command,
      officer: officer.id,
      turn: lookups.state.turn,
    })),
  };
}

/** §4.0 The die that an officer throws for movement, and the one against it. */
export function officerDice(
  lookups: Lookups,
  { command, officer }: Pick<FrameOf<'movement-roll'>, 'command' | 'officer'>,
  played: Advantages,
) {
  const { die, against } = movementDice(
    factsOf(lookups, command, lookups.officer(officer), played),
  );
  return [die, against] as const;
}

/** §4.0, §7.2 What an officer's roll gives a group. No incident befalls one that is off the table. */
function outcomeOf(lookups: Lookups, command: string, officer: Officer, thrown: OpposedRoll) {
  const incident = isAway(lookups.officer(command))
    ? undefined
    : lookups.hooks.onMovementRoll.find(({ follows }) => follows(lookups, officer, thrown));
  const outcome: MovementOutcome = incident?.outcome(thrown) ?? movementResult(thrown);
  return { outcome, compel: incident?.compel };
}

function previewOf(lookups: Lookups, command: string, officer: Officer): MovementRollPreview {
  const dice = movementDice(factsOf(lookups, command, officer, [false, false]));
  const odds = chancesOf(
    [dice.die, dice.against],
    (thrown) => outcomeOf(lookups, command, officer, thrown).outcome,
  );
  return { kind: 'movement-roll', ...dice, odds };
}

/** The units that a group's roll could move: on the table and under control, or waiting at its edge. */
export function movable(lookups: Lookups, { id, arrival }: Officer): { id: string }[] {
  const present = lookups
    .group(id)
    .filter(({ status, charging }) => status !== 'routed' && !charging);
  return arrival?.arrived ? [...present, ...waitingIn(lookups, id)] : present;
}

/** Gives a group so many segments. */
export function beginGroupMove(
  referee: Referee,
  command: string,
  terms: Pick<FrameOf<'group-move'>, 'segments' | 'wonEven' | 'pace' | 'mayReroll'>,
): void {
  const lookups = referee.lookups();
  const officer = lookups.officer(command);
  const { player } = officer;
  const marches = openAccounts(movable(lookups, officer), terms.segments);
  referee.game.stack.push({
    kind: 'group-move',
    player,
    command,
    ...terms,
    officerLeft: terms.segments,
    marches,
  });
}

/** §4.0 Whether a group's officer is within the commander's radius. */
export function checkCommanderReach(lookups: Lookups, command: string): Refusal | null {
  const { player, at } = lookups.officer(command);
  const commander = lookups.commanderOf(player);
  if (commander.lost) return refuse('leaderless', '§6.2', { officer: commander.id });
  const isNear = at && commander.at && distance(at, commander.at) <= radiusOf(lookups, commander);
  return isNear
    ? null
    : refuse('out-of-command', '§4.0', { piece: command, officer: commander.id });
}

/** §4.0 */
export const movementRoll = contest<'movement-roll'>(
  (referee, { player, command, officer: id }, played) => {
    const lookups = referee.before;
    const officer = lookups.officer(id);
    const wasAway = isAway(lookups.officer(command));
    const card = frameIn(lookups.state.stack, 'move-card');
    const mayReroll = card?.commanderRolled === false && !checkCommanderReach(lookups, command);
    const dice = officerDice(lookups, { command, officer: id }, played);
    const thrown = roll(referee, 'movement', player, id, dice);

    const { outcome, compel } = outcomeOf(lookups, command, officer, thrown);
    const { segments: rolled, wonEven, incident } = outcome;
    referee.emit?.({
      type: 'activated',
      command,
      segments: rolled,
      wonEven,
      ...(incident && { incident }),
    });
    if (compel) return compel(referee, command, id, outcome);
    const segments = wasAway ? marchOn(referee, command, rolled) : rolled;
    if (segments === 0 && !mayReroll) return;
    beginGroupMove(referee, command, {
      segments,
      wonEven,
      pace: incident ? 0.5 : 1,
      mayReroll: mayReroll && !incident,
    });
  },
);

/** §4.0 The commander may roll again for one group, and his roll stands. */
export const commanderRoll: ActionRules<'commander-roll', 'group-move'> = {
  candidates: (_lookups, _player, { mayReroll }) => (mayReroll ? [{}] : []),
  check: (lookups, _action, { mayReroll, command }) =>
    mayReroll
      ? null
      : (checkCommanderReach(lookups, command) ?? refuse('too-late-to-roll', '§4.0')),
  effect(game, { player }, { before }, { command }) {
    const { id: officer } = before.commanderOf(player);
    officerIn(game, officer).atRisk = true;
    game.stack.pop();
    required(frameIn(game.stack, 'move-card')).commanderRolled = true;
    game.stack.push({ kind: 'movement-roll', ...contestOf(player), command, officer });
  },
  preview: (lookups, { player }, { command }) =>
    previewOf(lookups, command, lookups.commanderOf(player)),
};

const activate: ActionRules<'activate', 'move-card'> = {
  candidates(lookups, player, { single, activated }) {
    if (single && activated.length > 0) return [];
    const officers = lookups.state.officers.filter(
      (one) =>
        one.player === player && !one.isCommander && !one.lost && !activated.includes(one.id),
    );
    return [menu(officers, ({ id }) => ({ type: 'activate', player, command: id }))];
  },
  check(lookups, { player, command }, { single, activated }) {
    const officer = lookups.findOfficer(command);
    const details = { officer: command };
    if (officer?.player !== player || officer.isCommander) {
      return refuse('unknown-officer', '§2.6', details);
    }
    if (activated.includes(command)) return refuse('already-activated', '§7.0', details);
    if (single && activated.length > 0) return refuse('one-group-only', '§7.1');
    if (officer.lost) return refuse('leaderless', '§6.2', details);
    const isMarching = isAway(officer) && officer.arrival?.by === 'segments';
    // §4.0 An officer whose units are all out of hand still rolls, so that he can ride after them.
    const hasTroops = lookups.group(command).length > 0 || movable(lookups, officer).length > 0;
    return isMarching || hasTroops ? null : refuse('not-arrived', '§4.0', details);
  },
  effect(game, { player, command }, _referee, frame) {
    frame.activated.push(command);
    game.stack.push({ kind: 'movement-roll', ...contestOf(player), command, officer: command });
  },
  preview: (lookups, { command }) => previewOf(lookups, command, lookups.officer(command)),
};

/** The officers whose groups may still roll on a Move card. */
export function groupsToMove(lookups: Lookups, frame: FrameOf<'move-card'>): Officer[] {
  const { player } = frame;
  return lookups.state.officers.filter(
    ({ id: command }) => !activate.check?.(lookups, { type: 'activate', player, command }, frame),
  );
}

export const moveCard: FrameRules<'move-card'> = {
  toAct: itsPlayer,
  actions: { activate, fire, 'form-square': formSquare, pass },
};
