import { required } from '../../core/errors.js';
import { oddsColumn } from '../../core/combat/odds-columns.js';
import type { Lookups } from '../model/game.js';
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

const sum = (units: readonly Strength[]): number =>
  units.reduce((total, { cf, multiplier }) => total + cf * multiplier, 0);

/** §9.2, §9.3 Works out a battle's odds. */
export function weigh(lookups: Lookups, battle: Battle): BattleOdds {
  const { rules } = lookups;
  const { airFactors, shifts } = battle;
  const strengthOf = (unit: Unit, cf: number, multiplier = 1) => ({
    unit: unit.id,
    cf,
    multiplier,
  });
  const attackers = [
    ...lookups.survivors(battle.attackers).map((unit) => strengthOf(unit, closeCf(rules, unit))),
    ...lookups.survivors(battle.artillery).map((unit) => strengthOf(unit, firstCf(unit))),
  ];
  const defenders = lookups
    .survivors(battle.defenders)
    .map((unit) => strengthOf(unit, closeCf(rules, unit), defenceMultiplier(lookups, unit)));
  const [attack, defence] = [sum(attackers) + airFactors, sum(defenders)];
  const odds = oddsColumn(Object.keys(rules.combat.table), attack, defence, shifts);
  const results = required(rules.combat.table[odds]);
  return { attackers, defenders, airFactors, attack, defence, shifts, odds, results };
}
