import { inWords } from '../../core/english.js';
import { required } from '../../core/errors.js';
import { element, type Content } from '../../render/svg.js';
import type { Explanation, UnitSummary } from '../explain/explanation.js';
import { killersOf } from '../explain/words.js';
import { figure, percent } from './figures.js';
import { section, table } from './page.js';
import { note, swatch, type Colours } from './sides.js';

/** The most victims or killers to name in a row. */
const NAMED = 3;

const rate = (share: number | null): string => (share === null ? '–' : percent(share));

function meter(share: number, colour: string): Content {
  const style = `width: ${Math.round(100 * share)}%; background: ${colour}`;
  return [percent(share), element('span', { class: 'meter' }, element('i', { style }))];
}

function shares(parts: readonly (readonly [name: string, share: number])[]): Content {
  const named = parts
    .slice(0, NAMED)
    .map(([name, share]) => `${name} ${percent(share)}`.replaceAll(' ', '\u00a0'));
  return element('span', { class: 'note words' }, named.join(', ') || '–');
}

function costCells({ cost, costKilled }: UnitSummary): string[] {
  if (costKilled === null) return [];
  return cost === null ? ['–', '–'] : [figure(cost), figure(costKilled / cost)];
}

function sideTable(explanation: Explanation, player: string, colours: Colours): Content {
  const units = explanation.units.filter((unit) => unit.player === player);
  if (units.length === 0) return null;
  const colour = required(colours.get(player));
  const nameOf = (one: Pick<UnitSummary, 'player' | 'type'>) =>
    `${colours.size > 2 ? `${one.player} ` : ''}${inWords(one.type)}`;
  const killerShares = (victim: UnitSummary) => {
    const named = killersOf(explanation, victim).map(
      ({ unit, share }) => [nameOf(unit), share] as const,
    );
    const rest = named.reduce((left, [, share]) => left - share, Number(victim.survival < 1));
    const all = rest > 0.005 ? [...named, ['no attacker', rest] as const] : named;
    return all.sort(([, a], [, b]) => b - a);
  };
  const rows = units.map((unit) => [
    inWords(unit.type),
    figure(unit.fielded),
    meter(unit.survival, colour),
    `${rate(unit.survivalInWins)} / ${rate(unit.survivalInDefeats)}`,
    figure(unit.kills),
    ...costCells(unit),
    shares(unit.victims.map((victim) => [nameOf(victim), victim.kills / unit.kills])),
    shares(killerShares(unit)),
  ]);
  const costs = units[0]?.costKilled === null ? [] : ['Cost', 'Kills ÷ cost'];
  const head = ['Type', 'Fielded', 'Survive', 'In wins / defeats', 'Kills each'];
  return [
    element('h3', {}, swatch(colour), player),
    element('div', { class: 'units' }, table([...head, ...costs, 'Victims', 'Killed by'], rows)),
  ];
}

/** How each type of piece fares on each side. */
export function unitsSection(explanation: Explanation, colours: Colours): Content {
  if (explanation.units.length === 0) return null;
  const isPriced = explanation.units.some(({ cost }) => cost !== null);
  return section(
    'Units',
    note(
      'Figures are means for one game. A piece that leaves the board alive has survived. A kill is shared equally among the enemies in the last fight of the piece, if that was in the same turn.',
      isPriced
        ? ' "Kills ÷ cost" is the cost of what a piece kills over its own: at 1 it pays for itself.'
        : null,
    ),
    Array.from(colours.keys(), (player) => sideTable(explanation, player, colours)),
  );
}
