import * as c from '../../../core/codec/index.js';
import { occupies } from '../../cities.js';
import type { Lookups, Referee } from '../../model/game.js';
import { opponentOf, player, PLAYERS, WEAPONS, type Player } from '../../model/names.js';
import { isStruck } from '../../movement/entry.js';
import { changeStock, setStock, stockOf } from '../../stocks.js';
import { isInForce, optionalRule, termsOf } from '../hooks.js';

const amount = c.integer(0, 1000);

const codec = c.object({
  /** The factions that have launch sites and a stockpile, and can build more. */
  powers: c.array(player, 0, 2),
  /** Table 6 */
  stockpile: c.each(PLAYERS, c.each(WEAPONS, amount)),
  /** In replacement factors or air factors. */
  cost: c.each(WEAPONS, c.integer(1, 1000)),
  /** The turns from building one weapon to building the next. */
  interval: c.each(WEAPONS, c.integer(1, 1000)),
  rocketRange: c.integer(1, 1000),
});

const defaults: c.TypeOf<typeof codec> = {
  powers: PLAYERS,
  stockpile: { red: { rocket: 5, icbm: 1 }, blue: { rocket: 2, icbm: 2 } },
  cost: { rocket: 3, icbm: 6 },
  interval: { rocket: 1, icbm: 3 },
  rocketRange: 10,
};

/** A launch site that the attacker occupies at the end of its turn is gone, and its arms change hands. */
function captureLaunchers(referee: Referee): void {
  const lookups = referee.lookups();
  const { toMove: captor, factions } = lookups.state;
  const owner = opponentOf(captor);
  const taken = WEAPONS.flatMap((weapon) => {
    const hex = factions[owner].sites[weapon];
    return hex && occupies(lookups, captor, lookups.cell(hex))
      ? { weapon, hex, count: stockOf(lookups, owner, weapon) }
      : [];
  });
  for (const { weapon, hex, count } of taken) {
    referee.game.factions[owner].sites[weapon] = null;
    referee.emit?.({ type: 'launcher-captured', player: captor, weapon, hex });
    setStock(referee, owner, weapon, 0);
    changeStock(referee, captor, weapon, count);
  }
}

/** Markers stay until the victim has had its movement phase. */
function clearMarkers(referee: Referee): void {
  const { game, emit } = referee;
  const { strikes, toMove } = referee.read();
  const hexes = strikes.filter(({ by }) => by !== toMove).map(({ hex }) => hex);
  if (hexes.length === 0) return;
  game.strikes = game.strikes.filter(({ by }) => by === toMove);
  emit?.({ type: 'strikes-cleared', hexes });
}

/** Rockets and ICBMs wipe out hexes, unless the defender guesses where they are aimed. */
export const nuclearWeapons = optionalRule({
  id: 'nuclear-weapons',
  title: 'Nuclear weapons',
  section: '§19',
  requiresOneOf: [['replacement-factors', 'ground-support-and-cap']],
  parameters: { codec, defaults },
  hooks: ({ powers, stockpile }) => ({
    muster({ factions, rules }) {
      for (const power of powers) {
        for (const weapon of WEAPONS) {
          factions[power].stocks[weapon] = stockpile[power][weapon];
          factions[power].sites[weapon] = rules.maps[power].installations[weapon] ?? null;
        }
      }
    },
    withholds: (lookups, faction, stock) =>
      stock === 'airFactors' &&
      lookups.board.capitals[faction].cells.some((cell) => isStruck(lookups, cell)),
    atEndOfMovement: clearMarkers,
    beforeBattles: () => [{ kind: 'strikes' }],
    atEndOfHalfTurn: captureLaunchers,
  }),
});

export const isNuclearPower = (lookups: Lookups, faction: Player): boolean =>
  isInForce(lookups, nuclearWeapons) && termsOf(lookups, nuclearWeapons).powers.includes(faction);
