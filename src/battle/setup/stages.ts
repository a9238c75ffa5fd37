import type { Draft } from 'immer';
import { PLAYERS } from '../model/names.js';
import type { BattleState, Frame } from '../model/state.js';
import type { BattleRules } from '../model/tables.js';

/** §4 The stack of a new game. It is worked from the end: buying, terrain, then deployment. */
export function openingStack({ optionalRules }: BattleRules): Draft<Frame>[] {
  const stack: Draft<Frame>[] = [
    { kind: 'movement', seconds: 0 },
    { kind: 'opening' },
    { kind: 'deployment' },
  ];
  if (optionalRules['faction-defined']) {
    stack.push({ kind: 'terrain', laid: { red: [], blue: [] } });
  }
  if (optionalRules['buying-armies']) stack.push({ kind: 'buying', pending: [...PLAYERS] });
  return stack;
}

/** Whether the first turn has yet to begin. */
export function isSettingUp({ stack }: Pick<BattleState, 'stack'>): boolean {
  return stack[1]?.kind === 'opening';
}

/** Whether the factions have yet to reveal the tiles that they lay themselves. */
export function awaitsTerrain({ stack }: Pick<BattleState, 'stack'>): boolean {
  return stack.some(({ kind }) => kind === 'terrain');
}
