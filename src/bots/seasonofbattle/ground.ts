import { distance, middleOf, type Point } from '../../fieldofbattle/geometry/points.js';
import type { Player } from '../../fieldofbattle/model/names.js';
import type { Feature } from '../../fieldofbattle/model/terrain.js';
import { generateBattlefield } from '../../fieldofbattle/season/battlefields/generator.js';
import { TABLE, zoneOf } from '../../fieldofbattle/season/battlefields/squares.js';
import type { SeasonOfBattleAction } from '../../fieldofbattle/season/model/actions.js';
import type { Engagement } from '../../fieldofbattle/season/model/pieces.js';
import type { SeasonOfBattleView } from '../../fieldofbattle/season/model/state.js';
import { centreOf } from '../../fieldofbattle/setup/zones.js';
import { best, ofType } from '../scoring.js';

/* The choices that set up a battle: open ground, the higher side of it, and a compact front. */

type Actions = readonly SeasonOfBattleAction[];

const MIDDLE = { x: TABLE.width / 2, y: TABLE.depth / 2 };

/** How far a feature gets in an attack's way. */
const hindranceOf = (feature: Feature): number =>
  'class' in feature ? (feature.class - 0.5) * (feature.kind === 'river' ? 3 : 1) : 0;

/** The middle of a side's second row of squares. */
const postOf = ({ south }: Engagement, player: Player): Point => ({
  x: MIDDLE.x,
  y: MIDDLE.y + (south === player ? 12 : -12),
});

export function bestBattlefield({ rules }: SeasonOfBattleView, actions: Actions) {
  return best(ofType(actions, 'choose-battlefield'), ({ battlefield }) => {
    const terrain = rules.battlefields[battlefield] ?? generateBattlefield(battlefield);
    return -terrain.reduce((sum, feature) => sum + hindranceOf(feature), 0);
  });
}

export function bestEdge({ terrain }: Engagement, actions: Actions) {
  const southward = terrain.reduce(
    (sum, one) => sum + (one.kind === 'hill' ? Math.sign(middleOf(one.outline).y - MIDDLE.y) : 0),
    0,
  );
  return ofType(actions, 'choose-edge').find(({ edge }) => (edge === 'south') === southward >= 0);
}

/** Works if it may dig, and else it clears what would most hamper its own army. */
export function bestWorks(engagement: Engagement, player: Player, actions: Actions) {
  const hindrance = (id: string) =>
    Math.max(0, ...engagement.terrain.filter((one) => one.id === id).map(hindranceOf));
  return (
    best(ofType(actions, 'dig'), ({ at }) => -distance(at, postOf(engagement, player))) ??
    best(ofType(actions, 'remove-feature'), ({ feature }) => hindrance(feature), 1) ??
    best(ofType(actions, 'define-feature'), (action) => hindrance(action.feature) - action.class, 0)
  );
}

export const bestSquare = (engagement: Engagement, player: Player, actions: Actions) =>
  best(
    ofType(actions, 'mark-square'),
    ({ square }) => -distance(centreOf(zoneOf(square)), postOf(engagement, player)),
  );

export const bestEntry = (actions: Actions) =>
  best(ofType(actions, 'choose-entry'), ({ at }) => -distance(at, MIDDLE));
