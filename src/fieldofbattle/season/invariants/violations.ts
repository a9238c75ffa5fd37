import { firstBroken } from '../../../core/invariants.js';
import { PLAYERS } from '../../model/names.js';
import { catalogue as battleCatalogue } from '../../optional/catalogue.js';
import { flawOfGrid } from '../battlefields/squares.js';
import { wholeDeck } from '../cards/seasons.js';
import type { Campaign } from '../model/state.js';
import { catalogue } from '../optional.js';
import { flawsOf } from '../setup/map.js';
import { battleInHand, engagementInHand, troops } from './engagement.js';
import { framesInHand, sequence } from './sequence.js';

function* theatre({ rules, areas, front, stack }: Campaign) {
  for (const [path, problem] of flawsOf(rules.map)) {
    yield `the map is unsound at "${path}": ${problem}`;
  }
  if (Object.keys(areas).sort().join() !== Object.keys(rules.map).sort().join()) {
    yield 'the areas are not those of the map.';
  }
  const gridFlaw = flawOfGrid(rules);
  if (gridFlaw) yield gridFlaw;
  if (rules.rosters === 'secret' && rules.battles === 'played') {
    yield 'a played battle cannot keep rosters secret.';
  }
  if (!Object.hasOwn(rules.map, front)) yield 'the marker is not on the map.';
  if (
    !catalogue.isResolved(rules.optionalRules) ||
    !battleCatalogue.isResolved(rules.battleRules)
  ) {
    yield 'the optional rules do not fit together.';
  }
  const linksOf = (name: string) => rules.map[name]?.links ?? [];
  if (
    Object.keys(rules.map).some((name) =>
      linksOf(name).some((other) => !linksOf(other).includes(name)),
    )
  ) {
    yield 'a link of the map leads one way only.';
  }
  const isSurveyed = Object.values(areas).every(
    (area) => area?.victoryPoints !== null && area?.density !== null,
  );
  if (!isSurveyed && !stack.some(({ kind }) => kind === 'survey')) yield 'an area has no cards.';
}

function* rosters({ rules, units, leaders, nations, phase, stack, result }: Campaign) {
  const ids = [...units, ...leaders].map(({ id }) => id);
  const willRate = result !== null || stack.some(({ kind }) => kind === 'rosters');
  if (new Set(ids).size < ids.length) yield 'two units or officers have the same id.';
  for (const player of PLAYERS) {
    const willRoll = stack.some(
      (frame) => frame.kind === 'national-morale' && frame.players.includes(player),
    );
    if (leaders.filter((one) => one.player === player && one.isCommander).length !== 1) {
      yield `${player} does not have one commander.`;
    }
    if (!rules.periodData.armies[rules.sides[player].list]) yield `${player} has no army list.`;
    if (!units.some((unit) => unit.player === player) && phase !== 'aftermath') {
      yield `${player} has no units.`;
    }
    if (nations[player].nationalMorale === null && !willRoll) {
      yield `${player} has no National Morale Points.`;
    }
  }
  for (const { id, player, command, type, weapon, combatDie } of units) {
    if (!leaders.some((one) => one.id === command && one.player === player && !one.isCommander)) {
      yield `${id} is in no command group.`;
    }
    if (!rules.periodData.troops[type] || (weapon !== null && !rules.periodData.weapons[weapon])) {
      yield `${id} is of no known type.`;
    }
    if (combatDie === null && !(willRate && phase === 'preparation')) {
      yield `${id} has not been rated.`;
    }
  }
  for (const { id, die } of leaders) {
    if (die === null && !willRate) yield `${id} has not been rated.`;
  }
}

function* cards({ rules, unturned }: Campaign) {
  const deck = wholeDeck(rules.tables);
  const count = (pile: readonly string[], card: string) =>
    pile.filter((one) => one === card).length;
  if (unturned.some((card) => count(unturned, card) > count(deck, card))) {
    yield 'there are more cards to turn than the deck holds.';
  }
}

export function violations(state: Campaign): string[] {
  return firstBroken(
    [
      [theatre, rosters],
      [cards, troops, sequence],
      [framesInHand, engagementInHand, battleInHand],
    ],
    state,
  );
}
