import type { Draft } from 'immer';
import type { FrameRules } from '../../../core/engine/frames.js';
import { required } from '../../../core/errors.js';
import { fieldOf, type Lane } from '../field.js';
import { dieOf, knightOf, unhorse } from '../knights.js';
import { ride } from '../melee/riding.js';
import type { TournamentAction } from '../model/actions.js';
import type { Tournament, TournamentDraft, TournamentReferee } from '../model/game.js';
import { type Player } from '../model/names.js';
import type { Jouster, Knight } from '../model/state.js';
import { nextTurn, phaseOf, postOf } from '../sequence.js';
import { courseFor, squaresRidden, totalOf, unhorses } from './course.js';
import { awaitingMarker, checkChoice, markersFor, previewChoice, type Joust } from './markers.js';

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
  const course = courseFor(fieldOf(state), phaseOf(state).kind, knightOf(state, first));
  knightOf(game, first).cell = course.first.start;
  knightOf(game, second).cell = course.second.start;
  game.stack.push(joustBetween(first, second));
  referee.emit?.({ type: 'joust-began', units: [first, second] });
}

/** One knight's part in a course that has been thrown for. */
interface Tilter {
  readonly knight: Draft<Knight>;
  readonly lane: Lane;
  readonly marker: NonNullable<Jouster['marker']>;
  readonly face: number;
  readonly squares: number;
  readonly cell: number;
  readonly total: number;
}

/** §6 Throws for the charge, and counts up both knights. */
function runCourse(
  game: TournamentDraft,
  referee: TournamentReferee,
  joust: Joust,
): [Tilter, Tilter] {
  const state = referee.read();
  const field = fieldOf(state);
  const [one, other] = [knightOf(game, joust.first.unit), knightOf(game, joust.second.unit)];
  const { first, second, run } = courseFor(field, phaseOf(state).kind, one);
  const [a, b] = referee.dice.rollOff(dieOf(one.player, 'joust'), dieOf(other.player, 'joust'));

  const tilter = (
    knight: Draft<Knight>,
    lane: Lane,
    jouster: Jouster,
    face: number,
    against: number,
  ) => {
    const marker = required(jouster.marker, 'a marker');
    const squares = squaresRidden(face, against, run);
    const total = totalOf(state.rules.figures, { marker, prowess: knight.prowess }, squares);
    const cell = lane.start + squares * field.stride(lane.heading);
    return { knight, lane, marker, face, squares, cell, total };
  };
  return [tilter(one, first, joust.first, a, b), tilter(other, second, joust.second, b, a)];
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
  const field = fieldOf(referee.read());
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
    knight.cell = kind === 'opening-joust' ? cell : postOf(field, knight, kind);
  }
  if (kind !== 'opening-joust') return;
  // §8 The loser stays where he fell, and the winner rides on to the edge.
  const { heading } = winner.lane;
  ride(field, referee, winner.knight, heading, field.toEdge(winner.cell, heading));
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

  choices(state, player, frame) {
    const actions: TournamentAction[] = [];
    for (const unit of awaitingMarker(state, frame, player)) {
      for (const marker of markersFor(state, frame, unit)) {
        actions.push({ type: 'choose-target', player, unit, marker });
      }
    }
    return actions;
  },

  actions: {
    'choose-target': {
      check: checkChoice,
      preview: previewChoice,
      effect(_game, { player, unit, marker }, referee, { first, second }) {
        (first.unit === unit ? first : second).marker = marker;
        referee.emit?.({ type: 'target-chosen', player, unit });
      },
    },
  },

  resolve(game, referee, frame) {
    const state = referee.read();
    const [one, other] = runCourse(game, referee, frame);
    const beats = (a: Tilter, b: Tilter) =>
      unhorses(state.rules.figures, a.marker, a.total, b.marker, b.total);
    const winner = beats(one, other) ? one : beats(other, one) ? other : null;
    referee.emit?.({
      type: 'course-run',
      jousters: [one, other].map(({ knight, marker, face, squares, cell, total }) => {
        return {
          unit: knight.id,
          marker,
          face,
          squares,
          at: fieldOf(state).grid.label(cell),
          total,
        };
      }),
      winner: winner?.knight.id ?? null,
    });

    if (winner) endJoust(game, referee, winner, winner === one ? other : one);
    else Object.assign(frame, joustBetween(one.knight.id, other.knight.id), { missed: true });
    nextTurn(game, referee);
  },
};
