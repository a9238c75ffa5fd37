import { isObject } from '../../../core/json.js';
import { tabledDie } from '../../arithmetic/ratings.js';
import { formation, PLAYERS, type Player } from '../../model/names.js';
import { gradesOf, unitsOf, type Census, type Fielded } from './census.js';

/** The entries of a playsheet, and the practices, that need one of some things in the game. */
const NEEDS: Partial<Record<string, readonly string[]>> = {
  counterbattery: ['artillery'],
  guns: ['artillery'],
  'against-guns': ['artillery'],
  artilleryAt: ['artillery'],
  againstCavalry: ['cavalry'],
  horseScatter: ['cavalry'],
  dismountedMove: ['dismounting'],
  highlanders: ['highlander'],
  'half-battery': ['half-battery'],
  'no-bayonets': ['no-bayonets'],
  dragoons: ['dragoon'],
  'against-cuirassiers': ['cuirassier'],
  'commanded-shot': ['commanded-shot', 'dragoon'],
  'mounted-against-shot': ['commanded-shot', 'dragoon'],
  'mounted-against-pikes': ['pike-forward'],
  'mounted-against-hedgehog': ['hedgehog'],
  salvo: ['shot-forward'],
  'skirmish-in-cover': ['skirmish'],
  'maneuver-disorder': ['maneuver-disorder'],
  'throwing-spears': ['throwing-spears'],
  'from-town': ['town'],
  'in-town': ['town'],
  uphill: ['hill'],
  'target-uphill': ['hill'],
  'forcing-passage': ['bridge', 'ford', 'defile'],
  'cover-2': ['cover-2'],
  'cover-3': ['cover-3'],
  // It reaches a game only through the decks.
  frenziedCharges: [],
};

/** A table without the entries that could never apply. */
function applicable(census: Census, table: unknown): unknown {
  if (!isObject(table)) return table;
  const canApply = (key: string) =>
    formation.is(key) ? census.has(key) : (NEEDS[key]?.some(census.has) ?? true);
  const entries = Object.entries(table).filter(([key]) => canApply(key));
  return Object.fromEntries(entries.map(([key, part]) => [key, applicable(census, part)]));
}

/** §2.11, §11.84 In a campaign, any unit may come to be rated again at any quality. */
function ratingOf({ period, kind, isCampaign }: Census, { troops, profile }: Fielded) {
  if (!isCampaign && (kind === 'position' || troops.combatDie)) return null;
  const row = period.ratings[profile.rating];
  const weapon = troops.weapon === null ? undefined : period.weapons[troops.weapon];
  const modifier = (profile.ratingModifier ?? 0) + (weapon?.ratingModifier ?? 0);
  return { chart: isCampaign ? row : row?.[troops.quality], modifier, quality: troops.quality };
}

function unitData(census: Census, unit: Fielded) {
  const { weapon, defenseDie, fullIntegrity } = unit.troops;
  const { rating: _row, ratingModifier: _modifier, weapon: _own, ...profile } = unit.profile;
  const { arm, traits } = profile;
  const arms = weapon === null ? null : { ...census.period.weapons[weapon], ratingModifier: 0 };
  return {
    defenseDie,
    fullIntegrity,
    rating: ratingOf(census, unit),
    ...(census.kind === 'reported' ? { arm, traits } : { profile, arms }),
  };
}

/** §2.42 The decks that an army may be dealt, and the charts that may choose among them. */
function deckData(census: Census, player: Player) {
  const { armies, forces, charts, isCampaign } = census;
  const grades = gradesOf(census, player);
  const die = isCampaign ? undefined : armies[player].commander?.die;
  const grading = die ? charts.deckGrades[tabledDie(die)] : charts.deckGrades;
  return {
    decks: grades.map((grade) => ({ ...charts.decks[grade], ...forces[player].side.cards })),
    grading: grades.length > 1 ? grading : null,
  };
}

function armyData(census: Census, player: Player) {
  const { armies, forces, charts, period, kind, isCampaign } = census;
  const { list, commander, officers, imperial, movementShift } = forces[player].side;
  const army = armies[player];
  const rolls = (given: unknown) => isCampaign || (kind === 'battle' && given === undefined);
  return {
    units: unitsOf(census, player).map((unit) => unitData(census, unit)),
    imperial,
    // §7.1 Any officer may have to be replaced.
    officers: charts.leadership[officers],
    commander: rolls(army.commander?.die) ? charts.leadership[commander] : null,
    morale: rolls(army.moralePoints) ? charts.moralePercent : null,
    ...(isCampaign && { grandBattery: period.armies[list]?.grandBattery }),
    ...(kind !== 'reported' && { movementShift, ...deckData(census, player) }),
  };
}

/** All of a period's data and of the charts that a game could come to read. */
export function dataInUse(census: Census) {
  const { period, charts, kind, isCampaign } = census;
  return {
    armies: PLAYERS.map((player) => armyData(census, player)),
    ...(isCampaign && { defenseDice: charts.defenseDice }),
    ...(kind !== 'reported' && {
      sheet: applicable(census, period.sheet),
      practices: applicable(census, period.practices),
    }),
  };
}
