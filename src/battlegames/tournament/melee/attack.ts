import { planned, type ActionRules } from '../../../core/engine/frames.js';
import type { ActionOf } from '../../../core/engine/game.js';
import { boardOf } from '../board.js';
import { isEnemyOf, knightAt, knightOf, ownKnight, playersLeft, yetTo } from '../knights.js';
import type {
  Tournament,
  TournamentDraft,
  TournamentError,
  TournamentReferee,
} from '../model/game.js';
import type { Knight, TournamentState as State } from '../model/state.js';
import { hooksOf } from '../optional/catalogue.js';
import { refuse } from '../refusals.js';
import { declareVictory } from '../victory.js';
import { attackOdds, blowOf, strike } from './blows.js';

type Attack = ActionOf<Tournament, 'attack'>;

/** The attacker and the defender. */
export interface Parties {
  readonly knight: Knight;
  readonly defender: Knight;
}

/** §8 What attacks and charges both need: a knight who has not attacked yet, and an opponent. */
export function partiesTo(state: State, aim: Omit<Attack, 'type'>): Parties | TournamentError {
  const { unit, target: square } = aim;
  const knight = ownKnight(state, aim);
  if ('code' in knight) return knight;
  if (knight.spentOn === state.turn) return refuse('already-attacked', '§8', { unit });
  const cell = boardOf(state).grid.find(square);
  const defender = cell === undefined ? undefined : knightAt(state, cell);
  return defender && isEnemyOf(knight, defender)
    ? { knight, defender }
    : refuse('no-enemy', '§8', { square });
}

/** §3 The melee is over when only one player has knights in it. */
export function endMeleeIfWon(game: TournamentDraft, referee: TournamentReferee): void {
  const state = referee.read();
  if (playersLeft(state).length > 1) return;
  const playsOn = hooksOf(state).afterMelee.some((begin) => begin(game, referee));
  if (!playsOn) declareVictory(game, referee);
}

/** §8 An attack from an adjoining square, with no charge behind it. */
export const attack: ActionRules<Tournament, Attack> = planned({
  candidates(state, _player, _frame, unit) {
    const { adjoin, grid } = boardOf(state);
    const aims = [];
    for (const knight of yetTo(state, 'attack', unit)) {
      for (const other of state.knights) {
        if (!adjoin(knight.cell, other.cell) || !isEnemyOf(knight, other)) continue;
        aims.push({ unit: knight.id, target: grid.label(other.cell) });
      }
    }
    return aims;
  },

  plan(state, action) {
    const parties = partiesTo(state, action);
    if ('code' in parties) return parties;
    if (boardOf(state).adjoin(parties.knight.cell, parties.defender.cell)) return parties;
    return refuse('not-adjacent', '§8', { unit: action.unit, square: action.target });
  },

  preview(state, { knight, defender }) {
    const { label } = boardOf(state).grid;
    const [from, at] = [label(knight.cell), label(defender.cell)];
    const blow = blowOf(state, knight, defender);
    const ends = {
      success: { attacker: from, defender: defender.mounted ? at : null },
      failure: { attacker: blow.combat === 'foot-on-foot' ? null : from, defender: at },
    };
    return { kind: 'attack', from, at, ...blow, ...attackOdds(blow, knight, defender), ends };
  },

  effect(game, { knight, defender }, referee) {
    strike(game, referee, knightOf(game, knight.id), knightOf(game, defender.id), 0);
    endMeleeIfWon(game, referee);
  },
});
