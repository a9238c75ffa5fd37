import { required } from '../../../core/errors.js';
import { pathTo } from '../../../core/paths.js';
import { admitsAnimals, countryOf, type Country } from '../country.js';
import { countIn } from '../men.js';
import type { RaidDraft, RaidReferee } from '../model/game.js';
import { HERDERS } from '../model/names.js';
import type { Animal } from '../model/state.js';

/** The shortest way back to an animal's pasture. It takes no notice of men. */
function wayHome(country: Country, { at, home }: Animal): number[] {
  const { grid, castleGrimmigen } = country;
  const walk = {
    budget: grid.cells.length,
    cost: (_: number, to: number) =>
      to !== castleGrimmigen && admitsAnimals(country, to) ? 1 : Infinity,
  };
  const way = grid.cheapest(at, home, walk, (cell) => grid.distance(cell, home));
  return way ? pathTo(way) : [];
}

/** §7 Once in a turn, each animal that lacks two herders of its own heads for home. */
export function wander(game: RaidDraft, referee: RaidReferee): void {
  const state = referee.read();
  const country = countryOf(state.rules);
  const { label } = country.grid;
  const held: number[] = [];
  for (let index = 0; index < state.animals.length; index++) {
    const animal = required(state.animals[index]);
    const { id, at, home } = animal;
    if (at === home || at === country.castleGrimmigen) continue;
    const busy = HERDERS * held.filter((cell) => cell === at).length;
    if (countIn(state, 'karl', at) - busy >= HERDERS) {
      held.push(at);
      continue;
    }
    const path = wayHome(country, animal).slice(0, state.rules.figures.wanderingMoves);
    const end = path.at(-1);
    if (end === undefined) continue;
    required(game.animals[index]).at = end;
    referee.emit?.({ type: 'wandered', animal: id, from: label(at), path: path.map(label) });
  }
}
