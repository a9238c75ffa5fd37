import { playerColours } from '../../render/scene/looks.js';
import { element, type Content } from '../../render/svg.js';
import { stallSentence, typicalText, worstText } from '../explain/words.js';
import type { Summary } from '../summary.js';
import { Backdrop } from './board.js';
import { heatSection } from './heat.js';
import { leadSection } from './lead.js';
import { paragraph, section } from './page.js';
import { key, note } from './sides.js';
import { strip } from './strip.js';
import { unitsSection } from './units.js';

const TYPICAL =
  'Each has the commonest ending of its kind, and about the median length. A piece bears the initial of its type, and a cross is a piece lost since the picture before. The command saves the game, which sandtable replay then prints as a log.';

const FORWARD =
  'A piece moves forward if it comes nearer than before to an enemy or a marked cell, or goes further than before from its start. A retreat or an advance after combat does not count as a move.';

/** The sections that say why the games went as they did, if the run explains them. */
export function explanationSections({ explanation, players, games }: Summary): Content {
  if (!explanation) return null;
  const { boards, maps, lead, stalls, typical } = explanation;
  const colours = playerColours(players.map(({ id }) => id));
  const trodden = maps.flatMap(({ sides }) => sides.flatMap(({ stands }) => Object.keys(stands)));
  const backdrops = boards.map((board, index) => new Backdrop(board, `board-${index}`, trodden));
  const definitions = backdrops.map((backdrop) => backdrop.definitions());
  const strips = typical.map((example) => strip(typicalText(example), example, backdrops, colours));
  const { worst } = stalls;
  return [
    element(
      'svg',
      { width: 0, height: 0, 'aria-hidden': 'true' },
      element('defs', {}, definitions),
    ),
    heatSection(explanation, backdrops, colours),
    unitsSection(explanation, colours),
    leadSection(lead, colours),
    section('Typical games', note(TYPICAL), key(colours), strips),
    section(
      'Stalls',
      paragraph(stallSentence(stalls, games)),
      worst && [note(FORWARD), strip(`The worst: ${worstText(worst)}`, worst, backdrops, colours)],
    ),
  ];
}
