import { houseRulesText } from '../house-rules.js';
import { element, type Content } from '../../render/svg.js';
import type {
  Comparison,
  ConditionSummary,
  Difference,
  Summary,
  SweepSummary,
} from '../summary.js';
import { intervalChart, type Axis } from './chart.js';
import { count, figure, percent, points, range, signed } from './figures.js';
import {
  botsOf,
  code,
  isUntried,
  method,
  provenance,
  scoreAxis,
  SCORES,
  untriedWarning,
} from './method.js';
import { facts, page, paragraph, section, table } from './page.js';
import { estimateOf, scoreCells } from './simulation.js';

type Conditions = readonly ConditionSummary[];
type Picker = (comparison: Comparison) => Difference<number | null> | undefined;

const IN_POINTS: Axis = { format: points, tick: (rate) => signed(100 * rate), reference: 0 };
const IN_UNITS: Axis = { format: signed, tick: signed, reference: 0 };

const DIFFERENCES =
  'Differences are from the baseline, on games paired by seed. A star or a solid dot marks one that is ' +
  'too large for chance, allowing for how many there are (Holm, 5%).';

function differenceChart(
  caption: string,
  conditions: Conditions,
  pick: Picker,
  axis: Axis,
): Content {
  const estimates = conditions.flatMap(({ name, versusBaseline }) => {
    const found = versusBaseline && pick(versusBaseline);
    if (!found) return [];
    const { difference, low, high, significant } = found;
    return { label: name, value: difference, low, high, isClear: significant };
  });
  return estimates.length > 0 ? intervalChart(caption, estimates, axis) : null;
}

function differenceCells({ versusBaseline }: ConditionSummary, pick: Picker, { format }: Axis) {
  const found = versusBaseline && pick(versusBaseline);
  if (!found) return [versusBaseline ? '' : 'baseline', ''];
  return [
    `${found.significant ? '* ' : ''}${format(found.difference)}`,
    range(found.low, found.high, format),
  ];
}

/** The scores of each seat, or of each bot. Of two, the second mirrors the first, and gets no chart. */
function scores(heading: string, conditions: Conditions, kind: 'players' | 'bots'): Content {
  const entrants = conditions[0]?.summary[kind] ?? [];
  if (entrants.length === 0) return null;
  const nameAt = (summary: Summary, place: number): string =>
    (kind === 'players' ? summary.players[place]?.id : summary.bots[place]?.bot) ?? '';
  const pickAt =
    (place: number): Picker =>
    (comparison) =>
      comparison[kind][place];
  const everyone = conditions.flatMap(({ summary }) => [...summary[kind]]);

  const charts = [...entrants.keys()]
    .slice(0, entrants.length === 2 ? 1 : undefined)
    .map((place) => {
      const who = [...new Set(conditions.map(({ summary }) => nameAt(summary, place)))].join(
        ' or ',
      );
      const estimates = conditions.flatMap(({ name, summary }) => {
        const entrant = summary[kind][place];
        return entrant ? estimateOf(name, entrant) : [];
      });
      return [
        differenceChart(
          `Change in the score of ${who}, in percentage points.`,
          conditions,
          pickAt(place),
          IN_POINTS,
        ),
        intervalChart(
          `Score of ${who}, against the line of a fair game.`,
          estimates,
          scoreAxis(everyone),
        ),
      ];
    });
  const rows = conditions.flatMap((condition) =>
    condition.summary[kind].map((entrant, place) => [
      condition.name,
      nameAt(condition.summary, place),
      count(entrant.wins),
      ...scoreCells(entrant),
      ...differenceCells(condition, pickAt(place), IN_POINTS),
    ]),
  );
  const who = kind === 'players' ? 'Player' : 'Bot';
  const head = ['Condition', who, 'Wins', 'Score', '95% interval', 'Change', '95% interval'];
  return section(heading, charts, table(head, rows, 2));
}

function namesIn(conditions: Conditions, part: 'endings' | 'actions' | 'metrics'): string[] {
  return [...new Set(conditions.flatMap(({ summary }) => Object.keys(summary[part])))];
}

/** A user's name may be that of something which every object inherits. */
const own = <Value>(record: Readonly<Record<string, Value>>, name: string): Value | undefined =>
  Object.hasOwn(record, name) ? record[name] : undefined;

function endings(conditions: Conditions): Content {
  const reasons = namesIn(conditions, 'endings');
  const pick: Picker = ({ drawRate }) => drawRate;
  const rows = conditions.map((condition) => {
    const { endings: totals, games, drawRate } = condition.summary;
    const shares = reasons.map((reason) => percent((own(totals, reason) ?? 0) / games));
    return [
      condition.name,
      ...shares,
      percent(drawRate),
      ...differenceCells(condition, pick, IN_POINTS),
    ];
  });
  return section(
    'Endings',
    differenceChart(
      'Change in the share of draws, in percentage points.',
      conditions,
      pick,
      IN_POINTS,
    ),
    table(['Condition', ...reasons, 'Draws', 'Change', '95% interval'], rows),
  );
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
  return section('Actions', paragraph('How many times each kind was taken in a game.'), tables);
}

function metrics(conditions: Conditions): Content {
  const parts = namesIn(conditions, 'metrics').map((metric) => {
    const pick: Picker = (comparison) => own(comparison.metrics, metric);
    const rows = conditions.flatMap((condition) => {
      const found = own(condition.summary.metrics, metric);
      if (!found) return [];
      const level = [figure(found.mean), range(found.low, found.high, figure)];
      return [[condition.name, ...level, ...differenceCells(condition, pick, IN_UNITS)]];
    });
    return [
      differenceChart(`Change in the mean of ${metric}.`, conditions, pick, IN_UNITS),
      table(['Condition', metric, '95% interval', 'Change', '95% interval'], rows),
    ];
  });
  return parts.length > 0 ? section('Metrics', parts) : null;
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
  const { conditions } = sweep;
  const summaries = conditions.map(({ summary }) => summary);
  return page(
    `Sweep of ${sweep.ruleset}`,
    method(sweep, summaries, command),
    paragraph('The baseline is ', code(conditions[0]?.name ?? ''), `. ${DIFFERENCES} ${SCORES}`),
    untriedWarning(summaries),
    scores('Bots', conditions, 'bots'),
    scores('Scores', conditions, 'players'),
    [endings, actions, metrics].map((part) => part(conditions)),
    section('Options', facts(conditions.map(settings))),
    provenance(summaries),
  );
}
