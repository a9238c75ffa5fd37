import type { Either } from 'fp-ts/lib/Either.js';
import { patchTable } from '../../../core/codec/patch.js';
import { catchRefusal, orThrow, required, throwRefusal } from '../../../core/errors.js';
import { tabulate } from '../../../core/json.js';
import { refuseFlaws, refuseOption } from '../../../core/option-errors.js';
import { stillInUse } from '../../../core/provenance.js';
import { tabledDie } from '../../arithmetic/ratings.js';
import { snapped } from '../../geometry/points.js';
import { PLAYERS, type Player } from '../../model/names.js';
import { catalogue as battleCatalogue } from '../../optional/catalogue.js';
import { checkPursuers } from '../../optional/pursuit.js';
import { forceOf, type Force } from '../../setup/forces.js';
import { checkIds, checkTowns, provenanceOf } from '../../setup/setup.js';
import { basisOf, lookUp } from '../../setup/sides.js';
import { flawOfGrid, FOOT, TABLE, type Grid } from '../battlefields/squares.js';
import { wholeDeck } from '../cards/seasons.js';
import { CAMPAIGN_MAP } from '../data/map.js';
import { CAMPAIGN_PROVENANCE, CAMPAIGN_TABLES } from '../data/tables.js';
import { rehearseBattle } from '../engagement/battle.js';
import { lookupsOf } from '../lookups.js';
import type { CampaignFrame } from '../model/frames.js';
import type { Refusal } from '../model/game.js';
import type { Leader, Nation, Regiment } from '../model/pieces.js';
import type { Campaign } from '../model/state.js';
import { BATTLEFIELDS, campaignTablesCodec, type SeasonOfBattleRules } from '../model/tables.js';
import { catalogue } from '../optional.js';
import { checkEffects } from './idle.js';
import { areasOf, centreOf, flawsOf, linkedBothWays } from './map.js';
import type { CampaignPosition, SeasonOfBattleOptions } from './options.js';
import { leadersOver, standingUnits } from './standing-units.js';

const SEASON_LIMIT = 12;
const BATTLE_TURN_LIMIT = 20;
const USUAL_COLUMNS = 9;
const HOME_VICTORY_POINTS = 10;

/** What a position takes where its options leave something open. */
const MIDDLING = { die: 'D10', victoryPoints: 6, density: 'moderate', moralePerUnit: 3 } as const;

function battleRulesOf({ battleRules }: SeasonOfBattleOptions) {
  const resolved = battleCatalogue.resolve(battleRules);
  if (resolved._tag === 'Right') return resolved.right;
  const message = resolved.left.message.replace('/optionalRules', '/battleRules');
  return throwRefusal({ ...resolved.left, message });
}

function campaignProvenance(options: SeasonOfBattleOptions) {
  const replaced = [
    ...(options.map ? ['/map'] : []),
    ...(Object.keys(options.battlefields ?? {}).length === BATTLEFIELDS ? ['/battlefields'] : []),
  ];
  const notes = CAMPAIGN_PROVENANCE.filter(({ path }) => !replaced.includes(path));
  const { campaignTables } = options;
  return stillInUse(notes, { campaignTables: CAMPAIGN_TABLES }, { campaignTables });
}

/** §11.12 The book rules a smaller table into nine columns too. */
function gridOf({ table = TABLE, deploymentSquare }: SeasonOfBattleOptions): Grid {
  const ninths = { table, deploymentSquare: snapped(table.width / USUAL_COLUMNS) };
  if (deploymentSquare === undefined && !flawOfGrid(ninths)) return ninths;
  const grid = { table, deploymentSquare: deploymentSquare ?? FOOT };
  const flaw = flawOfGrid(grid);
  return flaw ? refuseOption('/deploymentSquare', flaw) : grid;
}

function rostersOf({ battles, rosters }: SeasonOfBattleOptions): SeasonOfBattleRules['rosters'] {
  if (battles === 'reported') return rosters ?? 'secret';
  const problem = 'a played battle shows the dice of every unit, so "battles" must be "reported".';
  return rosters === 'secret' ? refuseOption('/rosters', problem) : 'open';
}

