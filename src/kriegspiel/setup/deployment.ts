import type { Draft } from 'immer';
import { menu, only } from '../../core/engine/procedures.js';
import { firstRefusal } from '../../core/optional-rules.js';
import { tossCoin } from '../agenda.js';
import type { Order, Pending, Procedure, Refusal, Survey, Umpire } from '../model/game.js';
import { opponentOf, type Player } from '../model/names.js';
import type { OffBoardUnit } from '../model/pieces.js';
import { checkEntry, checkHex } from '../movement/entry.js';
import { startFortified } from '../optional/fortifying.js';
import { placeCamp } from '../optional/prisoners/alternate.js';
import { refuse } from '../refusals.js';
import { onBoard, putOnBoard } from '../units.js';
import { isBegun, tossForFirst } from './first-move.js';

/** §2 How many more units a faction has to put on the map. */
export function unitsToDeploy(survey: Survey, player: Player): number {
  const { required, picks } = survey.rules.starting[player];
  return required.length + picks - survey.unitsOf(player).length;
}

/** §2 The units that a faction must, or may still choose to, start with. */
export function deployable(survey: Survey, player: Player): OffBoardUnit[] {
  return survey.once(player, () => {
    const { required, choice, picks } = survey.rules.starting[player];
    const mayPick =
      survey.unitsOf(player).filter(({ id }) => !required.includes(id)).length < picks;
    // The order is that of the rules, since a view behind the divider has the reserves in another.
    const ids = new Set(mayPick ? [...required, ...choice] : required);
    const waiting = new Map(survey.state.offBoard.map((unit) => [unit.id, unit]));
    return [...ids].flatMap((id) => waiting.get(id) ?? []).filter((unit) => unit.player === player);
  });
}

/** How many empty hexes could take any of the units that a faction may still deploy. */
export function roomToDeploy(survey: Survey, player: Player): number {
  const { homeland, admits } = survey.ground;
  const types = [...new Set(deployable(survey, player).map(({ type }) => type))];
  return homeland[player].filter(
    (cell) => !survey.stacks[cell] && types.every((type) => admits[type][cell]),
  ).length;
}

export function checkPlace(survey: Survey, unit: OffBoardUnit, cell: number): Refusal | null {
  const hex = survey.board.label(cell);
  if (survey.ground.nation[cell] !== unit.player) return refuse('outside-nation', '§2', { hex });
  return (
    checkEntry(survey, onBoard(unit, hex), cell) ??
    firstRefusal(survey.hooks.checkDeployment, (check) => check(survey, unit, cell))
  );
}

/** §27 A coin picks the faction that places the next unit, while both have any. */
function drawNext(umpire: Umpire, frame: Draft<Pending<'deployment'>>): void {
  const survey = umpire.survey();
  const [one, other] = frame.pending.filter((player) => unitsToDeploy(survey, player) > 0);
  frame.next = other ? tossCoin(umpire, 'deployment') : (one ?? frame.next);
}

const deploy: Order<'deploy', 'deployment'> = {
  candidates: (survey, player) =>
    deployable(survey, player).map(({ id }) =>
      menu(survey.ground.homeland[player], (cell) => ({
        type: 'deploy',
        player,
        unit: id,
        to: survey.board.label(cell),
      })),
    ),

  check(survey, { player, unit: id, to }, frame) {
    if (!isBegun(frame)) return refuse('coin-first', '§2');
    const unit = deployable(survey, player).find((other) => other.id === id);
    if (unit) return checkHex(survey, to, (cell) => checkPlace(survey, unit, cell));
    return refuse('no-picks-left', '§2', { unit: id });
  },

  effect(umpire, { player, unit, to }, _survey, frame) {
    putOnBoard(umpire, unit, to);
    umpire.emit?.({
      type: 'deployed',
      player,
      unit,
      at: to,
      ...(frame.manner === 'secret' && { secret: true }),
    });
    if (frame.manner === 'at-random') drawNext(umpire, frame);
  },
};

const endDeployment: Order<'end-phase', 'deployment'> = {
  candidates: (_survey, player) => only({ type: 'end-phase', player }),

  check(survey, { player }, frame) {
    const count = unitsToDeploy(survey, player);
    if (!isBegun(frame)) return refuse('coin-first', '§2');
    if (count > 0) return refuse('units-to-deploy', '§2', { count });
    return firstRefusal(survey.hooks.checkEndOfDeployment, (check) => check(survey, player));
  },

  effect(_umpire, { player }, _survey, frame) {
    frame.pending = frame.pending.filter((other) => other !== player);
    if (frame.manner !== 'secret') frame.next = opponentOf(player);
  },
};

/** §2 Each faction chooses its starting units by placing them, and then says that it is ready. */
export const deployment: Procedure<'deployment'> = {
  toAct: (_survey, { manner, pending, next }) =>
    manner === 'secret' || pending.length === 0 ? pending : [next ?? 'red'],
  orders: {
    deploy,
    fortify: startFortified,
    'place-camp': placeCamp,
    roll: tossForFirst,
    'end-phase': endDeployment,
  },
};
