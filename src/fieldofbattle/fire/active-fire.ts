import { menu, type Menu } from '../../core/engine/procedures.js';
import { isMounted } from '../arithmetic/fighters.js';
import type { Action, Procedure, Survey, Umpire } from '../model/game.js';
import { opponentOf, type Card, type Player } from '../model/names.js';
import { endMarch, unitIn } from '../losses.js';
import type { Unit } from '../model/pieces.js';
import { isRefusal, planned } from '../orders.js';
import { refuse } from '../refusals.js';
import type { Body } from '../table/bodies.js';
import { firerOf, mightBearOn, type Firer } from './line-of-fire.js';
import { offerOpportunity } from './opportunity.js';
import { previewOf } from './preview.js';
import { discharge, shotAt, type Shot } from './shot.js';

type Firing = 'cards' | 'move-card' | 'group-move' | 'melee-card' | 'leadership-card';

function targetsOf(survey: Survey, firer: Firer): string[] {
  const targets: string[] = [];
  for (const { unit, box } of survey.around(firer.box, firer.reach + firer.box.radius)) {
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
    Object.assign(lastTargets, { bodies, known: bodies.map(() => undefined) });
  }
  return lastTargets.known;
}

/**
 * §5.1 A side may fire at any time in its own part of an initiative. §3.1 The enemy's answer is
 * simultaneous, unless the side is acting on a Move, Melee or Leadership card: then it comes first.
 * So it does for a unit that has acted on such a card, until the next is turned.
 */
export const fire = planned<'fire', Firing, Shot>({
  candidates(survey, player) {
    const menus: Menu<Action<'fire'>>[] = [];
    const { bodies } = survey;
    const known = targetsAmong(bodies);
    for (let index = 0; index < bodies.length; index++) {
      const { unit, box } = bodies[index] as Body;
      const firer =
        unit.player === player && known[index]?.length !== 0 ? firerOf(survey, unit, box) : null;
      const targets = firer && (known[index] ??= targetsOf(survey, firer));
      if (!targets?.length) continue;
      menus.push(menu(targets, (target) => ({ type: 'fire', player, unit: unit.id, target })));
    }
    return menus;
  },
  plan(survey, { player, unit, target, after }) {
    const enemy = survey.own(opponentOf(player), target);
    if (!enemy) return refuse('unknown-target', '§5.1', { target });
    if (after !== undefined) return refuse('not-on-the-way', '§3.1', { target });
    return shotAt(survey, player, unit, enemy);
  },
  carryOut(umpire, { player, unit, target }, shot, survey, frame) {
    if (frame.kind === 'cards' && !frame.acted?.includes(unit)) discharge(umpire, survey, shot);
    else umpire.game.stack.push({ kind: 'aim', player, unit, target });
    if (frame.kind === 'group-move') {
      // §4.11 A unit may fire before it moves or after, but not in between.
      frame.mayReroll = false;
      for (const march of frame.marches) if (march.unit === unit && march.origin) endMarch(march);
    }
    offerOpportunity(umpire.game, { id: unit, player });
  },
  preview: (_survey, shot) => previewOf(shot),
});

/** A shot that has waited for pre-emptive fire is taken if it still can be. */
export const aim: Procedure<'aim'> = {
  resolve(umpire, { player, unit, target }) {
    umpire.game.stack.pop();
    const survey = umpire.survey();
    const enemy = survey.find(target);
    const shot = enemy && shotAt(survey, player, unit, enemy);
    if (shot && !isRefusal(shot)) discharge(umpire, survey, shot);
  },
};

/** §7.1, §7.2 A Fire card takes one marker from each unit that it serves, now or when it fires. */
export function reload(umpire: Umpire, player: Player, card: Card): void {
  const survey = umpire.survey();
  const isServed = (unit: Unit) => {
    const weapon = survey.weaponOf(unit);
    const { arm } = survey.profile(unit);
    if (!weapon || unit.status === 'routed') return false;
    if (isMounted({ arm, formation: unit.formation })) return false;
    if (card === 'rapid-fire') return weapon.rapid === true || weapon.repeating === true;
    if (card === 'rolling-fire') return weapon.repeating === true;
    return (arm === 'artillery') === (card === 'artillery-fire');
  };
  const served = survey.unitsOf(player).filter(isServed);
  const marked = served.filter(({ fireMarkers }) => fireMarkers > 0).map(({ id }) => id);
  umpire.game.reloads = served.filter(({ fireMarkers }) => fireMarkers === 0).map(({ id }) => id);
  for (const id of marked) unitIn(umpire.game, id).fireMarkers--;
  if (marked.length > 0) umpire.emit?.({ type: 'reloaded', units: marked });
}
