import type { ViewHeader } from '../../core/engine/definition.js';
import { topFrame } from '../../core/engine/moment.js';
import { required } from '../../core/errors.js';
import { unfrozen } from '../../core/json.js';
import { pieceById } from '../../core/pieces.js';
import { costOf } from '../armies.js';
import { boardOf } from '../board.js';
import { PLAYERS, type Player } from '../model/names.js';
import type { BattleState, Frame, Unit } from '../model/state.js';
import type { BattleDecision, BattleView } from '../model/view.js';
import { tilesInHand } from '../optional/tile-sites.js';
import { awaitsTerrain, isSettingUp } from '../setup/stages.js';
import { inCellOrder } from '../units.js';

function phaseOf({ kind }: Frame): BattleView['phase'] {
  if (kind === 'make-room') return 'movement';
  return kind === 'opening' ? 'deployment' : kind;
}

function decisionOf(
  { rules, reserves }: BattleState,
  frame: Frame,
  player: Player,
): BattleDecision | null {
  switch (frame.kind) {
    case 'buying':
      return {
        kind: 'buying',
        pointsLeft: rules.card.points - costOf(rules.card, reserves[player]),
      };
    case 'terrain':
      return { kind: 'terrain', tilesLeft: tilesInHand(rules, frame.laid[player]) };
    case 'make-room':
      return { kind: 'make-room', unit: frame.displaced };
    case 'opening':
      return null;
    default:
      return { kind: frame.kind };
  }
}

/** §4.3, §4.4 The screen hides all of the enemy's units but a headquarters on revealed terrain. */
function visibleUnits(state: BattleState, viewer: Player | undefined): readonly Unit[] {
  if (!isSettingUp(state)) return unfrozen(state.units);
  const isShown = ({ player, type }: Unit) =>
    player === viewer || (type === 'headquarters' && !awaitsTerrain(state));
  return inCellOrder(state.units.filter(isShown));
}

export function view(state: BattleState, header: ViewHeader): BattleView {
  const { turn, toMove, rules, terrain } = state;
  const board = boardOf(state);
  const viewer = PLAYERS.find((player) => player === header.viewer);
  const frame = topFrame(state);
  const [phase] = state.stack;
  const units = visibleUnits(state, viewer);

  const disguise = (unit: Unit) => (unit.player === viewer ? null : unit.faceDown);
  const idOf = (unit: Unit): string => disguise(unit)?.cover ?? unit.id;
  const shownId = (id: string): string => idOf(pieceById(state.units, id));
  const phasing = units.filter(({ player }) => player === toMove);

  return {
    ...header,
    turn,
    phase: phaseOf(frame),
    decision: viewer && header.toAct.includes(viewer) ? decisionOf(state, frame, viewer) : null,
    toMove,
    rules,
    terrain,
    units: units.map((unit) => ({
      id: idOf(unit),
      player: unit.player,
      type: disguise(unit) ? null : unit.type,
      at: board.label(unit.at),
    })),
    faceDown: units
      .filter((unit) => unit.faceDown)
      .map((unit) => ({ unit: idOf(unit), ...required(unit.faceDown) })),
    eliminated: state.eliminated,
    reserve: viewer ? state.reserves[viewer] : [],
    laidTiles: viewer && frame.kind === 'terrain' ? frame.laid[viewer] : [],
    moved: phasing.filter(({ movedOn }) => movedOn === turn).map(idOf),
    // Whether a move was strategic depends on the unit's type.
    spent: phasing.filter((unit) => unit.spentOn === turn && !disguise(unit)).map(idOf),
    defended: units.filter((unit) => unit.player !== toMove && unit.defendedOn === turn).map(idOf),
    vacated: 'vacated' in frame ? frame.vacated : [],
    makingRoom:
      frame.kind === 'make-room'
        ? {
            displaced: shownId(frame.displaced),
            chain: frame.chain.map(({ unit, from }) => ({ unit: shownId(unit), from })),
          }
        : null,
    clocks: state.clocks,
    movementSeconds: phase?.kind === 'movement' ? phase.seconds : 0,
    stalemateCalledOn: state.stalemateCalledOn,
  };
}
