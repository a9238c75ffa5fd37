import { refuseOption } from '../../../core/option-errors.js';
import { countryOf } from '../country.js';
import { ANIMAL_TYPES } from '../model/names.js';
import type { Animal, BorderRaidersState as State } from '../model/state.js';
import type { BorderRaidersRules } from '../model/tables.js';
import type { BorderRaidersPosition } from './options.js';

/** The flocks and then the herds, each at home and numbered in the drawing's reading order. */
export function animalsOf(rules: BorderRaidersRules): Animal[] {
  return ANIMAL_TYPES.flatMap((type) =>
    countryOf(rules)
      .all(type)
      .map((home, index) => ({ id: `${type}-${index + 1}`, type, home, at: home, herdedOn: 0 })),
  );
}

/** Refuses a list that names something unknown, or the same thing twice. */
function checkNames(list: string, names: readonly string[], known: readonly { id: string }[]) {
  const unnamed = new Set(known.map(({ id }) => id));
  for (const [index, name] of names.entries()) {
    if (unnamed.delete(name)) continue;
    refuseOption(`/position/${list}/${index}`, `"${name}" is unknown here, or is named twice.`);
  }
}

/** The state that a position describes. A view is a position too. */
export function stateFrom(
  rules: BorderRaidersRules,
  position: BorderRaidersPosition,
): Omit<State, 'rng'> {
  const { turn = 1, toMove = 'karl', phase = 'movement', units, killed = [] } = position;
  const { moved = [], shot = [], herded = [], shaken = [], animals = [] } = position;
  const livestock = animalsOf(rules);
  const movers = units.filter(({ player }) => player === toMove);
  const [shakenIds, strayIds] = [shaken.map(({ unit }) => unit), animals.map(({ id }) => id)];
  checkNames('moved', moved, movers);
  checkNames('shot', shot, movers);
  checkNames('shaken', shakenIds, units);
  checkNames('herded', herded, livestock);
  checkNames('animals', strayIds, livestock);

  const cellOf = (space: string, path: string): number =>
    countryOf(rules).grid.find(space) ??
    refuseOption(`/position/${path}`, `the board has no space ${space}.`);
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
      shotOn: stamp(shot, id),
      shakenUntil: shaken[shakenIds.indexOf(id)]?.until ?? 0,
    })),
    reserve: [],
    killed,
    animals: livestock.map((animal) => ({
      ...animal,
      at: strays.get(animal.id) ?? animal.home,
      herdedOn: stamp(herded, animal.id),
    })),
    destroyed: (position.destroyed ?? []).map((space, i) => cellOf(space, `destroyed/${i}`)),
  };
}
