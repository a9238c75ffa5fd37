import { isOnTheMarch } from '../arithmetic/fighters.js';
import { frameIn } from '../contests.js';
import { oweMelee } from '../interruptions.js';
import { endanger, endMarch, removeUnit, unitIn } from '../losses.js';
import type { Lookups, Referee } from '../model/game.js';
import type { Unit } from '../model/pieces.js';
import { enemiesTouching } from '../table/contact.js';
import { isSkirmishing } from '../table/footprint.js';
import { canSee } from '../table/sight.js';

/* What follows when a move or a maneuver brings a unit against the enemy. */

/** §3.2 Horse may evade any foot, and skirmishers may evade formed foot. */
function mayEvade(lookups: Lookups, unit: Unit, mover: Unit): boolean {
  if (!lookups.isFoot(mover) || unit.town !== null || lookups.squareOf(unit)) return false;
  if (lookups.state.stack.some((frame) => frame.kind === 'evasion' && frame.unit === unit.id)) {
    return false;
  }
  return (
    lookups.isMounted(unit) || (isSkirmishing(lookups, unit) && !isSkirmishing(lookups, mover))
  );
}

/** §4.11, §5.22 Contact ends a unit's movement. It may attack at once only what it saw coming. */
function noteContact(
  referee: Referee,
  lookups: Lookups,
  unit: Unit,
  enemies: readonly Unit[],
): void {
  const march = frameIn(referee.game.stack, 'group-move')?.marches.find(
    (one) => one.unit === unit.id,
  );
  if (!march) return;
  const origin = march.origin ?? unit.at;
  march.sighted = enemies
    .filter((enemy) => canSee(lookups, unit, enemy, origin))
    .map(({ id }) => id);
  endMarch(march);
}

/** Settles a unit's meeting with the enemies that it now touches. If it is `rash`, it attacks. */
export function meetEnemies(referee: Referee, id: string, rash = false): void {
  const lookups = referee.lookups();
  const unit = lookups.unit(id);
  const touched = enemiesTouching(lookups, unit);
  if (touched.length === 0) return;
  const { game } = referee;
  const routers = isOnTheMarch(unit) ? [] : touched.filter(({ status }) => status === 'routed');
  const enemies = touched.filter(({ status }) => status !== 'routed');
  const evaders = enemies.filter((enemy) => mayEvade(lookups, enemy, unit));
  if (enemies.length > 0) noteContact(referee, lookups, unit, enemies);
  if (rash) oweMelee(game, unit);
  for (const { id, player } of evaders) {
    game.stack.push({ kind: 'evasion', player, unit: id, from: unit.id });
  }
  for (const enemy of touched) endanger(game, enemy);
  unitIn(game, unit.id).charging = false;
  for (const { id } of routers) removeUnit(referee, id, 'destroyed');
}
