import { refuseOption } from '../../../core/option-errors.js';
import { findById } from '../../../core/pieces.js';
import { PLAYERS, type Player } from '../../model/names.js';
import { forceOf } from '../../setup/forces.js';
import { profileOf } from '../../setup/sides.js';
import { substitute } from '../../setup/weapons.js';
import type { Leader, Regiment, RosterUnit } from '../model/pieces.js';
import type { SeasonOfBattleRules } from '../model/tables.js';

/* The rosters of a position that lists its own units. These throw a refusal of the options. */

const PATH = '/position/units';

/** §11.5 Whether an id is one that `form-group` gives a side's new group. */
const isFormedGroup = (id: string, player: Player): boolean =>
  new RegExp(`^${player}-group-[1-9]\\d*$`).test(id);

/** The armies' leaders, and an officer for each group that was formed in play. */
export function leadersOver(units: readonly RosterUnit[], given: readonly Leader[]): Leader[] {
  const leaders = [...given];
  for (const [index, { player, command: id }] of units.entries()) {
    const leader = findById(leaders, id);
    if (!leader && isFormedGroup(id, player)) {
      leaders.push({ id, player, isCommander: false, die: null, grandBattery: false });
    } else if (leader?.player !== player || leader.isCommander) {
      refuseOption(`${PATH}/${index}/command`, `${player} has no command group "${id}".`);
    }
  }
  return leaders;
}

function regimentOf(rules: SeasonOfBattleRules, seen: RosterUnit, path: string): Regiment {
  const { rated, quality, defenseDie, fullIntegrity, ...unit } = seen;
  const { periodData: period, sides } = rules;
  const list = period.armies[sides[unit.player].list];
  const { id: type, profile } = profileOf(period, list, unit.type, `${path}/type`);
  if (quality === null || defenseDie === null || fullIntegrity === null) {
    const problem = `its ratings are secret in this view (§11.91). Take ${unit.player}'s units from ${unit.player}'s own view.`;
    return refuseOption(path, problem);
  }
  if (rated !== (unit.combatDie !== null)) {
    refuseOption(`${path}/combatDie`, 'a unit has one if it is "rated", and otherwise none.');
  }
  if (unit.weapon === null && profile.weapon !== undefined) {
    refuseOption(`${path}/weapon`, `"${type}" always has one.`);
  }
  const weapon = unit.weapon && substitute(period, type, profile, unit.weapon, `${path}/weapon`);
  return { ...unit, type, weapon, quality, defenseDie, fullIntegrity };
}

/** §10.0 A side needs a unit, and may have no more of a kind than its list allows. */
function checkRoster(rules: SeasonOfBattleRules, player: Player, all: readonly Regiment[]): void {
  const units = all.filter((unit) => unit.player === player).map(({ id, type }) => ({ id, type }));
  if (units.length === 0) refuseOption(PATH, `${player} has no unit, and so has lost.`);
  const army = { list: rules.sides[player].list, commands: [{ id: player, units }] };
  forceOf(rules.periodData, rules.charts, player, army);
}

/** The listed units, in their order. */
export function standingUnits(
  rules: SeasonOfBattleRules,
  listed: readonly RosterUnit[],
  leaders: readonly Leader[],
): Regiment[] {
  const taken = new Set(leaders.map(({ id }) => id));
  for (const [index, { id }] of listed.entries()) {
    if (taken.has(id)) refuseOption(`${PATH}/${index}/id`, `"${id}" is used twice.`);
    taken.add(id);
  }
  const units = listed.map((unit, index) => regimentOf(rules, unit, `${PATH}/${index}`));
  for (const player of PLAYERS) checkRoster(rules, player, units);
  return units;
}
