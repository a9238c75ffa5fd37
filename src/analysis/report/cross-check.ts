import type { Content } from '../../render/svg.js';
import { starsGrid } from '../cross-check/star-words.js';
import { PROBES_KEY, probesGrid, repeatLines } from '../cross-check/words.js';
import type { Summary, SweepSummary } from '../summary.js';
import { gridTable, paragraph, section } from './page.js';

/** The figures behind a simulation's cross-check, if it had one. */
export function crossCheckSection(summary: Summary): Content {
  const { crossCheck } = summary;
  if (!crossCheck?.repeat && !crossCheck?.probes?.length) return null;
  const { probes } = crossCheck;
  return section(
    'Cross-check',
    repeatLines(summary, crossCheck).map((line) => paragraph(line)),
    probes?.length ? [gridTable(probesGrid(probes)), paragraph(PROBES_KEY)] : null,
  );
}

/** The figures behind a sweep's cross-check, if it had one. */
export function starsSection({ crossCheck }: SweepSummary): Content {
  return crossCheck?.games ? section('Cross-check', gridTable(starsGrid(crossCheck))) : null;
}
