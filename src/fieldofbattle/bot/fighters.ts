import { cachedByIdentity } from '../../core/cache.js';
import type { Fighter } from '../arithmetic/fighters.js';
import type { Combatant } from '../arithmetic/melee.js';
import type { Lookups } from '../model/game.js';
import type { Aspect } from '../model/names.js';
import type { Unit } from '../model/pieces.js';
import type { FieldOfBattleRules } from '../model/rules.js';
import { fighterOf } from '../table/facts.js';

/* A unit is weighed in many places, and the tables see it alike in most of them. */

/** Only so many of a unit's latest fighters are kept. */
const REMEMBERED = 10;

type ByAspect = Record<Aspect, number | undefined>;

/** What one fighter may expect of an attack on another, as far as that has been worked out. */
interface Pairing {
  readonly melee: ByAspect;
  readonly pointBlank: ByAspect;
}

const unknown = (): ByAspect => ({ front: undefined, flank: undefined, rear: undefined });

/** All that the tables ask about a unit. It serves for as long as the answers stay the same. */
export class KnownFighter {
  readonly facts: Combatant;
  private readonly weapon: Unit['weapon'];
  private readonly hasFired: boolean;
  private readonly pairings = new WeakMap<KnownFighter, Pairing>();

  constructor(unit: Unit, fighter: Fighter) {
    this.facts = Object.assign(fighter, { hits: 0, pistols: false, spears: false });
    this.weapon = unit.weapon;
    this.hasFired = unit.hasFired;
  }

  describes(unit: Unit, fighter: Fighter): boolean {
    const { facts } = this;
    return (
      facts.formation === fighter.formation &&
      facts.integrity === fighter.integrity &&
      facts.status === fighter.status &&
      facts.cover === fighter.cover &&
      facts.height === fighter.height &&
      facts.place === fighter.place &&
      facts.inSquare === fighter.inSquare &&
      facts.maneuverDisorder === fighter.maneuverDisorder &&
      facts.combatDie === fighter.combatDie &&
      facts.defenseDie === fighter.defenseDie &&
      facts.arm === fighter.arm &&
      facts.traits === fighter.traits &&
      facts.standardIntegrity === fighter.standardIntegrity &&
      this.weapon === unit.weapon &&
      this.hasFired === unit.hasFired
    );
  }

  against(target: KnownFighter): Pairing {
    let pairing = this.pairings.get(target);
    if (!pairing) {
      this.pairings.set(target, (pairing = { melee: unknown(), pointBlank: unknown() }));
    }
    return pairing;
  }
}

const fightersUnder = cachedByIdentity<FieldOfBattleRules, Map<string, KnownFighter[]>>(
  () => new Map(),
);

/** The fighter that a unit is. It need not stand where the real one does. */
export function knownFighterOf(lookups: Lookups, unit: Unit): KnownFighter {
  const fighter = fighterOf(lookups, unit);
  const byUnit = fightersUnder(lookups.rules);
  let earlier = byUnit.get(unit.id);
  if (!earlier) byUnit.set(unit.id, (earlier = []));
  for (const known of earlier) if (known.describes(unit, fighter)) return known;
  const fresh = new KnownFighter(unit, fighter);
  if (earlier.unshift(fresh) > REMEMBERED) earlier.pop();
  return fresh;
}
