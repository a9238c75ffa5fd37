import type { ViewHeader } from '../../core/engine/definition.js';
import { topFrame } from '../../core/engine/moment.js';
import { tabulate } from '../../core/json.js';
import { ownPick } from '../../core/secret-choice.js';
import { boardOf } from '../map/board.js';
import type { KriegspielEvent } from '../model/events.js';
import type { Frame } from '../model/frames.js';
import { PLAYERS } from '../model/names.js';
import type { KriegspielState, KriegspielView } from '../model/state.js';
import { isInForce } from '../optional/hooks.js';
import { alternatePow } from '../optional/prisoners/alternate.js';
import { offBoard } from '../units.js';
import { controlledHexes } from './control.js';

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

export function view(state: KriegspielState, { viewer, toAct }: ViewHeader): KriegspielView {
  const seen = isScreened(topFrame(state)) ? { ...state, ...screened(state, viewer) } : state;
  const { rng: _rng, stack, control: letters, ...table } = seen;
  const pending = stack.map((frame) => seenBy(frame, viewer));
  const decision = viewer !== null && toAct.includes(viewer) ? topFrame({ stack: pending }) : null;
  const control = controlledHexes(boardOf(state), letters);
  return { viewer, toAct, pending, decision, control, ...table };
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