function rulesOf(options: SeasonOfBattleOptions): { rules: SeasonOfBattleRules; forces: Force[] } {
  const { period: id = 'napoleonic', armies, map = CAMPAIGN_MAP, battlefields = {} } = options;
  const { period, charts } = basisOf(options);
  const forces = tabulate(PLAYERS, (player) => forceOf(period, charts, player, armies[player]));
  const lists = PLAYERS.map((player) => forces[player].side.list);
  checkIds([forces.red, forces.blue]);
  refuseFlaws('/map', flawsOf(map));
  for (const [number, terrain] of Object.entries(battlefields)) {
    checkTowns(terrain ?? [], `/battlefields/${number}`);
  }
  const rules = {
    period: id,
    periodData: { ...period, armies: tabulate(lists, (list) => required(period.armies[list])) },
    charts,
    tables: orThrow(
      patchTable(campaignTablesCodec, CAMPAIGN_TABLES, options.campaignTables, '/campaignTables'),
    ),
    scale: options.scale ?? 1,
    ...gridOf(options),
    map: linkedBothWays(map),
    battlefields,
    sides: tabulate(PLAYERS, (player) => {
      const { list, commander, officers } = forces[player].side;
      return { list, commander, officers, royal: armies[player].commander?.royal ?? false };
    }),
    battles: options.battles ?? 'played',
    rosters: rostersOf(options),
    battleRules: battleRulesOf(options),
    battleTurnLimit: options.battleTurnLimit ?? BATTLE_TURN_LIMIT,
    victory: options.victory ?? 'either',
    turnLimit: options.turnLimit ?? SEASON_LIMIT,
    optionalRules: orThrow(catalogue.resolve(options.optionalRules)),
    provenance: [...campaignProvenance(options), ...provenanceOf(options, lists)],
  };
  return { rules, forces: [forces.red, forces.blue] };
}

function checkPosition(
  position: CampaignPosition,
  rules: SeasonOfBattleRules,
  units: readonly Regiment[],
): void {
  const { turn = 1, toMove, absent = [], unturned = [] } = position;
  const deck = wholeDeck(rules.tables);
  const count = (cards: readonly string[], card: string) =>
    cards.filter((one) => one === card).length;
  const idle = ['unturned', 'afterWeather', 'weather', 'nations'].find((key) => key in position);
  const stranger = absent.find((id) => !units.some((unit) => unit.id === id));
  const extra = unturned.find((card) => count(unturned, card) > count(deck, card));
  if (turn > rules.turnLimit) {
    refuseOption('/position/turn', `the turn limit is ${rules.turnLimit}.`);
  }
  if (!toMove && idle) refuseOption(`/position/${idle}`, 'it needs "toMove".');
  if (stranger !== undefined) refuseOption('/position/absent', `there is no unit "${stranger}".`);
  if (toMove && units.some(({ combatDie }) => combatDie === null)) {
    refuseOption('/position/toMove', 'no card is turned until every unit has been rated.');
  }
  if (extra) refuseOption('/position/unturned', `the deck has too few of "${extra}".`);
}

/** What comes before the first season: its card play in a position, and otherwise the rolls of §11.2. */
function openingFrames(
  position: CampaignPosition | undefined,
  nations: Campaign['nations'],
  isRating: boolean,
): CampaignFrame[] {
  const { toMove, afterWeather = false } = position ?? {};
  if (position && !isRating) {
    return toMove ? [{ kind: 'campaign-cards', player: toMove, afterWeather }] : [];
  }
  const players = PLAYERS.filter((player) => nations[player].nationalMorale === null);
  return [
    { kind: 'national-morale', players },
    { kind: 'rosters' },
    { kind: 'survey', values: [], densities: [] },
  ];
}

