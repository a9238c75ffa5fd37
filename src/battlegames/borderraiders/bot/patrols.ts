import { best, bestWithin } from '../../../bots/scoring.js';
import { groupedBy } from '../../../core/groups.js';
import { HERDERS } from '../model/names.js';
import { menNeeded } from '../victory.js';
import { paceOf } from './appraisal.js';
import type { Mission } from './missions.js';
import type { Outlook } from './outlook.js';

/** Each band of raiders within the border, with the turns of marching that it is worth to catch it. */
function quarriesOf(outlook: Outlook) {
  const { rules, board, ours, theirs, targets } = outlook;
  const { herders, sackers, prey } = outlook.weights.conrad;
  const hunters = ours.slice(0, rules.figures.stackLimit);
  const animals = new Set(targets.flatMap(({ animal, cell }) => (animal ? cell : [])));
  const lacksVillage = targets.some(({ prize }) => prize === 'villages');
  const intruders = theirs.filter(({ at }) => !board.isGrimmigen(at));
  return [...groupedBy(intruders, ({ at }) => at)].map(([cell, band]) => {
    const isDriving = band.length >= HERDERS && animals.has(cell);
    const canSack = lacksVillage && band.length >= menNeeded(rules.figures, 'villages');
    const harm = isDriving ? herders : canSack ? sackers : 0;
    return { cell, appeal: harm + prey * outlook.exchange(hunters, band) };
  });
}

/** Conrad's men hunt the raiders who are most worth it, or else stand where the raid must come. */
export function* patrols(outlook: Outlook): Iterable<Mission> {
  const { board, ours, targets, steps } = outlook;
  const quarries = quarriesOf(outlook);
  const exposed = targets.map(({ cell }) => cell).filter((cell) => !board.isGrimmigen(cell));
  const post = best(exposed, (cell) => -board.grid.distance(cell, board.castleGrimmigen));
  for (const man of ours.filter(outlook.isFree)) {
    const pace = paceOf(outlook.rules, man);
    const quarry = bestWithin(
      quarries,
      ({ cell, appeal }) => appeal - board.grid.distance(man.at, cell) / pace,
      ({ cell, appeal }) => appeal - steps(man, man.at, cell) / pace,
    );
    yield { cell: quarry?.cell ?? post ?? board.town, crew: [man] };
  }
}
