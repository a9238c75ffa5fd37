import { nice, ticks } from 'd3-array';
import { required } from '../../core/errors.js';
import { element, points, type Content, type Markup } from '../../render/svg.js';
import type { Lead, LeadStep } from '../explain/explanation.js';
import { judgeText, leadSentences } from '../explain/words.js';
import { exact, figure, percent } from './figures.js';
import { paragraph, section } from './page.js';
import { key, note, type Colours } from './sides.js';

const PLOT = { left: 62, top: 8, width: 385, height: 160 };
const [LINE, LEVEL] = [17, '#dfe3e8'];

/** The middle of a step's column. */
const across = ({ progress }: LeadStep): number =>
  PLOT.left + (PLOT.width * (10 * progress + 0.5)) / 11;

const up = (share: number): number => PLOT.top + PLOT.height * (1 - share);

const label = (x: number, y: number, text: string, kind?: string): Markup =>
  element('text', { x, y, class: kind }, text);

/** A line of figures under the columns. */
function axis(steps: readonly LeadStep[], line: number, name: string, texts: readonly string[]) {
  const y = up(0) + LINE * line;
  const labels = steps.map((step, index) => label(across(step), y, required(texts[index])));
  return [label(PLOT.left - 4, y, name, 'end'), labels];
}

function plot(caption: string, steps: readonly LeadStep[], marks: Content, foot: Markup): Markup {
  const played = steps.map(({ progress }) => (progress === 1 ? 'end' : percent(progress)));
  const turns = steps.map(({ turn }) => (turn < 10 ? figure(turn) : turn.toFixed(0)));
  const viewBox = `0 0 ${PLOT.left + PLOT.width} ${up(0) + 3 * LINE + 4}`;
  const content = [marks, axis(steps, 1, 'played', played), axis(steps, 2, 'mean turn', turns)];
  return element(
    'figure',
    {},
    element('figcaption', {}, element('b', {}, caption)),
    element('svg', { class: 'plot', viewBox, role: 'img', 'aria-label': caption }, content),
    foot,
  );
}

function rule(share: number, text: string, kind: string): Content {
  const [x1, y] = [PLOT.left, up(share)];
  const line = element('line', { class: kind, x1, x2: x1 + PLOT.width, y1: y, y2: y });
  return [line, label(x1 - 4, y + 4, text, 'end')];
}

/** The first player's share rises from the foot and the others' hang from the top, with level games between. */
function column(step: LeadStep, colours: Colours): Content {
  const [first = [], ...others] = Array.from(colours, ([player, colour], seat) => [
    { player, colour, share: required(step.ahead[seat]) },
  ]);
  const level = 1 - step.ahead.reduce((sum, share) => sum + share);
  const parts = [...first, { player: 'nobody', colour: LEVEL, share: level }, ...others.flat()];
  const width = (0.9 * PLOT.width) / 11;
  let below = 0;
  return parts.map(({ player, colour, share }) => {
    const box = { x: across(step) - width / 2, y: up((below += share)), width };
    const title = element('title', {}, `${player}: ${percent(share)}`);
    const height = Math.max(0, PLOT.height * share);
    return element('rect', { ...box, height, fill: colour }, title);
  });
}

function aheadChart({ steps }: Lead, colours: Colours): Markup {
  const held = steps.map(({ progress, leaderWins }) =>
    progress === 1 || leaderWins === null ? '' : (100 * leaderWins).toFixed(0),
  );
  const marks = [
    steps.map((step) => column(step, colours)),
    [rule(0, '0%', 'grid'), rule(0.5, '50%', 'reference'), rule(1, '100%', 'grid')],
    axis(steps, 3, '% to win', held),
  ];
  const foot = key([...colours, ['level, or drawn', LEVEL]]);
  return plot('Who is ahead, as a share of games', steps, marks, foot);
}

function lossesChart({ steps }: Lead, colours: Colours): Content {
  const most = Math.max(...steps.flatMap(({ losses }) => losses));
  if (most === 0) return null;
  const [, top] = nice(0, most, 4);
  const lines = Array.from(colours.values(), (stroke, seat) => {
    const corners = steps.map((step) => {
      return { x: across(step), y: up(required(step.losses[seat]) / top) };
    });
    return element('polyline', {
      points: points(corners),
      stroke,
      'stroke-width': 2.5,
      fill: 'none',
    });
  });
  const rules = ticks(0, top, 4).map((tick) => rule(tick / top, exact(tick), 'grid'));
  return plot('Pieces lost so far, on average', steps, [rules, lines], key(colours));
}

/** Who is ahead as the games go on. */
export function leadSection(lead: Lead, colours: Colours): Content {
  return section(
    'The lead',
    paragraph(leadSentences(lead).join(' ')),
    element('div', { class: 'maps' }, aheadChart(lead, colours), lossesChart(lead, colours)),
    note(
      `Each game is judged at ten equal steps by ${judgeText(lead)}, and then by its result. `,
      lead.isCalibrated
        ? 'A side is ahead if its odds of winning from there are at least 60 to 40. '
        : "A lead under a tenth of the game's largest counts as level. ",
      '"% to win" is how often the side that is ahead goes on to win, and so how far to trust the judge. ',
      '"Usually plain" means that in three won games out of four, the winner is ahead at every step from then on.',
    ),
  );
}
