import { required } from '../../../core/errors.js';
import { distance, middleOf, type Point } from '../../geometry/points.js';
import type { Player } from '../../model/names.js';
import type { Feature } from '../../model/terrain.js';
import { layOut } from '../battlefields/layout.js';
import { zoneOf, type Grid } from '../battlefields/squares.js';
import type { SeasonOfBattleAction } from '../model/actions.js';
import type { SeasonOfBattleView } from '../model/state.js';
import { centreOf } from '../../setup/zones.js';
import { best, ofType } from '../../../bots/scoring.js';

/* The choices that set up a battle: open ground, the higher side of it, and a compact front. */

type Actions = readonly SeasonOfBattleAction[];

const middleOfTable = ({ table }: Grid): Point => ({ x: table.width / 2, y: table.depth / 2 });

/** How far a feature gets in an attack's way. */
const hindranceOf = (feature: Feature): number =>
  'class' in feature ? (feature.class - 0.5) * (feature.kind === 'river' ? 3 : 1) : 0;

/** The middle of a side's second row of squares. */
function postOf({ rules, engagement }: SeasonOfBattleView, player: Player): Point {
  const inset = 1.5 * rules.deploymentSquare;
  return {
    x: middleOfTable(rules).x,
    y: engagement?.south === player ? rules.table.depth - inset : inset,
  };
}

export function bestBattlefield({ rules }: SeasonOfBattleView, actions: Actions) {
  return best(ofType(actions, 'choose-battlefield'), ({ battlefield }) => {
    const terrain = layOut(rules, battlefield);
    return -terrain.reduce((sum, feature) => sum + hindranceOf(feature), 0);
  });
}

export function bestEdge({ rules, engagement }: SeasonOfBattleView, actions: Actions) {
  const midline = middleOfTable(rules).y;
  const southward = required(engagement).terrain.reduce(
    (sum, one) => sum + (one.kind === 'hill' ? Math.sign(middleOf(one.outline).y - midline) : 0),
    0,
  );
  return ofType(actions, 'choose-edge').find(({ edge }) => (edge === 'south') === southward >= 0);
}

/** Works if it may dig, and else it clears what would most hamper its own army. */
export function bestWorks(view: SeasonOfBattleView, player: Player, actions: Actions) {
  const hindrance = (id: string) =>
    Math.max(
      0,
      ...required(view.engagement)
        .terrain.filter((one) => one.id === id)
        .map(hindranceOf),
    );
  return (
    best(ofType(actions, 'dig'), ({ at }) => -distance(at, postOf(view, player))) ??
    best(ofType(actions, 'remove-feature'), ({ feature }) => hindrance(feature), 1) ??
    best(ofType(actions, 'define-feature'), (action) => hindrance(action.feature) - action.class, 0)
  );
}

export const bestSquare = (view: SeasonOfBattleView, player: Player, actions: Actions) =>
  best(
    ofType(actions, 'mark-square'),
    ({ square }) => -distance(centreOf(zoneOf(view.rules, square)), postOf(view, player)),
  );

export const bestEntry = ({ rules }: SeasonOfBattleView, actions: Actions) =>
  best(ofType(actions, 'choose-entry'), ({ at }) => -distance(at, middleOfTable(rules)));
