import type { Draft } from 'immer';
import type { FrameRules, Referee } from '../../core/engine/frames.js';
import { required } from '../../core/errors.js';
import { findById, pieceById } from '../../core/pieces.js';
import { nextLosses } from '../combat/losses.js';
import type { Frame, HexState, HexUnit, KitGame } from './fields.js';
import { figuresOf } from './lookups.js';
import { assess, closeAttackers, rollOf, strengthOf, type Combat } from './odds.js';
import { refuse } from './refusals.js';
import { eliminate, idsOf } from './units.js';

const sideOf = (units: readonly HexUnit[]) => ({
  player: required(units[0]).player,
  units: idsOf(units),
});

/** Rolls for a combat and applies its result. What is pushed last is played first. */
export function fight(referee: Referee<KitGame>, combat: Combat): void {
  const { lookups, player, attackers, defenders } = combat;
  const { stack } = referee.game;
  const { advance } = lookups.state.tables;
  const { attack, defence, odds } = assess(combat);
  const result = rollOf(combat, odds)(referee.dice);
  referee.emit?.({
    type: 'fought',
    player,
    attackers: idsOf(attackers),
    targets: combat.targets.map(lookups.board.label),
    defenders: idsOf(defenders),
    attack,
    defence,
    odds,
    result,
  });
  if (result === '--') return;

  const close = closeAttackers(combat);
  const isRepulsed = result.startsWith('A');
  const [winners, losers] = isRepulsed ? [defenders, close] : [close, defenders];
  if (winners.length > 0 && (!isRepulsed || advance.defenders)) {
    const into = [...new Set(losers.map(({ at }) => at))];
    stack.push({ kind: 'advance', ...sideOf(winners), into, left: advance.limit });
  }
  if (result === 'EX') {
    const owed = strengthOf(lookups, defenders, 'defence');
    stack.push({ kind: 'losses', ...sideOf(close), owed, smallest: null });
  }
  if (result[1] === 'R') {
    stack.push({ kind: 'retreat', ...sideOf(losers), hexes: Number(result[2] ?? 1) });
  } else {
    for (const id of idsOf(losers)) eliminate(referee, id, result === 'EX' ? 'exchange' : 'combat');
  }
}

function sacrifices({ units, tables }: HexState, frame: Frame<'losses'>): HexUnit[] {
  const atRisk = units.filter(({ id }) => frame.units.includes(id));
  const steps = atRisk.map((unit) => [figuresOf(tables, unit).attack]);
  return nextLosses(atRisk, steps, frame);
}

function giveUp(referee: Referee<KitGame>, id: string, frame: Draft<Frame<'losses'>>): void {
  const { tables, units } = referee.before;
  const { attack } = figuresOf(tables, pieceById(units, id));
  frame.owed = Math.max(0, frame.owed - attack);
  frame.smallest = Math.min(frame.smallest ?? attack, attack);
  eliminate(referee, id, 'exchange');
}

/** In an exchange the attacker picks its losses one at a time, wherever it has a choice. */
export const losses: FrameRules<KitGame, 'losses'> = {
  toAct: (state, frame) => (sacrifices(state, frame).length > 1 ? [frame.player] : []),
  actions: {
    lose: {
      candidates: (state, _player, frame) =>
        sacrifices(state, frame).map(({ id }) => ({ unit: id })),
      check(state, { unit }, frame) {
        if (findById(sacrifices(state, frame), unit)) return null;
        const isAtRisk = frame.units.includes(unit) && findById(state.units, unit);
        return refuse(isAtRisk ? 'needless-loss' : 'unknown-unit', { unit });
      },
      effect: (_game, { unit }, referee, frame) => giveUp(referee, unit, frame),
    },
  },
  resolve(game, referee, frame) {
    const [unit] = sacrifices(referee.before, frame);
    if (unit) giveUp(referee, unit.id, frame);
    else game.stack.pop();
  },
};
