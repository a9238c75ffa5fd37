import { isMounted } from '../arithmetic/fighters.js';
import { boxOf, distanceTo } from '../geometry/boxes.js';
import { reachesInto } from '../geometry/polygons.js';
import { disorder } from '../losses.js';
import { optionalRule } from './rule.js';

/** Cavalry that end a move in Class II woods are disordered, unless they are in March on a road. */
export const woodsDisorder = optionalRule({
  id: 'woods-disorder',
  title: 'Woods disorder cavalry',
  section: '§4.22',
  hooks: () => ({
    afterMove(referee, id) {
      const lookups = referee.lookups();
      const { areas, roads } = lookups.board;
      const unit = lookups.unit(id);
      if (!isMounted({ arm: lookups.profile(unit).arm, formation: unit.formation })) return;
      if (unit.formation === 'march' && roads.some((road) => distanceTo(road, unit.at) === 0)) {
        return;
      }
      const woods = areas.filter((area) => area.kind === 'woods' && area.class > 1);
      if (woods.some(({ polygon }) => reachesInto(boxOf(unit), polygon))) disorder(referee, id);
    },
  }),
});
