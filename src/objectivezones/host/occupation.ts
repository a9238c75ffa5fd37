import * as c from '../../core/codec/index.js';
import { copyJson } from '../../core/json.js';
import { refuseOption } from '../../core/option-errors.js';
import { sectorsOpenTo } from '../arithmetic/allocation.js';
import {
  exitTurnOf,
  hasRoom,
  keepsToRoads,
  mayJoinGarrison,
  shunsContest,
  type ZoneProfile,
} from '../arithmetic/zones.js';
import { arm, MOST_SECTORS, sector } from '../model/names.js';
import { answerFor, zoneFields, type Answer } from './questions.js';

const zoneQuestion = c.object(zoneFields);

/** A zone's size, trafficability, capacity, gun limit and protection. */
export function zoneProfile(question: c.TypeOf<typeof zoneQuestion>): Answer<ZoneProfile> {
  return answerFor(zoneQuestion, question, (_question, zone) => copyJson(zone));
}

const exitQuestion = c.object({ ...zoneFields, turn: c.integer() });

/** The first turn on which a unit may leave a zone that it entered, or won its melee in, on `turn`. */
export function exitTurn(question: c.TypeOf<typeof exitQuestion>): Answer<number> {
  return answerFor(exitQuestion, question, ({ turn }, zone) => exitTurnOf(zone, turn));
}

const quarteringQuestion = c.object({
  ...zoneFields,
  /** In the order in which their owner would garrison them. A battery has 1 section by default. */
  units: c.array(c.object({ id: c.text, arm, sections: c.optional(c.integer(1, 20)) })),
});

/** Which of some units a zone has room for in its garrison. The rest are in transit, and guns there limbered. */
export function quarterTroops(
  question: c.TypeOf<typeof quarteringQuestion>,
): Answer<{ garrison: string[]; inTransit: string[] }> {
  return answerFor(quarteringQuestion, question, ({ units }, zone) => {
    const quarters = { garrison: [] as string[], inTransit: [] as string[] };
    const taken = { battalions: 0, sections: 0 };
    for (const [index, { id, arm: kind, sections: given }] of units.entries()) {
      if (given !== undefined && kind !== 'artillery') {
        refuseOption(`/units/${index}/sections`, 'only artillery has sections.');
      }
      const sections = given ?? 1;
      const fits = hasRoom(zone, taken, { arm: kind, sections });
      quarters[fits ? 'garrison' : 'inTransit'].push(id);
      if (fits && kind === 'artillery') taken.sections += sections;
      if (fits && kind === 'infantry') taken.battalions++;
    }
    return quarters;
  });
}

const movementQuestion = c.object({
  ...zoneFields,
  arm,
  /** Whether a charge has been declared on the zone, and whether both sides have sectors in it. */
  charged: c.optional(c.boolean),
  invaded: c.optional(c.boolean),
  /** Whether a road leads out of the zone. */
  hasRoad: c.optional(c.boolean),
  /** Whether the unit is engaged. */
  engaged: c.optional(c.boolean),
});

/** How a unit may come and go in a zone that its side holds. */
export interface MovementLimits {
  readonly contested: boolean;
  /** Whether it may enter the zone, and stay in transit there. A battery that may not must garrison or flee. */
  readonly mayBeInTransit: boolean;
  /** Whether it may join the garrison, if there is room. */
  readonly mayJoinGarrison: boolean;
  readonly mustLeaveByRoad: boolean;
  /** The castings that it loses by leaving. */
  readonly attrition: number;
}

/** Whether a zone is contested, and what a unit may do on its way into it or out of it. */
export function movementLimits(
  question: c.TypeOf<typeof movementQuestion>,
): Answer<MovementLimits> {
  return answerFor(movementQuestion, question, (asked, _zone, tables) => {
    const { charged = false, engaged = false, invaded = engaged, hasRoad = false } = asked;
    if (engaged && !invaded) refuseOption('/invaded', 'a unit is engaged only in an invaded zone.');
    const contested = charged || invaded;
    return {
      contested,
      mayBeInTransit: !(contested && shunsContest(asked.arm)),
      mayJoinGarrison: mayJoinGarrison(asked.arm, charged, invaded),
      mustLeaveByRoad: hasRoad && !engaged && keepsToRoads(asked.arm),
      attrition: engaged ? tables.attrition : 0,
    };
  });
}

const side = c.oneOf('side', ['holder', 'assailant']);

const allocationQuestion = c.object({
  ...zoneFields,
  /** Each combat sector as the allocating side knows it. By default all are the holder's, and empty. */
  sectors: c.optional(
    c.array(
      c.object({
        control: c.optional(side),
        engaged: c.optional(c.boolean),
        /** The battalions that this side has there so far, and how many of them are garrison. */
        battalions: c.optional(c.integer()),
        garrisons: c.optional(c.integer()),
      }),
      1,
      MOST_SECTORS,
    ),
  ),
  side,
  /** `infantry` is any battalion that is not of the garrison, `guns` are a garrison's, and `support` is outside. */
  role: c.oneOf('role', ['garrison', 'infantry', 'guns', 'support']),
  /** The sector that the unit is in, for a transfer. */
  from: c.optional(sector),
});

/** The combat sectors, numbered from 1, that a unit may be allocated or transferred to. */
export function openSectors(question: c.TypeOf<typeof allocationQuestion>): Answer<number[]> {
  return answerFor(
    allocationQuestion,
    question,
    ({ sectors, side: own, role, from = null }, zone) => {
      const given = sectors ?? Array.from({ length: zone.capacity }, () => ({}));
      if (given.length !== zone.capacity) {
        refuseOption('/sectors', `expected ${zone.capacity}, the capacity of the zone.`);
      }
      if (from !== null && from > zone.capacity) {
        refuseOption('/from', `expected at most ${zone.capacity}.`);
      }
      if (role !== 'infantry' && (role === 'support') === (own === 'holder')) {
        refuseOption('/role', `the ${own} has no "${role}".`);
      }
      if (role === 'support' && from !== null) {
        refuseOption('/from', 'a battery in support is in no sector.');
      }
      const facts = given.map((one) => ({
        control: 'holder' as const,
        engaged: false,
        battalions: 0,
        garrisons: 0,
        ...one,
      }));
      return sectorsOpenTo(zone, facts, { side: own, role, from });
    },
  );
}
