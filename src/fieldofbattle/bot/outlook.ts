import type { Combatant } from '../arithmetic/melee.js';
import { distanceTo } from '../geometry/boxes.js';
import type { Point } from '../geometry/points.js';
import type { Lookups } from '../model/game.js';
import type { HouseHooks } from '../model/house-hooks.js';
import type { Player } from '../model/names.js';
import type { Unit } from '../model/pieces.js';
import type { FieldOfBattleView } from '../model/state.js';
import { lookupsOf } from '../optional/catalogue.js';
import type { Body } from '../table/bodies.js';
import { fighterOf } from '../table/facts.js';

/** By this turn the bot has thrown off all caution, so that two of them cannot stand and stare. */
const RECKLESS_TURN = 10;

const FRESH = { hits: 0, pistols: false, spears: false };

/** What one side makes of its view, for one decision. */
export class Outlook {
  readonly lookups: Lookups;
  /** From 0 on the first turn to 1. */
  readonly impatience: number;
  /** §2.5 Its own Army Morale Points. */
  readonly morale: number;
  private readonly fighters = new Map<Unit, Combatant>();

  constructor(
    readonly view: FieldOfBattleView,
    readonly player: Player,
    house?: HouseHooks,
  ) {
    this.lookups = lookupsOf({ ...view, stack: view.pending }, house);
    this.impatience = Math.min(1, (view.turn - 1) / (RECKLESS_TURN - 1));
    this.morale = view.moralePoints[player] ?? 0;
  }

  get enemies(): Body[] {
    return this.lookups.bodies.filter(({ unit }) => unit.player !== this.player);
  }

  /** A unit as the tables see it. It need not stand where the real one does. */
  fighter(unit: Unit): Combatant {
    let fighter = this.fighters.get(unit);
    if (!fighter) {
      fighter = Object.assign(fighterOf(this.lookups, unit), FRESH);
      this.fighters.set(unit, fighter);
    }
    return fighter;
  }

  /** How far a point is from the nearest enemy that is not routing, in the inches of the rules. */
  clearance(point: Point): number {
    let least = Infinity;
    for (const { unit, box } of this.lookups.bodies) {
      if (unit.player === this.player || unit.status === 'routed') continue;
      least = Math.min(least, distanceTo(box, point));
    }
    return least / this.view.rules.scale;
  }
}
