import { countryOf } from './country.js';
import { isShaken, menIn } from './men.js';
import type { RaidDraft, RaidReferee } from './model/game.js';
import { judge } from './victory.js';

/** §7 Each field or village that enough raiders hold at the end of their turn is destroyed, once. */
export function plunder(game: RaidDraft, referee: RaidReferee): void {
  const state = referee.read();
  const { grid, terrainAt } = countryOf(state.rules);
  const { menToBurn, menToSack } = state.rules.figures;
  const ruins: number[] = [];
  for (const { player, at } of state.units) {
    if (player !== 'karl') continue;
    const terrain = terrainAt(at);
    if (terrain !== 'field' && terrain !== 'village') continue;
    if (state.destroyed.includes(at) || ruins.includes(at)) continue;
    const raiders = menIn(state, 'karl', at).filter((unit) => !isShaken(state, unit));
    if (raiders.length < (terrain === 'field' ? menToBurn : menToSack)) continue;
    ruins.push(at);
    const type = terrain === 'field' ? 'field-burned' : 'village-sacked';
    referee.emit?.({ type, at: grid.label(at) });
  }
  if (ruins.length === 0) return;
  game.destroyed.push(...ruins);
  judge(referee);
}
