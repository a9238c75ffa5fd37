import { isRefusal } from '../../core/engine/admission.js';
import { planned } from '../../core/engine/frames.js';
import type { Menu } from '../../core/engine/menus.js';
import { required } from '../../core/errors.js';
import { checkCardTurned, offerOpportunity } from '../interruptions.js';
import { endMarch, unitIn } from '../losses.js';
import type {
  Action,
  ActionRules,
  FrameOf,
  FrameRules,
  Lookups,
  Referee,
  Refusal,
} from '../model/game.js';
import { opponentOf, type Card, type Player } from '../model/names.js';
import type { Unit } from '../model/pieces.js';
import { refuse } from '../refusals.js';
import type { Body } from '../table/bodies.js';
import { isWanted } from '../table/lookups.js';
import { firerOf, lineOfFire, mayFireAt, mightBearOn, type Firer } from './line-of-fire.js';
import { previewOf } from './preview.js';
import { discharge, shotAt, type Shot } from './shot.js';

type Firing = 'cards' | 'move-card' | 'group-move' | 'melee-card' | 'leadership-card';

function targetsOf(lookups: Lookups, firer: Firer): string[] {
  const targets: string[] = [];
  for (const { unit, box } of lookups.around(firer.box, firer.reach + firer.box.radius)) {
    if (unit.player !== firer.unit.player && mightBearOn(firer, box, box.radius)) {
      targets.push(unit.id);
    }
  }
  return targets;
}

/** The enemies that each unit might bear on, which stay the same until something moves. */
const lastTargets = { bodies: [] as readonly Body[], known: [] as (string[] | undefined)[] };

function targetsAmong(bodies: readonly Body[]): (string[] | undefined)[] {
  if (lastTargets.bodies !== bodies) {
    lastTargets.bodies = bodies;
    lastTargets.known = new Array<undefined>(bodies.length);
  }
  return lastTargets.known;
}

/** A unit's shots at some enemies. Listing them words no refusals. */
function shotsOf(
  lookups: Lookups,
  frame: FrameOf<Firing>,
  firer: Firer,
  targets: readonly string[],
): Menu<Action<'fire'>, Shot> {
  const { id: unit, player } = firer.unit;
  return {
    size: targets.length,
    actionAt: (place) => ({ type: 'fire', player, unit, target: required(targets[place]) }),
    planAt(place) {
      if (checkCardTurned(frame)) return null;
      const target = lookups.unit(required(targets[place]));
      const line = lineOfFire(lookups, firer, target);
      return typeof line === 'string' ? null : { firer, target, line, table: lookups };
    },
  };
}

/**
 * §5.1 A side may fire at any time in its own part of an initiative. §3.1 The enemy's answer is
 * simultaneous, unless the side is acting on a Move, Melee or Leadership card: then it comes first.
 * So it does for a unit that has acted on such a card, until the next is turned.
 */
export const fire: ActionRules<'fire', Firing> = planned({
  candidates(lookups, player, frame, only) {
    const menus: Menu<Action<'fire'>, Shot>[] = [];
    const { bodies } = lookups;
    const known = targetsAmong(bodies);
    for (let index = 0; index < bodies.length; index++) {
      const { unit, box } = bodies[index] as Body;
      if (unit.player !== player || known[index]?.length === 0 || !isWanted(unit.id, only)) {
        continue;
      }
      const firer = firerOf(lookups, unit, box);
      const targets = firer && (known[index] ??= targetsOf(lookups, firer));
      if (firer && targets?.length) menus.push(shotsOf(lookups, frame, firer, targets));
    }
    return menus;
  },
  plan(lookups, { player, unit, target, after }, frame): Shot | Refusal {
    const early = checkCardTurned(frame);
    if (early) return early;
    const enemy = lookups.own(opponentOf(player), target);
    if (!enemy) return refuse('unknown-target', '§5.1', { target });
    if (after !== undefined) return refuse('not-on-the-way', '§3.1', { target });
    return shotAt(lookups, player, unit, enemy);
  },
  effect(game, shot, referee, frame) {
    const { id: unit, player } = shot.firer.unit;
    if (frame.kind === 'cards' && !frame.acted?.includes(unit)) {
      discharge(game, referee.before, shot);
    } else game.stack.push({ kind: 'aim', player, unit, target: shot.target.id });
    if (frame.kind === 'group-move') {
      // §4.11 A unit may fire before it moves or after, but not in between.
      frame.mayReroll = false;
      for (const march of frame.marches) if (march.unit === unit && march.origin) endMarch(march);
    }
    offerOpportunity(game, { id: unit, player });
  },
  preview: (_lookups, shot) => previewOf(shot),
});

/** A shot that has waited for pre-emptive fire is taken if it still can be. */
export const aim: FrameRules<'aim'> = {
  resolve(game, referee, { player, unit, target }) {
    game.stack.pop();
    const lookups = referee.before;
    const enemy = lookups.find(target);
    const shot = enemy && shotAt(lookups, player, unit, enemy);
    if (shot && !isRefusal(shot)) discharge(game, lookups, shot);
  },
};

/** Whether a house rule lets horse fire from the saddle, at some enemy and at the closest range. */
const firesMounted = (lookups: Lookups, unit: Unit): boolean =>
  lookups.unitsOf(opponentOf(unit.player)).some((enemy) => mayFireAt(lookups, unit, enemy, 0));

/** §7.1, §7.2 A Fire card takes one marker from each unit that it serves, now or when it fires. */
export function reload(referee: Referee, player: Player, card: Card): void {
  const lookups = referee.lookups();
  const isServed = (unit: Unit) => {
    const weapon = lookups.weaponOf(unit);
    const { arm } = lookups.profile(unit);
    if (!weapon || unit.status === 'routed') return false;
    if (lookups.isMounted(unit) && !firesMounted(lookups, unit)) return false;
    if (card === 'rapid-fire') return weapon.rapid === true || weapon.repeating === true;
    if (card === 'rolling-fire') return weapon.repeating === true;
    return (arm === 'artillery') === (card === 'artillery-fire');
  };
  const served = lookups.unitsOf(player).filter(isServed);
  const marked = served.filter(({ fireMarkers }) => fireMarkers > 0).map(({ id }) => id);
  referee.game.reloads = served.filter(({ fireMarkers }) => fireMarkers === 0).map(({ id }) => id);
  for (const id of marked) unitIn(referee.game, id).fireMarkers--;
  if (marked.length > 0) referee.emit?.({ type: 'reloaded', units: marked });
}

/** §5.1 The units of a side that have a shot. */
export function unitsWithShot(lookups: Lookups, player: Player): string[] {
  const hasShot = (unit: Unit) => {
    const firer = firerOf(lookups, unit);
    const isOpen = (target: string) =>
      !isRefusal(shotAt(lookups, player, unit.id, lookups.unit(target)));
    return firer !== null && targetsOf(lookups, firer).some(isOpen);
  };
  return lookups
    .unitsOf(player)
    .filter(hasShot)
    .map(({ id }) => id);
}
