import { refuseUnusedCells } from '../../core/changed-cells.js';
import { refuseOption } from '../../core/option-errors.js';
import { intensityOf, toHitAt } from '../arithmetic/sector-fight.js';
import { flawsOf } from '../arithmetic/zones.js';
import { TABLES } from '../data/tables.js';
import type { Survey } from '../model/game.js';
import { opponentOf, PLAYERS, type Arm, type Player } from '../model/names.js';
import type { Unit } from '../model/pieces.js';
import type { Barrage } from '../model/tables.js';
import type { ObjectiveZonesOptions } from './options.js';
import type { Plan } from './survey.js';

/* Each function here says why the zones and forces leave a figure unused, or gives `null` if they do not. */

type Cause = string | null;

const unless = (isUsed: boolean, cause: string): Cause => (isUsed ? null : cause);

const ofArm = ({ state }: Survey, arm: Arm): Unit[] =>
  state.units.filter((unit) => unit.arm === arm);

const upTo = (most: number): number[] => Array.from({ length: most }, (_, index) => index + 1);

function noMelee({ state: { units } }: Survey): Cause {
  const has = (side: Player, ...arms: Arm[]) =>
    units.some(({ player, arm }) => player === side && arms.includes(arm));
  return unless(
    PLAYERS.some((side) => has(side, 'infantry') && has(opponentOf(side), 'infantry', 'artillery')),
    'the forces can fight no melee',
  );
}

const noBattery = (survey: Survey): Cause =>
  unless(ofArm(survey, 'artillery').length > 0, 'there is no battery');

const canReach = (units: readonly Unit[], plans: readonly Plan[]): boolean =>
  units.some(({ player }) => plans.some(({ approach }) => approach.includes(player)));

const noGunsOutside = (survey: Survey, plans: readonly Plan[]): Cause =>
  noBattery(survey) ??
  unless(
    canReach(ofArm(survey, 'artillery'), plans),
    'no battery can reach such a zone from outside',
  );

const noGunsInGarrison = (survey: Survey): Cause =>
  noBattery(survey) ??
  unless(
    ofArm(survey, 'artillery').some(({ sections }) =>
      survey.plans.some(({ guns }) => sections <= guns),
    ),
    'no battery fits in a garrison',
  );

const noGunfire = ({ rules }: Survey): Cause =>
  unless(rules.tables.artillery.dicePerSection > 0, 'a firing section throws no dice');

function unusedBarrage(
  survey: Survey,
  plans: readonly Plan[],
  { share }: Barrage,
  cell?: string,
): Cause {
  return (
    noGunsOutside(survey, plans) ??
    noGunfire(survey) ??
    unless(cell === 'share' || share > 0, 'its share of the dice is 0')
  );
}

function unusedClass(
  survey: Survey,
  options: ObjectiveZonesOptions,
  [name, column, cell]: readonly string[],
): Cause {
  const plans = survey.plans.filter((plan) => plan.class === name);
  const [first] = plans;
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
      return noBattery(survey);
    case 'defence':
      return noMelee(survey);
    case 'barrage':
      return unusedBarrage(survey, plans, first.barrage, cell);
    default:
      return null;
  }
}

/** Assault C: a change to the two lists must touch a strength or a level that some battalion can have. */
function unusedLevels(survey: Survey, list: 'intensity' | 'toHit'): Cause {
  const { tables } = survey.rules;
  const castings = Math.max(...ofArm(survey, 'infantry').map((unit) => unit.castings));
  if (list === 'intensity') {
    return unless(
      upTo(castings).some((count) => intensityOf(tables, count) !== intensityOf(TABLES, count)),
      `no battalion has more than ${castings} castings`,
    );
  }
  const top =
    intensityOf(tables, castings) + Math.max(...survey.plans.map(({ defence }) => defence));
  return unless(
    upTo(top).some((level) => toHitAt(tables, level) !== toHitAt(TABLES, level)),
    `no battalion fights above level ${top}`,
  );
}

function unusedGrade(survey: Survey, [name, column]: readonly string[]): Cause {
  const units = survey.state.units.filter(({ grade }) => grade === name);
  if (units.length === 0) return `no unit is ${name}`;
  if (column === 'meleeDice') {
    return (
      unless(
        units.some(({ arm }) => arm === 'infantry'),
        `no battalion is ${name}`,
      ) ?? noMelee(survey)
    );
  }
  const batteries = ofArm(survey, 'artillery');
  const mayCheck = ({ arm, player }: Unit) =>
    (arm !== 'cavalry' && !noMelee(survey)) ||
    batteries.some((battery) => battery.player !== player);
  return unless(units.some(mayCheck), `no ${name} unit can have to check morale`);
}

function unusedArtillery(survey: Survey, cell?: string): Cause {
  switch (cell) {
    case 'garrisonToHit':
      return noGunsInGarrison(survey) ?? noGunfire(survey);
    case 'garrisonDice':
      return noGunsInGarrison(survey) ?? noMelee(survey);
    case 'supportDice':
      return noGunsOutside(survey, survey.plans) ?? noMelee(survey);
    default:
      return noBattery(survey);
  }
}

function unusedMusketry(survey: Survey, cell?: string): Cause {
  const open = survey.plans.filter(({ isOpen }) => isOpen);
  const infantry = ofArm(survey, 'infantry');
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
  survey: Survey,
  options: ObjectiveZonesOptions,
  [table, ...keys]: readonly string[],
): Cause {
  switch (table) {
    case 'classes':
      return unusedClass(survey, options, keys);
    case 'massTarget':
      return unusedBarrage(survey, survey.plans, survey.rules.tables.massTarget, keys[0]);
    case 'intensity':
    case 'toHit':
      return noMelee(survey) ?? unusedLevels(survey, table);
    case 'grades':
      return unusedGrade(survey, keys);
    case 'artillery':
      return unusedArtillery(survey, keys[0]);
    case 'musketry':
      return unusedMusketry(survey, keys[0]);
    default:
      return noMelee(survey);
  }
}

/** Refuses a changed figure or an optional rule that these zones and forces can never bring into play. */
export function refuseIdleOptions(survey: Survey, options: ObjectiveZonesOptions): void {
  const { tables, optionalRules } = survey.rules;
  refuseUnusedCells('/tables', TABLES, tables, (keys) => unusedCell(survey, options, keys));
  const cause = optionalRules.repulse && noMelee(survey);
  if (cause) refuseOption('/optionalRules/repulse', `it would have no effect, since ${cause}.`);
}
