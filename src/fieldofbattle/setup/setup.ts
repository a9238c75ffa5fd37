import type { Either } from 'fp-ts/lib/Either.js';
import { patchTable } from '../../core/codec/patch.js';
import { catchRefusal, orThrow } from '../../core/errors.js';
import { tabulate } from '../../core/json.js';
import { refuseIdle } from '../../core/option-errors.js';
import { stillInUse } from '../../core/provenance.js';
import { CHARTS } from '../data/charts.js';
import { PERIOD_DATA } from '../data/periods.js';
import type { Refusal } from '../model/game.js';
import { PLAYERS, type Edge, type Player } from '../model/names.js';
import type { Period } from '../model/period.js';
import type { Unit } from '../model/pieces.js';
import { chartsCodec, type Charts, type FieldOfBattleRules } from '../model/rules.js';
import { catalogue } from '../optional/catalogue.js';
import { checkPursuers } from '../optional/pursuit.js';
import { surveyOf, type Battlefield } from '../survey.js';
import { checkOfficers, checkOptions } from './checks.js';
import { forceOf, type Force } from './forces.js';
import type { FieldOfBattleOptions } from './options.js';
import { armyOf, checkBatteries, standingUnit } from './position.js';
import { periodWith } from './sides.js';
import { initiativeOf } from './underway.js';
import { baseline } from './zones.js';

export { checkIds, checkTowns } from './checks.js';

const TABLE = { width: 72, depth: 48 };
const OPPOSITE = { north: 'south', east: 'west', south: 'north', west: 'east' } as const;
const ZONE_DEPTH = 12;
const TURN_LIMIT = 20;

/** What a position takes for a die that its armies leave open. */
const MIDDLING = 'D10';

/** The notes on the data that a period's game uses, and that the options have not replaced. */
export function provenanceOf(
  options: Pick<FieldOfBattleOptions, 'period' | 'tables'>,
  lists: readonly string[],
) {
  const { period, provenance } = PERIOD_DATA[options.period ?? 'napoleonic'];
  const isUsed = ({ path }: { path: string }) => {
    const [, , table, key = ''] = path.split('/');
    return table !== 'armies' || key === '' || lists.includes(key);
  };
  return stillInUse(provenance.filter(isUsed), { tables: period }, options);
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

function edgesOf({ armies: { red, blue } }: FieldOfBattleOptions): Record<Player, Edge> {
  const first = red.edge ?? OPPOSITE[blue.edge ?? 'north'];
  return { red: first, blue: blue.edge ?? OPPOSITE[first] };
}

function rulesOf(
  options: FieldOfBattleOptions,
  { period, charts }: Basis,
): { rules: FieldOfBattleRules; forces: Record<Player, Force> } {
  const { period: id = 'napoleonic', table = TABLE, scale = 1 } = options;
  const optionalRules = orThrow(catalogue.resolve(options.optionalRules));
  const forces = tabulate(PLAYERS, (player) =>
    forceOf(period, charts, player, options.armies[player]),
  );
  const sides = tabulate(PLAYERS, (player) => {
    const { side } = forces[player];
    const edge = edgesOf(options)[player];
    const depth = Math.min(Math.round(ZONE_DEPTH * scale), ZONE_DEPTH);
    const { zones = [baseline(table, edge, depth)] } = options.armies[player];
    const strength = catalogue
      .hooks(optionalRules)
      .strength.reduce((units, raise) => raise(units, side.imperial), side.strength);
    return { ...side, strength, edge, zones };
  });
  const { sheet, practices, weapons, ratings } = period;
  const rules = {
    period: id,
    sheet,
    practices,
    weapons,
    ratings,
    charts,
    sides,
    scale,
    table,
    terrain: options.terrain ?? [],
    deploymentSquare: options.deploymentSquare ?? 0,
    turnLimit: options.turnLimit ?? TURN_LIMIT,
    optionalRules,
    provenance: provenanceOf(options, [sides.red.list, sides.blue.list]),
  };
  return { rules, forces };
}

/** A battle's opening state. It throws a refusal of the options. */
export function openBattle(options: FieldOfBattleOptions, basis: Basis): Battlefield {
  const { position } = options;
  const { rules, forces } = rulesOf(options, basis);
  const { turn = 1, incidents = [], gaps = [], card = null } = position ?? {};
  checkOptions(options, rules, [forces.red, forces.blue]);
  refuseIdle(options, {}, { position: ['deploysFirst', 'deploymentSquare'] });

  const fallback = position ? MIDDLING : null;
  const officers = PLAYERS.flatMap((player) => forces[player].officers).map((one) => ({
    ...one,
    die: one.die ?? fallback,
  }));
  const recruits = PLAYERS.flatMap((player) => forces[player].recruits).map((one) => ({
    ...one,
    troops: { ...one.troops, combatDie: one.troops.combatDie ?? fallback },
  }));
  const units: Unit[] = [];
  const sketch = { rules, officers, units, squares: [], gaps: [] } as unknown as Battlefield;
  for (const recruit of recruits) {
    const unit = standingUnit(surveyOf(sketch), recruit);
    if (unit) units.push(unit);
  }
  const survey = surveyOf(sketch);
  if (!position) for (const recruit of recruits) checkBatteries(survey, recruit);
  checkOfficers(survey, [forces.red, forces.blue]);

  const ids = () => officers.map(({ id }) => id);
  return {
    rules,
    turn,
    phase: 'preparation',
    units,
    offTable: recruits
      .filter(({ troops }) => !survey.find(troops.id))
      .map(({ troops, options: { fate } }) => ({ ...troops, fate: fate ?? 'reserve' })),
    officers: position
      ? officers.map((one) => ({ ...one, temperament: one.temperament ?? 'steady' }))
      : officers,
    armies: tabulate(PLAYERS, (player) => armyOf(survey, player, options.armies[player], position)),
    card,
    reloads: [],
    spareHits: [],
    incidents: [...new Set(incidents)],
    gaps,
    squares: [],
    result: null,
    stack: [
      { kind: 'turn' },
      ...initiativeOf(survey, position ?? {}),
      { kind: 'muster', players: [...PLAYERS] },
      { kind: 'ratings', officers: ids(), final: true },
      { kind: 'deployment', player: options.deploysFirst ?? 'red', command: null },
      { kind: 'ratings', officers: ids(), final: false },
    ],
  };
}

/** §2.0 */
export function setup(options: FieldOfBattleOptions): Either<Refusal, Battlefield> {
  return catchRefusal(() => {
    const basis = basisOf(options);
    const battle = openBattle(options, basis);
    const ids = [...battle.units, ...battle.offTable].map(({ id }) => id);
    checkPursuers(battle.rules.optionalRules, basis.period, ids, '/optionalRules');
    return battle;
  });
}
