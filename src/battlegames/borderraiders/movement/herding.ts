import type { ActionRules } from '../../../core/engine/frames.js';
import type { ActionOf, FrameOf } from '../../../core/engine/game.js';
import { required } from '../../../core/errors.js';
import { countryOf } from '../country.js';
import { countIn, draftOf, findMan, hasRoom } from '../men.js';
import type { Raid, RaidError } from '../model/game.js';
import { HERDERS } from '../model/names.js';
import type { Animal, BorderRaidersState as State, Unit } from '../model/state.js';
import { refuse } from '../refusals.js';
import { judge } from '../victory.js';
import { checkJourney, previewArrival } from './move.js';
import { gaitsOf, openPath, pathFor } from './routes.js';

type Herd = ActionOf<Raid, 'herd'>;

function addDrives(state: State, animal: Animal, hands: readonly Unit[], drives: Herd[]): void {
  const gait = gaitsOf(state.rules).herding;
  for (const route of gait.routesFrom(animal.at)) {
    if (countIn(state, 'conrad', route.cell) > 0) continue;
    if (!hasRoom(state, 'karl', route.cell, HERDERS)) continue;
    if (!openPath(state, gait, animal.at, route)) continue;
    for (const [index, first] of hands.entries()) {
      for (const second of hands.slice(index + 1)) {
        const herders = [first.id, second.id];
        drives.push({ type: 'herd', player: 'karl', animal: animal.id, herders, to: route.label });
      }
    }
  }
}

/** §7 Every way in which two of the men who have yet to move can drive an animal. */
export function listDrives(state: State, unmoved: readonly Unit[]): Herd[] {
  const drives: Herd[] = [];
  if (state.toMove !== 'karl' || unmoved.length < HERDERS) return drives;
  const { castleGrimmigen } = countryOf(state.rules);
  for (const animal of state.animals) {
    let hands = 0;
    for (const unit of unmoved) if (unit.at === animal.at) hands++;
    if (hands < HERDERS || animal.at === castleGrimmigen || animal.herdedOn === state.turn) {
      continue;
    }
    const present = unmoved.filter(({ at }) => at === animal.at);
    addDrives(state, animal, present, drives);
  }
  return drives;
}

function checkHerders(state: State, animal: Animal, herders: readonly string[]): RaidError | null {
  for (const [index, unit] of herders.entries()) {
    const man = findMan(state, 'karl', unit);
    if (!man) return refuse('unknown-unit', '§7', { unit, player: 'karl' });
    if (herders.indexOf(unit) < index) return refuse('same-herder', '§7', { unit });
    if (man.at !== animal.at) return refuse('not-with-animal', '§7', { unit, animal: animal.id });
    if (man.movedOn === state.turn) return refuse('already-moved', '§5', { unit });
  }
  return null;
}

function driveOf(state: State, action: Herd) {
  const { grid, cellOf } = countryOf(state.rules);
  const { at } = required(state.animals.find(({ id }) => id === action.animal));
  const path = required(pathFor(state, gaitsOf(state.rules).herding, at, cellOf(action.to)));
  return { from: grid.label(at), path: path.map(grid.label) };
}

/** §7 Two men who start the turn with an animal move with it, at its pace. */
export const herd: ActionRules<Raid, Herd, FrameOf<Raid, 'movement'>> = {
  check(state, { player, animal: id, herders, to }) {
    if (player !== 'karl') return refuse('not-a-raider', '§7');
    const { castleGrimmigen, cellOf } = countryOf(state.rules);
    const animal = state.animals.find((other) => other.id === id && other.at !== castleGrimmigen);
    if (!animal) return refuse('unknown-animal', '§7', { animal: id });
    if (animal.herdedOn === state.turn) return refuse('already-moved', '§7', { unit: id });
    const party = { id, at: animal.at, men: HERDERS, gait: gaitsOf(state.rules).herding };
    const obstacle = checkHerders(state, animal, herders) ?? checkJourney(state, party, to);
    if (obstacle) return obstacle;
    const isHeld = countIn(state, 'conrad', cellOf(to)) > 0;
    return isHeld ? refuse('enemy-occupied', '§7', { square: to }) : null;
  },

  effect(game, action, referee) {
    const state = referee.read();
    const { castleGrimmigen, cellOf } = countryOf(state.rules);
    const { animal: id, herders } = action;
    const at = cellOf(action.to);
    referee.emit?.({ type: 'herded', animal: id, herders, ...driveOf(state, action) });
    for (const herder of herders) {
      Object.assign(draftOf(game, state, herder), { at, movedOn: state.turn });
    }
    const animal = required(game.animals[state.animals.findIndex((other) => other.id === id)]);
    animal.at = at;
    animal.herdedOn = state.turn;
    if (at !== castleGrimmigen) return;
    referee.emit?.({ type: 'taken', animal: id });
    judge(referee);
  },

  preview(state, action) {
    const { castleGrimmigen, cellOf } = countryOf(state.rules);
    const at = cellOf(action.to);
    return {
      ...previewArrival(state, action.herders, driveOf(state, action).path, at),
      ...(at === castleGrimmigen && { takes: action.animal }),
    };
  },
};
