import * as c from '../../core/codec/index.js';
import { copyJson } from '../../core/json.js';
import { refuseOption } from '../../core/option-errors.js';
import { sectorsOpenTo } from '../arithmetic/allocation.js';
import { exitTurnOf, hasRoom, type ZoneProfile } from '../arithmetic/zones.js';
import { arm, MOST_SECTORS, sector } from '../model/names.js';
import { answerFor, zoneFields, type Answer } from './questions.js';

const zoneQuestion = c.object(zoneFields);

/** A zone's size, trafficability, capacity, gun limit and protection. */
export function describeZone(question: c.TypeOf<typeof zoneQuestion>): Answer<ZoneProfile> {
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
    for (const { id, arm: kind, sections = 1 } of units) {
      const fits = hasRoom(zone, taken, { arm: kind, sections });
      quarters[fits ? 'garrison' : 'inTransit'].push(id);
      if (fits && kind === 'artillery') taken.sections += sections;
      if (fits && kind === 'infantry') taken.battalions++;
    }
    return quarters;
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
      if (given.length !== zone.capacity)
        refuseOption('/sectors', `expected ${zone.capacity}, the capacity of the zone.`);
      if (from !== null && from > zone.capacity)
        refuseOption('/from', `expected at most ${zone.capacity}.`);
      if (role !== 'infantry' && (role === 'support') === (own === 'holder'))
        refuseOption('/role', `the ${own} has no "${role}".`);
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
