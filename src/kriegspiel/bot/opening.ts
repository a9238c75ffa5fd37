import type { Random } from '../../core/random.js';
import { isSideEdge, theatreOf } from '../map/theatre.js';
import type { KriegspielAction } from '../model/actions.js';
import type { Action, Pending, Survey } from '../model/game.js';
import { EDGES, opponentOf, type Edge, type Player } from '../model/names.js';
import { best, ofType } from '../../bots/scoring.js';

/** The combat factor of the unit that an action names, on the map or off it. */
export function factorOf({ state }: Survey, { unit }: { unit: string }): number {
  return (
    (state.units.find(({ id }) => id === unit) ?? state.offBoard.find(({ id }) => id === unit))
      ?.cf ?? 0
  );
}

/** How much further a faction's cities lie from the enemy's land than the enemy's do from its own. */
function shelterOf({ rules }: Survey, player: Player, own: Edge, theirs: Edge): number {
  const join = player === 'red' ? { red: own, blue: theirs } : { red: theirs, blue: own };
  const { board, cities, homeland } = theatreOf(rules.maps, join);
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
  survey: Survey,
  { offered }: Pending<'choose-edge'>,
  options: readonly Action<'choose-edge'>[],
): KriegspielAction | undefined {
  return best(options, ({ player, edge }) => {
    const answers = offered
      ? [offered]
      : EDGES.filter((other) => isSideEdge(other) === isSideEdge(edge));
    return Math.min(...answers.map((answer) => shelterOf(survey, player, edge, answer)));
  });
}

/** The strongest units start, near the enemy but off the border, and the special ones in cities. */
export function chooseDeployment(
  survey: Survey,
  player: Player,
  actions: readonly KriegspielAction[],
  random: Random,
): KriegspielAction | undefined {
  const { board, ground, state, rules } = survey;
  const options = ofType(actions, 'deploy');
  const next = best(
    [...new Set(options.map(({ unit }) => unit))],
    (unit) => factorOf(survey, { unit }) + random.fraction(),
  );
  const type = state.offBoard.find(({ id }) => id === next)?.type;
  const usesCities =
    type === 'airborne' || (type !== undefined && rules.figures.invaders.includes(type));
  const digsIn = type === 'infantry' && rules.fortification === 'dug-in';
  const goal = random.pick(
    ground.cities.filter(({ nation }) => nation !== player).flatMap(({ cells }) => cells),
  );
  const merit = ({ to }: { to: string }): number => {
    const cell = survey.cell(to);
    const isExposed = board.neighbours(cell).some((other) => ground.nation[other] !== player);
    return (
      3 * random.fraction() -
      board.distance(cell, goal) -
      (isExposed ? 3 : 0) +
      (usesCities && ground.terrain[cell] === 'city' ? 20 : 0) +
      (digsIn && cell === ground.capitals[player].cells[0] && !survey.stacks[cell] ? 30 : 0)
    );
  };
  return (
    best(
      options.filter(({ unit }) => unit === next),
      merit,
    ) ?? best(ofType(actions, 'place-camp'), ({ hex }) => board.distance(survey.cell(hex), goal))
  );
}
