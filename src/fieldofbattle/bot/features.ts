import { total } from '../../bots/scoring.js';
import { rankOf } from '../../core/dice/ladder.js';
import { tabulate } from '../../core/json.js';
import { opponentOf, type Player } from '../model/names.js';
import type { Unit } from '../model/pieces.js';
import type { Body } from '../table/bodies.js';
import { attackWorth } from './attacks.js';
import { powerOf } from './odds.js';
import type { Outlook } from './outlook.js';
import { reachOf } from './reach.js';
import { WORTHS, type Worths } from './style.js';
import { attackOn, withCards } from './threats.js';
import { isBattery, nearestTo } from './troops.js';
import { hasFirstFire, shotOn } from './volleys.js';

/* The features of a position that foretell the Army Morale Points which each side will yet lose. */

export type Features = Record<keyof Worths, number>;

/** A unit is taken to choose among so many of the nearest enemies. */
const MARKS = { troops: 4, guns: 6 };

/** A unit's best shot, once it is loaded. */
export interface Aim {
  readonly unit: Unit;
  readonly shot: number;
  readonly target: Unit;
}

/** What one side has, and the shots that it has in view. */
export interface Assets {
  readonly features: Features;
  readonly aims: Aim[];
  /** What the coming cards are worth to each unit that could attack. */
  readonly attacks: Map<Unit, number>;
}

function addCondition(outlook: Outlook, { features }: Assets, unit: Unit): void {
  const [power, isGun] = [powerOf(outlook, unit), isBattery(outlook, unit)];
  const isFoot = outlook.lookups.isFoot(unit);
  features[isGun ? 'gunPower' : 'power'] += power;
  features.integrity += unit.integrity;
  features.toughness += rankOf(unit.defenseDie);
  features.height += outlook.fighter(unit).facts.height;
  if (isFoot && unit.formation === 'attack-column') features.column++;
  if (hasFirstFire(outlook, unit)) features.firstFire++;
  if (unit.weapon !== null && unit.fireMarkers === 0 && (isGun || isFoot)) {
    features[isGun ? 'gunsLoaded' : 'loaded'] += power;
  }
}

function addThreats(outlook: Outlook, assets: Assets, unit: Unit, marks: readonly Body[]): void {
  const { features, aims, attacks } = assets;
  let aim: Aim | undefined;
  let prey: Body | undefined;
  for (const mark of marks) {
    const shot = shotOn(outlook, unit, mark.unit, mark.box);
    if (shot > (aim?.shot ?? 0)) aim = { unit, shot, target: mark.unit };
    const attack = attackOn(outlook, unit, mark.unit, mark.box);
    if (attack <= (attacks.get(unit) ?? 0)) continue;
    attacks.set(unit, attack);
    prey = mark;
  }
  if (aim) {
    const kind = isBattery(outlook, unit) ? 'salvoes' : 'volleys';
    features[kind] += aim.shot * outlook.tempo(unit.player)[kind];
    aims.push(aim);
  }
  if (!prey) return;
  const worth = attackWorth(outlook, unit, prey.unit);
  const chances = withCards(outlook, unit, reachOf(outlook, unit, prey.unit, prey.box));
  for (const way of ['melee', 'sudden', 'wheeling', 'later'] as const) {
    features[way] += chances[way] * worth;
  }
}

const steady = (bodies: readonly Body[]) => bodies.filter(({ unit }) => unit.status !== 'routed');

export function assetsOf(outlook: Outlook, player: Player): Assets {
  const { view, lookups, friends, enemies } = outlook;
  const assets: Assets = { features: tabulate(WORTHS, () => 0), aims: [], attacks: new Map() };
  const isOwn = player === outlook.player;
  const marks = steady(isOwn ? enemies : friends);
  for (const { unit, box } of steady(isOwn ? friends : enemies)) {
    const count = isBattery(outlook, unit) ? MARKS.guns : MARKS.troops;
    addCondition(outlook, assets, unit);
    addThreats(outlook, assets, unit, nearestTo(box, marks, count));
  }
  assets.features.advantages = view.armies[player].advantages;
  assets.features.command = rankOf(lookups.commanderOf(player).die ?? 'D4');
  assets.features.points = total(view.pending, (frame) =>
    frame.kind === 'cards' && frame.player === player ? frame.points : 0,
  );
  return assets;
}

/** How much more of each feature a side has than its enemy. */
export function featuresOf(outlook: Outlook): Features {
  const own = assetsOf(outlook, outlook.player).features;
  const other = assetsOf(outlook, opponentOf(outlook.player)).features;
  return tabulate(WORTHS, (name) => own[name] - other[name]);
}
