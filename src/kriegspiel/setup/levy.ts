import { entriesOf } from '../../core/json.js';
import { refuseOption } from '../../core/option-errors.js';
import type { Player } from '../model/names.js';
import type { OrderOfBattle } from '../model/tables.js';

/** The ids of the units of some corps. A corps that has none is refused, as the option at `path`. */
export function unitsOfCorps(
  orderOfBattle: OrderOfBattle,
  player: Player,
  corps: readonly string[],
  path: string,
): string[] {
  const own = entriesOf(orderOfBattle).filter(([, chit]) => chit.player === player);
  const unknown = corps.find((name) => !own.some(([, chit]) => chit.corps === name));
  if (unknown !== undefined) refuseOption(path, `${player} has no corps "${unknown}".`);
  return own.filter(([, chit]) => corps.includes(chit.corps)).map(([id]) => id);
}
