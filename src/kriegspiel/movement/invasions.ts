import { menu } from '../../core/engine/procedures.js';
import { firstRefusal } from '../../core/optional-rules.js';
import type { Ground } from '../map/ground.js';
import type { Action, Order, Refusal, Survey, Umpire } from '../model/game.js';
import type { Unit } from '../model/pieces.js';
import { refuse } from '../refusals.js';
import { edit, firstCf } from '../units.js';
import {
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

function seaBeside({ board, terrain }: Ground, cell: number): number[] {
  return board.neighbours(cell).filter((other) => terrain[other] === 'sea');
}

function checkInvader(survey: Survey, unit: Unit): Refusal | null {
  const { ground, rules, state } = survey;
  const start = survey.cell(unit.at);
  if (!rules.figures.invaders.includes(unit.type)) {
    return refuse('wrong-type', '§8.1.5', { unit: unit.id, unitType: unit.type });
  }
  if (ground.climate.isWinter) return refuse('weather', '§14', { weather: state.weather });
  const isInPort =
    unit.activity === 'ready' &&
    ground.terrain[start] === 'city' &&
    seaBeside(ground, start).length > 0;
  return (
    checkFree(unit) ?? (isInPort ? null : refuse('not-from-coast', '§8.1.5', { unit: unit.id }))
  );
}

/** A beach that the enemy holds is attacked from the sea, and any other is landed on at once. */
function checkApproach(
  survey: Survey,
  unit: Unit,
  beach: number,
  via: string | undefined,
): Refusal | null {
  const hex = survey.board.label(beach);
  const sea = seaBeside(survey.ground, beach);
  if (survey.ground.terrain[beach] !== 'beach' || sea.length === 0) {
    return refuse('not-a-beach', '§8.1.5', { hex });
  }
  if (obstacleAt(survey, unit, beach) !== 'enemy') {
    return via === undefined
      ? checkEntry(survey, unit, beach)
      : refuse('wrong-approach', '§8.1.5', { hex });
  }
  const offshore = sea.find((cell) => cell === survey.board.find(via ?? ''));
  if (offshore === undefined) return refuse('wrong-approach', '§8.1.5', { hex });
  return (
    explain(survey, unit, offshore, crowdingAt(survey, unit, offshore)) ??
    firstRefusal(survey.hooks.checkHostilities, (check) => check(survey, unit.player))
  );
}

function invasionsBy(survey: Survey, { id: unit, player }: Unit): Action<'invade'>[] {
  const { board, ground } = survey;
  return board.cells
    .filter((cell) => ground.terrain[cell] === 'beach')
    .flatMap((beach) => {
      const action = { type: 'invade', player, unit, to: board.label(beach) } as const;
      if (!survey.holdsEnemyOf(player, beach)) return [action];
      return seaBeside(ground, beach).map((sea) => ({ ...action, via: board.label(sea) }));
    });
}

/** §8.1.5 A unit sails from a coastal city to any beach. */
export const invade: Order<'invade'> = {
  candidates: (survey, player) =>
    waitingInCities(survey, player)
      .filter((unit) => !checkInvader(survey, unit))
      .map((unit) => menu(invasionsBy(survey, unit), (action) => action)),

  check: (survey, action) =>
    checkJourney(
      survey,
      action,
      (unit, beach) =>
        checkInvader(survey, unit) ??
        checkApproach(survey, unit, beach, action.via) ??
        checkManoeuvre(survey, unit, survey.cell(action.via ?? action.to), 'invasion'),
    ),

  effect(umpire, { unit, to, via }, survey) {
    edit(umpire, unit).beach = survey.board.label(survey.cell(to));
    land(umpire, survey, unit, survey.cell(via ?? to), 'invasion');
  },
};

/** Moves those of some invaders that are at sea on to their beach while there is room, the strongest first. */
export function comeAshore(umpire: Umpire, ids: readonly string[]): void {
  const invaders = umpire.survey().survivors(ids);
  for (const { id } of invaders.toSorted((a, b) => firstCf(b) - firstCf(a))) {
    const survey = umpire.survey();
    const unit = survey.unit(id);
    const beach = unit.beach && survey.isAtSea(unit) ? survey.cell(unit.beach) : null;
    if (beach === null || obstacleAt(survey, unit, beach)) continue;
    const from = survey.cell(unit.at);
    enter(umpire, survey, { unit: id, from, path: [beach], manner: 'advance' });
  }
}
