import { menu } from '../../../core/engine/procedures.js';
import { required } from '../../../core/errors.js';
import { firstRefusal } from '../../../core/optional-rules.js';
import { undecided } from '../../../core/secret-choice.js';
import { schedule, theAttacker } from '../../agenda.js';
import type { Action, Order, Pending, Procedure, Refusal, Survey } from '../../model/game.js';
import { opponentOf, PLAYERS, WEAPONS, type Player, type Weapon } from '../../model/names.js';
import { checkHex, isStruck } from '../../movement/entry.js';
import { checkChoice, refuse } from '../../refusals.js';
import { changeStock, checkStock } from '../../stocks.js';
import { checkRange, resolveStrike } from './impact.js';

/** §19 The suspected strike markers. */
export const MARKERS = 3;

/** §19 The most hexes between two markers. */
export const WIDEST_SPREAD = 3;

function checkLaunch(survey: Survey, player: Player, weapon: Weapon): Refusal | null {
  const site = survey.state.factions[player].sites[weapon];
  if (!site || isStruck(survey, survey.cell(site))) return refuse('no-launcher', '§19', { weapon });
  return (
    checkStock(survey, player, weapon, 1, '§19') ??
    firstRefusal(survey.hooks.checkHostilities, (check) => check(survey, player))
  );
}

export function mayStrike(survey: Survey): boolean {
  return WEAPONS.some((weapon) => !checkLaunch(survey, survey.state.toMove, weapon));
}

/** §19 The weapon is used up, whatever comes of the strike. */
export const launch: Order<'launch'> = {
  candidates: (_survey, player) => [
    menu(WEAPONS, (weapon) => ({ type: 'launch', player, weapon })),
  ],
  check: (survey, { player, weapon }) => checkLaunch(survey, player, weapon),
  effect(umpire, { player, weapon }, { hooks }) {
    umpire.emit?.({ type: 'strike-launched', player, weapon });
    changeStock(umpire, player, weapon, -1);
    umpire.game.weaponsUsed++;
    for (const hook of hooks.afterLaunch) hook(umpire, weapon);
    schedule(
      umpire,
      hooks.strikeFrame[0]?.(weapon) ?? { kind: 'strike', weapon, marked: [], picks: {} },
    );
  },
};

export const isMarked = ({ marked }: Pending<'strike'>): boolean => marked.length === MARKERS;

/** The markers that a faction may pick. A decoy may be out of range, but the real target may not. */
export function markersFor(
  survey: Survey,
  player: Player,
  { weapon, marked }: Pending<'strike'>,
): readonly string[] {
  return player === survey.state.toMove
    ? marked.filter((hex) => !checkRange(survey, weapon, survey.cell(hex)))
    : marked;
}

const mark: Order<'mark', 'strike'> = {
  candidates: ({ board }, player, frame) =>
    isMarked(frame)
      ? []
      : [menu(board.cells, (cell) => ({ type: 'mark', player, hex: board.label(cell) }))],
  check: (survey, { hex }, frame) =>
    checkHex(survey, hex, (cell) => {
      if (isMarked(frame)) return refuse('markers-first', '§19');
      // The first marker is in range, so that there is always one to aim at.
      if (frame.marked.length === 0) return checkRange(survey, frame.weapon, cell);
      const distances = frame.marked.map((other) =>
        survey.board.distance(cell, survey.cell(other)),
      );
      return distances.every((distance) => distance > 0 && distance <= WIDEST_SPREAD)
        ? null
        : refuse('markers-apart', '§19', { hex });
    }),
  effect(umpire, { player, hex }, survey, { marked }) {
    marked.push(survey.printed(hex));
    umpire.emit?.({ type: 'strike-marked', player, hex: survey.printed(hex) });
  },
};

function picking<Type extends 'aim' | 'intercept'>(type: Type): Order<Type, 'strike'> {
  const isOwnPart = ({ state }: Survey, player: Player) =>
    (player === state.toMove) === (type === 'aim');
  const order: Order<'aim' | 'intercept', 'strike'> = {
    candidates: (survey, player, frame) => [
      menu(markersFor(survey, player, frame), (hex) => ({ type, player, hex }) as Action<'aim'>),
    ],
    check(survey, { player, hex }, frame) {
      if (!isMarked(frame)) return refuse('markers-first', '§19');
      if (!isOwnPart(survey, player)) return refuse('other-side', '§19');
      return checkHex(survey, hex, (cell) =>
        checkChoice('§19', survey.board.label(cell), markersFor(survey, player, frame)),
      );
    },
    effect(_umpire, { player, hex }, survey, { picks }) {
      picks[player] = survey.printed(hex);
    },
  };
  return order as Order<Type, 'strike'>;
}

/**
 * §19 The attacker places three markers for all to see. Then it says which is real while the defender
 * guesses, both in secret. So the order of the markers gives nothing away.
 */
export const strike: Procedure<'strike'> = {
  toAct: (survey, frame) =>
    isMarked(frame) ? undecided(PLAYERS, frame.picks) : theAttacker(survey),
  orders: { mark, aim: picking('aim'), intercept: picking('intercept') },
  resolve(umpire, { weapon, picks }) {
    const { toMove } = umpire.game;
    const [target, guess] = [required(picks[toMove]), required(picks[opponentOf(toMove)])];
    resolveStrike(umpire, { weapon, target, guess, succeeded: guess !== target });
  },
};