/** The units and leaders that a campaign begins with. In a position, only a listed unit can lack its die. */
function rostersFor(
  rules: SeasonOfBattleRules,
  forces: readonly Force[],
  position: CampaignPosition | undefined,
): Pick<Campaign, 'units' | 'leaders'> {
  const officers = forces
    .flatMap((force) => force.officers)
    .map(({ id, player, isCommander, die, grandBattery }): Leader => ({
      id,
      player,
      isCommander,
      die,
      grandBattery,
    }));
  const recruits = forces
    .flatMap((force) => force.recruits)
    .map(({ troops: { integrity: _integrity, ...unit } }): Regiment => ({
      ...unit,
      absent: false,
    }));
  if (!position) return { units: recruits, leaders: officers };

  const { units: listed, absent = [] } = position;
  const leaders = leadersOver(listed ?? [], officers);
  const units = listed
    ? standingUnits(rules, listed, leaders)
    : recruits.map((unit) => ({ ...unit, combatDie: unit.combatDie ?? MIDDLING.die }));
  return {
    leaders: leaders.map((leader) => ({ ...leader, die: leader.die ?? MIDDLING.die })),
    units: units.map((unit) => ({ ...unit, absent: unit.absent || absent.includes(unit.id) })),
  };
}

/** A campaign's opening state. It throws a refusal of the options. */
export function openCampaign(options: SeasonOfBattleOptions): Campaign {
  const { position, armies } = options;
  const { rules, forces } = rulesOf(options);
  const fallback = position ? MIDDLING : null;
  const { units, leaders } = rostersFor(rules, forces, position);
  const ids = [
    ...forces.flatMap(({ recruits }) => recruits.map(({ troops }) => troops)),
    ...units,
  ].map(({ id }) => id);
  const isRating = units.some(({ combatDie }) => combatDie === null);
  checkPursuers(rules.battleRules, rules.periodData, ids, '/battleRules');
  if (position) checkPosition(position, rules, units);

  const nationOf = (player: Player): Nation => {
    const commander = leaders.find((one) => one.player === player && one.isCommander);
    const middling =
      fallback && fallback.moralePerUnit * units.filter((unit) => unit.player === player).length;
    return {
      nationalMorale: armies[player].nationalMorale ?? middling,
      opposition: position?.toMove
        ? rules.tables.opposition[tabledDie(required(commander?.die))]
        : [],
      supply: 0,
      holdsBattle: false,
      initiatives: [],
      ...position?.nations?.[player],
    };
  };
  const nations = tabulate(PLAYERS, nationOf);
  const areas = areasOf(rules.map).map(([name, { victoryPoints, density, home }]) => {
    const worth = victoryPoints ?? (home ? HOME_VICTORY_POINTS : fallback?.victoryPoints) ?? null;
    return [name, { victoryPoints: worth, density: density ?? fallback?.density ?? null }] as const;
  });
  const deck = wholeDeck(rules.tables);
  const { front = required(centreOf(rules.map)), unturned = deck } = position ?? {};
  return {
    rules,
    turn: position?.turn ?? 1,
    year: position?.year ?? 1,
    season: position?.season ?? 'spring',
    weather: position?.weather ?? 'good',
    phase: position && !isRating ? 'campaign' : 'preparation',
    front: lookUp(rules.map, 'area', front, '/position/front').id,
    areas: Object.fromEntries(areas),
    units,
    leaders,
    nations,
    unturned: [...unturned].sort((a, b) => deck.indexOf(a) - deck.indexOf(b)),
    engagement: null,
    battle: null,
    history: [],
    result: null,
    stack: [{ kind: 'season' }, ...openingFrames(position, nations, isRating)],
  };
}

/** §11.2 */
export function setup(options: SeasonOfBattleOptions): Either<Refusal, Campaign> {
  return catchRefusal(() => {
    const campaign = openCampaign(options);
    if (campaign.rules.battles === 'played') rehearseBattle(lookupsOf(campaign));
    if (!options.allowUnused) checkEffects(options, campaign);
    return campaign;
  });
}
