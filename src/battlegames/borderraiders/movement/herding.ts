import { planned, type ActionRules } from '../../../core/engine/frames.js';
import type { ActionOf } from '../../../core/engine/game.js';
import { findById, ownPiece, pieceById } from '../../../core/pieces.js';
import { boardOf } from '../board.js';
import { yetToMove } from '../men.js';
import type { Raid, RaidError } from '../model/game.js';
import { HERDERS } from '../model/names.js';
import type { Animal, BorderRaidersState as State, Unit } from '../model/state.js';
import { refuse } from '../refusals.js';
import { judge } from '../victory.js';
import { journeyOn, labelled, planJourney, previewArrival, type Party } from './journey.js';
import { gaitsOf } from './routes.js';

type Herd = ActionOf<Raid, 'herd'>;

function partyOf({ rules }: State, { id, at }: Animal): Party {
  return { id, at, men: HERDERS, gait: gaitsOf(rules).herding, restraint: 'enemy-occupied' };
}

function addDrives(state: State, animal: Animal, hands: readonly Unit[], drives: Herd[]): void {
  const party = partyOf(state, animal);
  for (const route of party.gait.routesFrom(animal.at)) {
    if (typeof journeyOn(state, party, route) === 'string') continue;
    for (const [index, first] of hands.entries()) {
      for (const second of hands.slice(index + 1)) {
        const herders = [first.id, second.id];
        drives.push({ type: 'herd', player: 'karl', animal: animal.id, herders, to: route.label });
      }
    }
  }
}

/** §7 Every way in which two of Karl's men who have yet to move can drive an animal. */
function listDrives(state: State): Herd[] {
  const drives: Herd[] = [];
  const unmoved = yetToMove(state);
  if (unmoved.length < HERDERS) return drives;
  const { castleGrimmigen } = boardOf(state.rules);
  for (const animal of state.animals) {
    if (!unmoved.some(({ at }) => at === animal.at)) continue;
    if (animal.at === castleGrimmigen || animal.herdedOn === state.turn) continue;
    const present = unmoved.filter(({ at }) => at === animal.at);
    if (present.length >= HERDERS) addDrives(state, animal, present, drives);
  }
  return drives;
}

function checkHerders(state: State, animal: Animal, herders: readonly string[]): RaidError | null {
  for (const [index, unit] of herders.entries()) {
    const man = ownPiece(state.units, 'karl', unit);
    if (!man) return refuse('unknown-unit', '§7', { unit, player: 'karl' });
    if (herders.indexOf(unit) < index) return refuse('same-herder', '§7', { unit });
    if (man.at !== animal.at) return refuse('not-with-animal', '§7', { unit, animal: animal.id });
    if (man.movedOn === state.turn) return refuse('already-moved', '§5', { unit });
  }
  return null;
}

function planDrive(state: State, { player, animal: id, herders, to }: Herd) {
  if (player !== 'karl') return refuse('not-a-raider', '§7');
  const animal = findById(state.animals, id);
  if (!animal || animal.at === boardOf(state.rules).castleGrimmigen) {
    return refuse('unknown-animal', '§7', { animal: id });
  }
  if (animal.herdedOn === state.turn) return refuse('already-moved', '§7', { unit: id });
  const journey =
    checkHerders(state, animal, herders) ?? planJourney(state, partyOf(state, animal), to);
  return 'code' in journey ? journey : { journey, herders };
}

/** §7 Two men who start the turn with an animal move with it, at its pace. */
export const herd: ActionRules<Raid, Herd> = planned({
  list: (state, player, _frame, unit) =>
    player === 'karl' && unit === undefined ? listDrives(state) : [],

  plan: planDrive,

  effect(game, { journey, herders }, referee) {
    const { before } = referee;
    const { party, to: at } = journey;
    referee.emit?.({ type: 'herded', animal: party.id, herders, ...labelled(before, journey) });
    for (const id of herders) {
      Object.assign(pieceById(game.units, id), { at, movedOn: before.turn });
    }
    Object.assign(pieceById(game.animals, party.id), { at, herdedOn: before.turn });
    if (at !== boardOf(before.rules).castleGrimmigen) return;
    referee.emit?.({ type: 'taken', animal: party.id });
    judge(referee);
  },

  preview: (state, { journey, herders }) => ({
    ...previewArrival(state, herders, journey),
    ...(journey.to === boardOf(state.rules).castleGrimmigen && { takes: journey.party.id }),
  }),
});
