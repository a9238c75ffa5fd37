import type { Summary } from '../analysis/summary.js';
import { table } from './tables.js';

const percent = (rate: number): string => `${(100 * rate).toFixed(1)}%`;
const range = (low: number, high: number): string => `${percent(low)} to ${percent(high)}`;

/** A simulation's result, for a person to read. */
export function report(summary: Summary): string {
  const { ruleset, scenario, games, seed, version, draws, provenance } = summary;
  const players = summary.players.map((player) => [
    player.id,
    player.bot,
    player.wins,
    percent(player.winRate),
    range(player.low, player.high),
    percent(player.score),
    range(player.scoreLow, player.scoreHigh),
  ]);
  const endings = Object.entries(summary.endings).map(([reason, count]) => `${reason} ${count}`);
  const lines = [
    `${ruleset}, scenario ${scenario}: ${games} games from seed ${seed} (Sandtable ${version})`,
    table(
      ['Player', 'Bot', 'Wins', 'Win rate', '95% interval', 'Score', '95% interval'],
      players,
      [2, 3, 4, 5, 6],
    ),
    `Draws: ${draws}, each counted as half a win in the score`,
    `Endings: ${endings.join(', ')}`,
  ];
  if (provenance.length > 0) {
    lines.push('Data that is not straight from the rulebook, by the option that replaces it:');
    lines.push(...provenance.map(({ path, status }) => `  ${path} (${status})`));
  }
  return lines.join('\n');
}
