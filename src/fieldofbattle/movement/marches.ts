import type { Draft } from 'immer';
import { cachedByIdentity } from '../../core/cache.js';
import { required } from '../../core/errors.js';
import { frameIn } from '../contests.js';
import type { March } from '../model/frames.js';
import type { FrameOf, Lookups, Refusal } from '../model/game.js';
import type { Unit } from '../model/pieces.js';
import { refuse } from '../refusals.js';
import { FEW_UNITS } from '../table/crowd.js';
import { isWanted } from '../table/lookups.js';
import type { Leave } from './course.js';
import { allowanceOf, snakes } from './pace.js';

/* The account of what each unit of the group in hand has left of its move. */

export type GroupMove = FrameOf<'group-move'>;

export interface Marcher {
  readonly unit: Unit;
  readonly march: March;
}

/** The accounts of a large group, for as long as its lookups last. */
const accountsIn = cachedByIdentity(({ state }: Lookups) => {
  const marches = frameIn(state.stack, 'group-move')?.marches ?? [];
  return new Map(marches.map((march) => [march.unit, march]));
});

function marchOf(lookups: Lookups, { marches }: GroupMove, id: string): March | undefined {
  return marches.length > FEW_UNITS
    ? accountsIn(lookups).get(id)
    : marches.find(({ unit }) => unit === id);
}

/** A unit of the group in hand that is on the table, with its account. */
export function marcherOf(lookups: Lookups, frame: GroupMove, id: string): Marcher | Refusal {
  const unit = lookups.own(frame.player, id);
  if (!unit) return refuse('unknown-unit', '§4.0', { unit: id });
  if (unit.command !== frame.command) {
    return refuse('other-group', '§4.0', { unit: id, command: frame.command });
  }
  if (unit.status === 'routed') return refuse('routed', '§5.43', { unit: id });
  const march = marchOf(lookups, frame, id);
  return march ? { unit, march } : refuse('no-segments', '§7.2', { piece: id });
}

/** The units of the group that have some of their move left. */
export function marchersOf(lookups: Lookups, frame: GroupMove, only?: string): Marcher[] {
  const marchers: Marcher[] = [];
  for (const march of frame.marches) {
    const unit =
      march.left > 0 && isWanted(march.unit, only) ? lookups.find(march.unit) : undefined;
    if (unit) marchers.push({ unit, march });
  }
  return marchers;
}

export function leaveOf(lookups: Lookups, frame: GroupMove, unit: Unit, segments: number): Leave {
  const { wonEven, pace } = frame;
  const mingled = frameIn(lookups.state.stack, 'move-card')?.mingled ?? [];
  // §4.32 A column that has maneuvered follows its head, since its tail may have swung out for nothing.
  const hasSwung = snakes(lookups, unit) && Boolean(marchOf(lookups, frame, unit.id)?.stood);
  if (pace === 1 && !hasSwung) return { segments, wonEven, mingled, allowance: undefined };
  const { ahead, back, aside } = allowanceOf(lookups, unit);
  return {
    segments,
    wonEven,
    mingled,
    allowance: { ahead: ahead * pace, back: hasSwung ? 0 : back * pace, aside: aside * pace },
  };
}

/** A unit's account, to write to. Once anything is written, the commander can no longer roll. */
export function accountOf(frame: Draft<GroupMove>, id: string): Draft<March> {
  frame.mayReroll = false;
  return required(frame.marches.find(({ unit }) => unit === id));
}

/** Charges a unit one whole segment, and what is left of any that it has begun. */
export function spendSegment(
  frame: Draft<GroupMove>,
  id: string,
  last: March['last'],
): Draft<March> {
  const march = accountOf(frame, id);
  march.left = Math.floor(march.left) - 1;
  march.last = last;
  return march;
}

/** A remnant of less than this part of a segment is dropped. */
export const REMNANT = 1 / 16;

const PARTS = 4096;

/** What is left of a unit's segments after it has used some, or a part of one. */
export function leftAfter({ left }: March, cost: number): number {
  const rest = Math.floor((left - cost) * PARTS + 1e-6) / PARTS;
  return rest < REMNANT ? 0 : rest;
}

export function checkSegment({ unit, left }: March): Refusal | null {
  return left >= 1 ? null : refuse('no-segments', '§4.0', { piece: unit });
}

export function openAccounts(units: readonly { id: string }[], segments: number): Draft<March>[] {
  return units.map(({ id }) => ({
    unit: id,
    left: segments,
    halted: false,
    origin: null,
    limberedWith: null,
    last: null,
    mayMelee: true,
    sighted: [],
  }));
}
