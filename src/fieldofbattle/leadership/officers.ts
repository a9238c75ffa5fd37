import { sidesOf } from '../../core/dice/ladder.js';
import { required } from '../../core/errors.js';
import { rateOfficer } from '../arithmetic/ratings.js';
import { boxOf, distanceTo } from '../geometry/boxes.js';
import { middleOf, type Point } from '../geometry/points.js';
import { disorder, officerIn } from '../losses.js';
import type { FallCause } from '../model/events.js';
import type { Refusal, Survey, Umpire } from '../model/game.js';
import type { Player } from '../model/names.js';
import type { Officer, Unit } from '../model/pieces.js';
import { refuse } from '../refusals.js';
import { homeOf, makeWay, moveOfficer, rideTo } from './officer-places.js';

/** How far behind the middle of his troops an officer stands of his own accord, and a commander. */
const STATION = { officer: 5, commander: 9 };

/** §2.3 */
export function radiusOf(survey: Survey, { die }: Officer): number {
  return survey.scaled(sidesOf(required(die)) * survey.rules.practices.radiusPerSide);
}

/** §2.3 An officer rallies or maneuvers only a unit that has some part within his radius. */
export function checkRadius(survey: Survey, officer: Officer, unit: Unit): Refusal | null {
  const details = { officer: officer.id };
  if (officer.lost) return refuse('leaderless', '§6.2', details);
  const isNear = officer.at && distanceTo(boxOf(unit), officer.at) <= radiusOf(survey, officer);
  return isNear ? null : refuse('out-of-command', '§2.3', { piece: unit.id, ...details });
}

/** A place behind an officer's troops, if some are on the table. */
export function stationOf(survey: Survey, { id, player, isCommander }: Officer): Point | null {
  const troops = isCommander ? survey.unitsOf(player) : survey.group(id);
  const steady = troops.filter(({ status }) => status !== 'routed');
  const fronts = (steady.length > 0 ? steady : troops).map(({ at }) => at);
  if (fronts.length === 0) return null;
  const inches = isCommander ? STATION.commander : STATION.officer;
  return rideTo(survey, middleOf(fronts), homeOf(survey, player), inches);
}

/** §6.2 An officer's fall disorders his group. */
export function loseOfficer(umpire: Umpire, id: string, cause: FallCause): void {
  const group = umpire.survey().group(id);
  Object.assign(officerIn(umpire.game, id), { lost: true, atRisk: false });
  umpire.emit?.({ type: 'officer-lost', officer: id, cause });
  for (const unit of group) disorder(umpire, unit.id);
}

/** §7.2 Rolls for an officer's temperament, if an incident in the game turns on it. */
export function showTemperament(umpire: Umpire, { hooks }: Survey, id: string): void {
  const [rollFor] = hooks.temperament;
  const officer = officerIn(umpire.game, id);
  if (!rollFor || officer.temperament !== null) return;
  officer.temperament = rollFor(umpire.dice, officer.player);
  umpire.emit?.({ type: 'temperament-shown', officer: id, temperament: officer.temperament });
}

/** §7.1 On a 1 or 2 the post stays empty. */
function appoint(umpire: Umpire, id: string): void {
  const survey = umpire.survey();
  const { charts, sides } = survey.rules;
  const officer = survey.officer(id);
  const at = stationOf(survey, officer) ?? officer.at;
  const die = rateOfficer(umpire.dice, charts, officer.player, sides[officer.player].officers);
  umpire.emit?.({ type: 'officer-rated', officer: id, die });
  if (!die) return;
  Object.assign(officerIn(umpire.game, id), { die, lost: false, temperament: null });
  if (at) moveOfficer(umpire, id, at);
  showTemperament(umpire, survey, id);
}

/** §7.1 One of the officers in play, drawn at random, takes over the army and leaves his own post. */
function promote(umpire: Umpire, commander: Officer): void {
  const { game, dice } = umpire;
  const { player } = commander;
  const heirs = game.officers
    .filter((one) => one.player === player && !one.lost && one.at)
    .map(({ id }) => id);
  if (heirs.length === 0) return;
  if (!dice.pool([{ sides: 20, player, purpose: 'new-commander' }], (face) => Number(face > 2))) {
    return;
  }
  const heir = officerIn(game, dice.draw(heirs, player, 'new-commander'));
  const { id, die, temperament, atRisk } = heir;
  Object.assign(officerIn(game, commander.id), {
    die,
    temperament,
    atRisk,
    at: { ...required(heir.at) },
    lost: false,
  });
  Object.assign(heir, { lost: true, atRisk: false });
  umpire.emit?.({ type: 'officer-promoted', officer: id });
}

/** §7.1 A Leadership card fills empty posts: the commander's, and then those of groups with units left. */
export function replaceOfficers(umpire: Umpire, player: Player): void {
  const commander = umpire.survey().commanderOf(player);
  if (commander.lost) promote(umpire, commander);
  const { state } = umpire.survey();
  const leads = (id: string) =>
    state.units.some(({ command }) => command === id) ||
    state.offTable.some(({ command, fate }) => command === id && fate === 'reserve');
  const vacant = state.officers.filter((one) => one.player === player && one.lost && leads(one.id));
  for (const { id } of vacant) appoint(umpire, id);
  if (vacant.length > 0) makeWay(umpire);
}
