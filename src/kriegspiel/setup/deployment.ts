import type { Draft } from 'immer';
import { leaveFrame } from '../../core/engine/frames.js';
import { firstRefusal } from '../../core/optional-rules.js';
import { findById } from '../../core/pieces.js';
import { tossCoin } from '../agenda.js';
import type { Frame } from '../model/frames.js';
import type { ActionRules, FrameRules, Lookups, Referee } from '../model/game.js';
import { opponentOf, type Player } from '../model/names.js';
import type { OffBoardUnit } from '../model/pieces.js';
import { checkEntry, checkHex, journeysTo, listJourneys, obstacleAt } from '../movement/entry.js';
import { startFortified } from '../optional/fortifying.js';
import { placeCamp } from '../optional/prisoners/alternate.js';
import { refuse, type Refusal } from '../refusals.js';
import { isWanted, onBoard, putOnBoard } from '../units.js';
import { isBegun, secrecyOf, tossForFirst } from './first-move.js';

/** §2 How many more units a faction has to put on the map. */
export function unitsToDeploy(lookups: Lookups, player: Player): number {
  const { required, picks } = lookups.rules.starting[player];
  return required.length + picks - lookups.unitsOf(player).length;
}

/** §2 The units that a faction must, or may still choose to, start with. */
export function deployable(lookups: Lookups, player: Player): OffBoardUnit[] {
  return lookups.once(player, () => {
    const { required, choice, picks } = lookups.rules.starting[player];
    const mayPick =
      lookups.unitsOf(player).filter(({ id }) => !required.includes(id)).length < picks;
    // The order is that of the rules, since a view behind the divider has the reserves in another.
    const ids = new Set(mayPick ? [...required, ...choice] : required);
    const waiting = new Map(lookups.state.offBoard.map((unit) => [unit.id, unit]));
    return [...ids]
      .map((id) => waiting.get(id))
      .filter((unit): unit is OffBoardUnit => unit?.player === player);
  });
}

/** How many empty hexes could take any of the units that a faction may still deploy. */
export function roomToDeploy(lookups: Lookups, player: Player): number {
  const { homeland, admits } = lookups.board;
  const types = [...new Set(deployable(lookups, player).map(({ type }) => type))];
  return homeland[player].filter(
    (cell) => !lookups.stacks[cell] && types.every((type) => admits[type][cell]),
  ).length;
}

const checkRules = (lookups: Lookups, unit: OffBoardUnit, cell: number): Refusal | null =>
  firstRefusal(lookups.hooks.checkDeployment, (check) => check(lookups, unit, cell));

export function checkPlace(lookups: Lookups, unit: OffBoardUnit, cell: number): Refusal | null {
  const hex = lookups.board.label(cell);
  if (lookups.board.nation[cell] !== unit.player) return refuse('outside-nation', '§2', { hex });
  return checkEntry(lookups, onBoard(unit, hex), cell) ?? checkRules(lookups, unit, cell);
}

/** §27 A coin picks the faction that places the next unit, while both have any. */
function drawNext(referee: Referee, frame: Draft<Frame<'deployment'>>): void {
  const lookups = referee.lookups();
  const [one, other] = frame.pending.filter((player) => unitsToDeploy(lookups, player) > 0);
  frame.next = other ? tossCoin(referee, 'deployment') : (one ?? frame.next);
}

const deploy: ActionRules<'deploy', 'deployment'> = {
  candidates: (lookups, player) =>
    deployable(lookups, player).map((unit) =>
      journeysTo(lookups, 'deploy', unit, lookups.board.homeland[player]),
    ),

  list(lookups, player, frame, only) {
    if (!isBegun(frame)) return [];
    const units = deployable(lookups, player).filter((unit) => isWanted(unit, only));
    return listJourneys(lookups, 'deploy', units, (unit) => {
      const placed = onBoard(unit, '');
      const open = lookups.board.homeland[player].filter(
        (cell) => !obstacleAt(lookups, placed, cell),
      );
      if (lookups.hooks.checkDeployment.length === 0) return open;
      return open.filter((cell) => !checkRules(lookups, unit, cell));
    });
  },

  check(lookups, { player, unit: id, to }, frame) {
    if (!isBegun(frame)) return refuse('coin-first', '§2');
    const unit = findById(deployable(lookups, player), id);
    if (unit) return checkHex(lookups, to, (cell) => checkPlace(lookups, unit, cell));
    // An enemy's unit is refused as one that does not exist, wherever it is.
    const isWaiting = findById(lookups.state.offBoard, id)?.player === player;
    return refuse(isWaiting ? 'no-picks-left' : 'unknown-unit', '§2', { unit: id });
  },

  effect(_game, { player, unit, to }, referee, frame) {
    putOnBoard(referee, unit, to);
    referee.emit?.({ type: 'deployed', player, unit, at: to, ...secrecyOf(frame) });
    if (frame.manner === 'at-random') drawNext(referee, frame);
  },
};

const endDeployment: ActionRules<'end-phase', 'deployment'> = {
  check(lookups, { player }, frame) {
    const count = unitsToDeploy(lookups, player);
    if (!isBegun(frame)) return refuse('coin-first', '§2');
    if (count > 0) return refuse('units-to-deploy', '§2', { count });
    return firstRefusal(lookups.hooks.checkEndOfDeployment, (check) => check(lookups, player));
  },

  effect(_game, { player }, _referee, frame) {
    frame.pending = frame.pending.filter((other) => other !== player);
    if (frame.manner !== 'secret') frame.next = opponentOf(player);
  },
};

/** §2 Each faction chooses its starting units by placing them, and then says that it is ready. */
export const deployment: FrameRules<'deployment'> = {
  toAct: (_lookups, { manner, pending, next }) =>
    manner === 'secret' || pending.length === 0 ? pending : [next ?? 'red'],
  actions: {
    deploy,
    fortify: startFortified,
    'place-camp': placeCamp,
    roll: tossForFirst,
    'end-phase': endDeployment,
  },
  resolve: leaveFrame,
};
