import { refuseUnusedCells } from '../../core/changed-cells.js';
import { refuseOption } from '../../core/option-errors.js';
import { intensityOf, toHitAt } from '../arithmetic/sector-fight.js';
import { flawsOf } from '../arithmetic/zones.js';
import { TABLES } from '../data/tables.js';
import { opponentOf, PLAYERS, type Arm, type Player } from '../model/names.js';
import type { Unit } from '../model/pieces.js';
import type { Barrage } from '../model/tables.js';
import type { Lookups, ProfiledSite } from './lookups.js';
import type { ObjectiveZonesOptions } from './options.js';

/* Each function here says why the zones and forces leave a figure unused, or gives `null` if they do not. */

type Cause = string | null;

const unless = (isUsed: boolean, cause: string): Cause => (isUsed ? null : cause);

const ofArm = ({ state }: Lookups, arm: Arm): Unit[] =>
  state.units.filter((unit) => unit.arm === arm);

const upTo = (most: number): number[] => Array.from({ length: most }, (_, index) => index + 1);

function noMelee({ state: { units } }: Lookups): Cause {
  const has = (side: Player, ...arms: Arm[]) =>
    units.some(({ player, arm }) => player === side && arms.includes(arm));
  return unless(
    PLAYERS.some((side) => has(side, 'infantry') && has(opponentOf(side), 'infantry', 'artillery')),
    'the forces can fight no melee',
  );
}

const noBattery = (lookups: Lookups): Cause =>
  unless(ofArm(lookups, 'artillery').length > 0, 'there is no battery');

const canReach = (units: readonly Unit[], sites: readonly ProfiledSite[]): boolean =>
  units.some(({ player }) => sites.some(({ approach }) => approach.includes(player)));

function noGunsOutside(lookups: Lookups, sites: readonly ProfiledSite[]): Cause {
  const reaches = canReach(ofArm(lookups, 'artillery'), sites);
  return noBattery(lookups) ?? unless(reaches, 'no battery can reach such a zone from outside');
}

function noGunsInGarrison(lookups: Lookups): Cause {
  const fits = ({ sections }: Unit) => lookups.sites.some(({ guns }) => sections <= guns);
  const anyFits = ofArm(lookups, 'artillery').some(fits);
  return noBattery(lookups) ?? unless(anyFits, 'no battery fits in a garrison');
}

const noGunfire = ({ rules }: Lookups): Cause =>
  unless(rules.tables.artillery.dicePerSection > 0, 'a firing section throws no dice');

function unusedBarrage(
  lookups: Lookups,
  sites: readonly ProfiledSite[],
  { share }: Barrage,
  cell?: string,
): Cause {
  return (
    noGunsOutside(lookups, sites) ??
    noGunfire(lookups) ??
    unless(cell === 'share' || share > 0, 'its share of the dice is 0')
  );
}

function unusedClass(
  lookups: Lookups,
  options: ObjectiveZonesOptions,
  [name, column, cell]: readonly string[],
): Cause {
  const sites = lookups.sites.filter((site) => site.class === name);
  const [first] = sites;
  if (!first) return `no zone is of class ${name}`;
  switch (column) {
    case 'size':
    case 'depth':
      return 'only a host game measures a zone';
    case 'capacity':
      return unless(
        options.zones.some(
          (zone) =>
            zone.class === name && (!zone.capacity || [...flawsOf(TABLES, zone)].length > 0),
        ),
        `every zone of class ${name} gives its own capacity`,
      );
    case 'guns':
      return noBattery(lookups);
    case 'defence':
      return noMelee(lookups);
    case 'barrage':
      return unusedBarrage(lookups, sites, first.barrage, cell);
    default:
      return null;
  }
}

/** Assault C: a change to the two lists must touch a strength or a level that some battalion can have. */
function unusedLevels(lookups: Lookups, list: 'intensity' | 'toHit'): Cause {
  const { tables } = lookups.rules;
  const castings = Math.max(...ofArm(lookups, 'infantry').map((unit) => unit.castings));
  if (list === 'intensity') {
    return unless(
      upTo(castings).some((count) => intensityOf(tables, count) !== intensityOf(TABLES, count)),
      `no battalion has more than ${castings} castings`,
    );
  }
  const top =
    intensityOf(tables, castings) + Math.max(...lookups.sites.map(({ defence }) => defence));
  return unless(
    upTo(top).some((level) => toHitAt(tables, level) !== toHitAt(TABLES, level)),
    `no battalion fights above level ${top}`,
  );
}

function unusedGrade(lookups: Lookups, [name, column]: readonly string[]): Cause {
  const units = lookups.state.units.filter(({ grade }) => grade === name);
  if (units.length === 0) return `no unit is ${name}`;
  if (column === 'meleeDice') {
    return units.some(({ arm }) => arm === 'infantry')
      ? noMelee(lookups)
      : `no battalion is ${name}`;
  }
  const batteries = ofArm(lookups, 'artillery');
  const mayCheck = ({ arm, player }: Unit) =>
    (arm !== 'cavalry' && !noMelee(lookups)) ||
    batteries.some((battery) => battery.player !== player);
  return unless(units.some(mayCheck), `no ${name} unit can have to check morale`);
}

function unusedArtillery(lookups: Lookups, cell?: string): Cause {
  switch (cell) {
    case 'garrisonToHit':
      return noGunsInGarrison(lookups) ?? noGunfire(lookups);
    case 'garrisonDice':
      return noGunsInGarrison(lookups) ?? noMelee(lookups);
    case 'supportDice':
      return noGunsOutside(lookups, lookups.sites) ?? noMelee(lookups);
    default:
      return noBattery(lookups);
  }
}

function unusedMusketry(lookups: Lookups, cell?: string): Cause {
  const open = lookups.sites.filter(({ isOpen }) => isOpen);
  const infantry = ofArm(lookups, 'infantry');
  return (
    unless(open.length > 0, 'no zone is of class A') ??
    unless(infantry.length > 0, 'there is no infantry') ??
    unless(
      cell !== 'atSkirmishers' || canReach(infantry, open),
      'no battalion can reach a class A zone from outside',
    )
  );
}

function unusedCell(
  lookups: Lookups,
  options: ObjectiveZonesOptions,
  [table, ...keys]: readonly string[],
): Cause {
  switch (table) {
    case 'classes':
      return unusedClass(lookups, options, keys);
    case 'massTarget':
      return unusedBarrage(lookups, lookups.sites, lookups.rules.tables.massTarget, keys[0]);
    case 'intensity':
    case 'toHit':
      return noMelee(lookups) ?? unusedLevels(lookups, table);
    case 'grades':
      return unusedGrade(lookups, keys);
    case 'artillery':
      return unusedArtillery(lookups, keys[0]);
    case 'musketry':
      return unusedMusketry(lookups, keys[0]);
    default:
      return noMelee(lookups);
  }
}

/** Refuses a changed figure or an optional rule that these zones and forces can never bring into play. */
export function refuseIdleOptions(lookups: Lookups, options: ObjectiveZonesOptions): void {
  const { tables, optionalRules } = lookups.rules;
  refuseUnusedCells('/tables', TABLES, tables, (keys) => unusedCell(lookups, options, keys));
  const cause = optionalRules.repulse && noMelee(lookups);
  if (cause) refuseOption('/optionalRules/repulse', `it would have no effect, since ${cause}.`);
}
