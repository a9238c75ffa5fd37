import { valueText } from '../analysis/conditions.js';
import { houseRulesText } from '../analysis/house-rules.js';
import type { ConditionSummary, Difference, SweepSummary } from '../analysis/summary.js';
import { required } from '../core/errors.js';
import {
  figure,
  percent,
  provenanceLines,
  range,
  stopLines,
  untaken,
  untakenLines,
} from './summary-text.js';
import { table } from './tables.js';

const signed = (text: string): string => (text.startsWith('-') ? text : `+${text}`);
const points = (rate: number): string => signed((100 * rate).toFixed(1));

/** A condition's name without the pointers of its values, which are given once above the tables. */
function shortName({ name, values }: ConditionSummary): string {
  const texts = Object.entries(values).map(([pointer, value]) => [pointer, valueText(value)]);
  const suffix = texts.map((pair) => pair.join('=')).join(' ');
  const given = name.slice(0, name.length - suffix.length).trimEnd();
  return [given, ...texts.map(([, text]) => text)].filter(Boolean).join(', ');
}

/** The difference and its interval, with a star if it is significant. */
function differenceCells(
  change: Difference<number | null> | undefined,
  show: (value: number) => string,
): string[] {
  if (!change) return ['', ''];
  const { difference, low, high, significant } = change;
  return [`${significant ? '* ' : ''}${show(difference)}`, range(low, high, show)];
}

/** The score of the bot in one place if seats were swapped, or else of the player there. */
function scoresTable(
  conditions: readonly ConditionSummary[],
  swap: boolean,
  place: number,
): string {
  const kind = swap ? 'bots' : 'players';
  const rows = conditions.map(({ name, summary, versusBaseline }) => {
    const { bot, score, scoreLow, scoreHigh } = required(summary[kind][place]);
    return [
      name,
      bot,
      percent(score),
      range(scoreLow, scoreHigh),
      ...differenceCells(versusBaseline?.[kind][place], points),
      percent(summary.drawRate),
    ];
  });
  const owner = swap ? `bot ${place + 1}` : conditions[0]?.summary.players[place]?.id;
  const head = ['Condition', 'Bot', `Score of ${owner}`, '95% interval'];
  return table([...head, 'Difference', '95% interval', 'Draws'], rows, [2, 3, 4, 5, 6]);
}

function metricsTable(conditions: readonly ConditionSummary[]): string[] {
  const metrics = new Set(conditions.flatMap(({ summary }) => Object.keys(summary.metrics)));
  const rows = [...metrics].flatMap((metric) =>
    conditions.map(({ name, summary, versusBaseline }, index) => {
      const mean = summary.metrics[metric]?.mean;
      return [
        index === 0 ? metric : '',
        name,
        mean === undefined ? '' : figure(mean),
        ...differenceCells(versusBaseline?.metrics[metric], (value) => signed(figure(value))),
      ];
    }),
  );
  const head = ['Metric', 'Condition', 'Mean', 'Difference', '95% interval'];
  return rows.length > 0 ? [table(head, rows, [2, 3, 4])] : [];
}

function untakenAnywhere(conditions: readonly ConditionSummary[]): string[] {
  const types = new Set(conditions.flatMap(({ summary }) => untaken(summary)));
  return [...types].map((type) => {
    const where = conditions.filter(({ summary }) => untaken(summary).includes(type));
    if (where.length === conditions.length) return type;
    return `${type} (in ${where.map(({ name }) => name).join('; ')})`;
  });
}

/** The house rules of a variant that were on, which its options alone do not show. */
function houseRulesLines(conditions: readonly ConditionSummary[]): string[] {
  if (!conditions[0]?.summary.houseRules) return [];
  const rows = conditions.map(({ name, summary }) => [
    name,
    houseRulesText(summary.houseRules ?? []),
  ]);
  const [only, other] = new Set(rows.map(([, rules]) => rules));
  if (other === undefined) return [`House rules, in every condition: ${only}`];
  return [table(['Condition', 'House rules'], rows)];
}

/** A sweep's result, for a person to read. */
export function sweepText(result: SweepSummary): string {
  const { ruleset, games, seed, version, swap } = result;
  const conditions = result.conditions.map((each) => ({ ...each, name: shortName(each) }));
  const { name: baseline, values, summary } = required(conditions[0]);
  const pointers = Object.keys(values);
  // With two players, the second score is what the first leaves.
  const places = summary.players.length === 2 ? [0] : [...summary.players.keys()];
  return [
    `${ruleset}: ${conditions.length} conditions, ${games} games each from seed ${seed} (Sandtable ${version})`,
    ...stopLines(result),
    ...(pointers.length > 0 ? [`Varied: ${pointers.join(', ')}`] : []),
    // The metrics may run to many screens, and the scores must not scroll away.
    ...metricsTable(conditions),
    ...houseRulesLines(conditions),
    ...places.map((place) => scoresTable(conditions, swap, place)),
    `Differences are from the baseline (${baseline}). Those of scores are in points.`,
    'A star marks a difference too large for chance, allowing for how many there are (Holm, 5%).',
    ...untakenLines(untakenAnywhere(conditions)),
    ...provenanceLines(conditions.flatMap((condition) => condition.summary.provenance)),
  ].join('\n');
}
