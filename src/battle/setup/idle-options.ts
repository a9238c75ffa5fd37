import { entriesOf, isObject } from '../../core/json.js';
import { refuseIdle, refuseOption } from '../../core/option-errors.js';
import type { RulesInForce } from '../../core/optional-rules.js';
import { BOARD } from '../data/board.js';
import { TILE_TERRAINS } from '../model/names.js';
import type { BattleRules, BoardTable } from '../model/tables.js';
import type { BattleOptions } from './options.js';

/* An option that another would leave without effect is refused, not ignored. */

const refuseAs = (path: string, cause: string): never =>
  refuseOption(path, `it would have no effect, since ${cause}.`);

/** The keys of a patch, in the form that the tables use. */
const partsOf = (patch: unknown): string[] =>
  isObject(patch)
    ? entriesOf(patch).flatMap(([key, value]) =>
        value === undefined ? [] : key.trim().toLowerCase(),
      )
    : [];

/** §4 Only one option can settle each of the armies, the terrain and the headquarters. */
export function refuseRivalOptions(options: BattleOptions, inForce: RulesInForce): void {
  const given: Record<string, unknown> = { ...options, ...inForce };
  refuseIdle(options, inForce, {
    position: ['armies', 'buying-armies', 'user-defined', 'faction-defined'],
    'buying-armies': ['armies'],
    'faction-defined': ['terrain', 'layout'],
    terrain: ['alternative-setups'],
  });
  const parts = partsOf(options.layout);
  for (const part of parts) {
    const winner = part === 'headquarters' ? 'position' : 'terrain';
    if (given[winner]) {
      refuseOption(`/layout/${part}`, `it would have no effect together with "${winner}".`);
    }
  }
  const placesBoth = options.position ?? partsOf(options.layout?.headquarters).length === 2;
  if (
    inForce['alternative-setups'] &&
    placesBoth &&
    TILE_TERRAINS.every((kind) => parts.includes(kind))
  ) {
    refuseAs('/optionalRules/alternative-setups', '"layout" replaces all of the set-up');
  }
  if (inForce['user-defined'] && !options.terrain) {
    refuseOption('/terrain', 'the optional rule "user-defined" needs it.');
  }
  if (options.tiles && !inForce['faction-defined']) {
    refuseOption('/tiles', 'it needs the optional rule "faction-defined".');
  }
}

/** Emptying a list is never idle, nor is moving the set-up lines of a short board: its size may call for both. */
function refuseIdleBoard(options: BattleOptions, given: BoardTable, inForce: RulesInForce): void {
  const isNew = (list: 'rivers' | 'bridges') =>
    given[list].length > 0 && given[list].join() !== BOARD[list].join();
  if (inForce['ignore-rivers'] && isNew('rivers')) refuseAs('/board/rivers', 'rivers are ignored');
  if ((inForce['ignore-rivers'] ?? inForce['ignore-bridges']) && isNew('bridges')) {
    refuseAs('/board/bridges', 'bridges are ignored');
  }
  if (options.position && given.setupRows !== BOARD.setupRows && given.rows > 2 * BOARD.setupRows) {
    refuseAs('/board/setupRows', 'a position skips deployment');
  }
}

/** §4.3, §5.2, §6 Each rule about water needs some to apply to. `given` is the board before any is ignored. */
function refuseDryRules(given: BoardTable, { board, optionalRules: inForce }: BattleRules): void {
  const hasBridge = board.bridges.length > 0;
  const hasFord = board.rivers.some((side) => !board.bridges.includes(side));
  const needs: readonly (readonly [rule: string, isMet: boolean, what: string])[] = [
    ['ignore-rivers', given.rivers.length > 0, 'river'],
    ['ignore-bridges', given.bridges.length > 0, 'bridge'],
    ['stop-on-crossing', hasFord, 'river without a bridge'],
    ['no-attack-on-crossing', hasFord, 'river without a bridge'],
    ['storming-the-bridge', hasBridge, 'bridge'],
    [
      'to-the-other-shore',
      hasFord || (hasBridge && !inForce['storming-the-bridge']),
      'river without a bridge',
    ],
  ];
  for (const [rule, isMet, what] of needs) {
    if (inForce[rule] && !isMet) refuseAs(`/optionalRules/${rule}`, `the board has no ${what}`);
  }
}

/** §3.1, §4.4 A limit that another always comes before. A default number of turns gives way to `turnLimit`. */
function refuseLateLimits(
  options: BattleOptions,
  { optionalRules: inForce, turnLimit }: BattleRules,
): void {
  const turnsLeft = turnLimit - (options.position?.turn ?? 1);
  for (const [rule, most] of [
    ['victory-points', turnLimit],
    ['stalemate', turnsLeft],
  ] as const) {
    if (
      partsOf(options.optionalRules?.[rule]).includes('turns') &&
      Number(inForce[rule]?.turns) > most
    ) {
      refuseAs(`/optionalRules/${rule}/turns`, `the turn limit of ${turnLimit} comes first`);
    }
  }
  if (Number(inForce['timed-moves']?.seconds) >= Number(inForce['timed-game']?.seconds)) {
    refuseAs('/optionalRules/timed-moves', 'the time of "timed-game" runs out first');
  }
}

/** Refuses what the agreed rules leave without effect. `given` is the board as the options have it. */
export function refuseIdleRules(
  options: BattleOptions,
  given: BoardTable,
  rules: BattleRules,
): void {
  refuseIdleBoard(options, given, rules.optionalRules);
  refuseDryRules(given, rules);
  refuseLateLimits(options, rules);
}
