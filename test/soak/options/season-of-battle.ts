import fc from 'fast-check';
import { fieldOfBattle, periods, seasonOfBattle } from '../../../src/fieldofbattle/index.js';
import { CAMPAIGN_MAP } from '../../../src/fieldofbattle/season/data/map.js';
import { CAMPAIGN_TABLES } from '../../../src/fieldofbattle/season/data/tables.js';
import { arbitraryOptionalRules } from '../../../src/testing/index.js';
import { withoutIdleRules } from '../../fieldofbattle/random-battles.js';
import { everywhere } from '../../fieldofbattle/season/campaigns.js';
import { variedScenarios } from '../scenarios.js';

const among = (values) => fc.constantFrom(...values);
const some = (fields, requiredKeys = []) =>
  fc.record(fields, { requiredKeys, noNullPrototype: true });
const between = (min, max) => fc.integer({ min, max });

const die = among(['D4', 'D6', 'D8', 'D10', 'D12', 'D12+1', 'D12+10']);

function armyIn({ armies, troops }, letter) {
  const unit = some(
    {
      type: among(Object.keys(troops)),
      quality: among(['rabble', 'raw', 'regular', 'crack', 'elite']),
      combatDie: die,
      fullIntegrity: between(1, 6),
    },
    ['type'],
  );
  const command = some({ die, units: fc.array(unit, { minLength: 1, maxLength: 3 }) }, ['units']);
  const commands = fc.array(command, { minLength: 1, maxLength: 3 }).map((groups) =>
    groups.map((group, index) => ({
      ...group,
      id: `${letter}-${index}`,
      units: group.units.map((one, place) => ({ ...one, id: `${letter}${index}${place}` })),
    })),
  );
  return some(
    {
      list: among(Object.keys(armies)),
      commands,
      commander: some({ die, royal: fc.boolean() }),
      nationalMorale: between(-5, 80),
    },
    ['list', 'commands'],
  );
}

const theatres = among(Object.keys(periods)).chain((period) =>
  fc
    .record({ red: armyIn(periods[period], 'R'), blue: armyIn(periods[period], 'B') })
    .map((armies) => ({ period, armies })),
);

const tables = among([
  {},
  { table: { width: 72, depth: 48 } },
  { table: { width: 96, depth: 48 } },
  { table: { width: 54, depth: 30 }, scale: 0.5 },
  { table: { width: 18, depth: 12 }, deploymentSquare: 3 },
  { table: { width: 180, depth: 120 }, scale: 1.5 },
  { scale: 0.7, deploymentSquare: 6 },
]);

const battles = among([
  { battles: 'played' },
  { battles: 'reported' },
  { battles: 'reported', rosters: 'open' },
]);

const column = (min, max) => fc.array(between(min, max), { minLength: 11, maxLength: 11 });

const campaignTables = some({
  deck: fc.dictionary(among(Object.keys(CAMPAIGN_TABLES.deck)), between(0, 4), {
    noNullPrototype: true,
  }),
  mapCards: fc.array(between(0, 20), { minLength: 1, maxLength: 5 }),
  supplyPercent: between(0, 20),
  opposition: some({ D10: fc.array(die, { maxLength: 3 }) }),
  setUp: some({
    battlefields: column(1, 18),
    attackerSquares: column(0, 27),
    defenderSquares: column(0, 27),
    earthworks: column(0, 9),
    removals: column(0, 9),
    definitions: column(0, 9),
  }),
});

const nation = some({
  opposition: fc.array(die, { maxLength: 3 }),
  supply: between(-90, 100),
  holdsBattle: fc.boolean(),
  initiatives: fc.array(between(1, 2), { maxLength: 3 }),
});

const calendar = {
  year: between(1, 13),
  season: among(['spring', 'summer', 'fall', 'winter']),
  front: among(Object.keys(CAMPAIGN_MAP)),
  absent: fc.subarray(['R00', 'B00']),
};

const midSeason = {
  toMove: among(['red', 'blue']),
  unturned: fc.subarray(Object.keys(CAMPAIGN_TABLES.deck)),
  afterWeather: fc.boolean(),
  weather: among(['good', 'bad']),
  nations: some({ red: nation, blue: nation }),
};

const SHORT_MAP = {
  middle: { region: 'centre', links: ['west', 'east'], victoryPoints: 0 },
  west: { region: 'home', owner: 'red', home: true, links: ['east'] },
  east: { region: 'home', owner: 'blue', home: true, links: [], density: 'dense' },
};

const places = fc.oneof(
  fc.constant({}),
  fc.constant({ map: SHORT_MAP }),
  some({ position: some(calendar) }, ['position']),
  some({ position: some({ ...calendar, ...midSeason }, ['toMove']) }, ['position']),
);

const conventions = some(
  {
    turnLimit: between(1, 6),
    battleTurnLimit: between(1, 8),
    victory: among(['either', 'home-area', 'national-morale']),
    optionalRules: arbitraryOptionalRules(seasonOfBattle.optionalRules),
    battleRules: arbitraryOptionalRules(fieldOfBattle.optionalRules),
    battlefields: fc.constant(everywhere([]).battlefields),
    campaignTables,
  },
  ['turnLimit', 'battleTurnLimit'],
);

/** Set-up refuses some of these, such as troops beyond a list's limits, or cards that the deck lacks. */
const campaigns = fc
  .tuple(theatres, tables, battles, places, conventions)
  .map((parts) => withoutIdleRules(seasonOfBattle, Object.assign({}, ...parts)))
  .filter((options) => seasonOfBattle.setup(options, 1)._tag === 'Right');

export default fc.oneof(
  { arbitrary: variedScenarios(seasonOfBattle), weight: 1 },
  { arbitrary: campaigns, weight: 19 },
);
