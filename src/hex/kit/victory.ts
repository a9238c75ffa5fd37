import { listed } from '../../core/english.js';
import { counted } from '../../core/previews.js';
import type { HexTable } from './fields.js';
import type { HexLookups } from './lookups.js';

/** The two players, in the order of play. */
export type Players = readonly [string, string];

const hexesOf = ({ control }: HexTable, player: string): string[] =>
  Object.keys(control)
    .filter((hex) => control[hex] === player)
    .sort();

function lossesOf(lookups: HexLookups, player: string): number {
  const lost = lookups.state.eliminated.filter((unit) => unit.player === player);
  return lost.reduce((sum, unit) => sum + lookups.figures(unit).defence, 0);
}

function pointsOf(lookups: HexLookups, player: string, enemy: string): number {
  const { hexes, elimination, bonus } = lookups.state.tables.victory;
  const held = hexesOf(lookups.state, player).reduce((sum, hex) => sum + (hexes[hex] ?? 0), 0);
  const usual = held + elimination * lossesOf(lookups, enemy) + (bonus[player] ?? 0);
  return lookups.rules.points?.(usual, { lookups, player }) ?? usual;
}

/** The first player's lead in victory points. Rounding keeps a tie in tenths of a point a tie. */
function marginOf(lookups: HexLookups, [first, second]: Players): number {
  const lead = pointsOf(lookups, first, second) - pointsOf(lookups, second, first);
  return Math.round(lead * 1e6) / 1e6 + 0;
}

/** The player with more points, or nobody. */
export function winnersOf(lookups: HexLookups, players: Players): string[] {
  const margin = marginOf(lookups, players);
  return margin === 0 ? [] : [players[margin > 0 ? 0 : 1]];
}

/** The `margin`, and each player's points, victory hexes, units and lost defence factors. */
export function metricsOf(lookups: HexLookups, players: Players): Record<string, number> {
  const { state } = lookups;
  const figures = (player: string, enemy: string) => ({
    [`${player}Points`]: pointsOf(lookups, player, enemy),
    [`${player}Hexes`]: hexesOf(state, player).length,
    [`${player}Units`]: state.units.filter((unit) => unit.player === player).length,
    [`${player}Losses`]: lossesOf(lookups, player),
  });
  const [first, second] = players;
  return {
    margin: marginOf(lookups, players),
    ...figures(first, second),
    ...figures(second, first),
  };
}

/** How the game is won, and the score so far. */
export function goalOf(lookups: HexLookups, [first, second]: Players): string {
  const { tables, turnLimit } = lookups.state;
  const { hexes, elimination } = tables.victory;
  const places = Object.keys(hexes)
    .sort()
    .map((hex) => `${hex} (${hexes[hex]})`);
  const points = (player: string, enemy: string) =>
    Number(pointsOf(lookups, player, enemy).toFixed(2));
  return [
    `Have more victory points after turn ${turnLimit}.`,
    places.length > 0 && `You score for holding ${listed(places)}.`,
    elimination > 0 &&
      `Each enemy defence factor that is eliminated scores ${counted(elimination, 'point')}.`,
    `The score is ${first} ${points(first, second)}, ${second} ${points(second, first)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
