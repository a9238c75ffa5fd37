import { element, type Content } from '../../render/svg.js';
import type { SettingSummary, TuneSummary } from '../tune/summary.js';
import {
  effortText,
  figureName,
  isToday,
  settingText,
  targetText,
  triedGrid,
} from '../tune/words.js';
import { intervalChart, type Axis } from './chart.js';
import { crossCheckSection } from './cross-check.js';
import { exact, figureFor, percentFor } from './figures.js';
import { code, provenance, untriedWarning } from './method.js';
import { facts, gridTable, opening, page, paragraph, section, table } from './page.js';

function axisFor(result: TuneSummary, settings: readonly SettingSummary[]): Axis {
  const { target, tolerance, players, confirmation } = result;
  const total = confirmation?.players.reduce((sum, { score }) => sum + score, 0) ?? 1;
  const reference = target.type === 'even' ? total / players.length : target.value;
  const ends = settings.map(({ figure }) => figure);
  if (target.type === 'length') {
    const spans = [Math.max(0, reference - tolerance), reference + tolerance];
    return { format: figureFor(...ends), tick: exact, reference, spans };
  }
  const spans = [Math.max(0, reference - tolerance), Math.min(1, reference + tolerance)];
  return { format: percentFor(...ends), tick: (rate) => `${exact(100 * rate)}%`, reference, spans };
}

function answerChart(result: TuneSummary): Content {
  const { best, tried } = result;
  const shown = [...tried.filter(isToday), best];
  const rows = shown.map(({ changes, figure }) => ({
    label: settingText(result, changes),
    ...figure,
  }));
  const caption = `${figureName(result)}, with 95% intervals. The dashed line is the target.`;
  return intervalChart(caption, rows, axisFor(result, shown));
}

function optionsSection({ best, options }: TuneSummary): Content {
  if (isToday(best)) return null;
  return section(
    'The options',
    paragraph('These are what ', code('simulate --options'), ' takes, in a file or as they stand.'),
    element('pre', {}, JSON.stringify(options, null, 2)),
  );
}

function searchSection(result: TuneSummary): Content {
  const { tried } = result;
  if (tried.length === 0) return null;
  return section(
    'What else the search played',
    paragraph(
      'The search took the smallest changes first, and left each as soon as it could be judged. So these figures are rough.',
    ),
    gridTable(triedGrid(result, tried)),
  );
}

function skippedSection(result: TuneSummary): Content {
  const rows = result.skipped.map(({ changes, reason }) => [settingText(result, changes), reason]);
  return rows.length > 1 ? section('Skipped', table(['Setting', 'Why'], rows, 2)) : null;
}

/** The report of a tuning. */
export function tunePage(result: TuneSummary, command?: string, confirming?: string): string {
  const { ruleset, scenario, confirmation, players, bots, version, seed } = result;
  return page(
    `Tuning of ${ruleset}, scenario ${scenario}`,
    opening(result.verdict, result.notes),
    confirmation && untriedWarning([confirmation]),
    answerChart(result),
    optionsSection(result),
    confirmation && crossCheckSection(confirmation),
    searchSection(result),
    skippedSection(result),
    section(
      'Method',
      facts([
        ['Command', command === undefined ? null : code(command)],
        ['Target', targetText(result)],
        ['Games', effortText(result)],
        ['Seed', String(seed)],
        ['Seed of the fresh games', confirmation && String(confirmation.seed)],
        ['To repeat those', confirming === undefined ? null : code(confirming)],
        ['Bots', players.map((player, seat) => `${player}: ${bots[seat]}`).join(', ')],
        ['Version', `Sandtable ${version}`],
      ]),
    ),
    confirmation && provenance([confirmation]),
  );
}
