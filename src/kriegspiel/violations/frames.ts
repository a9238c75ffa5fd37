import { checkMassing } from '../combat/massing.js';
import { battleIn } from '../combat/strength.js';
import { tacticsOf } from '../combat/tactics.js';
import type { Frame } from '../model/frames.js';
import type { Pending, Survey } from '../model/game.js';
import { COUNTER_OFFERS, OFFERS, opponentOf, PLAYERS, type Player } from '../model/names.js';
import { isMarked, markersFor, MARKERS } from '../optional/nuclear/strike.js';
import { deployable, roomToDeploy, unitsToDeploy } from '../setup/deployment.js';
import { poolOf } from '../units.js';

/** Whether some ids are those of as many units of a faction, all on the map. */
const areOnMap = (survey: Survey, player: Player, ids: readonly string[]): boolean =>
  survey.survivors(ids).filter((unit) => unit.player === player).length === ids.length;

function* picksAmong(
  picks: Partial<Record<Player, string>>,
  choices: (player: Player) => readonly string[],
): Iterable<string> {
  for (const player of PLAYERS) {
    const pick = picks[player];
    if (pick && !choices(player).includes(pick)) yield `${player} cannot have picked "${pick}".`;
  }
}

function* deploymentFlaws(survey: Survey, frame: Pending<'deployment'>): Iterable<string> {
  const { pending, manner, next } = frame;
  for (const player of PLAYERS) {
    const count = unitsToDeploy(survey, player);
    const { required, choice, picks } = survey.rules.starting[player];
    const named = [...required, ...choice];
    const own = [...survey.unitsOf(player), ...poolOf(survey, player, 'reserve')].map(
      ({ id }) => id,
    );
    const isDrawnUp =
      new Set(named).size === named.length &&
      named.every((id) => own.includes(id)) &&
      picks <= choice.length;
    const most = pending.includes(player)
      ? Math.min(deployable(survey, player).length, roomToDeploy(survey, player))
      : 0;
    if (!isDrawnUp || count < 0 || count > most) yield `${player} cannot complete its deployment.`;
  }
  const isNextOwed = manner === 'secret' || (next ? pending.includes(next) : pending.length === 2);
  if (pending[0] === pending[1] || !isNextOwed) yield 'it is not clear who is to deploy.';
}

function* battleFlaws(survey: Survey, { picks }: Pending<'tactics'>): Iterable<string> {
  const { attackers, artillery, defenders } = battleIn(survey);
  const { toMove } = survey.state;
  if (attackers.length === 0 || defenders.length === 0) yield 'a battle lacks a side.';
  else if (
    !areOnMap(survey, toMove, [...attackers, ...artillery]) ||
    !areOnMap(survey, opponentOf(toMove), defenders)
  ) {
    yield 'a unit that is off the map is in a battle, or one is on the wrong side.';
  } else yield* picksAmong(picks, (player) => tacticsOf(survey, player));
}

function* strikeFlaws(survey: Survey, frame: Pending<'strike'>): Iterable<string> {
  const { marked, picks } = frame;
  const isAimless =
    marked.length > 0 && markersFor(survey, survey.state.toMove, frame).length === 0;
  if (marked.length > MARKERS || new Set(marked).size < marked.length || isAimless) {
    yield 'the suspected strike markers are not placed as they must be.';
  }
  yield* picksAmong(picks, (player) => (isMarked(frame) ? markersFor(survey, player, frame) : []));
}

function* flawsOf(survey: Survey, frame: Frame): Iterable<string> {
  const { toMove, factions } = survey.state;
  if (frame.kind === 'deployment') yield* deploymentFlaws(survey, frame);
  if (frame.kind === 'massing' && checkMassing(survey, frame)) {
    yield `no legal battle for ${frame.target} has the units that are committed to it.`;
  }
  if (frame.kind === 'tactics') yield* battleFlaws(survey, frame);
  if (frame.kind === 'strike') yield* strikeFlaws(survey, frame);
  if (frame.kind === 'talks') {
    yield* picksAmong(frame.picks, (player) => (player === toMove ? OFFERS : COUNTER_OFFERS));
  }
  if ('weapon' in frame && !factions[toMove].sites[frame.weapon]) {
    yield `the ${frame.weapon} in flight has no launch site.`;
  }
  if (frame.kind === 'prison-break' && poolOf(survey, toMove, 'prisoner').length === 0) {
    yield 'there are no prisoners to break out.';
  }
  if (frame.kind === 'retreat') {
    const ids = frame.units.map(({ unit }) => unit);
    if (!PLAYERS.some((player) => areOnMap(survey, player, ids))) {
      yield 'a unit that is off the map is to retreat.';
    }
    if (frame.units.some(({ distance }) => distance === 0)) yield 'a retreat has no length.';
  }
  if (frame.kind === 'advance') {
    const isOwn = survey.survivors(frame.units).every(({ player }) => player === frame.player);
    if (!isOwn || frame.distance === 0) yield 'an advance cannot be made as it is pending.';
  }
  if (frame.kind === 'spoils') {
    const isOut = (hex: string) =>
      survey.isAtSea({ at: hex }) || survey.holdsEnemyOf(frame.player, survey.cell(hex));
    const captors = frame.captor === null ? [] : [frame.captor];
    if (!areOnMap(survey, frame.player, captors) || frame.hexes.some(isOut)) {
      yield 'logistic units cannot have been captured there.';
    }
  }
}

/** Each matter that is pending can be dealt with. */
export function soundFrames(survey: Survey): string[] {
  return survey.state.stack.flatMap((frame) => [...flawsOf(survey, frame)]);
}
