import { required } from '../../../core/errors.js';
import { undecided } from '../../../core/secret-choice.js';
import { schedule, theAttacker } from '../../agenda.js';
import { checkHostilities } from '../../combat/engagement.js';
import type { Frame } from '../../model/frames.js';
import type { ActionRules, FrameRules, Lookups } from '../../model/game.js';
import { opponentOf, PLAYERS, WEAPONS, type Player, type Weapon } from '../../model/names.js';
import { checkHex, isStruck } from '../../movement/entry.js';
import { checkChoice, refuse, type Refusal } from '../../refusals.js';
import { changeStock, checkStock } from '../../stocks.js';
import { checkRange, resolveStrike } from './impact.js';

/** §19 The suspected strike markers. */
export const MARKERS = 3;

/** §19 The most hexes between two markers. */
export const WIDEST_SPREAD = 3;

function checkLaunch(lookups: Lookups, player: Player, weapon: Weapon): Refusal | null {
  const site = lookups.state.factions[player].sites[weapon];
  if (!site || isStruck(lookups, lookups.cell(site))) {
    return refuse('no-launcher', '§19', { weapon });
  }
  return checkStock(lookups, player, weapon, 1, '§19') ?? checkHostilities(lookups, player);
}

export function mayStrike(lookups: Lookups): boolean {
  return WEAPONS.some((weapon) => !checkLaunch(lookups, lookups.state.toMove, weapon));
}

/** §19 The weapon is used up, whatever comes of the strike. */
export const launch: ActionRules<'launch'> = {
  candidates: () => WEAPONS.map((weapon) => ({ weapon })),
  check: (lookups, { player, weapon }) => checkLaunch(lookups, player, weapon),
  effect(game, { player, weapon }, referee) {
    const { hooks } = referee.before;
    referee.emit?.({ type: 'strike-launched', player, weapon });
    changeStock(referee, player, weapon, -1);
    game.weaponsUsed++;
    for (const hook of hooks.afterLaunch) hook(referee, weapon);
    schedule(
      referee,
      hooks.strikeFrame[0]?.(weapon) ?? { kind: 'strike', weapon, marked: [], picks: {} },
    );
  },
};

export const isMarked = ({ marked }: Frame<'strike'>): boolean => marked.length === MARKERS;

/** The markers that a faction may pick. A decoy may be out of range, but the real target may not. */
export function markersFor(
  lookups: Lookups,
  player: Player,
  { weapon, marked }: Frame<'strike'>,
): readonly string[] {
  return player === lookups.state.toMove
    ? marked.filter((hex) => !checkRange(lookups, weapon, lookups.cell(hex)))
    : marked;
}

const mark: ActionRules<'mark', 'strike'> = {
  candidates: ({ board }, _player, frame) =>
    isMarked(frame) ? [] : board.cells.map((cell) => ({ hex: board.label(cell) })),
  check: (lookups, { hex }, frame) =>
    checkHex(lookups, hex, (cell) => {
      if (isMarked(frame)) return refuse('markers-first', '§19');
      // The first marker is in range, so that there is always one to aim at.
      if (frame.marked.length === 0) return checkRange(lookups, frame.weapon, cell);
      const distances = frame.marked.map((other) =>
        lookups.board.distance(cell, lookups.cell(other)),
      );
      return distances.every((distance) => distance > 0 && distance <= WIDEST_SPREAD)
        ? null
        : refuse('markers-apart', '§19', { hex });
    }),
  effect(_game, { player, hex }, referee, { marked }) {
    const lookups = referee.before;
    marked.push(lookups.printed(hex));
    referee.emit?.({ type: 'strike-marked', player, hex: lookups.printed(hex) });
  },
};

function picking(type: 'aim' | 'intercept'): ActionRules<'aim' | 'intercept', 'strike'> {
  const isOwnPart = ({ state }: Lookups, player: Player) =>
    (player === state.toMove) === (type === 'aim');
  return {
    candidates: (lookups, player, frame) =>
      markersFor(lookups, player, frame).map((hex) => ({ hex })),
    check(lookups, { player, hex }, frame) {
      if (!isMarked(frame)) return refuse('markers-first', '§19');
      if (!isOwnPart(lookups, player)) return refuse('other-side', '§19');
      return checkHex(lookups, hex, (cell) =>
        checkChoice('§19', lookups.board.label(cell), markersFor(lookups, player, frame)),
      );
    },
    effect(_game, { player, hex }, referee, { picks }) {
      picks[player] = referee.before.printed(hex);
    },
  };
}

/**
 * §19 The attacker places three markers for all to see. Then it says which is real while the defender
 * guesses, both in secret. So the order of the markers gives nothing away.
 */
export const strike: FrameRules<'strike'> = {
  toAct: (lookups, frame) =>
    isMarked(frame) ? undecided(PLAYERS, frame.picks) : theAttacker(lookups),
  actions: { mark, aim: picking('aim'), intercept: picking('intercept') },
  resolve(game, referee, { weapon, picks }) {
    const { toMove } = game;
    const [target, guess] = [required(picks[toMove]), required(picks[opponentOf(toMove)])];
    resolveStrike(referee, { weapon, target, guess, succeeded: guess !== target });
  },
};
