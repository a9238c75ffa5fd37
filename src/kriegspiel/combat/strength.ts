import { required } from '../../core/errors.js';
import { oddsColumn } from '../../core/combat/odds-columns.js';
import { houseStrength } from '../house.js';
import type { Lookups } from '../model/game.js';
import type { StrengthFacts } from '../model/house-hooks.js';
import type { Battle, Unit } from '../model/pieces.js';
import type { BattleOdds, Strength } from '../model/previews.js';
import { closeCf, firstCf } from '../units.js';

export function battleIn({ state }: Pick<Lookups, 'state'>): Battle {
  return required(state.battle, 'a battle');
}

/** §15, §18 Terrain and a fortification each multiply a defender's factor. */
export function defenceMultiplier(lookups: Lookups, unit: Unit): number {
  const cell = lookups.cell(unit.at);
  const terrain =
    lookups.rules.terrainEffects?.defence[lookups.board.surface[cell] ?? 'clear'] ?? 1;
  return lookups.unitsAt(cell).some(({ fortified }) => fortified) ? 2 * terrain : terrain;
}

/** §9.2, §13.1 What a unit brings to a battle against some enemies. */
function strengthOf(
  lookups: Lookups,
  unit: Unit,
  role: StrengthFacts['role'],
  enemies: readonly Unit[],
): Strength {
  const cf = role === 'support' ? firstCf(unit) : closeCf(lookups.rules, unit);
  const multiplier = role === 'defence' ? defenceMultiplier(lookups, unit) : 1;
  const printed = { unit: unit.id, cf, multiplier };
  const strength = houseStrength(lookups, unit, role, enemies, cf * multiplier);
  return strength === cf * multiplier ? printed : { ...printed, houseStrength: strength };
}

const sum = (units: readonly Strength[]): number =>
  units.reduce((total, unit) => total + (unit.houseStrength ?? unit.cf * unit.multiplier), 0);

/** §9.2, §9.3 Works out a battle's odds. */
export function weigh(lookups: Lookups, battle: Battle): BattleOdds {
  const { rules } = lookups;
  const { airFactors, shifts } = battle;
  const attacking = lookups.survivors(battle.attackers);
  const defending = lookups.survivors(battle.defenders);
  const attackers = [
    ...attacking.map((unit) => strengthOf(lookups, unit, 'attack', defending)),
    ...lookups
      .survivors(battle.artillery)
      .map((unit) => strengthOf(lookups, unit, 'support', defending)),
  ];
  const defenders = defending.map((unit) => strengthOf(lookups, unit, 'defence', attacking));
  const [attack, defence] = [sum(attackers) + airFactors, sum(defenders)];
  const odds = oddsColumn(Object.keys(rules.combat.table), attack, defence, shifts);
  const results = required(rules.combat.table[odds]);
  return { attackers, defenders, airFactors, attack, defence, shifts, odds, results };
}
