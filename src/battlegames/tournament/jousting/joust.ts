import type { Draft } from 'immer';
import type { FrameRules } from '../../../core/engine/frames.js';
import { required } from '../../../core/errors.js';
import { boardOf, type Lane } from '../board.js';
import { knightOf, unhorse } from '../knights.js';
import { ride } from '../melee/riding.js';
import type { Tournament, TournamentDraft, TournamentReferee } from '../model/game.js';
import type { Player } from '../model/names.js';
import type { Knight } from '../model/state.js';
import { nextTurn, phaseOf, postOf } from '../sequence.js';
import { courseFor, courseRoll, lanceOf, unhorses, type Tally } from './course.js';
import { chooseTarget, type Joust } from './markers.js';

export function joustBetween(first: string, second: string): Joust {
  return {
    kind: 'joust',
    first: { unit: first, marker: null },
    second: { unit: second, marker: null },
  };
}

/** §6 Sends two knights to the ends of their course. */
export function beginJoust(
  game: TournamentDraft,
  referee: TournamentReferee,
  first: string,
  second: string,
): void {
  const state = referee.read();
  const course = courseFor(boardOf(state), phaseOf(state).kind, knightOf(state, first));
  knightOf(game, first).cell = course.first.start;
  knightOf(game, second).cell = course.second.start;
  game.stack.push(joustBetween(first, second));
  referee.emit?.({ type: 'joust-began', units: [first, second] });
}

/** A knight who has ridden a course, and the cell in which he met the other. */
interface Tilter {
  readonly knight: Draft<Knight>;
  readonly lane: Lane;
  readonly tally: Tally;
  readonly cell: number;
}

/** §6 Throws for the charge, and counts up both knights. */
function runCourse(game: TournamentDraft, referee: TournamentReferee, joust: Joust) {
  const state = referee.before;
  const board = boardOf(state);
  const [one, other] = [knightOf(game, joust.first.unit), knightOf(game, joust.second.unit)];
  const { first, second, run } = courseFor(board, phaseOf(state).kind, one);
  const own = lanceOf(one, required(joust.first.marker, 'a marker'));
  const theirs = lanceOf(other, required(joust.second.marker, 'a marker'));
  const [a, b] = courseRoll(state.rules.figures, run, own, theirs)(referee.dice);

  const tilter = (knight: Draft<Knight>, lane: Lane, tally: Tally): Tilter => {
    return { knight, lane, tally, cell: lane.start + tally.squares * board.stride(lane.heading) };
  };
  return [tilter(one, first, a), tilter(other, second, b)] as const;
}

/** §6, §7 A win is worth a point of prowess, until the melee fixes the ratings (§8). */
function raiseProwess(
  game: TournamentDraft,
  referee: TournamentReferee,
  knight: Draft<Knight>,
): void {
  if (phaseOf(game).kind === 'courtesy' || knight.prowess >= game.rules.figures.prowess.most) {
    return;
  }
  knight.prowess++;
  referee.emit?.({ type: 'prowess-raised', unit: knight.id, prowess: knight.prowess });
}

function endJoust(
  game: TournamentDraft,
  referee: TournamentReferee,
  winner: Tilter,
  loser: Tilter,
): void {
  const board = boardOf(referee.before);
  game.stack.pop();
  unhorse(loser.knight, referee);
  raiseProwess(game, referee, winner.knight);

  const [phase] = game.stack;
  if (phase?.kind === 'challenge') {
    phase.holder = winner.knight.id;
    phase.lastBeaten = loser.knight.tent;
    game.toMove = loser.knight.player;
  }
  const { kind } = phaseOf(game);
  for (const { knight, cell } of [winner, loser]) {
    knight.cell = kind === 'opening-joust' ? cell : postOf(board, knight, kind);
  }
  if (kind !== 'opening-joust') return;
  // §8 The loser stays where he fell, and the winner rides on to the edge.
  const { heading } = winner.lane;
  ride(board, referee, winner.knight, heading, board.toEdge(winner.cell, heading));
}

/** §6 Both knights choose a marker in secret, and run courses until one is unhorsed. */
export const joust: FrameRules<Tournament, 'joust'> = {
  toAct(state, { first, second }) {
    const players: Player[] = [];
    if (first.marker === null) players.push(knightOf(state, first.unit).player);
    if (second.marker !== null) return players;
    const { player } = knightOf(state, second.unit);
    if (player !== players[0]) players.push(player);
    return players;
  },

  actions: { 'choose-target': chooseTarget },

  resolve(game, referee, frame) {
    const state = referee.before;
    const [one, other] = runCourse(game, referee, frame);
    const beats = (a: Tilter, b: Tilter) => unhorses(state.rules.figures, a.tally, b.tally);
    const winner = beats(one, other) ? one : beats(other, one) ? other : null;
    referee.emit?.({
      type: 'course-run',
      jousters: [one, other].map(({ knight, tally: { marker, face, squares, total }, cell }) => {
        const at = boardOf(state).grid.label(cell);
        return { unit: knight.id, marker, face, squares, at, total };
      }),
      winner: winner?.knight.id ?? null,
    });

    if (winner) endJoust(game, referee, winner, winner === one ? other : one);
    else Object.assign(frame, joustBetween(one.knight.id, other.knight.id), { missed: true });
    nextTurn(game, referee);
  },
};
