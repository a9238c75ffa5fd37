import { required, throwRefusal } from '../../core/errors.js';
import { VERSION } from '../../core/version.js';
import { valueText } from '../conditions.js';
import { scoreOf, type Figures, type GameRecord } from '../games.js';
import { digestOf } from '../modules.js';
import { fixtureOf, roundSize, type Plan } from '../plan.js';

/** One value of a row. `null` is a metric that the game does not have, or no forfeit. */
export type Cell = string | number | null;

/** One game, by column. */
export type Row = Readonly<Partial<Record<string, Cell>>>;

/** The columns in their order, and what they hold. A name that ends in `_` starts several. */
const COLUMNS = {
  game: 'number',
  round: 'number',
  condition: 'text',
  option_: 'text',
  seed: 'text',
  bot_: 'text',
  score_: 'number',
  winner: 'text',
  reason: 'text',
  forfeit: 'text',
  cause: 'text',
  actions: 'number',
  metric_: 'number',
  taken_: 'count',
  offered_: 'count',
  history: 'text',
  ruleset: 'text',
  scenario: 'text',
  options: 'text',
  version: 'text',
  experiment: 'text',
  check: 'text',
} as const;

const GROUPS = Object.keys(COLUMNS);

/** Longer options are written in the first round only. */
const LONGEST_REPEATED_OPTIONS = 1000;

const LONGEST_CAUSE = 2000;

/** Throws the refusal of a rows file. `problem` follows the file's name. */
export function refuseRows(path: string, problem: string): never {
  return throwRefusal({ code: 'invalid-rows', message: `${path} ${problem}`, details: { path } });
}

const groupOf = (column: string): string => column.slice(0, column.indexOf('_') + 1) || column;

/** What a column holds, or `null` if rows have no such column. A count that is absent is 0. */
export function kindOf(column: string): 'text' | 'number' | 'count' | null {
  const group = groupOf(column);
  return Object.hasOwn(COLUMNS, group) ? COLUMNS[group as keyof typeof COLUMNS] : null;
}

/** Columns in the order in which they are written, whichever came first. */
export function inOrder(columns: Iterable<string>): string[] {
  const rank = (column: string): number => GROUPS.indexOf(groupOf(column));
  return [...columns].sort((a, b) => rank(a) - rank(b) || (a < b ? -1 : 1));
}

/** A hash of a row's values. It stays the same when empty columns are added. */
export function checkOf(row: Row): string {
  const cells = Object.keys(row)
    .filter((column) => column !== 'check' && (row[column] ?? '') !== '')
    .filter((column) => row[column] !== 0 || kindOf(column) !== 'count')
    .sort()
    .map((column) => [column, String(row[column])]);
  return digestOf(JSON.stringify(cells));
}

/** The cause of a forfeit as rows keep it. A line break in it would hide a row that was cut short. */
export function oneLine(cause: string): string {
  // The round trip mends half a character, which a file cannot hold.
  return Buffer.from(
    cause
      .replace(/[\s\0]+/g, ' ')
      .trim()
      .slice(0, LONGEST_CAUSE),
  ).toString();
}

function prefixed(prefix: string, cells: readonly (readonly [string, Cell])[]): Row {
  return Object.fromEntries(cells.map(([name, cell]) => [prefix + name, cell]));
}

/** The row of one game of a plan. `experiment` is the plan's fingerprint. */
export function rowOf(plan: Plan, experiment: string, game: number, record: GameRecord): Row {
  const { condition, round, seed, bots } = fixtureOf(plan, game);
  const options = JSON.stringify(condition.changes);
  const isRepeated = options.length <= LONGEST_REPEATED_OPTIONS || game < roundSize(plan);
  const values = Object.entries(condition.values).map(
    ([pointer, value]) =>
      [pointer.slice(1), typeof value === 'number' ? value : valueText(value)] as const,
  );
  const seats = plan.players.map((id, seat) => [id, required(bots[seat]).name] as const);
  const scores = plan.players.map((id) => [id, scoreOf(record, id)] as const);
  const row = {
    game,
    round,
    ...(condition.name !== '' && { condition: condition.name }),
    ...prefixed('option_', values),
    seed,
    ...prefixed('bot_', seats),
    ...prefixed('score_', scores),
    winner: record.winners.join('+') || 'draw',
    reason: record.reason,
    ...(plan.isLeague && {
      forfeit: record.forfeit?.player ?? null,
      cause: record.forfeit ? oneLine(record.forfeit.cause) : null,
    }),
    actions: record.actions,
    ...prefixed('metric_', Object.entries(record.metrics)),
    ...prefixed('taken_', Object.entries(record.taken)),
    ...prefixed('offered_', Object.entries(record.offered)),
    history: record.history,
    ruleset: plan.ruleset.id,
    scenario: condition.scenario,
    options: isRepeated ? options : null,
    version: VERSION,
    experiment,
  };
  return { ...row, check: checkOf(row) };
}

function figuresOf(row: Row, prefix: 'metric_' | 'taken_' | 'offered_'): Figures {
  const figures = Object.entries(row).flatMap(([column, cell]) => {
    const isKept = typeof cell === 'number' && (cell !== 0 || prefix === 'metric_');
    return isKept && column.startsWith(prefix)
      ? [[column.slice(prefix.length), cell] as const]
      : [];
  });
  return Object.fromEntries(figures);
}

/** The game that a row tells of. */
export function recordOf(row: Row, players: readonly string[]): GameRecord {
  return {
    winners: players.filter((id) => row[`score_${id}`] === 1),
    reason: String(row.reason ?? ''),
    actions: Number(row.actions),
    metrics: figuresOf(row, 'metric_'),
    offered: figuresOf(row, 'offered_'),
    taken: figuresOf(row, 'taken_'),
    history: String(row.history ?? ''),
    ...(row.forfeit && { forfeit: { player: String(row.forfeit), cause: String(row.cause) } }),
  };
}
