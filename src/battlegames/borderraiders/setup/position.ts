import { checkIds, refuseOption } from '../../../core/option-errors.js';
import { pieceById } from '../../../core/pieces.js';
import { boardOf } from '../board.js';
import { ANIMAL_TYPES } from '../model/names.js';
import type { Animal, BorderRaidersState as State } from '../model/state.js';
import type { BorderRaidersRules } from '../model/tables.js';
import type { BorderRaidersPosition } from './options.js';

/** The flocks and then the herds, each at home and numbered in the drawing's reading order. */
export function animalsOf(rules: BorderRaidersRules): Animal[] {
  return ANIMAL_TYPES.flatMap((type) =>
    boardOf(rules)
      .all(type)
      .map((home, index) => ({ id: `${type}-${index + 1}`, type, home, at: home, herdedOn: 0 })),
  );
}

/** Refuses a type or a home that is not the one which the board gives an animal. */
function checkAnimals(
  rules: BorderRaidersRules,
  livestock: readonly Animal[],
  { animals = [] }: BorderRaidersPosition,
): void {
  for (const [index, given] of animals.entries()) {
    const { id, type, home } = pieceById(livestock, given.id);
    const pasture = boardOf(rules).grid.label(home);
    if ((given.type ?? type) !== type || (given.home ?? pasture) !== pasture) {
      refuseOption(`/position/animals/${index}`, `${id} is the ${type} whose home is ${pasture}.`);
    }
  }
}

/** The state that a position describes. A view is a position too. */
export function stateFrom(
  rules: BorderRaidersRules,
  position: BorderRaidersPosition,
): Omit<State, 'rng'> {
  const { turn = 1, toMove = 'karl', phase = 'movement', units, eliminated = [] } = position;
  const { moved = [], fired = [], herded = [], shaken = [], animals = [] } = position;
  const livestock = animalsOf(rules);
  const movers = units.filter(({ player }) => player === toMove);
  const [shakenIds, strayIds] = [shaken.map(({ unit }) => unit), animals.map(({ id }) => id)];
  checkIds('moved', moved, movers, `one of ${toMove}'s men`);
  checkIds('fired', fired, movers, `one of ${toMove}'s men`);
  checkIds('shaken', shakenIds, units, 'a man on the board');
  checkIds('herded', herded, livestock, 'an animal of this board');
  checkIds('animals', strayIds, livestock, 'an animal of this board');
  checkAnimals(rules, livestock, position);

  const cellOf = (square: string, path: string): number =>
    boardOf(rules).grid.find(square) ??
    refuseOption(`/position/${path}`, `the board has no space ${square}.`);
  const strays = new Map(animals.map(({ id, at }, i) => [id, cellOf(at, `animals/${i}/at`)]));
  const stamp = (done: readonly string[], id: string): number => (done.includes(id) ? turn : 0);
  return {
    result: null,
    rules,
    turn,
    toMove,
    stack: position.aftermath ? [{ kind: phase }, position.aftermath] : [{ kind: phase }],
    units: units.map(({ id, player, type, at }, index) => ({
      id,
      player,
      type,
      at: cellOf(at, `units/${index}/at`),
      movedOn: stamp(moved, id),
      firedOn: stamp(fired, id),
      shakenUntil: shaken[shakenIds.indexOf(id)]?.until ?? 0,
    })),
    reserve: [],
    eliminated,
    animals: livestock.map((animal) => ({
      ...animal,
      at: strays.get(animal.id) ?? animal.home,
      herdedOn: stamp(herded, animal.id),
    })),
    destroyed: (position.destroyed ?? []).map((square, i) => cellOf(square, `destroyed/${i}`)),
  };
}
