import * as c from '../../core/codec/index.js';
import { matchName, unknownName } from '../../core/codec/names.js';
import { refuseOption } from '../../core/option-errors.js';
import type { RulesInForce } from '../../core/optional-rules.js';
import { loseIntegrity } from '../losses.js';
import { ARMS, TRAITS } from '../model/names.js';
import type { Period } from '../model/period.js';
import type { Troops } from '../model/pieces.js';
import type { Profile } from '../model/rules.js';
import { optionalRule } from './rule.js';

const codec = c.object({
  /** Those that pursue, by unit id, troop type, arm or trait. */
  troops: c.array(c.text),
});

/** The names that the rule was given, if it is on. */
export const pursuersIn = (inForce: RulesInForce): readonly string[] =>
  ((inForce.pursuit ?? {}) as Partial<c.TypeOf<typeof codec>>).troops ?? [];

export const pursues = (names: readonly string[], { id, type }: Troops, { arm, traits }: Profile) =>
  names.includes(id) || [type, arm, ...traits].some((name) => matchName(name, names));

/** A winner whose last roll was odd loses as much Unit Integrity as it took, but no morale. */
export const pursuit = optionalRule({
  id: 'pursuit',
  title: 'Pursuit',
  section: '§5.26',
  parameters: { codec, defaults: { troops: ['cavalry', 'native'] } },
  hooks: ({ troops }) => ({
    afterMelee(referee, id, { wonEven, integrityLost }) {
      if (wonEven) return;
      const lookups = referee.lookups();
      const unit = lookups.unit(id);
      if (!pursues(troops, unit, lookups.profile(unit))) return;
      loseIntegrity(referee, id, integrityLost, 'pursuit');
    },
  }),
});

/** Throws a refusal of a pursuer that is none of the units, and no troop type, arm or trait. */
export function checkPursuers(
  inForce: RulesInForce,
  period: Period,
  ids: readonly string[],
  base: string,
): void {
  const kinds = [...Object.keys(period.troops), ...ARMS, ...TRAITS];
  for (const [index, name] of pursuersIn(inForce).entries()) {
    if (ids.includes(name) || matchName(name, kinds)) continue;
    const problem = unknownName('unit, troop type, arm or trait', name, [...kinds, ...ids]);
    refuseOption(`${base}/pursuit/troops/${index}`, problem);
  }
}
