import { itsPlayer } from '../../core/engine/frames.js';
import { menu, type Menu } from '../../core/engine/menus.js';
import {
  barrageOn,
  hitOdds,
  musketry,
  sectionFire,
  volleysRoll,
  type Volley,
} from '../arithmetic/volleys.js';
import type { Action, ActionRules, FrameOf, FrameRules, Refusal } from '../model/game.js';
import { opponentOf, type Player } from '../model/names.js';
import type { Unit } from '../model/pieces.js';
import { refuse } from '../refusals.js';
import { risksOfFire } from './aftermath.js';
import { endPhase } from './charges.js';
import type { Lookups, ProfiledSite } from './lookups.js';
import { inflict } from './losses.js';

type Fire = FrameOf<'fire'>;

/** Basic E: a garrison's sections fire one by one. Any other unit fires once. */
function hasShotLeft({ id, place, arm, sections }: Unit, { fired }: Fire): boolean {
  let shots = place === 'garrison' && arm === 'artillery' ? sections : 1;
  for (const name of fired) if (name === id) shots--;
  return shots > 0;
}

/** Basic A, Basic E, Assault B: whether a unit may fire in this phase, from where it is. */
function mayFire(lookups: Lookups, unit: Unit): boolean {
  const { phase, turn } = lookups.state;
  if (unit.arm === 'cavalry' || unit.place === 'eliminated') return false;
  if (unit.zone === null) return unit.readyOn <= turn && unit.charging === null && !unit.supporting;
  if (unit.arm === 'infantry') return lookups.site(unit.zone).isOpen && !lookups.isEngaged(unit);
  return unit.place === 'garrison' && phase === 'initial-fire' && !lookups.isEngaged(unit);
}

/** Whether fire from outside can reach a zone: the enemy's, with none of the firer's troops in it. */
function isExposed(lookups: Lookups, player: Player, site: ProfiledSite): boolean {
  return (
    lookups.zone(site.id).holder !== player &&
    site.approach.includes(player) &&
    !lookups.isInvaded(site.id)
  );
}

const isOccupied = (lookups: Lookups, zone: string): boolean =>
  lookups.around(zone).some((unit) => unit.zone === zone);

/** For each unit that can still fire, its shots. */
export function shotsOf(
  lookups: Lookups,
  player: Player,
  frame: Fire,
  only?: string,
): Menu<Action<'fire'>>[] {
  const menus: Menu<Action<'fire'>>[] = [];
  const { units } = lookups.state;
  const zones = lookups.sites.filter(
    (site) => isExposed(lookups, player, site) && isOccupied(lookups, site.id),
  );
  const openZones = zones.filter(({ isOpen }) => isOpen);
  let outside: Unit[] | undefined;
  for (const unit of lookups.unitsOrOnly(only)) {
    if (unit.player !== player) continue;
    let targets: readonly { id: string }[] = unit.arm === 'artillery' ? zones : openZones;
    if (unit.zone === null && targets.length === 0) continue;
    if (!mayFire(lookups, unit) || !hasShotLeft(unit, frame)) continue;
    if (unit.zone !== null) {
      targets = outside ??= units.filter(
        (other) => other.player !== player && other.place === 'outside',
      );
    }
    if (targets.length > 0) {
      menus.push(menu(targets, ({ id }) => ({ type: 'fire', player, unit: unit.id, target: id })));
    }
  }
  return menus;
}

function checkTarget(lookups: Lookups, unit: Unit, target: string): Refusal | null {
  const site = lookups.findSite(target);
  const details = { unit: unit.id, target };
  if (unit.zone !== null) {
    return lookups.own(opponentOf(unit.player), target)?.place === 'outside'
      ? null
      : refuse('bad-target', '§Basic.E', details);
  }
  if (!site || !isExposed(lookups, unit.player, site)) {
    return refuse('bad-target', '§Basic.G', details);
  }
  if (unit.arm === 'infantry' && !site.isOpen) {
    return refuse('no-musketry', '§Basic.A', { zone: target });
  }
  return isOccupied(lookups, target) ? null : refuse('no-enemy', '§Basic.G', { zone: target });
}

function volleyOf(lookups: Lookups, unit: Unit, target: string): Volley {
  const { tables } = lookups.rules;
  if (unit.zone !== null) {
    return unit.arm === 'infantry' ? musketry(tables, unit.castings, false) : sectionFire(tables);
  }
  const hasTransit = lookups.state.units.some(
    ({ zone, place }) => zone === target && place === 'in-transit',
  );
  if (unit.arm === 'infantry') return musketry(tables, unit.castings, !hasTransit);
  const dice = unit.sections * tables.artillery.dicePerSection;
  return barrageOn(tables, lookups.site(target), dice, hasTransit);
}

const victimsOf = (lookups: Lookups, { zone, player }: Unit, target: string): Unit[] =>
  zone === null ? lookups.unitsIn(target, opponentOf(player)) : [lookups.unit(target)];

function checkFirer(lookups: Lookups, unit: Unit, frame: Fire): Refusal | null {
  const { id, arm, zone } = unit;
  if (arm === 'infantry' && zone !== null && !lookups.site(zone).isOpen) {
    return refuse('no-musketry', '§Basic.A', { zone });
  }
  const rule = arm === 'artillery' ? '§Basic.E' : '§Basic.A';
  if (!mayFire(lookups, unit)) {
    return refuse('cannot-fire', unit.supporting ? '§Assault.B' : rule, { unit: id });
  }
  return hasShotLeft(unit, frame) ? null : refuse('already-acted', rule, { unit: id });
}

export const fire: ActionRules<'fire', 'fire'> = {
  candidates: shotsOf,
  check(lookups, { player, unit: id, target }, frame) {
    const unit = lookups.own(player, id);
    if (!unit) return refuse('unknown-unit', '§Basic.G', { unit: id });
    return checkFirer(lookups, unit, frame) ?? checkTarget(lookups, unit, target);
  },
  effect(game, { player, unit: id, target }, { before, dice, emit }, frame) {
    const unit = before.unit(id);
    const volley = volleyOf(before, unit, target);
    const hits = volleysRoll([volley], player, 'fire')(dice);
    frame.fired.push(id);
    emit?.({ type: 'fired', player, unit: id, target, dice: volley.dice, hits });
    if (hits === 0) return;
    const victims = victimsOf(before, unit, target);
    const exposed = victims.filter(({ place }) => place !== 'garrison');
    const sheltered = victims.filter(({ place }) => place === 'garrison');
    const cause = unit.arm === 'artillery' ? 'artillery' : 'musketry';
    inflict(game, opponentOf(player), hits, cause, exposed, sheltered);
  },
  preview(lookups, { unit: id, target }) {
    const unit = lookups.unit(id);
    const volley = volleyOf(lookups, unit, target);
    const odds = hitOdds([volley]);
    const victims = victimsOf(lookups, unit, target);
    const units = risksOfFire(lookups.rules.tables, victims, odds, unit.arm === 'artillery');
    return { kind: 'fire', ...volley, odds, aftermath: { units } };
  },
};

export const firing: FrameRules<'fire'> = {
  toAct: itsPlayer,
  actions: { fire, 'end-phase': endPhase },
};
