import type { Referee } from '../../model/game.js';
import { opponentOf } from '../../model/names.js';
import { edit, loseStep, remove } from '../../units.js';
import { isInSupply } from './lines.js';

const TURNS_TO_ISOLATION = 2;

/** §20 A unit that ends two turns in a row cut off in the enemy's nation surrenders, or wastes away. */
export function isolate(referee: Referee): void {
  const lookups = referee.lookups();
  const { toMove } = lookups.state;
  const verdicts = lookups.unitsOf(toMove).map((unit) => {
    const isCutOff =
      lookups.board.nation[lookups.cell(unit.at)] === opponentOf(toMove) &&
      !isInSupply(lookups, unit);
    return { id: unit.id, before: unit.turnsCutOff, turns: isCutOff ? unit.turnsCutOff + 1 : 0 };
  });
  for (const { id, before, turns } of verdicts) {
    if (turns !== before) edit(referee, id).turnsCutOff = turns;
    if (turns < TURNS_TO_ISOLATION) continue;
    if (lookups.optionalRules['prisoners-of-war']) remove(referee, id, 'isolation', 'prisoner');
    else loseStep(referee, id, 'isolation');
  }
}
