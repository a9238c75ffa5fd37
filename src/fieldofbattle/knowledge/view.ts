import type { ViewHeader } from '../../core/engine/definition.js';
import { topFrame } from '../../core/engine/moment.js';
import { unfrozen } from '../../core/json.js';
import type { FieldOfBattleEvent } from '../model/events.js';
import type { Player } from '../model/names.js';
import type { Army, Officer } from '../model/pieces.js';
import type { Battlefield, FieldOfBattleView } from '../model/state.js';
import { moraleLeft } from '../morale.js';
import { offTableSeen } from './secret-groups.js';

/** §11.61 Where and when a group arrives is its own side's secret until it does. */
function officerSeen(officer: Officer, viewer: string | null): Officer {
  const { arrival, player } = officer;
  if (!arrival || arrival.arrived || player === viewer) return officer;
  return { ...officer, arrival: { ...arrival, needs: null, at: null } };
}

/** §2.51 Losses are public, so an army that has run out has shown what it began with. */
function armySeen({ armies, result }: Battlefield, player: Player, viewer: string | null): Army {
  const army = armies[player];
  const isKnown = player === viewer || army.morale.revealed || result !== null;
  return isKnown ? army : { ...army, morale: { ...army.morale, start: null } };
}

const pointsSeen = (army: Army) => (army.morale.start === null ? null : moraleLeft(army));

export function view(state: Battlefield, header: ViewHeader): FieldOfBattleView {
  const { viewer, toAct, result } = header;
  const [red, blue] = [armySeen(state, 'red', viewer), armySeen(state, 'blue', viewer)];
  const seen = {
    viewer,
    toAct,
    result,
    rules: state.rules,
    turn: state.turn,
    phase: state.phase,
    units: state.units,
    card: state.card,
    reloads: state.reloads,
    spareHits: state.spareHits,
    incidents: state.incidents,
    gaps: state.gaps,
    squares: state.squares,
    offTable: offTableSeen(state, viewer),
    officers: unfrozen(state.officers).map((officer) => officerSeen(officer, viewer)),
    armies: { red, blue },
    moralePoints: { red: pointsSeen(red), blue: pointsSeen(blue) },
    pending: state.stack,
    decision: viewer !== null && toAct.includes(viewer) ? topFrame(state) : null,
  };
  return state.played ? Object.assign(seen, { played: state.played }) : seen;
}

export function viewEvent(
  event: FieldOfBattleEvent,
  viewer: string | null,
): FieldOfBattleEvent | null {
  if (event.type === 'unit-rated' && event.secretOf && event.secretOf !== viewer) return null;
  return event.type === 'morale-rolled' && event.player !== viewer ? null : event;
}

export function isIrreversible({ type }: FieldOfBattleEvent): boolean {
  return type === 'morale-exhausted' || type === 'arrived';
}

/**
 * No secret bears on what a side may do. But where a unit may move, a measurement may be legal though
 * none is listed.
 */
export function isOpenDecision({ decision }: FieldOfBattleView): boolean {
  if (decision?.kind === 'group-move') return decision.marches.every(({ left }) => left === 0);
  return decision?.kind === 'cards' || decision?.kind === 'move-card';
}
