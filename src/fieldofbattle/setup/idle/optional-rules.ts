import { entriesOf } from '../../../core/json.js';
import type { Flaw } from '../../../core/option-errors.js';
import type { RulesInForce } from '../../../core/optional-rules.js';
import { PLAYERS, type Player } from '../../model/names.js';
import { catalogue } from '../../optional/catalogue.js';
import { pursuersIn, pursues } from '../../optional/pursuit.js';
import { gradesOf, unitsOf, type Census, type Fielded } from './census.js';

/** What one side at least must have for a rule to come into play, and the test of that. */
type Need = readonly [what: string, isMet: (census: Census, player: Player) => boolean];

const fields =
  (isWanted: (unit: Fielded) => boolean): Need[1] =>
  (census, player) =>
    unitsOf(census, player).some(isWanted);

const isArmed = ({ troops }: Fielded): boolean => troops.weapon !== null;
const isBattery = ({ profile }: Fielded): boolean => profile.arm === 'artillery';

const isImperial: Need[1] = ({ forces }, player) => forces[player].side.imperial;

const FIREARMS: Need = ['a unit that can fire', ({ units }) => units.some(isArmed)];
const HORSE_OR_FOOT: Need = ['infantry or cavalry', fields((unit) => !isBattery(unit))];

const NEEDS: Partial<Record<string, Need>> = {
  'woods-disorder': [
    'cavalry, and woods above Class I',
    ({ has }) => has('cavalry') && has('hindering-woods'),
  ],
  'massed-batteries': [
    'an army with a battery and another unit that can fire',
    (census, player) => {
      const firers = unitsOf(census, player).filter(isArmed);
      return firers.length > 1 && firers.some(isBattery);
    },
  ],
  'throwing-spears': [
    'troops with the trait "spear-thrower", and a modifier for them in the playsheet',
    ({ has, period }) =>
      has('spear-thrower') && Boolean(period.sheet.melee.circumstances['throwing-spears']),
  ],
  'imperial-morale': [
    'an army with an "imperial" list and without "moralePoints"',
    (census, player) =>
      isImperial(census, player) && census.armies[player].moralePoints === undefined,
  ],
  ammunition: FIREARMS,
  'ragged-fire': FIREARMS,
  advance: HORSE_OR_FOOT,
  'uncontrolled-charge': HORSE_OR_FOOT,
  'fanatic-action': [
    'infantry or cavalry with the trait "native"',
    fields((unit) => unit.profile.traits.includes('native') && !isBattery(unit)),
  ],
  'sneaky-heathens': ['an army with an "imperial" list', isImperial],
  'reinforcements-arrive': [
    'a command group whose "arrival" is by "event"',
    ({ armies, kind }, player) =>
      kind === 'reported' || armies[player].commands.some(({ arrival }) => arrival?.by === 'event'),
  ],
};

function* idleCards(census: Census, inForce: RulesInForce): Iterable<Flaw> {
  for (const { card, players } of catalogue.hooks(inForce).card) {
    const grades = players.flatMap((player) => gradesOf(census, player));
    if (grades.every((grade) => census.charts.decks[grade][card] === 0)) {
      yield [`/${card}`, '"charts" leaves its card out of the decks.'];
    }
  }
}

/** The optional rules that nothing in the game could bring into play. */
export function* idleRules(census: Census, inForce: RulesInForce): Iterable<Flaw> {
  const { card: cards } = catalogue.hooks(inForce);
  for (const [id, [what, isMet]] of entriesOf<string, Need>(NEEDS)) {
    const players = cards.find(({ card }) => card === id)?.players ?? PLAYERS;
    if (!inForce[id] || players.some((player) => isMet(census, player))) continue;
    const where = new Set(players).size === 1 ? `, for ${players[0]}` : '';
    yield [`/${id}`, `it would have no effect without ${what}${where}.`];
  }
  yield* idleCards(census, inForce);
  const names = pursuersIn(inForce);
  if (inForce.pursuit && !census.units.some((unit) => pursues(names, unit.troops, unit.profile))) {
    yield ['/pursuit/troops', 'neither army has any of these troops.'];
  }
}
