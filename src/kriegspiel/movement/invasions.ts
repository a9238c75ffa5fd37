import { checkHostilities } from '../combat/engagement.js';
import type { Board } from '../map/board.js';
import type { Action, ActionRules, Lookups, Referee } from '../model/game.js';
import type { Unit } from '../model/pieces.js';
import { refuse, type Refusal } from '../refusals.js';
import { edit, firstCf } from '../units.js';
import {
  badWeather,
  checkEntry,
  checkJourney,
  checkManoeuvre,
  crowdingAt,
  enter,
  explain,
  obstacleAt,
} from './entry.js';
import { checkFree } from './march.js';
import { land, waitingInCities } from './transport.js';

function seaBeside(board: Board, cell: number): number[] {
  return board.neighbours(cell).filter((other) => board.terrain[other] === 'sea');
}

function checkInvader(lookups: Lookups, unit: Unit): Refusal | null {
  const { board, rules } = lookups;
  const start = lookups.cell(unit.at);
  if (!rules.figures.invaders.includes(unit.type)) {
    return refuse('wrong-type', '§8.1.5', { unit: unit.id, unitType: unit.type });
  }
  if (board.climate.isWinter) return badWeather(lookups);
  const isInPort =
    unit.activity === 'ready' &&
    board.terrain[start] === 'city' &&
    seaBeside(board, start).length > 0;
  return (
    checkFree(unit) ?? (isInPort ? null : refuse('not-from-coast', '§8.1.5', { unit: unit.id }))
  );
}

/** A beach that the enemy holds is attacked from the sea, and any other is landed on at once. */
function checkApproach(
  lookups: Lookups,
  unit: Unit,
  beach: number,
  via: string | undefined,
): Refusal | null {
  const hex = lookups.board.label(beach);
  const sea = seaBeside(lookups.board, beach);
  if (lookups.board.terrain[beach] !== 'beach' || sea.length === 0) {
    return refuse('not-a-beach', '§8.1.5', { hex });
  }
  if (obstacleAt(lookups, unit, beach) !== 'enemy') {
    return via === undefined
      ? checkEntry(lookups, unit, beach)
      : refuse('wrong-approach', '§8.1.5', { hex });
  }
  const offshore = sea.find((cell) => cell === lookups.board.find(via ?? ''));
  if (offshore === undefined) return refuse('wrong-approach', '§8.1.5', { hex });
  return (
    explain(lookups, unit, offshore, crowdingAt(lookups, unit, offshore)) ??
    checkHostilities(lookups, unit.player)
  );
}

function invasionsBy(lookups: Lookups, { id: unit, player }: Unit): Action<'invade'>[] {
  const { board } = lookups;
  return board.cells
    .filter((cell) => board.terrain[cell] === 'beach')
    .flatMap((beach) => {
      const action = { type: 'invade', player, unit, to: board.label(beach) } as const;
      if (!lookups.holdsEnemyOf(player, beach)) return [action];
      return seaBeside(board, beach).map((sea) => ({ ...action, via: board.label(sea) }));
    });
}

/** §8.1.5 A unit sails from a coastal city to any beach. */
export const invade: ActionRules<'invade'> = {
  candidates: (lookups, player, _frame, only) =>
    waitingInCities(lookups, player, only)
      .filter((unit) => lookups.rules.figures.invaders.includes(unit.type))
      .filter((unit) => !checkInvader(lookups, unit))
      .flatMap((unit) => invasionsBy(lookups, unit)),

  check: (lookups, action) =>
    checkJourney(
      lookups,
      action,
      (unit, beach) =>
        checkInvader(lookups, unit) ??
        checkApproach(lookups, unit, beach, action.via) ??
        checkManoeuvre(lookups, unit, lookups.cell(action.via ?? action.to), 'invasion'),
    ),

  effect(_game, { unit, to, via }, referee) {
    const lookups = referee.before;
    edit(referee, unit).beach = lookups.printed(to);
    land(referee, unit, lookups.cell(via ?? to), 'invasion');
  },
};

/** Moves those of some invaders that are at sea on to their beach while there is room, the strongest first. */
export function comeAshore(referee: Referee, ids: readonly string[]): void {
  const invaders = referee.lookups().survivors(ids);
  for (const { id } of invaders.toSorted((a, b) => firstCf(b) - firstCf(a))) {
    const lookups = referee.lookups();
    const unit = lookups.unit(id);
    const beach = unit.beach && lookups.isAtSea(unit) ? lookups.cell(unit.beach) : null;
    if (beach === null || obstacleAt(lookups, unit, beach)) continue;
    const from = lookups.cell(unit.at);
    enter(referee, { unit: id, from, path: [beach], manner: 'advance' });
  }
}
