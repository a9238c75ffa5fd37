import { best } from '../../bots/scoring.js';
import { findById } from '../../core/pieces.js';
import { edgesFor, theatreOf } from '../map/theatre.js';
import type { KriegspielAction } from '../model/actions.js';
import type { Frame } from '../model/frames.js';
import type { Action, Lookups } from '../model/game.js';
import { opponentOf, type Edge, type Player } from '../model/names.js';

/** The combat factor of the unit that an action names, on the map or off it. */
export function factorOf({ state }: Lookups, { unit }: { unit: string }): number {
  return (findById(state.units, unit) ?? findById(state.offBoard, unit))?.cf ?? 0;
}

/** How much further a faction's cities lie from the enemy's land than the enemy's do from its own. */
function shelterOf({ rules }: Lookups, player: Player, own: Edge, theirs: Edge): number {
  const join = player === 'red' ? { red: own, blue: theirs } : { red: theirs, blue: own };
  const board = theatreOf(rules.maps, join);
  const { cities, homeland } = board;
  return cities.reduce((total, { nation, cells }) => {
    const depth = Math.min(
      ...homeland[opponentOf(nation)].map((from) =>
        Math.min(...cells.map((cell) => board.distance(from, cell))),
      ),
    );
    return total + (nation === player ? depth : -depth);
  }, 0);
}

/** §10 The edge that best shelters the faction's cities, whatever the enemy joins to it. */
export function chooseEdge(
  lookups: Lookups,
  { offered }: Frame<'choose-edge'>,
  options: readonly Action<'choose-edge'>[],
): KriegspielAction | undefined {
  return best(options, ({ player, edge }) => {
    const answers = offered ? [offered] : edgesFor(edge);
    return Math.min(...answers.map((answer) => shelterOf(lookups, player, edge, answer)));
  });
}
