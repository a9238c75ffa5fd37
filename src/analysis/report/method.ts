import { listed } from '../../core/english.js';
import { element, type Content, type Markup } from '../../render/svg.js';
import { houseRulesText } from '../house-rules.js';
import type { ActionSummary, Summary, SweepSummary } from '../summary.js';
import type { Axis } from './chart.js';
import {
  count,
  endsOf,
  exact,
  percentFor,
  pointsFor,
  withSign,
  type Ends,
  type Scored,
} from './figures.js';
import { facts, paragraph, section, table, warning } from './page.js';

/* What the reports of a simulation and of a sweep both say. */

const distinct = (items: readonly string[]): string[] => [...new Set(items)];

export const code = (text: string): Markup => element('code', {}, text);

export function botsOf({ players, bots }: Summary): string {
  return bots.length > 0
    ? `${listed(bots.map(({ bot }) => bot))}, taking each seat in turn on the same seeds`
    : players.map(({ id, bot }) => `${id}: ${bot}`).join(', ');
}

/** The rules in force, for `method`. */
export function settingsOf({ houseRules, options }: Pick<Summary, 'houseRules' | 'options'>) {
  return [
    ['House rules', houseRules ? houseRulesText(houseRules) : null],
    ['Options', code(JSON.stringify(options))],
  ] as const;
}

/** How the games were played, with all that it takes to play them again. */
export function method(
  result: Summary | SweepSummary,
  summaries: readonly Summary[],
  command: string | undefined,
  ...settings: (readonly [name: string, value: Content])[]
): Content {
  const { version, seed, games, precision, stopped } = result;
  const isMet = stopped === 'precision';
  const aim =
    precision === null
      ? ''
      : `, ${isMet ? 'on reaching' : 'aiming at'} a precision of ±${exact(100 * precision)}%`;
  return section(
    'Method',
    facts([
      ['Command', command === undefined ? null : code(command)],
      ['Version', `Sandtable ${version}`],
      ['Seed', String(seed)],
      ['Games', `${count(games)}${'conditions' in result ? ' in each condition' : ''}${aim}`],
      ['Bots', distinct(summaries.map(botsOf)).join('; ')],
      ...settings,
    ]),
  );
}

/** An axis of scores, with a line where all would be equal. Among more than two, draws raise it. */
export function scoreAxis(scores: readonly Scored[]): Axis {
  const reference = scores.reduce((total, { score }) => total + score, 0) / scores.length;
  const spans = [Math.max(0, reference - 0.09), Math.min(1, reference + 0.09)];
  const format = percentFor(...scores.map(endsOf));
  return { format, tick: (rate) => `${exact(100 * rate)}%`, reference, spans };
}

/** An axis of differences between rates, in percentage points. */
export function pointsAxis(differences: readonly Ends[]): Axis {
  const tick = withSign((rate) => exact(100 * rate));
  return { format: pointsFor(...differences), tick, reference: 0 };
}

export const SCORES = 'A draw counts as half a win. Lines are 95% intervals.';

export const isUntried = ({ offered, taken }: ActionSummary): boolean => offered > 0 && taken === 0;

/** Warns of the kinds of action that were legal at some time, and never taken. */
export function untriedWarning(summaries: readonly Summary[]): Markup | null {
  const untried = distinct(
    summaries.flatMap(({ actions }) =>
      Object.entries(actions).flatMap(([type, use]) => (isUntried(use) ? type : [])),
    ),
  );
  if (untried.length === 0) return null;
  const where = summaries.length > 1 ? ' in one condition or more' : '';
  return warning(
    `On offer but never taken${where}: ${listed(untried)}. ` +
      'Games in which the bots never use a rule say nothing of its effect.',
  );
}

export function provenance(summaries: readonly Pick<Summary, 'provenance'>[]): Markup {
  const entries = new Map(
    summaries.flatMap((summary) => summary.provenance).map((entry) => [entry.path, entry]),
  );
  const rows = [...entries.values()].map(({ path, status, note }) => [code(path), status, note]);
  return section(
    'Provenance',
    rows.length === 0
      ? paragraph('The ruleset lists no second-hand or reconstructed data for these games.')
      : [
          paragraph('The results rest on these data, which are not straight from the rulebook.'),
          table(['Option that replaces it', 'Status', 'Note'], rows, 3),
        ],
  );
}
