import type { Draft } from 'immer';
import type { FrameRules } from '../../../core/engine/frames.js';
import type { FrameOf } from '../../../core/engine/game.js';
import { required } from '../../../core/errors.js';
import { drawAmong } from '../../../core/random.js';
import { fieldOf } from '../field.js';
import { hasKnights, isInPlay, playersLeft } from '../knights.js';
import type { TournamentAction } from '../model/actions.js';
import type { Tournament, TournamentDraft, TournamentReferee } from '../model/game.js';
import { PLAYERS, type Player } from '../model/names.js';
import type { Knight, TournamentState } from '../model/state.js';
import { nextTurn } from '../sequence.js';
import { attack } from './attack.js';
import { charge, meetingOf } from './charge.js';
import { fightBout, isBoutDue, previewBout } from './lull.js';
import { canReach, move, unopposedReach } from './movement.js';
import { clearRun, type Runs } from './riding.js';

type Melee = FrameOf<Tournament, 'melee'>;

function unmoved({ knights, toMove, turn }: TournamentState): Knight[] {
  return knights.filter(
    (knight) => knight.player === toMove && knight.movedOn !== turn && isInPlay(knight),
  );
}

function unspent({ knights, toMove, turn }: TournamentState): Knight[] {
  return knights.filter(
    (knight) => knight.player === toMove && knight.spentOn !== turn && isInPlay(knight),
  );
}

function enemies({ knights, toMove }: TournamentState): Knight[] {
  return knights.filter((knight) => knight.player !== toMove && isInPlay(knight));
}

/** An attack, and a charge along the row and along the column. */
const MOST_BLOWS = 3;

/** The ways in which a knight can come at one enemy. */
function blowsAt(
  state: TournamentState,
  knight: Knight,
  enemy: Knight,
  runs: Runs = {},
): TournamentAction[] {
  const field = fieldOf(state);
  const { grid } = field;
  const { id: unit, player, cell } = knight;
  const east = grid.column(enemy.cell) - grid.column(cell);
  const south = grid.row(enemy.cell) - grid.row(cell);
  const blows: TournamentAction[] = [];
  if (Math.abs(east) > 1 && Math.abs(south) > 1) return blows;
  const target = grid.label(enemy.cell);
  if (Math.abs(east) + Math.abs(south) === 1) blows.push({ type: 'attack', player, unit, target });
  if (!knight.mounted || knight.movedOn === state.turn) return blows;
  for (const heading of [east > 0 ? 'east' : 'west', south > 0 ? 'south' : 'north'] as const) {
    const run = (runs[heading] ??= clearRun(field, state.knights, cell, heading));
    if (meetingOf(state, knight, enemy, heading, run)) {
      blows.push({ type: 'charge', player, unit, target, heading });
    }
  }
  return blows;
}

function moveOf(state: TournamentState, { id, player }: Knight, to: number): TournamentAction {
  return { type: 'move', player, unit: id, to: fieldOf(state).grid.label(to) };
}

/** The other players clockwise from one, and then he himself. */
function seatsAfter({ rules }: TournamentState, player: Player): Player[] {
  const next = PLAYERS.indexOf(player) + 1;
  return [...PLAYERS.slice(next, rules.players), ...PLAYERS.slice(0, next)];
}

/** The next player with knights in this turn, which ends as play comes round to `first`. */
function nextInTurn(state: TournamentState, { first }: Melee): Player | undefined {
  const seats = seatsAfter(state, state.toMove);
  return seats.slice(0, seats.indexOf(first)).find((player) => hasKnights(state, player));
}

/** Ends a turn of the melee, and gives the player who begins the next, if there is one. */
function endTurn(
  game: TournamentDraft,
  referee: TournamentReferee,
  frame: Draft<Melee>,
): Player | undefined {
  if (game.rules.figures.lull) frame.quietSince ??= game.turn;
  if (isBoutDue(referee.read(), frame)) fightBout(game, referee);
  const state = referee.read();
  if (playersLeft(state).length < 2 || !nextTurn(game, referee)) return undefined;
  return [frame.first, ...seatsAfter(state, frame.first)].find((player) =>
    hasKnights(state, player),
  );
}

/** Play passes clockwise to the next player with knights. */
function passPlay(game: TournamentDraft, referee: TournamentReferee, frame: Draft<Melee>): void {
  const player = nextInTurn(referee.read(), frame) ?? endTurn(game, referee, frame);
  if (!player) return;
  game.toMove = player;
  referee.emit?.({ type: 'turn-began', turn: game.turn, player });
}

/** §8 Each of the player's knights may move once and then attack once, in any order among them. */
export const melee: FrameRules<Tournament, 'melee'> = {
  toAct: (state) => (hasKnights(state, state.toMove) ? [state.toMove] : []),

  choices(state, player) {
    const actions: TournamentAction[] = [];
    for (const knight of unmoved(state)) {
      const runs = {};
      for (const to of unopposedReach(state, knight)) {
        if (canReach(state, knight, to, runs)) actions.push(moveOf(state, knight, to));
      }
    }
    const marks = enemies(state);
    for (const knight of unspent(state)) {
      const runs = {};
      for (const enemy of marks) actions.push(...blowsAt(state, knight, enemy, runs));
    }
    actions.push({ type: 'end-phase', player });
    return actions;
  },

  // Each move in empty lists, each blow that a pair might have and `end-phase` has a ticket.
  sample(state, player, _frame, random) {
    const [movers, strikers, marks] = [unmoved(state), unspent(state), enemies(state)];
    const reaches = movers.map((knight) => unopposedReach(state, knight));
    const others = strikers.length * marks.length * MOST_BLOWS + 1;
    for (;;) {
      const drawn = drawAmong(reaches, others, random);
      if (drawn) {
        const knight = required(movers[drawn.list]);
        if (canReach(state, knight, drawn.item)) return moveOf(state, knight, drawn.item);
      } else if (random.below(others) === 0) {
        return { type: 'end-phase', player };
      } else {
        const blows = blowsAt(state, random.pick(strikers), random.pick(marks));
        const blow = blows.length > 0 && blows[random.below(MOST_BLOWS)];
        if (blow) return blow;
      }
    }
  },

  actions: {
    move,
    charge,
    attack,
    'end-phase': {
      preview: (state, _action, frame) =>
        isBoutDue(state, frame) && !nextInTurn(state, frame)
          ? previewBout(state)
          : { kind: 'plain' },
      effect: (game, _action, referee, frame) => passPlay(game, referee, frame),
    },
  },

  // The player to move has resigned, or has lost his last knight in an attack of his own.
  resolve: passPlay,
};
