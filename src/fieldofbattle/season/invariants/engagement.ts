import { catchRefusal } from '../../../core/errors.js';
import { PLAYERS } from '../../model/names.js';
import { checkTowns } from '../../setup/setup.js';
import { violations as battleViolations } from '../../violations.js';
import { everySquare, squaresOf } from '../battlefields/squares.js';
import { rehearseBattle } from '../engagement/battle.js';
import { isEntry } from '../engagement/off-board.js';
import { featuresOf } from '../engagement/terrain.js';
import { lookupsOf } from '../lookups.js';
import type { CampaignFrame } from '../model/frames.js';
import type { Campaign } from '../model/state.js';

/** The rosters and the terrain are such as a battle accepts. */
export function* troops(state: Campaign) {
  const { rules, units, engagement } = state;
  const lookups = lookupsOf(state);
  const checked = catchRefusal(() => {
    for (const terrain of Object.values(rules.battlefields)) checkTowns(terrain ?? [], '');
    if (engagement) checkTowns(engagement.terrain, '');
    if (rules.battles === 'played') rehearseBattle(lookups);
    else for (const unit of units) lookups.profile(unit);
  });
  if (checked._tag === 'Left') yield `no battle could be fought. ${checked.left.message}`;
}

/** §11.6 Each part of the set-up is either settled or still to come. */
export function* engagementInHand(state: Campaign) {
  const { rules, engagement, stack } = state;
  const lookups = lookupsOf(state);
  const awaits = (...kinds: CampaignFrame['kind'][]) =>
    stack.some(({ kind }) => kinds.includes(kind));
  if (!engagement && !awaits('set-up-roll')) return;
  for (const player of PLAYERS) {
    if (lookups.present(player).length === 0) yield `${player} brings no unit to the battle.`;
  }
  if (!engagement) return;

  const { battlefield, south, deploysFirst, sides } = engagement;
  if (
    (battlefield === null) !== awaits('battlefield') ||
    (south === null) !== awaits('orientation') ||
    (deploysFirst === null) !== awaits('squares-roll', 'deployment-order') ||
    (PLAYERS.some((player) => sides[player].strength === null) && !awaits('strength'))
  ) {
    yield 'the set-up does not fit what is pending.';
  }
  const classing = stack.flatMap((frame) =>
    frame.kind === 'terrain-classes' ? frame.features : [],
  );
  for (const id of classing) {
    if (!featuresOf(lookups).some((feature) => feature.id === id)) {
      yield `${id} has no class to roll for.`;
    }
  }
  const squares = PLAYERS.flatMap((player) => sides[player].squares);
  const taken = south ? PLAYERS.flatMap((player) => squaresOf(rules, engagement, player)) : squares;
  if (new Set(taken).size < taken.length) yield 'a square is marked twice.';
  if (squares.length > 0 && awaits('squares-roll')) yield 'a square is marked too soon.';
  if (squares.some((label) => !everySquare(rules).includes(label))) {
    yield 'a square is off the table.';
  }
  for (const player of PLAYERS) {
    const group = sides[player].offBoard;
    if (!group) continue;
    const hasEntry = group.at
      ? group.placed && isEntry(lookups, player, group.at)
      : !group.placed && awaits('entries');
    if (group.segments === null || !hasEntry) yield `${group.command} has nowhere to arrive.`;
    if (!lookups.leading(player).some(({ id }) => id === group.command)) {
      yield `${group.command} is no group of ${player}'s.`;
    }
  }
}

const namesOf = (pieces: readonly { id: string; player: string }[]): string =>
  JSON.stringify(pieces.map(({ id, player }) => [id, player]).sort());

export function* battleInHand(state: Campaign) {
  const { battle } = state;
  if (!battle) return;
  const lookups = lookupsOf(state);
  yield* battleViolations(battle);
  const present = PLAYERS.flatMap((player) => lookups.present(player));
  if (namesOf([...battle.units, ...battle.offTable]) !== namesOf(present)) {
    yield 'the units in the battle are not those of the rosters.';
  }
}
