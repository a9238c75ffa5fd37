import { sidesOf } from '../../core/dice/ladder.js';
import { required } from '../../core/errors.js';
import { rateOfficer } from '../arithmetic/ratings.js';
import { boxOf, distanceTo } from '../geometry/boxes.js';
import { middleOf, type Point } from '../geometry/points.js';
import { disorder, officerIn } from '../losses.js';
import type { FallCause } from '../model/events.js';
import type { Refusal, Lookups, Referee } from '../model/game.js';
import type { Player } from '../model/names.js';
import type { Officer, Unit } from '../model/pieces.js';
import { refuse } from '../refusals.js';
import { homeOf, makeWay, moveOfficer, rideTo } from './officer-places.js';

/** How far behind the middle of his troops an officer stands of his own accord, and a commander. */
const STATION = { officer: 5, commander: 9 };

/** §2.3 */
export function radiusOf(lookups: Lookups, { die }: Officer): number {
  return lookups.scaled(sidesOf(required(die)) * lookups.rules.practices.radiusPerSide);
}

/** §2.3 An officer rallies or maneuvers only a unit that has some part within his radius. */
export function checkRadius(lookups: Lookups, officer: Officer, unit: Unit): Refusal | null {
  const details = { officer: officer.id };
  if (officer.lost) return refuse('leaderless', '§6.2', details);
  const isNear = officer.at && distanceTo(boxOf(unit), officer.at) <= radiusOf(lookups, officer);
  return isNear ? null : refuse('out-of-command', '§2.3', { piece: unit.id, ...details });
}

/** A place behind an officer's troops, if some are on the table. */
export function stationOf(lookups: Lookups, { id, player, isCommander }: Officer): Point | null {
  const troops = isCommander ? lookups.unitsOf(player) : lookups.group(id);
  const steady = troops.filter(({ status }) => status !== 'routed');
  const fronts = (steady.length > 0 ? steady : troops).map(({ at }) => at);
  if (fronts.length === 0) return null;
  const inches = isCommander ? STATION.commander : STATION.officer;
  return rideTo(lookups, middleOf(fronts), homeOf(lookups, player), inches);
}

/** §6.2 An officer's fall disorders his group. */
export function loseOfficer(referee: Referee, id: string, cause: FallCause): void {
  const group = referee.lookups().group(id);
  Object.assign(officerIn(referee.game, id), { lost: true, atRisk: false });
  referee.emit?.({ type: 'officer-lost', officer: id, cause });
  for (const unit of group) disorder(referee, unit.id);
}

/** §7.2 Rolls for an officer's temperament, if an incident in the game turns on it. */
export function showTemperament(referee: Referee, id: string): void {
  const [rollFor] = referee.before.hooks.temperament;
  const officer = officerIn(referee.game, id);
  if (!rollFor || officer.temperament !== null) return;
  officer.temperament = rollFor(referee.dice, officer.player);
  referee.emit?.({ type: 'temperament-shown', officer: id, temperament: officer.temperament });
}

/** §7.1 On a 1 or 2 the post stays empty. */
function appoint(referee: Referee, id: string): void {
  const lookups = referee.lookups();
  const { charts, sides } = lookups.rules;
  const officer = lookups.officer(id);
  const at = stationOf(lookups, officer) ?? officer.at;
  const die = rateOfficer(referee.dice, charts, officer.player, sides[officer.player].officers);
  referee.emit?.({ type: 'officer-rated', officer: id, die });
  if (!die) return;
  Object.assign(officerIn(referee.game, id), { die, lost: false, temperament: null });
  if (at) moveOfficer(referee, id, at);
  showTemperament(referee, id);
}

/** §7.1 One of the officers in play, drawn at random, takes over the army and leaves his own post. */
function promote(referee: Referee, commander: Officer): void {
  const { game, dice } = referee;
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
  referee.emit?.({ type: 'officer-promoted', officer: id });
}

/** §7.1 A Leadership card fills empty posts: the commander's, and then those of groups with units left. */
export function replaceOfficers(referee: Referee, player: Player): void {
  const commander = referee.lookups().commanderOf(player);
  if (commander.lost) promote(referee, commander);
  const { state } = referee.lookups();
  const leads = (id: string) =>
    state.units.some(({ command }) => command === id) ||
    state.offTable.some(({ command, fate }) => command === id && fate === 'reserve');
  const vacant = state.officers.filter((one) => one.player === player && one.lost && leads(one.id));
  for (const { id } of vacant) appoint(referee, id);
  if (vacant.length > 0) makeWay(referee);
}
