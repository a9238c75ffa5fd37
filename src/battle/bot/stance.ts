import { total } from '../../bots/scoring.js';
import { costOf, lossesOf } from '../armies.js';
import { opponentOf, type Player } from '../model/names.js';
import type { BattleState, Unit } from '../model/state.js';
import type { Forces } from './forces.js';
import type { Worths } from './worth.js';

/** How a faction means to play, given the score and the turns that are left. */
export interface Stance {
  /** 0 while it can wait, and 1 or more once its patience is at an end. */
  readonly urge: number;
  /** From 1, when it minds its losses fully, to 0. */
  readonly care: number;
  /** How keen it is to go forward: 1 as a rule. */
  readonly drive: number;
  /** Whether the enemy has had its last move. */
  readonly hasLastWord: boolean;
}

/** Two careful armies would face each other for ever, so care wears off by this turn at the latest. */
const PATIENCE = 24;

/** The share of that time for which it lasts in full. */
const GRACE = 0.3;

/** The care that is left at the end, so that of two ways forward the safer is still taken. */
const LEAST_CARE = 0.05;

/** The drive that is added by the end of patience, and again by twice the enemy's might. */
const HASTE = 3;

/** The drive of a faction that will win on points if nothing more happens. */
const AT_EASE = 0.3;

function lastTurnOf({ rules, stalemateCalledOn }: BattleState): number {
  const { stalemate, 'victory-points': points } = rules.optionalRules;
  const call = (stalemateCalledOn ?? Infinity) + Number(stalemate?.turns ?? 0);
  return Math.min(rules.turnLimit, Number(points?.turns ?? Infinity), call);
}

/** Counted in halves. By whole turns, red would always be the first to lose patience and step into danger. */
function turnsUsed({ turn }: BattleState, player: Player): number {
  return player === 'red' ? turn - 0.5 : turn;
}

function leadsOnPoints(state: BattleState, player: Player): boolean {
  const { card, optionalRules } = state.rules;
  const lost = (side: Player) => costOf(card, lossesOf(state, side));
  return 'victory-points' in optionalRules && lost(player) < lost(opponentOf(player));
}

/** By how much of the enemy's might a faction's own exceeds it, up to as much again. */
function edgeOf({ friends, enemies }: Forces, { might }: Worths): number {
  const mightOf = (units: readonly Unit[]) => total(units, ({ type }) => might(type));
  const [own, theirs] = [mightOf(friends), mightOf(enemies)];
  return own <= theirs ? 0 : Math.min(1, own / theirs - 1);
}

/** A faction presses on as its time runs out and as it gets the upper hand, unless it leads on points. */
export function stanceOf(
  state: BattleState,
  player: Player,
  forces: Forces,
  worths: Worths,
): Stance {
  const lastTurn = lastTurnOf(state);
  const hasLastWord = player === 'blue' && state.turn >= lastTurn;
  if (leadsOnPoints(state, player)) return { urge: 0, care: 1, drive: AT_EASE, hasLastWord };
  const timeUsed = turnsUsed(state, player) / Math.min(lastTurn, PATIENCE);
  const urge = Math.max(0, timeUsed - GRACE) / (1 - GRACE);
  const drive = 1 + HASTE * (urge + edgeOf(forces, worths));
  return { urge, care: Math.max(LEAST_CARE, 1 - urge), drive, hasLastWord };
}
