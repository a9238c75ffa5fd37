import { required } from '../../core/errors.js';
import type { Lookups } from '../model/game.js';
import type { Unit } from '../model/pieces.js';
import type { RetreatEffects } from '../model/previews.js';
import { mayHoldGround } from '../optional/hold-ground.js';
import { idsOf } from '../units.js';
import { canRetreat, retreatsOf } from './retreat.js';

/* §9.4 Foresees who has no way out of a retreat, before the players have made their choices. */

/** Some units of one side that can be made to retreat. */
export interface Retreat {
  readonly units: readonly Unit[];
  readonly distance: number;
}

/** What may yet happen before a retreat. */
export interface Unsettled {
  /** The units that may or may not be picked as losses. */
  readonly doubtful: readonly Unit[];
  /** The other side's retreat, if it comes first. */
  readonly earlier?: Retreat;
}

/** Units that are yet to be sent somewhere, and the cells in which any of them could end. */
interface Crowd {
  readonly units: readonly Unit[];
  readonly ends: readonly number[];
}

/** The search for a way to shut a unit in tries so many placings, and then takes it to be possible. */
const MOST_PLACINGS = 500;

const without = (lookups: Lookups, gone: readonly Unit[]): Lookups =>
  lookups.supposing({
    units: lookups.state.units.filter(({ id }) => !gone.some((unit) => unit.id === id)),
  });

/** §23.3 The lengths that a unit's retreat may have. */
const lengthsFor = (lookups: Lookups, unit: Unit, distance: number): number[] =>
  mayHoldGround(lookups, unit) ? [distance, distance - 1] : [distance];

function endsOf(open: Lookups, unit: Unit, distance: number): number[] {
  const ends = new Set<number>();
  for (const length of lengthsFor(open, unit, distance).filter((each) => each > 0)) {
    for (const path of retreatsOf(open, unit, length)) ends.add(required(path.at(-1)));
  }
  return [...ends];
}

/** Whether a unit has no way out, or can be left without one by where some others are sent. */
function canBeShutIn(lookups: Lookups, unit: Unit, distance: number, crowds: readonly Crowd[]) {
  let placings = 0;
  const search = (world: Lookups, waiting: readonly Crowd[]): boolean => {
    const [path] = retreatsOf(world, unit, distance);
    if (!path || placings++ > MOST_PLACINGS) return true;
    // Whatever shuts the unit in has to close this way, among others.
    return waiting.some(({ units: [next, ...units], ends }, index) => {
      if (!next) return false;
      const reach = next.player === unit.player ? 0 : 1;
      return ends
        .filter((end) => path.some((cell) => world.board.distance(cell, end) <= reach))
        .some((end) => {
          const placed = { ...next, at: world.board.label(end) };
          const rest = waiting.with(index, { units, ends });
          return search(world.supposing({ units: [...world.state.units, placed] }), rest);
        });
    });
  };
  return search(lookups, crowds);
}

/** `lookups` has every unit that may still be on the map when the retreat is ordered. */
export function foreseeRetreat(
  lookups: Lookups,
  retreat: Retreat,
  { doubtful, earlier }: Unsettled = { doubtful: [] },
): RetreatEffects {
  const { distance } = retreat;
  const units = distance > 0 ? retreat.units : [];
  const ahead = earlier && earlier.distance > 0 ? earlier.units : [];
  // The map at its most open: without anyone who may be gone by then.
  const open = without(lookups, [...doubtful, ...units, ...ahead]);
  const openAhead = without(lookups, [...doubtful, ...ahead]);
  const crowdOf = (world: Lookups, members: readonly Unit[], length: number): Crowd => {
    const ends = members.map((unit) => world.once(unit, () => endsOf(world, unit, length)));
    return {
      units: members.filter((_unit, index) => ends[index]?.length),
      ends: [...new Set(ends.flat())],
    };
  };
  const isInDanger = (unit: Unit): boolean => {
    const fellows = units.filter((other) => other !== unit);
    return canBeShutIn(lookups, unit, distance, [
      crowdOf(open, fellows, distance),
      crowdOf(openAhead, ahead, earlier?.distance ?? 0),
    ]);
  };

  const trapped = units.filter((unit) => !canRetreat(open, unit, distance));
  const isHelpedByHolding = (unit: Unit): boolean =>
    !trapped.includes(unit) || distance === 1 || canRetreat(open, unit, distance - 1);

  return {
    retreat: units.length > 0 ? distance : 0,
    retreating: idsOf(units),
    trapped: idsOf(trapped),
    mayBeTrapped: idsOf(units.filter((unit) => !trapped.includes(unit) && isInDanger(unit))),
    mayHold: idsOf(units.filter((unit) => mayHoldGround(lookups, unit) && isHelpedByHolding(unit))),
  };
}
