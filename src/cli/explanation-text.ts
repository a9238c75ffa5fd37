import type { Example, Explanation, UnitSummary } from '../analysis/explain/explanation.js';
import {
  deadliestCells,
  judgeText,
  killersOf,
  leadSentences,
  stallSentence,
  typicalText,
  withoutCommand,
  worstText,
} from '../analysis/explain/words.js';
import { figure, percent } from '../analysis/report/figures.js';
import type { Summary } from '../analysis/summary.js';
import { printable, table } from './tables.js';

function costCells({ cost, costKilled }: UnitSummary): string[] {
  if (costKilled === null) return [];
  return [cost === null ? '–' : figure(cost), figure(costKilled)];
}

function unitsTable(explanation: Explanation): string[] {
  const { units } = explanation;
  if (units.length === 0) return [];
  const rows = units.map((unit) => [
    unit.player,
    unit.type,
    figure(unit.fielded),
    percent(unit.survival),
    figure(unit.kills),
    ...costCells(unit),
    killersOf(explanation, unit)[0]?.unit.type ?? '–',
  ]);
  const costs = units[0]?.costKilled === null ? [] : ['Cost', 'Cost killed'];
  const head = ['Player', 'Unit', 'Fielded', 'Survive', 'Kills each', ...costs, 'Most killed by'];
  const figures = [2, 3, 4, ...costs.map((_, index) => 5 + index)];
  return [
    table(
      head,
      rows.map((row) => row.map(printable)),
      figures,
    ),
  ];
}

const replayLine = (example: Example): string => `  ${example.command ?? withoutCommand(example)}`;

/** The lines that say why the games went as they did, if the run explains them. */
export function explanationText({ explanation, players, games }: Summary): string[] {
  if (!explanation) return [];
  const { lead, stalls, typical } = explanation;
  const places = players.flatMap(({ id }) => {
    const cells = deadliestCells(explanation, id, 3);
    return cells.length > 0 ? `${id} in ${cells.join(', ')}` : [];
  });
  const lines = [
    ...(places.length > 0 ? [`Most losses: ${places.join('; ')}`] : []),
    leadSentences(lead).join(' '),
    `  It is judged by ${judgeText(lead)}.`,
    ...typical.flatMap((example) => [typicalText(example), replayLine(example)]),
    stallSentence(stalls, games),
    ...(stalls.worst ? [`The worst: ${worstText(stalls.worst)}`, replayLine(stalls.worst)] : []),
  ];
  return [...unitsTable(explanation), ...lines.map(printable)];
}
