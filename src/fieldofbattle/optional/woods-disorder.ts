import { boxOf } from '../geometry/boxes.js';
import { reachesInto } from '../geometry/polygons.js';
import { disorder } from '../losses.js';
import { isOnRoad } from '../table/obstacles.js';
import { optionalRule } from './rule.js';

/** Cavalry that end a move in Class II woods are disordered, unless they are in March on a road. */
export const woodsDisorder = optionalRule({
  id: 'woods-disorder',
  title: 'Woods disorder cavalry',
  section: '§4.22',
  hooks: () => ({
    afterMove(referee, id) {
      const lookups = referee.lookups();

      const unit = lookups.unit(id);
      if (!lookups.isMounted(unit) || isOnRoad(lookups, unit)) return;
      const woods = lookups.board.areas.filter((area) => area.kind === 'woods' && area.class > 1);
      if (woods.some(({ polygon }) => reachesInto(boxOf(unit), polygon))) disorder(referee, id);
    },
  }),
});
