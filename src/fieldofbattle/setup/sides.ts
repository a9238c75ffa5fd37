import { matchName, unknownName } from '../../core/codec/names.js';
import { patchTable } from '../../core/codec/patch.js';
import { orThrow } from '../../core/errors.js';
import { refuseOption } from '../../core/option-errors.js';
import { CHARTS } from '../data/charts.js';
import { PERIOD_DATA } from '../data/periods.js';
import type { Card, Formation, PeriodId } from '../model/names.js';
import {
  periodCodec,
  troopTypeCodec,
  type ArmyList,
  type Period,
  type Weapon,
} from '../model/period.js';
import { chartsCodec, type Charts, type Profile } from '../model/rules.js';
import type { FieldOfBattleOptions } from './options.js';

/* From a period's data to what one army fields. These throw a refusal of the options. */

/** A period's data, with the `tables` option laid over it. */
export function periodWith(id: PeriodId, tables: object | undefined): Period {
  const { period } = PERIOD_DATA[id];
  return tables ? orThrow(patchTable(periodCodec, period, tables, '/tables')) : period;
}

/** The data that a battle is fought with. A campaign keeps its own. */
export interface Basis {
  readonly period: Period;
  readonly charts: Charts;
}

export function basisOf(
  options: Pick<FieldOfBattleOptions, 'period' | 'tables' | 'charts'>,
): Basis {
  return {
    period: periodWith(options.period ?? 'napoleonic', options.tables),
    charts: orThrow(patchTable(chartsCodec, CHARTS, options.charts, '/charts')),
  };
}

/** The entry of a table that a name spells, in any letter case. */
export function lookUp<Entry>(
  table: Readonly<Partial<Record<string, Entry>>>,
  what: string,
  name: string,
  path: string,
) {
  const id = matchName(name, Object.keys(table));
  const entry = id === undefined ? undefined : table[id];
  if (id === undefined || entry === undefined) {
    return refuseOption(path, unknownName(what, name, Object.keys(table)));
  }
  return { id, entry };
}

/** §10.0 A troop type with the formations and the changes that an army's list gives it. */
export function profileOf(
  period: Period,
  list: ArmyList | undefined,
  name: string,
  path: string,
): { id: string; profile: Profile } {
  const { id, entry } = lookUp(period.troops, 'troop type', name, path);
  const here = `/tables/troops/${id}`;
  const changes = list?.troops?.[id];
  const type = changes ? orThrow(patchTable(troopTypeCodec, entry, changes, here)) : entry;
  const { arm, traits = [] } = type;
  const usual: readonly Formation[] =
    arm === 'artillery' ? ['unlimbered', 'limbered'] : (list?.[arm] ?? ['line']);
  const formations = new Set(type.formations ?? usual);
  if (arm !== 'artillery') formations.add('march');
  if (arm !== 'artillery' && list?.skirmishers.includes(id)) formations.add('skirmish');
  if (arm === 'cavalry' && type.weapon !== undefined) formations.add('dismounted');
  const profile: Profile = {
    ...type,
    rating: lookUp(period.ratings, 'row of ratings', type.rating, `${here}/rating`).id,
    base: lookUp(period.bases, 'base', type.base, `${here}/base`).entry,
    formations: [...formations],
    traits,
  };
  if (type.weapon === undefined) return { id, profile };
  return {
    id,
    profile: {
      ...profile,
      weapon: lookUp(period.weapons, 'weapon', type.weapon, `${here}/weapon`).id,
    },
  };
}

/** §7.2, §10.0 The cards that an army's troops and weapons add to its deck, or take from it. */
export function periodCards(
  period: Period,
  { fireCards }: ArmyList,
  troops: readonly { profile: Profile; weapon: Weapon | undefined }[],
): Partial<Record<Card, number>> {
  const cards: Partial<Record<Card, number>> = {};
  if (troops.some(({ weapon }) => weapon?.rapid === true || weapon?.repeating)) {
    cards['rapid-fire'] = 1;
  }
  if (troops.some(({ weapon }) => weapon?.repeating)) cards['rolling-fire'] = 1;
  if (troops.some(({ profile }) => profile.traits.includes('frenzied'))) {
    cards['frenzied-charge'] = period.practices.frenziedCharges;
  }
  if (fireCards) {
    const armed = troops
      .filter(({ weapon }) => weapon)
      .map(({ profile }) => profile.arm === 'artillery');
    cards['infantry-fire'] = armed.includes(false) ? fireCards.infantry : 0;
    cards['artillery-fire'] = armed.includes(true) ? fireCards.artillery : 0;
  }
  return cards;
}
