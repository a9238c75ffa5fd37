import type { ActionOf } from '../../../core/engine/game.js';
import { required } from '../../../core/errors.js';
import { fieldOf } from '../field.js';
import { checkOwn, knightAt, knightOf, playersLeft } from '../knights.js';
import type {
  MeleeRules,
  Tournament,
  TournamentDraft,
  TournamentError,
  TournamentReferee,
} from '../model/game.js';
import type { Knight, TournamentState } from '../model/state.js';
import { hooksOf } from '../optional/catalogue.js';
import { refuse } from '../refusals.js';
import { declareVictory } from '../victory.js';
import { blowOf, oddsOf, strike } from './blows.js';

type Attack = ActionOf<Tournament, 'attack'>;
type Aim = Omit<Attack, 'type'>;

function occupantOf(state: TournamentState, square: string): Knight | undefined {
  const cell = fieldOf(state).grid.find(square);
  return cell === undefined ? undefined : knightAt(state, cell);
}

/** The attacker and the defender of an attack or a charge that passed `checkAim`. */
export function partiesTo(state: TournamentState, { unit, target }: Aim): [Knight, Knight] {
  return [knightOf(state, unit), required(occupantOf(state, target), 'the defender')];
}

/** §8 What attacks and charges both need: a knight who has not attacked yet, and an opponent. */
export function checkAim(state: TournamentState, aim: Aim): TournamentError | null {
  const { player, unit, target: square } = aim;
  const error = checkOwn(state, aim);
  if (error) return error;
  if (knightOf(state, unit).spentOn === state.turn) {
    return refuse('already-attacked', '§8', { unit });
  }
  const defender = occupantOf(state, square);
  return defender && defender.player !== player ? null : refuse('no-enemy', '§8', { square });
}

/** §3 The melee is over when only one player has knights in it. */
export function endMeleeIfWon(game: TournamentDraft, referee: TournamentReferee): void {
  const state = referee.read();
  if (playersLeft(state).length > 1) return;
  const playsOn = hooksOf(state).afterMelee.some((begin) => begin(game, referee));
  if (!playsOn) declareVictory(game, referee);
}

/** §8 An attack from an adjoining square, with no charge behind it. */
export const attack: MeleeRules<Attack> = {
  check(state, action) {
    const error = checkAim(state, action);
    if (error) return error;
    const [knight, defender] = partiesTo(state, action);
    if (fieldOf(state).grid.areAdjacent(knight.cell, defender.cell)) return null;
    return refuse('not-adjacent', '§8', { unit: action.unit, square: action.target });
  },

  preview(state, action) {
    const [knight, defender] = partiesTo(state, action);
    const from = fieldOf(state).grid.label(knight.cell);
    const at = action.target;
    const blow = blowOf(state, knight, defender);
    const ends = {
      success: { attacker: from, defender: defender.mounted ? at : null },
      failure: { attacker: blow.combat === 'foot-on-foot' ? null : from, defender: at },
    };
    return { kind: 'attack', from, at, ...blow, ...oddsOf(blow, defender), ends };
  },

  effect(game, action, referee) {
    const [knight, defender] = partiesTo(referee.read(), action);
    strike(game, referee, knightOf(game, knight.id), knightOf(game, defender.id), 0);
    endMeleeIfWon(game, referee);
  },
};
