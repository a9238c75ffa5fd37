import { planned, type ActionRules } from '../../../core/engine/frames.js';
import type { ActionOf } from '../../../core/engine/game.js';
import { boardOf } from '../board.js';
import { countIn, fightingValue, isContested, kill, menIn } from '../men.js';
import type { Raid, RaidReferee } from '../model/game.js';
import { opponentOf, type Player } from '../model/names.js';
import type { BorderRaidersState as State } from '../model/state.js';
import { refuse } from '../refusals.js';
import { forecastOf } from './forecast.js';
import { fightRoll, loserOf, scoreOf } from './scores.js';

/** §8 The spaces in which there is still a fight to be fought. */
export function fightsLeft(state: State): string[] {
  const cells: number[] = [];
  for (const { player, at } of state.units) {
    if (player === 'conrad' && countIn(state, 'karl', at) > 0 && !cells.includes(at)) {
      cells.push(at);
    }
  }
  return cells.map(boardOf(state.rules).grid.label);
}

function throwFor(state: State, player: Player, cell: number, { dice }: RaidReferee) {
  const men = menIn(state, player, cell);
  const thrown = fightRoll(men)(dice);
  const value = fightingValue(state.rules, men);
  const total = thrown + value;
  const tally = { dice: thrown, fightingValue: value, score: scoreOf(state.rules, total) };
  return { men, total, tally };
}

/** §8 All the men in a space fight at once, and both sides strike before either loses a man. */
export const attack: ActionRules<Raid, ActionOf<Raid, 'attack'>> = planned({
  candidates: (state) => fightsLeft(state).map((target) => ({ target })),

  plan(state, { target: square }) {
    const cell = boardOf(state.rules).grid.find(square);
    if (cell === undefined) return refuse('off-board', '§8', { square });
    return isContested(state, cell) ? { at: square, cell } : refuse('no-fight', '§8', { square });
  },

  effect(game, { at, cell }, referee) {
    const state = referee.before;
    const attacker = state.toMove;
    const defender = opponentOf(attacker);
    const first = throwFor(state, attacker, cell, referee);
    const second = throwFor(state, defender, cell, referee);
    const [karl, conrad] = attacker === 'karl' ? [first, second] : [second, first];
    const loser = loserOf(attacker, { karl: karl.total, conrad: conrad.total });
    const tallies = { karl: karl.tally, conrad: conrad.tally };
    referee.emit?.({ type: 'fought', at, attacker, tallies, loser });

    const points = { karl: karl.tally.score, conrad: conrad.tally.score };
    // A score that covers every enemy leaves nothing to choose.
    for (const [killer, { men, tally }] of [
      [attacker, second],
      [defender, first],
    ] as const) {
      if (points[killer] < tally.fightingValue) continue;
      points[killer] = 0;
      for (const man of men) kill(referee, man, 'fight');
    }
    game.stack.push({ kind: 'casualties', at, loser, points });
  },

  preview: (state, { cell }) => ({ kind: 'attack', fight: forecastOf(state, cell) }),
});
