import { isMounted } from '../arithmetic/fighters.js';
import { boxOf, distanceTo } from '../geometry/boxes.js';
import { reachesInto } from '../geometry/polygons.js';
import { disorder } from '../losses.js';
import { optionalRule } from './hooks.js';

/** Cavalry that end a move in Class II woods are disordered, unless they are in March on a road. */
export const woodsDisorder = optionalRule({
  id: 'woods-disorder',
  title: 'Woods disorder cavalry',
  section: '§4.22',
  hooks: () => ({
    afterMove(umpire, id) {
      const survey = umpire.survey();
      const { areas, roads } = survey.ground;
      const unit = survey.unit(id);
      if (!isMounted({ arm: survey.profile(unit).arm, formation: unit.formation })) return;
      if (unit.formation === 'march' && roads.some((road) => distanceTo(road, unit.at) === 0)) {
        return;
      }
      const woods = areas.filter((area) => area.kind === 'woods' && area.class > 1);
      if (woods.some(({ polygon }) => reachesInto(boxOf(unit), polygon))) disorder(umpire, id);
    },
  }),
});
