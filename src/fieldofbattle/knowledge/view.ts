import type { ViewHeader } from '../../core/engine/definition.js';
import { topFrame } from '../../core/engine/moment.js';
import { tabulate } from '../../core/json.js';
import type { FieldOfBattleEvent } from '../model/events.js';
import { PLAYERS, type Player } from '../model/names.js';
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

export function view(state: Battlefield, header: ViewHeader): FieldOfBattleView {
  const { viewer, toAct } = header;
  const { rules, turn, phase, units, card, reloads, spareHits, incidents, gaps, squares, stack } =
    state;
  // §2.51 Losses are public, so an army that has run out has shown what it began with.
  const armies = tabulate(PLAYERS, (player: Player): Army => {
    const army = state.armies[player];
    const isKnown = player === viewer || army.morale.revealed || state.result !== null;
    return isKnown ? army : { ...army, morale: { ...army.morale, start: null } };
  });
  return {
    ...header,
    ...{ rules, turn, phase, units, card, reloads, spareHits, incidents, gaps, squares },
    ...(state.played && { played: state.played }),
    offTable: offTableSeen(state, viewer),
    officers: state.officers.map((officer) => officerSeen(officer, viewer)),
    armies,
    moralePoints: tabulate(PLAYERS, (player) =>
      armies[player].morale.start === null ? null : moraleLeft(armies[player]),
    ),
    pending: stack,
    decision: viewer !== null && toAct.includes(viewer) ? topFrame(state) : null,
  };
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
