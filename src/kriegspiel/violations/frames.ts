import { checkMassing } from '../combat/massing.js';
import { battleIn } from '../combat/strength.js';
import { tacticsOf } from '../combat/tactics.js';
import type { Frame } from '../model/frames.js';
import type { Lookups } from '../model/game.js';
import { COUNTER_OFFERS, OFFERS, opponentOf, PLAYERS, type Player } from '../model/names.js';
import { isMarked, MARKERS, markersFor } from '../optional/nuclear/strike.js';
import { deployable, roomToDeploy, unitsToDeploy } from '../setup/deployment.js';
import { poolOf } from '../units.js';

/** Whether some ids are those of as many units of a faction, all on the map. */
const areOnMap = (lookups: Lookups, player: Player, ids: readonly string[]): boolean =>
  lookups.survivors(ids).filter((unit) => unit.player === player).length === ids.length;

function* picksAmong(
  picks: Partial<Record<Player, string>>,
  choices: (player: Player) => readonly string[],
): Iterable<string> {
  for (const player of PLAYERS) {
    const pick = picks[player];
    if (pick && !choices(player).includes(pick)) yield `${player} cannot have picked "${pick}".`;
  }
}

function* deploymentFlaws(lookups: Lookups, frame: Frame<'deployment'>): Iterable<string> {
  const { pending, manner, next } = frame;
  for (const player of PLAYERS) {
    const count = unitsToDeploy(lookups, player);
    const { required, choice, picks } = lookups.rules.starting[player];
    const named = [...required, ...choice];
    const own = [...lookups.unitsOf(player), ...poolOf(lookups, player, 'reserve')].map(
      ({ id }) => id,
    );
    const isDrawnUp =
      new Set(named).size === named.length &&
      named.every((id) => own.includes(id)) &&
      picks <= choice.length;
    const most = pending.includes(player)
      ? Math.min(deployable(lookups, player).length, roomToDeploy(lookups, player))
      : 0;
    if (!isDrawnUp || count < 0 || count > most) yield `${player} cannot complete its deployment.`;
  }
  const isNextOwed = manner === 'secret' || (next ? pending.includes(next) : pending.length === 2);
  if (pending[0] === pending[1] || !isNextOwed) yield 'it is not clear who is to deploy.';
}

function* battleFlaws(lookups: Lookups, { picks }: Frame<'tactics'>): Iterable<string> {
  const { attackers, artillery, defenders } = battleIn(lookups);
  const { toMove } = lookups.state;
  if (attackers.length === 0 || defenders.length === 0) yield 'a battle lacks a side.';
  else if (
    !areOnMap(lookups, toMove, [...attackers, ...artillery]) ||
    !areOnMap(lookups, opponentOf(toMove), defenders)
  ) {
    yield 'a unit that is off the map is in a battle, or one is on the wrong side.';
  } else yield* picksAmong(picks, (player) => tacticsOf(lookups, player));
}

function* strikeFlaws(lookups: Lookups, frame: Frame<'strike'>): Iterable<string> {
  const { marked, picks } = frame;
  const isAimless =
    marked.length > 0 && markersFor(lookups, lookups.state.toMove, frame).length === 0;
  if (marked.length > MARKERS || new Set(marked).size < marked.length || isAimless) {
    yield 'the suspected strike markers are not placed as they must be.';
  }
  yield* picksAmong(picks, (player) => (isMarked(frame) ? markersFor(lookups, player, frame) : []));
}

function* flawsOf(lookups: Lookups, frame: Frame): Iterable<string> {
  const { toMove, factions } = lookups.state;
  if (frame.kind === 'deployment') yield* deploymentFlaws(lookups, frame);
  if (frame.kind === 'massing' && checkMassing(lookups, frame)) {
    yield `no legal battle for ${frame.target} has the units that are committed to it.`;
  }
  if (frame.kind === 'tactics') yield* battleFlaws(lookups, frame);
  if (frame.kind === 'strike') yield* strikeFlaws(lookups, frame);
  if (frame.kind === 'talks') {
    yield* picksAmong(frame.picks, (player) => (player === toMove ? OFFERS : COUNTER_OFFERS));
  }
  if ('weapon' in frame && !factions[toMove].sites[frame.weapon]) {
    yield `the ${frame.weapon} in flight has no launch site.`;
  }
  if (frame.kind === 'prison-break' && poolOf(lookups, toMove, 'prisoner').length === 0) {
    yield 'there are no prisoners to break out.';
  }
  if (frame.kind === 'retreat') {
    const ids = frame.units.map(({ unit }) => unit);
    if (!PLAYERS.some((player) => areOnMap(lookups, player, ids))) {
      yield 'a unit that is off the map is to retreat.';
    }
    if (frame.units.some(({ distance }) => distance === 0)) yield 'a retreat has no length.';
  }
  if (frame.kind === 'advance') {
    const isOwn = lookups.survivors(frame.units).every(({ player }) => player === frame.player);
    if (!isOwn || frame.distance === 0) yield 'an advance cannot be made as it is pending.';
  }
  if (frame.kind === 'spoils') {
    const isOut = (hex: string) =>
      lookups.isAtSea({ at: hex }) || lookups.holdsEnemyOf(frame.player, lookups.cell(hex));
    const captors = frame.captor === null ? [] : [frame.captor];
    if (!areOnMap(lookups, frame.player, captors) || frame.hexes.some(isOut)) {
      yield 'logistic units cannot have been captured there.';
    }
  }
}

/** Each frame on the stack can be dealt with. */
export function soundFrames(lookups: Lookups): string[] {
  return lookups.state.stack.flatMap((frame) => [...flawsOf(lookups, frame)]);
}
