import type { ViewHeader } from '../../core/engine/definition.js';
import { topFrame } from '../../core/engine/moment.js';
import { tabulate } from '../../core/json.js';
import type { Random } from '../../core/random.js';
import { PLAYERS, type Player } from '../model/names.js';
import type { Frame, ObjectiveZonesView, Picks, Situation } from '../model/play.js';
import { openingsOf } from './allocation.js';
import { lookupsOf, type Lookups } from './lookups.js';

/** Assault B: a side sees only its own allocation until both are made. */
export function view(
  { rules, turn, phase, zones, units, stack }: Situation,
  header: ViewHeader,
): ObjectiveZonesView {
  const { viewer, toAct } = header;
  const pending = stack.map((frame): Frame => {
    if (frame.kind !== 'allocation') return frame;
    const picks = tabulate(PLAYERS, (player) => (player === viewer ? frame.picks[player] : []));
    return { ...frame, picks };
  });
  const decision = viewer !== null && toAct.includes(viewer) ? topFrame({ stack: pending }) : null;
  return { ...header, rules, turn, phase, zones, units, pending, decision };
}

/** A whole allocation at random. Of the units that need not be given a sector, about two in three are. */
function guessPicks(lookups: Lookups, zone: string, player: Player, random: Random): Picks {
  const picks: Picks[number][] = [];
  const left = new Set<string>();
  for (;;) {
    const openings = openingsOf(lookups, zone, player, picks).filter(
      ({ unit, sectors }) => sectors.length > 0 && !left.has(unit),
    );
    if (openings.length === 0) return picks;
    const { unit, isDue, sectors } = random.pick(openings);
    if (isDue || random.below(3) > 0) picks.push({ unit, sector: random.pick(sectors) });
    else left.add(unit);
  }
}

export function determinize(
  { rules, turn, phase, zones, units, pending, result, viewer }: ObjectiveZonesView,
  random: Random,
): Situation {
  const known = { rules, turn, phase, zones, units, result, stack: pending };
  const stack = pending.map((frame): Frame => {
    if (frame.kind !== 'allocation') return frame;
    const isHidden = (player: Player) => player !== viewer && frame.done.includes(player);
    const picks = tabulate(PLAYERS, (player) =>
      isHidden(player)
        ? guessPicks(lookupsOf(known), frame.zone, player, random)
        : frame.picks[player],
    );
    return { ...frame, picks };
  });
  return { ...known, stack };
}
