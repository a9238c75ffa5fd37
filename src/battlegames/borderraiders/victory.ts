import type { Result } from '../../core/ruleset.js';
import { boardOf } from './board.js';
import type { Raid, RaidReferee } from './model/game.js';
import { HERDERS, PRIZE_OF, PRIZES, type Prize } from './model/names.js';
import type { BorderRaidersState as State } from './model/state.js';
import type { Figures, Goal } from './model/tables.js';

/** §3 What Karl has burnt, sacked and taken so far. */
export function plunderOf({ rules, destroyed, animals }: Omit<State, 'rng'>): Goal {
  const { terrainAt, castleGrimmigen } = boardOf(rules);
  const plunder = { fields: 0, villages: 0, flocks: 0, herds: 0 };
  for (const cell of destroyed) plunder[terrainAt(cell) === 'field' ? 'fields' : 'villages']++;
  for (const { type, at } of animals) if (at === castleGrimmigen) plunder[PRIZE_OF[type]]++;
  return plunder;
}

/** §7 The men that it takes to win one of a prize. */
export function menNeeded({ menToBurn, menToSack }: Figures, prize: Prize): number {
  if (prize === 'fields') return menToBurn;
  return prize === 'villages' ? menToSack : HERDERS;
}

/** §3 Karl wins with all four prizes, and Conrad once Karl has too few men for one that he lacks. */
export function verdictOn(state: State): Result<Raid['ending']> | null {
  const { goal, figures } = state.rules;
  const plunder = plunderOf(state);
  const lacking = PRIZES.filter((prize) => plunder[prize] < goal[prize]);
  if (lacking.length === 0) return { winners: ['karl'], reason: 'lands-plundered' };
  const raiders = state.units.filter(({ player }) => player === 'karl').length;
  const isHopeless = lacking.some((prize) => raiders < menNeeded(figures, prize));
  return isHopeless ? { winners: ['conrad'], reason: 'raid-repelled' } : null;
}

/** Ends the game if it is decided, and says whether it is. */
export function judge(referee: RaidReferee): boolean {
  const verdict = verdictOn(referee.read());
  if (verdict) referee.finish(verdict.winners, verdict.reason);
  return verdict !== null;
}
