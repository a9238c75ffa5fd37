import type { ViewHeader } from '../../core/engine/definition.js';
import { topFrame } from '../../core/engine/moment.js';
import { tabulate } from '../../core/json.js';
import { ownPick } from '../../core/secret-choice.js';
import { controllerOf } from '../cities.js';
import { boardOf } from '../map/board.js';
import type { KriegspielEvent } from '../model/events.js';
import type { Frame } from '../model/frames.js';
import { PLAYERS, type Player } from '../model/names.js';
import { tableOf, type KriegspielState, type KriegspielView } from '../model/state.js';
import { isInForce } from '../optional/hooks.js';
import { alternatePow } from '../optional/prisoners/alternate.js';
import { offBoard } from '../units.js';

export const isScreened = (frame: Frame): boolean =>
  frame.kind === 'deployment' && frame.manner === 'secret';

/** §2 Behind the divider, the others' units all seem to be in reserve still, and their camp unplaced. */
function screened(state: KriegspielState, viewer: string | null): Partial<KriegspielState> {
  const hidden = state.units
    .filter(({ player }) => player !== viewer)
    .map((unit) => offBoard(unit, 'reserve'));
  return {
    units: state.units.filter(({ player }) => player === viewer),
    offBoard: [...state.offBoard, ...hidden].sort((a, b) => (a.id < b.id ? -1 : 1)),
    factions: tabulate(PLAYERS, (player) => {
      const faction = state.factions[player];
      const isSecret = player !== viewer && isInForce(state, alternatePow);
      return isSecret ? { ...faction, sites: { ...faction.sites, camp: null } } : faction;
    }),
  };
}

function seenBy(frame: Frame, viewer: string | null): Frame {
  return 'picks' in frame
    ? { ...frame, picks: ownPick<string, string>(frame.picks, viewer) }
    : frame;
}

export function view(
  state: KriegspielState,
  { viewer, toAct, result }: ViewHeader,
): KriegspielView {
  const board = boardOf(state);
  const seen = isScreened(topFrame(state)) ? { ...state, ...screened(state, viewer) } : state;
  const pending = state.stack.map((frame) => seenBy(frame, viewer));
  const decision = viewer !== null && toAct.includes(viewer) ? topFrame({ stack: pending }) : null;
  const control: Record<Player, string[]> = { red: [], blue: [] };
  for (const cell of board.cells) {
    const player = controllerOf(state, cell);
    if (player) control[player].push(board.label(cell));
  }
  return Object.assign(tableOf(seen), { viewer, toAct, result, pending, decision, control });
}

/** Secret picks make no event until they are revealed, so only deployment needs hiding. */
export function viewEvent(event: KriegspielEvent, viewer: string | null): KriegspielEvent | null {
  return 'secret' in event && event.player !== viewer ? null : event;
}

const REVEALS: readonly KriegspielEvent['type'][] = [
  'armies-revealed',
  'battle-resolved',
  'strike-resolved',
  'talks-ended',
];

export function isIrreversible({ type }: KriegspielEvent): boolean {
  return REVEALS.includes(type);
}
