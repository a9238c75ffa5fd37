import { misplacements } from '../violations.js';
import { listedDispositions, type Dispositions } from './listed-units.js';
import type { Either } from 'fp-ts/lib/Either.js';
import { catchRefusal, orThrow } from '../../core/errors.js';
import { tabulate } from '../../core/json.js';
import { refuseFlaws, refuseIdle, refuseOption } from '../../core/option-errors.js';
import { stillInUse } from '../../core/provenance.js';
import { PERIOD_DATA } from '../data/periods.js';
import type { Lookups, Refusal } from '../model/game.js';
import { GRADES, PLAYERS, type Edge, type Player } from '../model/names.js';
import type { Officer, OffTableUnit, Unit } from '../model/pieces.js';
import type { FieldOfBattleRules } from '../model/rules.js';
import type { Battlefield } from '../model/state.js';
import { catalogue, lookupsOf } from '../optional/catalogue.js';
import { checkPursuers } from '../optional/pursuit.js';
import { checkOfficers, checkOptions } from './checks.js';
import { forceOf, type Force, type Recruit } from './forces.js';
import { idleArmies, idleDeployment } from './idle/armies.js';
import { censusOf } from './idle/census.js';
import { idleRules } from './idle/optional-rules.js';
import { idleTables } from './idle/tables.js';
import { idleGaps, idleTerrain } from './idle/terrain.js';
import { isDealtTo } from './muster.js';
import type { FieldOfBattleOptions } from './options.js';
import { armyOf, checkBatteries, standingUnit } from './position.js';
import { basisOf, type Basis } from './sides.js';
import { raisedStrength } from './strength.js';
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
  const hooks = catalogue.hooks(optionalRules);
  const forces = tabulate(PLAYERS, (player) =>
    forceOf(period, charts, player, options.armies[player]),
  );
  const sides = tabulate(PLAYERS, (player) => {
    const { side } = forces[player];
    const edge = edgesOf(options)[player];
    const depth = Math.min(Math.round(ZONE_DEPTH * scale), ZONE_DEPTH);
    const { zones = [baseline(table, edge, depth)] } = options.armies[player];
    const strength = raisedStrength(optionalRules, side.strength, side.imperial);
    // §7.2 However many of a special card `charts` asks for, only the decks of its rule have it.
    const withheld = hooks.card
      .filter((special) => !isDealtTo(special, player, side.imperial))
      .map(({ card }) => card)
      .filter((card) => GRADES.some((grade) => charts.decks[grade][card]));
    const cards = { ...side.cards, ...tabulate(withheld, () => 0) };
    return { ...side, cards, strength, edge, zones };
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

/** As much of a state as it takes to measure the table. */
const sketchOf = (rules: FieldOfBattleRules, dispositions: Dispositions): Lookups =>
  lookupsOf({ rules, ...dispositions, squares: [], gaps: [] } as unknown as Battlefield);

/** The units where their armies' options put them. */
function setOut(
  rules: FieldOfBattleRules,
  recruits: readonly Recruit[],
  officers: readonly Officer[],
): Dispositions {
  const units: Unit[] = [];
  for (const recruit of recruits) {
    const unit = standingUnit(sketchOf(rules, { units, offTable: [], officers }), recruit);
    if (unit) units.push(unit);
  }
  const offTable = recruits
    .filter(({ troops }) => !units.some(({ id }) => id === troops.id))
    .map(({ troops, options: { fate } }): OffTableUnit => ({ ...troops, fate: fate ?? 'reserve' }));
  return { units, offTable, officers };
}

/** A battle's opening state. It throws a refusal of the options. */
export function openBattle(options: FieldOfBattleOptions, basis: Basis): Battlefield {
  const { position } = options;
  const { rules, forces } = rulesOf(options, basis);
  const { turn = 1, incidents = [], gaps = [], card = null } = position ?? {};
  checkOptions(options, rules, [forces.red, forces.blue]);
  if (!position?.units) refuseIdle(options, {}, { position: ['deploysFirst', 'deploymentSquare'] });

  const fallback = position ? MIDDLING : null;
  const posted = PLAYERS.flatMap((player) => forces[player].officers).map((one) => ({
    ...one,
    die: one.die ?? fallback,
  }));
  const recruits = PLAYERS.flatMap((player) => forces[player].recruits).map((one) => ({
    ...one,
    troops: { ...one.troops, combatDie: one.troops.combatDie ?? fallback },
  }));
  const listed = position?.units && { units: position.units, offTable: position.offTable ?? [] };
  const dispositions = listed
    ? listedDispositions(rules, recruits, posted, listed)
    : setOut(rules, recruits, posted);
  const { units, offTable, officers } = dispositions;
  const lookups = sketchOf(rules, dispositions);
  if (listed) for (const flaw of misplacements(lookups)) refuseOption('/position/units', flaw);
  if (!position) for (const recruit of recruits) checkBatteries(lookups, recruit);
  // An officer whose place a listed unit has taken makes way for it as the game opens.
  checkOfficers(listed ? lookups.of({ ...lookups.state, units: [] }) : lookups, [
    forces.red,
    forces.blue,
  ]);

  const ids = () => officers.map(({ id }) => id);
  return {
    rules,
    turn,
    played: { cards: 0, initiatives: 0 },
    phase: 'preparation',
    units,
    offTable,
    officers: position
      ? officers.map((one) => ({ ...one, temperament: one.temperament ?? 'steady' }))
      : officers,
    armies: tabulate(PLAYERS, (player) =>
      armyOf(lookups, player, options.armies[player], position),
    ),
    card,
    reloads: [],
    spareHits: [],
    incidents: [...new Set(incidents)],
    gaps,
    squares: [],
    result: null,
    stack: [
      { kind: 'turn' },
      ...initiativeOf(lookups, position ?? {}),
      { kind: 'muster', players: [...PLAYERS] },
      { kind: 'ratings', officers: ids(), final: true },
      { kind: 'deployment', player: options.deploysFirst ?? 'red', command: null },
      { kind: 'ratings', officers: position ? [] : ids(), final: false },
    ],
  };
}

/** Throws a refusal of an option that could have no effect. */
function checkEffects(options: FieldOfBattleOptions, basis: Basis, { rules, gaps }: Battlefield) {
  const { optionalRules, terrain, table } = rules;
  // With listed units, the other options may be those that the battle began with.
  const kind = options.position && !options.position.units ? 'position' : 'battle';
  const occasion = { ...options, kind, rules: Object.keys(optionalRules) } as const;
  const census = censusOf(occasion, basis);
  refuseFlaws('/terrain', idleTerrain(terrain, table));
  refuseFlaws('/position/gaps', idleGaps(gaps, terrain));
  refuseFlaws('', idleArmies(census));
  refuseFlaws('', idleDeployment(census, options));
  refuseFlaws('/optionalRules', idleRules(census, optionalRules));
  refuseFlaws('', idleTables(occasion, census));
}

/** §2.0 */
export function setup(options: FieldOfBattleOptions): Either<Refusal, Battlefield> {
  return catchRefusal(() => {
    const basis = basisOf(options);
    const battle = openBattle(options, basis);
    const ids = [...battle.units, ...battle.offTable].map(({ id }) => id);
    checkPursuers(battle.rules.optionalRules, basis.period, ids, '/optionalRules');
    if (!options.allowUnused) checkEffects(options, basis, battle);
    return battle;
  });
}
