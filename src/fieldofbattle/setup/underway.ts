import type { Draft } from 'immer';
import { entriesOf } from '../../core/json.js';
import { refuseOption } from '../../core/option-errors.js';
import { isHelpless } from '../arithmetic/melee.js';
import { openLeadership } from '../leadership/leadership-card.js';
import { endMarch } from '../losses.js';
import { meleeOf } from '../melee/facts.js';
import { meleeCard } from '../melee/melee-card.js';
import type { Frame } from '../model/frames.js';
import type { FrameOf, Lookups } from '../model/game.js';
import { opponentOf, type Player } from '../model/names.js';
import { groupMove } from '../movement/group-move.js';
import { accountOf, openAccounts } from '../movement/marches.js';
import { movable } from '../movement/move-card.js';
import { cardsFrame } from '../sequence/initiative.js';
import { enemiesTouching } from '../table/contact.js';
import { fighterOf } from '../table/facts.js';
import type { Position } from './options.js';

/* The frames that a position begins with. These throw a refusal of the options. */

type Group = NonNullable<Position['group']>;
type Fight = NonNullable<Position['melee']>;
type GroupMove = Draft<FrameOf<'group-move'>>;
type MeleeCard = Draft<FrameOf<'melee-card'>>;

const needs = (field: keyof Position, what: string): never =>
  refuseOption(`/position/${field}`, `it needs ${what}.`);

function checkCommand(lookups: Lookups, player: Player, id: string, path: string): void {
  const officer = lookups.findOfficer(id);
  if (officer?.player === player && !officer.isCommander) return;
  refuseOption(path, `${player} has no command group "${id}".`);
}

function groupUnderway(lookups: Lookups, player: Player, group: Group): GroupMove {
  const { command, segments, wonEven = false, left = {} } = group;
  checkCommand(lookups, player, command, '/position/group/command');
  const officer = lookups.officer(command);
  if (officer.lost || lookups.group(command).length === 0) {
    refuseOption('/position/group/command', 'the group needs its officer, and units on the table.');
  }
  if (wonEven && segments === 0) needs('group', 'a segment to be won even');
  const marches = openAccounts(movable(lookups, officer), segments);
  for (const [id, rest] of entriesOf(left)) {
    const path = `/position/group/left/${id}`;
    const march = marches.find(({ unit }) => unit === id);
    if (!march) return refuseOption(path, `"${id}" does not move with this group.`);
    if (rest > segments) refuseOption(path, `expected at most ${segments}.`);
    if (rest === segments) continue;
    const unit = lookups.unit(id);
    const sighted = enemiesTouching(lookups, unit).map((enemy) => enemy.id);
    Object.assign(march, { left: rest, origin: { ...unit.at }, last: 'move', sighted });
  }
  const terms = { segments, wonEven, pace: 1, mayReroll: false, officerLeft: segments };
  return { kind: 'group-move', player, command, ...terms, marches };
}

/** A melee that the card could have begun. Its attackers have then had their attack on the card. */
function meleeUnderway(lookups: Lookups, frame: GroupMove | MeleeCard, fight: Fight): Frame {
  const { rounds = 1, hits = {}, ...units } = fight;
  const { unit, target, support } = units;
  const attack = { type: 'melee', player: frame.player, ...units } as const;
  const error =
    frame.kind === 'melee-card'
      ? meleeCard.actions?.melee?.check?.(lookups, attack, frame)
      : groupMove.actions?.melee?.check?.(lookups, attack, frame);
  if (error) refuseOption('/position/melee', error.message);
  const defender = fighterOf(lookups, lookups.unit(target));
  if (defender.status === 'routed' || isHelpless({ defender })) {
    refuseOption('/position/melee/target', `${target} could not have outlasted a round.`);
  }

  for (const id of support === undefined ? [unit] : [unit, support]) {
    if (frame.kind === 'melee-card') frame.fought.push(id);
    else endMarch(Object.assign(accountOf(frame, id), { mayMelee: false }));
  }
  const melee = meleeOf(lookups, lookups.unit(unit), lookups.unit(target), support ?? null);
  melee.attacker.hits = hits.attacker ?? 0;
  melee.defender.hits = hits.defender ?? 0;
  return { ...melee, rounds };
}

function moveUnderway(lookups: Lookups, player: Player, position: Position): Frame[] {
  const { card, acted = [], group, melee } = position;
  for (const [index, id] of acted.entries()) {
    checkCommand(lookups, player, id, `/position/acted/${index}`);
  }
  const single = card === 'move-one-command';
  const activated = [...new Set(group ? [...acted, group.command] : acted)];
  if (single && activated.length > 1) refuseOption('/position/acted', 'only one group may move.');
  const frame = { kind: 'move-card', player, single, activated, commanderRolled: false } as const;
  const frames: Frame[] = [{ ...frame, mingled: [] }];
  if (!group) return melee ? needs('melee', '"group" on a Move card') : frames;
  const move = groupUnderway(lookups, player, group);
  return [...frames, move, ...(melee ? [meleeUnderway(lookups, move, melee)] : [])];
}

function cardUnderway(lookups: Lookups, player: Player, position: Position): Frame[] {
  const { card, acted = [], group, melee } = position;
  const isMove = card === 'move' || card === 'move-one-command';
  if (isMove) return moveUnderway(lookups, player, position);
  if (group) needs('group', 'a Move card as "card"');
  if (melee && (!card || card === 'leadership')) needs('melee', 'a Melee or Move card as "card"');
  if (!card) return position.acted ? needs('acted', '"card"') : [];
  const stranger = acted.findIndex((id) => !lookups.own(player, id));
  if (stranger >= 0) {
    refuseOption(`/position/acted/${stranger}`, `expected a unit of ${player} on the table.`);
  }
  if (card === 'leadership') return [{ ...openLeadership(player), rallied: [...acted] }];
  const frenzied = card === 'frenzied-charge';
  const frame: MeleeCard = {
    kind: 'melee-card',
    player,
    frenzied,
    charged: [],
    fought: [...acted],
  };
  return [frame, ...(melee ? [meleeUnderway(lookups, frame, melee)] : [])];
}

/** §3.1 The units that a card in progress shows to have moved or attacked. */
function actedIn(lookups: Lookups, frames: readonly Frame[], { acted = [] }: Position): string[] {
  return frames.flatMap((frame) => {
    switch (frame.kind) {
      case 'move-card':
        return acted.flatMap((command) => lookups.group(command).map(({ id }) => id));
      case 'group-move':
        return frame.marches.filter(({ left }) => left < frame.segments).map(({ unit }) => unit);
      case 'melee-card':
        return frame.fought;
      default:
        return [];
    }
  });
}

/** The frames of the initiative that a position begins in, with the current matter last. */
export function initiativeOf(lookups: Lookups, position: Position): Frame[] {
  const { toMove, points, replyPoints } = position;
  if (!toMove) {
    if ((points ?? replyPoints) !== undefined) {
      refuseOption('/position', 'initiative points need "toMove".');
    }
    const idle = (['card', 'acted', 'group', 'melee'] as const).find((field) => position[field]);
    return idle ? needs(idle, '"toMove"') : [];
  }

  const underway = cardUnderway(lookups, toMove, position);
  const acted = [...new Set(actedIn(lookups, underway, position))];
  return [
    { kind: 'end-of-initiative' },
    ...(replyPoints ? [cardsFrame(opponentOf(toMove), replyPoints)] : []),
    { ...cardsFrame(toMove, points ?? 1), ...(acted.length > 0 && { acted }) },
    ...underway,
  ];
}
