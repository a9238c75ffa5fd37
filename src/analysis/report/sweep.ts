import { element, type Content } from '../../render/svg.js';
import { alertsOf } from '../cross-check/words.js';
import { houseRulesText } from '../house-rules.js';
import { unmirrored } from '../lean.js';
import type { ConditionSummary, Summary, SweepSummary } from '../summary.js';
import { sweepVerdictOf } from '../sweep-verdict.js';
import { intervalChart } from './chart.js';
import { withShortNames } from './condition-names.js';
import { starsSection } from './cross-check.js';
import { figure, percent, pointsFor, type Scored } from './figures.js';
import {
  botsOf,
  code,
  isUntried,
  method,
  pointsAxis,
  provenance,
  scoreAxis,
  SCORES,
  untriedWarning,
} from './method.js';
import { facts, gridTable, opening, page, paragraph, section, table } from './page.js';
import { changeCells, own, sweptMetricsGrid } from './results.js';
import { estimateOf } from './simulation.js';

type Conditions = readonly ConditionSummary[];

const DIFFERENCES =
  'Differences are from the baseline, on games paired by seed. A star or a solid dot marks one that is ' +
  'too large for chance, allowing for how many there are (Holm, 5%).';

/** The score of the seat or the bot in one place, and how it differs from the baseline's. */
function scoreCharts(conditions: Conditions, kind: 'players' | 'bots', place: number): Content {
  const nameIn = (summary: Summary): string =>
    (kind === 'players' ? summary.players[place]?.id : summary.bots[place]?.bot) ?? '';
  const who = [...new Set(conditions.map(({ summary }) => nameIn(summary)))].join(' or ');
  const levels = conditions.flatMap(({ name, summary }) => {
    const entrant = summary[kind][place];
    return entrant ? estimateOf(name, entrant) : [];
  });
  const changes = conditions.flatMap(({ name, versusBaseline }) => {
    const change = versusBaseline?.[kind][place];
    if (!change) return [];
    const { difference, low, high, significant } = change;
    return {
      label: name,
      value: difference,
      low,
      high,
      isClear: significant,
      isStarred: significant,
    };
  });
  const axis = scoreAxis(conditions.flatMap(({ summary }) => [...summary[kind]]));
  return [
    intervalChart(`Score of ${who}. The dashed line is even. ${SCORES}`, levels, axis),
    intervalChart(
      `Change in the score of ${who}, in percentage points.`,
      changes,
      pointsAxis(changes),
    ),
  ];
}

function scores(heading: string, conditions: Conditions, kind: 'players' | 'bots'): Content {
  const places = [...unmirrored<Scored>(conditions[0]?.summary[kind] ?? []).keys()];
  if (places.length === 0) return null;
  return section(
    heading,
    places.map((place) => scoreCharts(conditions, kind, place)),
  );
}

function namesIn(conditions: Conditions, part: 'endings' | 'actions'): string[] {
  return [...new Set(conditions.flatMap(({ summary }) => Object.keys(summary[part])))];
}

function endings(conditions: Conditions): Content {
  const reasons = namesIn(conditions, 'endings');
  const changes = changeCells(
    conditions.map(({ versusBaseline }) => versusBaseline?.drawRate),
    pointsFor,
  );
  const rows = conditions.map(({ name, summary: { endings: totals, games, drawRate } }, index) => [
    name,
    ...reasons.map((reason) => percent((own(totals, reason) ?? 0) / games)),
    percent(drawRate),
    changes[index] ?? '',
  ]);
  return section('Endings', table(['Condition', ...reasons, 'Draws', 'Change in draws'], rows));
}

function actions(conditions: Conditions): Content {
  const rows = namesIn(conditions, 'actions').map((type) => [
    type,
    ...conditions.map(({ summary }) => {
      const use = own(summary.actions, type);
      if (!use) return 'not on offer';
      const flagged = element('strong', { class: 'flag' }, 'never taken');
      return isUntried(use) ? flagged : figure(use.taken / summary.games);
    }),
  ]);
  if (rows.length === 0) return null;
  const head = ['Action', ...conditions.map(({ name }) => name)];
  const perTable = 5;
  const tables = Array.from({ length: Math.ceil(conditions.length / perTable) }, (_, index) => {
    const part = <Cell>(cells: readonly Cell[]) =>
      cells.filter(
        (_cell, column) => column === 0 || Math.floor((column - 1) / perTable) === index,
      );
    return table(part(head), rows.map(part));
  });
  const untried = untriedWarning(conditions.map(({ summary }) => summary));
  return section(
    'Actions',
    paragraph('How many times each kind was taken in a game.'),
    tables,
    untried,
  );
}

function metrics(conditions: Conditions): Content {
  const grid = sweptMetricsGrid(conditions);
  return grid.rows.length > 0 ? section('Metrics', gridTable(grid)) : null;
}

function settings({ name, summary }: ConditionSummary): [string, Content] {
  const { scenario, options, houseRules } = summary;
  const house = houseRules ? `House rules: ${houseRulesText(houseRules)}. ` : '';
  return [
    name,
    [`Scenario ${scenario}. Bots: ${botsOf(summary)}. ${house}`, code(JSON.stringify(options))],
  ];
}

export function sweepPage(sweep: SweepSummary, command: string | undefined): string {
  const short = withShortNames(sweep);
  const { conditions } = short;
  const summaries = conditions.map(({ summary }) => summary);
  return page(
    `Sweep of ${sweep.ruleset}`,
    opening(sweepVerdictOf(sweep), alertsOf(sweep.crossCheck)),
    paragraph('The baseline is ', code(sweep.conditions[0]?.name ?? ''), `. ${DIFFERENCES}`),
    scores('Bots', conditions, 'bots'),
    scores('Scores', conditions, 'players'),
    starsSection(short),
    [endings, actions, metrics].map((part) => part(conditions)),
    provenance(summaries),
    method(sweep, summaries, command),
    section('Options', facts(sweep.conditions.map(settings))),
  );
}
