import * as c from '../../core/codec/index.js';
import { entriesOf } from '../../core/json.js';
import { refuseOption } from '../../core/option-errors.js';
import { controls } from '../cities.js';
import { placesOf } from '../map/half-map.js';
import { isJoinable, theatreOf } from '../map/theatre.js';
import type { Hooks, Lookups, Verdict } from '../model/game.js';
import {
  EDGES,
  label,
  labels,
  opponentOf,
  player,
  PLAYERS,
  WEAPONS,
  type Player,
} from '../model/names.js';
import type { KriegspielRules } from '../model/tables.js';
import { byScore } from '../sequence/victory.js';
import { poolOf } from '../units.js';
import { isInForce, optionalRule } from './hooks.js';
import { mapChallenge } from './map-challenge.js';
import { isNuclearPower } from './nuclear/nuclear-weapons.js';
import { isInSupply } from './supply/lines.js';

const turns = c.integer(1);

/** The hooks of a game that is decided after some turns, or at an earlier `turnLimit`. */
function decidedAfter(
  last: number,
  decide: (lookups: Lookups) => Verdict,
): Pick<Hooks, 'amend' | 'verdict'> {
  return {
    amend(rules) {
      rules.turnLimit = last;
    },
    verdict: (lookups) =>
      lookups.state.turn >= Math.min(last, lookups.rules.turnLimit) ? decide(lookups) : null,
  };
}

function refuseStrangeHexes(
  { maps }: KriegspielRules,
  hexes: readonly string[],
  path: string,
): void {
  const stray = hexes.find((hex) => PLAYERS.every((nation) => !placesOf(maps[nation]).has(hex)));
  if (stray) refuseOption(`/optionalRules/${path}`, `the map has no hex ${stray}.`);
}

const limitCodec = c.object({ turns, winner: c.optional(player) });
const aYear: c.TypeOf<typeof limitCodec> = { turns: 12 };

/** A game that is undecided after the last turn is a tie, unless a `winner` is named for that case. */
export const turnLimit = optionalRule({
  id: 'turn-limit',
  title: 'Turn limit',
  section: '§12',
  excludes: ['specific-objectives', 'specific-territory'],
  parameters: { codec: limitCodec, defaults: aYear },
  hooks: ({ turns: last, winner }) =>
    decidedAfter(last, () => ({ winners: winner ? [winner] : [], reason: 'turn-limit' })),
});

const points = c.integer();
const objectivesCodec = c.object({
  turns,
  /** For each city hex that the faction controls. */
  cityHex: points,
  /** For each enemy launch site that it has captured. */
  launchSite: points,
  prisoner: points,
  eliminated: points,
  /** For controlling any further hexes. */
  hexes: c.record(label, points),
});
type Objectives = c.TypeOf<typeof objectivesCodec>;
const bookExample: Objectives = {
  turns: 12,
  cityHex: 2,
  launchSite: 1,
  prisoner: 1,
  eliminated: 1,
  hexes: {},
};

function victoryPoints(lookups: Lookups, faction: Player, worth: Objectives): number {
  const enemy = opponentOf(faction);
  const isOurs = (cell: number | undefined) =>
    cell !== undefined && controls(lookups, faction, cell);
  const sitesTaken = isNuclearPower(lookups, enemy)
    ? WEAPONS.filter((weapon) => !lookups.state.factions[enemy].sites[weapon])
    : [];
  return (
    worth.cityHex * lookups.board.cityCells.filter(isOurs).length +
    worth.launchSite * sitesTaken.length +
    worth.prisoner * poolOf(lookups, enemy, 'prisoner').length +
    worth.eliminated * poolOf(lookups, enemy, 'eliminated').length +
    entriesOf(worth.hexes).reduce(
      (total, [hex, value]) => total + (isOurs(lookups.board.find(hex)) ? value : 0),
      0,
    )
  );
}

/** §8.1.1, §10 Whether a hex is whole as the half-maps are joined, or as a challenge may join them. */
function mayBeWhole(lookups: Lookups, hex: string): boolean {
  const everyJoin = EDGES.flatMap((red) => EDGES.map((blue) => ({ red, blue })));
  const joins = isInForce(lookups, mapChallenge)
    ? everyJoin.filter(isJoinable)
    : [lookups.state.join];
  return joins.some((join) => theatreOf(lookups.rules.maps, join).find(hex) !== undefined);
}

/** After the last turn, the faction with more victory points wins. */
export const specificObjectives = optionalRule({
  id: 'specific-objectives',
  title: 'Specific objectives',
  section: '§12',
  excludes: ['specific-territory'],
  parameters: { codec: objectivesCodec, defaults: bookExample },
  hooks: (worth) => ({
    ...decidedAfter(worth.turns, (lookups) =>
      byScore('victory-points', (faction) => victoryPoints(lookups, faction, worth)),
    ),
    muster({ rules }, lookups) {
      refuseStrangeHexes(rules, Object.keys(worth.hexes), 'specific-objectives/hexes');
      const half = Object.keys(worth.hexes).find((hex) => !mayBeWhole(lookups, hex));
      if (half) {
        refuseOption(
          `/optionalRules/specific-objectives/hexes/${half}`,
          'it would have no effect on a half-hex, which no faction can control (§8.1.1).',
        );
      }
    },
  }),
});

const territoryCodec = c.object({
  turns,
  /** The hexes of the agreed line, which must cut the map in two. Without any, it is the border. */
  line: labels,
});
const theBorder: c.TypeOf<typeof territoryCodec> = { turns: 12, line: [] };

/** The cells on a faction's side of a line: those that hang together with its capital. */
function sideOf({ board }: Lookups, faction: Player, line: readonly string[]): readonly number[] {
  if (line.length === 0) return board.homeland[faction];
  const wall = new Set(line.map((hex) => board.find(hex)));
  const cost = (_from: number, to: number) => (wall.has(to) ? Infinity : 1);
  return board.capitals[faction].cells
    .slice(0, 1)
    .flatMap((start) => board.reachable(start, { budget: Infinity, cost }).map(({ cell }) => cell));
}

/** The cells in which a faction's units count as across a line. */
export const farSideOf = (lookups: Lookups, faction: Player, line: readonly string[]) =>
  sideOf(lookups, opponentOf(faction), line);

function unitsAcross(lookups: Lookups, faction: Player, line: readonly string[]): number {
  const farSide = new Set(farSideOf(lookups, faction, line));
  return lookups
    .unitsOf(faction)
    .filter((unit) => farSide.has(lookups.cell(unit.at)) && isInSupply(lookups, unit)).length;
}

/** After the last turn, the faction with more units in supply across the line wins. */
export const specificTerritory = optionalRule({
  id: 'specific-territory',
  title: 'Specific territory',
  section: '§12',
  parameters: { codec: territoryCodec, defaults: theBorder },
  hooks: ({ turns: last, line }) => ({
    ...decidedAfter(last, (lookups) =>
      byScore('territory', (faction) => unitsAcross(lookups, faction, line)),
    ),
    muster({ rules }, lookups) {
      const path = 'specific-territory/line';
      refuseStrangeHexes(rules, line, path);
      if (line.length > 0 && isInForce(lookups, mapChallenge)) {
        refuseOption(`/optionalRules/${path}`, 'with "map-challenge", the map is not known yet.');
      }
      for (const faction of PLAYERS) {
        const side = sideOf(lookups, faction, line);
        if (lookups.board.capitals[opponentOf(faction)].cells.some((cell) => side.includes(cell))) {
          refuseOption(`/optionalRules/${path}`, 'it does not part the two capitals.');
        }
      }
    },
  }),
});
