import { element, type Content } from '../../render/svg.js';
import type { SettingSummary, TuneSummary } from '../tune/summary.js';
import {
  effortText,
  figureName,
  settingText,
  STANDINGS,
  targetText,
  tuneNotes,
  tuneVerdict,
} from '../tune/words.js';
import { intervalChart, type Axis } from './chart.js';
import { counted, exact, figureFor, percentFor } from './figures.js';
import { botsOf, code, provenance, untriedWarning } from './method.js';
import { facts, page, paragraph, section, table, warning } from './page.js';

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
  const shown = [...tried.filter(({ changes }) => Object.keys(changes).length === 0), best];
  const rows = shown.map(({ changes, figure }) => ({
    label: settingText(result, changes),
    ...figure,
  }));
  const caption = `${figureName(result)}, with 95% intervals. The dashed line is the target.`;
  return intervalChart(caption, rows, axisFor(result, shown));
}

function searchSection(result: TuneSummary): Content {
  const { tried } = result;
  if (tried.length === 0) return null;
  const rows = tried.map(({ changes, figure, games, standing }) => ({
    label: `${settingText(result, changes)}: ${STANDINGS[standing]}, ${counted(games, 'game')}`,
    ...figure,
  }));
  return section(
    'The other settings',
    paragraph(
      'The search took the smallest changes first, and left each as soon as it could be judged. So these figures are rough.',
    ),
    intervalChart(figureName(result), rows, axisFor(result, tried)),
  );
}

function skippedSection(result: TuneSummary): Content {
  const rows = result.skipped.map(({ changes, reason }) => [settingText(result, changes), reason]);
  return rows.length > 1 ? section('Skipped', table(['Setting', 'Why'], rows, 2)) : null;
}

/** The report of a tuning. */
export function tunePage(result: TuneSummary, command?: string, confirming?: string): string {
  const { ruleset, scenario, confirmation, options, version, seed } = result;
  return page(
    `Tuning ${ruleset}: ${scenario}`,
    element('p', { class: 'verdict' }, tuneVerdict(result).join(' ')),
    tuneNotes(result).map(warning),
    confirmation && untriedWarning([confirmation]),
    answerChart(result),
    section('The options', element('pre', {}, JSON.stringify(options, null, 2))),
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
        ['Bots', confirmation && botsOf(confirmation)],
        ['Version', `Sandtable ${version}`],
      ]),
    ),
    confirmation && provenance([confirmation]),
  );
}
