import type { Content } from '../../render/svg.js';
import type { RestrictedSummary } from '../restricted/summary.js';
import { baselineLine, measuredIn, untestedLines, WORTH_KEY } from '../restricted/words.js';
import { intervalChart } from './chart.js';
import { percent } from './figures.js';
import { method, pointsAxis, provenance, settingsOf } from './method.js';
import { opening, page, paragraph, section, table } from './page.js';

function sideSection(result: RestrictedSummary, player: string): Content {
  const own = measuredIn(result).filter((one) => one.player === player);
  if (own.length === 0) return null;
  const estimates = own.map(({ kind, name, worth, low, high, significant }) => ({
    label: `${name} (${kind})`,
    value: worth,
    low,
    high,
    isClear: significant,
    isStarred: significant,
  }));
  const rows = own.map(({ kind, name, appliedGames, overriddenGames }) => [
    `${name} (${kind})`,
    percent(appliedGames / result.games),
    percent(overriddenGames / result.games),
  ]);
  return section(
    `What each is worth to ${player}`,
    intervalChart(null, estimates, pointsAxis(estimates)),
    table(['Forbidden', 'Games in which it applied', 'Games in which it was overridden'], rows),
  );
}

/** The result of restricted play as a page. */
export function restrictedPage(result: RestrictedSummary, command: string | undefined): string {
  const { baseline } = result;
  const untested = untestedLines(result).map((line) => paragraph(line));
  return page(
    `Restricted play in ${result.ruleset}, scenario ${baseline.scenario}`,
    opening(result.verdict),
    paragraph(`${baselineLine(result)} ${WORTH_KEY}`),
    baseline.players.map(({ id }) => sideSection(result, id)),
    untested.length > 0 ? section('Not measured', untested) : null,
    provenance([baseline]),
    method(baseline, [baseline], command, ...settingsOf(baseline)),
  );
}
