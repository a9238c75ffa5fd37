import { decode, mismatch } from '../core/codec/codec.js';
import * as c from '../core/codec/index.js';
import { orThrow } from '../core/errors.js';
import { stillInUse } from '../core/provenance.js';
import type { Provenance } from '../core/ruleset.js';
import { chancesBy, type CombatOdds } from '../odds/chances.js';
import { question } from '../odds/question.js';
import { fieldsBut, flag, listOf, may, needs, orRefuseTerm } from '../odds/terms.js';
import { hitOdds, musketry, sectionFire, type Volley } from './arithmetic/volleys.js';
import { TABLES } from './data/tables.js';
import type { ObjectiveZonesOptions } from './game/options.js';
import { tablesWith } from './game/setup.js';
import {
  assessBombardment,
  assessSectorFight,
  battalion as battalionFields,
} from './host/fighting.js';
import { castings, GRADES, zoneClass } from './model/names.js';
import { objectiveZones } from './ruleset.js';

type Options = Partial<ObjectiveZonesOptions>;

/** A question names its own zone and troops, so its tables are not held against the scenario's. */
export function provenanceOf(options: object): readonly Provenance[] {
  const { tables, ...game } = orThrow(
    decode(objectiveZones.codecs.options, options, 'invalid-options'),
  );
  tablesWith(tables);
  const notes = objectiveZones.provenance(orThrow(objectiveZones.setup(game, 1)));
  return stillInUse(notes, { tables: TABLES }, { tables });
}

const zoneTerms = {
  zone: needs("The zone's class.", zoneClass),
  'zone.*': may(
    'For a village, town, stockade or fort: zone.capacity.',
    fieldsBut('class', 'zone'),
  ),
};

/** `veteran:20`, then `:transit` if it is a holder's but not in garrison, and `:fresh` if it joins a melee. */
const battalion = c.custom<c.TypeOf<typeof battalionFields>>(
  `grade:castings, where a grade is ${GRADES.join(', ')}`,
  (input, context) => {
    const [, name, size, transit, fresh] =
      /^([^:]*):\s*(\d+)\s*(:transit)?(:fresh)?$/i.exec(String(input)) ?? [];
    if (name === undefined) {
      return mismatch('a grade and castings, such as veteran:20', input, context);
    }
    const fields = {
      grade: name,
      castings: Number(size),
      garrison: transit ? false : undefined,
      fresh: Boolean(fresh),
    };
    return battalionFields.validate(fields, context);
  },
);

const sections = c.integer(0, 100);

const diceText = (volleys: readonly Volley[]): string =>
  volleys
    .map(({ dice, toHit }) => `${dice}d10 hitting on ${toHit > 0 ? `0 to ${toHit}` : 0}`)
    .join(', and ');

function hits(volley: Volley): CombatOdds {
  const cases = hitOdds([volley]).map((probability, count) => ({ count, probability }));
  return {
    working: [`The fire is ${diceText([volley])}.`],
    results: chancesBy(cases, ({ count }) => count).map(({ result, probability }) => {
      return { result: `${result} ${result === '1' ? 'hit' : 'hits'}`, probability };
    }),
  };
}

const OUTCOMES = {
  shattered: 'The defenders are shattered',
  engaged: 'Both sides stay engaged',
  repulsed: 'The attackers are repulsed',
};

/** Assault C and D */
export const fight = question({
  about: 'The melee in one combat sector.',
  example: 'zone=C attackers=veteran:20 defenders=trained:12 supportSections=2',
  terms: {
    ...zoneTerms,
    attackers: needs('The attacking battalions.', listOf(battalion, 100)),
    defenders: may(
      'The defending ones. Add :transit to one that is not in garrison.',
      listOf(battalion, 100),
    ),
    supportSections: may("The firing sections that support the zone's assailants.", sections, 0),
    garrisonSections: may("The garrison's firing sections in the sector.", sections, 0),
    engaged: flag(
      'The sides are engaged from an earlier turn. Add :fresh to a battalion that joins.',
    ),
    counterattack: flag('The attackers hold the zone, and have lost this sector.'),
    breached: may("A fort's assailants control one of its sectors.", c.boolean),
  },
  answer(
    { zone, 'zone.*': size, defenders = [], ...rest },
    { tables, optionalRules }: Options,
  ): CombatOdds {
    const repulse = Boolean(optionalRules?.repulse);
    const sector = { ...rest, zone: { class: zone, ...size }, defenders, tables, repulse };
    const { odds, ...dice } = orRefuseTerm(assessSectorFight(sector));
    return {
      working: [
        ...(['attackers', 'defenders'] as const).map(
          (side) => `The ${side} throw ${diceText(dice[side])}.`,
        ),
        'Losses and morale checks come next, and may still part two sides that are engaged.',
      ],
      results: chancesBy(odds, ({ outcome }) => OUTCOMES[outcome]),
      details: {
        "The attackers' casualties": chancesBy(odds, (one) => one.attackerCasualties),
        "The defenders' casualties": chancesBy(odds, (one) => one.defenderCasualties),
      },
    };
  },
});

/** Basic G */
export const bombardment = question({
  about: 'A battery fires into a zone.',
  example: 'zone=C dice=6',
  terms: {
    ...zoneTerms,
    dice: needs('What it would throw in the open field.', c.integer(0, 1000)),
    transit: flag('The zone has troops in transit, and not only a garrison.'),
  },
  answer({ zone, 'zone.*': size, dice, transit }, { tables }: Options): CombatOdds {
    const occupants = transit ? 'in-transit' : 'garrison';
    return hits(
      orRefuseTerm(assessBombardment({ zone: { class: zone, ...size }, dice, occupants, tables })),
    );
  },
});

/** Basic A */
export const volley = question({
  about: 'A battalion fires into a class A zone, or out of one.',
  example: 'castings=18 atGarrison',
  terms: {
    castings: needs('Its castings.', castings),
    atGarrison: flag('It fires at a zone that has only a garrison in it.'),
  },
  answer: (terms, { tables }: Options) =>
    hits(musketry(tablesWith(tables), terms.castings, terms.atGarrison)),
});

/** Basic E */
export const section = question({
  about: "One section of a garrison's guns fires out.",
  example: '',
  terms: {},
  answer: (_terms, { tables }: Options) => hits(sectionFire(tablesWith(tables))),
});
