import { best, ofType, total } from '../../bots/scoring.js';
import { memoized } from '../../core/cache.js';
import type { Random } from '../../core/random.js';
import { cellOf } from '../bare-board.js';
import { abilitiesOf, boardOf, longestMove, terrainSeen, type Board } from '../board.js';
import type { BattleAction } from '../model/actions.js';
import type { Player, Terrain, UnitType } from '../model/names.js';
import type { BattleView } from '../model/view.js';
import { newUnit } from '../units.js';
import { marchesTo } from './marches.js';

/* The scores of a set-up are in hexes. */

/** The hexes of its start that a unit gives up to stand one nearer to the way between the headquarters. */
const TETHER = 2.5;

const middleOf = ({ cells }: Board): number => Math.floor(cells.length / 2);

/** The share of an army that is stronger in a terrain than in the clear, less the share that is weaker. */
function suitabilityOf({ reserve, rules }: BattleView, terrain: Terrain): number {
  const gains = total(reserve, (type) => {
    const { strength } = abilitiesOf(rules.card, type);
    return Math.sign((strength[terrain] ?? 0) - (strength.clear ?? 0));
  });
  return gains / (reserve.length || 1);
}

/** Ground that suits the army goes across the way to the back of its half, and the rest out of its way. */
function chooseTile(
  view: BattleView,
  player: Player,
  actions: readonly BattleAction[],
  random: Random,
): BattleAction | undefined {
  const board = boardOf(view);
  const middle = middleOf(board);
  const fromMiddle = (cell: number) => board.distance(cell, middle);
  const front = best(board.zones[player], (cell) => -fromMiddle(cell)) ?? middle;
  const suitability = memoized((terrain: Terrain) => suitabilityOf(view, terrain));
  return best(ofType(actions, 'place-tile'), ({ tile, hexes }) => {
    const suits = suitability(view.rules.tiles[tile]?.terrain ?? 'clear');
    const away = total(hexes, (hex) => board.distance(cellOf(board, hex), front)) / hexes.length;
    return suits * hexes.length - Math.sign(suits) * away + random.fraction();
  });
}

/** Far back, and behind the ground that has been laid. */
function chooseHeadquarters(view: BattleView, actions: readonly BattleAction[], random: Random) {
  const board = boardOf(view);
  const terrainAt = terrainSeen(view);
  const middle = middleOf(board);
  const laid = view.laidTiles.flatMap(({ hexes }) => hexes.map((hex) => cellOf(board, hex)));
  const suitability = memoized((terrain: Terrain) => suitabilityOf(view, terrain));
  return best(ofType(actions, 'deploy'), ({ to }) => {
    const cell = cellOf(board, to);
    const near = laid.filter((other) => board.distance(cell, other) <= 2);
    const shelter = total(near, (other) => suitability(terrainAt(other)));
    return board.distance(cell, middle) + 0.5 * shelter + random.fraction();
  });
}

/** Lays the tiles, and then the headquarters. */
export function chooseGround(
  view: BattleView,
  player: Player,
  actions: readonly BattleAction[],
  random: Random,
): BattleAction | undefined {
  return chooseTile(view, player, actions, random) ?? chooseHeadquarters(view, actions, random);
}

/** The slowest units go first, since their places matter most. They stand well forward, in one body that covers the headquarters. */
export function chooseDeployment(
  view: BattleView,
  player: Player,
  actions: readonly BattleAction[],
  random: Random,
): BattleAction | undefined {
  const board = boardOf(view);
  const deployments = ofType(actions, 'deploy');
  const paceOf = memoized((type: UnitType) => longestMove(abilitiesOf(view.rules.card, type)));
  const type = best(deployments, ({ unitType }) => -paceOf(unitType))?.unitType;
  if (!type) return undefined;

  const homes = view.units.filter((unit) => unit.type === 'headquarters');
  const marches = homes.map(({ player: owner, at }) => ({
    march: marchesTo(board, cellOf(board, at))(newUnit(player, type, 0)).from,
    weight: owner === player ? TETHER : 1 + TETHER,
  }));
  return best(deployments, ({ unitType, to }) => {
    if (unitType !== type) return -Infinity;
    const cell = cellOf(board, to);
    return (
      (1 + TETHER) * random.fraction() - total(marches, ({ march, weight }) => weight * march(cell))
    );
  });
}
