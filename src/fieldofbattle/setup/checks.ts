import { entriesOf } from '../../core/json.js';
import { LIMITS } from '../../core/limits.js';
import { refuseOption } from '../../core/option-errors.js';
import type { RulesInForce } from '../../core/optional-rules.js';
import { overlaps } from '../geometry/boxes.js';
import { checkOfficerPlace } from '../leadership/officer-moves.js';
import type { Lookups } from '../model/game.js';
import { CARDS, GRADES, PLAYERS } from '../model/names.js';
import type { Officer } from '../model/pieces.js';
import type { FieldOfBattleRules } from '../model/rules.js';
import type { Feature } from '../model/terrain.js';
import { edgeAt } from '../movement/arrivals.js';
import { catalogue } from '../optional/catalogue.js';
import { pursuersIn } from '../optional/pursuit.js';
import { INCIDENTS } from '../optional/special-cards.js';
import { boardOf } from '../table/board.js';
import type { Force } from './forces.js';
import type { FieldOfBattleOptions, UnitOptions } from './options.js';

/* Options that are sound one by one, but do not fit together. These throw a refusal of the options. */

/** Each officer, with the place of his options. */
function postsOf(forces: readonly Force[]): { officer: Officer; path: string }[] {
  return forces.flatMap(({ officers }) =>
    officers.map((officer, index) => ({
      officer,
      path: `/armies/${officer.player}/${index === 0 ? 'commander' : `commands/${index - 1}`}`,
    })),
  );
}

export function checkIds(forces: readonly Force[]): void {
  const pieces = [
    ...postsOf(forces).map(({ officer, path }) => ({ id: officer.id, path })),
    ...forces.flatMap(({ recruits }) =>
      recruits.map(({ troops, path }) => ({ id: troops.id, path })),
    ),
  ];
  if (pieces.length > LIMITS.units) {
    refuseOption('/armies', `there are more than ${LIMITS.units} units and officers.`);
  }
  const seen = new Set<string>();
  for (const { id, path } of pieces) {
    if (seen.has(id)) refuseOption(`${path}/id`, `two units or officers have the id "${id}".`);
    seen.add(id);
  }
}

export function checkTowns(terrain: readonly Feature[], base: string): void {
  const { towns } = boardOf(terrain);
  for (const [index, town] of towns.entries()) {
    const other = towns.slice(0, index).find(({ box }) => overlaps(box, town.box));
    if (!other) continue;
    const path = `${base}/${terrain.findIndex(({ id }) => id === town.id)}`;
    refuseOption(path, `the town sections "${other.id}" and "${town.id}" overlap.`);
  }
}

function checkSides({ sides, table }: FieldOfBattleRules): void {
  if (sides.red.edge === sides.blue.edge) {
    refuseOption('/armies/blue/edge', `red has the ${sides.red.edge} edge already.`);
  }
  for (const player of PLAYERS) {
    const index = sides[player].zones.findIndex(
      ({ x, y, width, depth }) => x + width > table.width || y + depth > table.depth,
    );
    if (index < 0) continue;
    refuseOption(
      `/armies/${player}/zones/${index}`,
      `it runs off the table, which is ${table.width} by ${table.depth} inches.`,
    );
  }
}

/** §7.2 An Incident or Special Event card does nothing without its optional rule. */
function checkDecks({ charts, optionalRules }: FieldOfBattleRules): void {
  const special = CARDS.slice(CARDS.indexOf(INCIDENTS[0]));
  for (const grade of GRADES) {
    for (const [card, count] of entriesOf(charts.decks[grade])) {
      if (count === 0 || !special.includes(card) || card in optionalRules) continue;
      refuseOption(`/charts/decks/${grade}/${card}`, `it needs the optional rule "${card}".`);
    }
  }
}

/** §1.5 Nothing that all can see may name a unit of a secret group. */
function checkSecret(units: readonly UnitOptions[], inForce: RulesInForce, path: string): void {
  for (const { id, fate } of units) {
    if (fate) refuseOption(`${path}/secret`, `${id} is gone already, so the enemy has seen it.`);
    if (pursuersIn(inForce).includes(id)) {
      refuseOption(`${path}/secret`, `the optional rule "pursuit" names ${id} for all to see.`);
    }
  }
}

function checkArrivals(
  { armies }: FieldOfBattleOptions,
  { table, optionalRules }: FieldOfBattleRules,
): void {
  const reinforced = catalogue
    .hooks(optionalRules)
    .card.find(({ card }) => card === 'reinforcements-arrive')?.players;
  for (const player of PLAYERS) {
    for (const [index, { arrival, at, units }] of armies[player].commands.entries()) {
      const path = `/armies/${player}/commands/${index}/arrival`;
      if (!arrival) continue;
      if (at) refuseOption(path, 'its officer cannot be on the table already.');
      if (edgeAt(arrival.at, table) === undefined) {
        refuseOption(`${path}/at`, 'expected a point on an edge of the table.');
      }
      if ((arrival.by === 'event') !== (arrival.needs === undefined)) {
        refuseOption(
          `${path}/needs`,
          'expected it for an arrival by Move cards or segments, and for no other.',
        );
      }
      if (arrival.secret) checkSecret(units, optionalRules, path);
      if (arrival.by === 'event' && !reinforced?.includes(player)) {
        refuseOption(path, `it needs the optional rule "reinforcements-arrive" for ${player}.`);
      }
    }
  }
}

function checkPosition({ position }: FieldOfBattleOptions, rules: FieldOfBattleRules): void {
  const { turn = 1, incidents = [] } = position ?? {};
  if (position?.offTable && !position.units) {
    refuseOption('/position/offTable', 'it needs "units".');
  }
  if (turn > rules.turnLimit) {
    refuseOption('/position/turn', `the turn limit is ${rules.turnLimit}.`);
  }
  for (const [index, card] of incidents.entries()) {
    const path = `/position/incidents/${index}`;
    if (!INCIDENTS.some((one) => one === card)) refuseOption(path, `"${card}" is no incident.`);
    if (!(card in rules.optionalRules)) refuseOption(path, `it needs the optional rule "${card}".`);
  }
}

/** Only a position can have lost units, and each army must have one left. */
function checkLosses({ position }: FieldOfBattleOptions, { recruits }: Force): void {
  const gone = recruits.filter(({ options }) => options.fate);
  const last = gone.at(-1);
  if (!last) return;
  const path = `${last.path}/fate`;
  if (!position) refuseOption(path, 'it needs "position".');
  if (gone.length === recruits.length) refuseOption(path, 'its army would have no unit left.');
}

/** All that can be checked before a unit is placed. */
export function checkOptions(
  options: FieldOfBattleOptions,
  rules: FieldOfBattleRules,
  forces: readonly Force[],
): void {
  checkIds(forces);
  checkTowns(rules.terrain, '/terrain');
  checkSides(rules);
  checkDecks(rules);
  checkArrivals(options, rules);
  checkPosition(options, rules);
  for (const force of forces) checkLosses(options, force);
}

export function checkOfficers(lookups: Lookups, forces: readonly Force[]): void {
  for (const { officer, path } of postsOf(forces)) {
    const error = officer.at && checkOfficerPlace(lookups, officer, officer.at);
    if (error) refuseOption(`${path}/at`, error.message);
  }
}
