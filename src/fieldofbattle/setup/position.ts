import { isRefusal } from '../../core/engine/admission.js';
import { refuseOption } from '../../core/option-errors.js';
import { turned } from '../geometry/bearings.js';
import { boxOf, touches } from '../geometry/boxes.js';
import { homeOf } from '../leadership/officer-places.js';
import type { Lookups, Refusal } from '../model/game.js';
import type { Card, Player } from '../model/names.js';
import type { Army, Unit } from '../model/pieces.js';
import { checkGarrison } from '../movement/towns.js';
import type { Recruit } from './forces.js';
import { deckOf } from './muster.js';
import type { ArmyOptions, Position } from './options.js';
import { garrisonOf, placedUnit } from './placement.js';
import { lookUp } from './sides.js';
import { strengthOf } from './strength.js';

/* What the options place on the table, and how far play has got. These throw a refusal of the options. */

const CONDITION = [
  'status',
  'maneuverDisorder',
  'fireMarkers',
  'hasFired',
  'hasFought',
  'horses',
  'outOfAmmunition',
  'charging',
] as const;

function inTown(
  lookups: Lookups,
  { troops, options, path }: Recruit,
  name: string,
): Unit | Refusal {
  const towns = Object.fromEntries(lookups.board.towns.map((town) => [town.id, town]));
  const { entry: town } = lookUp(towns, 'town section', name, `${path}/town`);
  const idle = (['at', 'facing', 'formation'] as const).find((key) => key in options);
  if (idle) refuseOption(`${path}/${idle}`, 'it would have no effect together with "town".');
  if (options.status === 'routed') {
    refuseOption(`${path}/status`, 'a router cannot hold a town section.');
  }
  const unit = garrisonOf(lookups, troops, town);
  return checkGarrison(lookups, unit, town) ?? unit;
}

/** A unit where its options put it, or `null` if they leave it off the table. */
export function standingUnit(lookups: Lookups, recruit: Recruit): Unit | null {
  const { troops, options, path } = recruit;
  const { at, town, formation, facing = turned(homeOf(lookups, troops.player), 180) } = options;
  if (options.fate && (at ?? town)) refuseOption(`${path}/fate`, 'the unit is on the table.');
  const placed =
    town === undefined
      ? at && placedUnit(lookups, troops, { at, facing, formation })
      : inTown(lookups, recruit, town);
  if (!placed) {
    const idle = [...CONDITION, 'facing', 'formation'].find((key) => key in options);
    return idle ? refuseOption(`${path}/${idle}`, 'it needs "at" or "town".') : null;
  }
  if (isRefusal(placed)) return refuseOption(path, placed.message);
  const { arrival } = lookups.officer(troops.command);
  if (arrival) refuseOption(path, 'its group begins off the table.');
  if (options.horses && placed.formation !== 'dismounted') {
    refuseOption(`${path}/horses`, 'the unit is not dismounted.');
  }
  if (options.charging && !('uncontrolled-charge' in lookups.rules.optionalRules)) {
    refuseOption(`${path}/charging`, 'it needs the optional rule "uncontrolled-charge".');
  }
  const condition = CONDITION.filter((key) => key in options).map(
    (key) => [key, options[key]] as const,
  );
  return { ...placed, ...Object.fromEntries(condition) };
}

/** §5.14 The batteries of a grand battery are set out base to base, in one piece. */
export function checkBatteries(lookups: Lookups, { troops, path }: Recruit): void {
  if (!lookups.find(troops.id) || !lookups.officer(troops.command).grandBattery) return;
  const batteries = lookups.group(troops.command);
  const joined = new Set(batteries.slice(0, 1));
  for (const one of joined) {
    for (const other of batteries) if (touches(boxOf(one), boxOf(other))) joined.add(other);
  }
  if (!joined.has(lookups.unit(troops.id))) {
    refuseOption(path, 'it must stand base to base with the rest of its grand battery (§5.14).');
  }
}

function unturnedOf(
  deck: readonly Card[],
  player: Player,
  position: Position | undefined,
  held: number,
): Card[] {
  const rest = [...deck];
  const take = (card: Card, path: string) => {
    if (!rest.includes(card)) {
      refuseOption(`/position${path}`, `the deck has too few of "${card}".`);
    }
    return rest.splice(rest.indexOf(card), 1);
  };
  for (let count = 0; count < held; count++) take('tactical-advantage', `/advantages/${player}`);
  if (position?.card && position.toMove === player) take(position.card, '/card');
  const named = position?.unturned?.[player]?.flatMap((card) => take(card, `/unturned/${player}`));
  return named?.sort((a, b) => deck.indexOf(a) - deck.indexOf(b)) ?? rest;
}

/** An army's cards and morale, as far as they are known without a roll. */
export function armyOf(
  lookups: Lookups,
  player: Player,
  options: ArmyOptions,
  position: Position | undefined,
): Army {
  const grade = options.deck ?? (position ? 'average' : null);
  const deck = grade ? deckOf(lookups, player, grade) : [];
  const advantages = position?.advantages?.[player] ?? 0;
  const start = options.moralePoints ?? (position ? strengthOf(lookups.state, player) : null);
  const lost = position?.moraleLost?.[player] ?? 0;
  const gained = position?.moraleGained?.[player] ?? 0;
  const most = (start ?? 0) + gained;
  if (lost > most) refuseOption(`/position/moraleLost/${player}`, `expected at most ${most}.`);
  const revealed = start === 0 || start === lost - gained;
  return {
    grade,
    deck,
    unturned: unturnedOf(deck, player, position, advantages),
    advantages,
    operationalInitiatives: options.operationalInitiatives ?? 0,
    morale: {
      start,
      rolled: start !== null,
      lost,
      gained,
      atLeast: Math.max(0, lost - gained + Number(!revealed)),
      revealed,
    },
  };
}
