import { firstBroken } from '../../core/invariants.js';
import { PLAYERS } from '../model/names.js';
import { catalogue as battleCatalogue } from '../optional/catalogue.js';
import { violations as battleViolations } from '../violations.js';
import { squaresOf } from './battlefields/squares.js';
import { wholeDeck } from './cards/seasons.js';
import type { CampaignFrame } from './model/frames.js';
import type { Campaign } from './model/game.js';
import { catalogue } from './optional.js';
import { flawsOf } from './setup/map.js';

function* theatre({ rules, areas, front, stack }: Campaign) {
  for (const [path, problem] of flawsOf(rules.map)) {
    yield `the map is unsound at "${path}": ${problem}`;
  }
  if (Object.keys(areas).sort().join() !== Object.keys(rules.map).sort().join()) {
    yield 'the areas are not those of the map.';
  }
  if (!rules.map[front]) yield 'the marker is not on the map.';
  if (
    !catalogue.isResolved(rules.optionalRules) ||
    !battleCatalogue.isResolved(rules.battleRules)
  ) {
    yield 'the optional rules do not fit together.';
  }
  const isSurveyed = Object.values(areas).every(
    (area) => area?.victoryPoints !== null && area?.density !== null,
  );
  if (!isSurveyed && !stack.some(({ kind }) => kind === 'survey')) yield 'an area has no cards.';
}

function* rosters({ rules, units, leaders, nations, stack, result }: Campaign) {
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
    if (combatDie === null && !willRate) yield `${id} has not been rated.`;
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

const FIGHTING: readonly CampaignFrame['kind'][] = ['take-field', 'battle', 'report'];

function* fighting({ engagement, battle, stack, units }: Campaign) {
  if (stack[0]?.kind !== 'season') yield 'the campaign has no season to go on with.';
  if (stack.some(({ kind }) => FIGHTING.includes(kind)) !== (engagement !== null)) {
    yield 'the battle does not fit what is pending.';
  }
  if (stack.some(({ kind }) => kind === 'battle') !== (battle !== null)) {
    yield 'the battle does not fit what is pending.';
  }
  if (engagement?.south) {
    const squares = PLAYERS.flatMap((player) => squaresOf(engagement, player));
    if (new Set(squares).size < squares.length) yield 'a square is marked twice.';
  }
  for (const player of PLAYERS) {
    const group = engagement?.sides[player].offBoard;
    if (group && (group.segments === null || group.placed !== (group.at !== null))) {
      yield `${group.command} has nowhere to arrive.`;
    }
  }
  if (!battle) return;
  yield* battleViolations(battle);
  const names = (list: readonly { id: string }[]) =>
    list
      .map(({ id }) => id)
      .sort()
      .join();
  if (
    names([...battle.units, ...battle.offTable]) !== names(units.filter(({ absent }) => !absent))
  ) {
    yield 'the units in the battle are not those of the rosters.';
  }
}

export function violations(state: Campaign): string[] {
  return firstBroken(
    [
      [theatre, rosters],
      [cards, fighting],
    ],
    state,
  );
}
