import { best, ofType } from '../../bots/scoring.js';
import type { Random } from '../../core/random.js';
import type { KriegspielAction } from '../model/actions.js';
import type { Action, Lookups } from '../model/game.js';
import { opponentOf, type Player } from '../model/names.js';
import { logisticsOf } from '../optional/supply/lines.js';
import { isWellEngaged, nextAssault } from './offensive.js';
import { factorOf } from './opening.js';
import { postsFor } from './posts.js';
import { chooseWorks } from './works.js';

type Journey = Action<'move' | 'drop' | 'invade' | 'air-lift' | 'advance'>;

/** What a kind of journey must gain to be worth its risk or its price. */
const THRESHOLDS: Readonly<Record<Journey['type'], number>> = {
  move: 0,
  advance: 0,
  drop: 4,
  invade: 4,
  'air-lift': 0.5,
};

/** The journey that most betters a unit's post. */
export function bestJourney(
  lookups: Lookups,
  journeys: readonly Journey[],
  random: Random,
): Journey | undefined {
  let gainAt: ((cell: number) => number) | undefined;
  let current = '';
  const gainOf = (journey: Journey): number => {
    // The journeys of one unit come together, so its post is weighed once.
    if (journey.unit !== current) {
      const unit = lookups.unit((current = journey.unit));
      const post = postsFor(lookups, unit);
      const now =
        journey.type !== 'advance' && isWellEngaged(lookups, unit)
          ? Infinity
          : post(lookups.cell(unit.at));
      gainAt = (cell) => post(cell) - now;
    }
    return (
      (gainAt?.(lookups.cell(journey.to)) ?? 0) - THRESHOLDS[journey.type] + random.fraction() - 0.7
    );
  };
  return best(journeys, gainOf, 0);
}

/** Brings a logistic unit up behind the unit that is nearest the enemy, and has none by it. */
function bringUpSupply(
  lookups: Lookups,
  player: Player,
  moves: readonly Action<'move-logistics'>[],
): KriegspielAction | undefined {
  const [first] = moves;
  if (!first) return undefined;
  const { board } = lookups;
  const gap = (cell: number, others: readonly { at: string }[]) =>
    Math.min(99, ...others.map(({ at }) => board.distance(cell, lookups.cell(at))));
  const enemies = lookups.unitsOf(opponentOf(player));
  const placed = logisticsOf(lookups, player).filter(({ hasMoved }) => hasMoved);
  const spearhead = best(
    lookups.unitsOf(player),
    ({ at }) => Math.min(3, gap(lookups.cell(at), placed)) - gap(lookups.cell(at), enemies),
  );
  const own = moves.filter(({ unit }) => unit === first.unit);
  return best(own, ({ to }) => {
    const cell = lookups.cell(to);
    const room = gap(cell, enemies);
    return -gap(cell, spearhead ? [spearhead] : []) - (room < 2 ? 99 : 0) + (room === 2 ? 0.5 : 0);
  });
}

/** New units come first, then supply, then attacks and works, and then the march of all the rest. */
export function chooseManoeuvre(
  lookups: Lookups,
  actions: readonly KriegspielAction[],
  random: Random,
): KriegspielAction | undefined {
  const { toMove } = lookups.state;
  const moves = ofType(actions, 'move');
  // Nearly all actions are moves, so the rest are picked out once.
  const rest = actions.filter(({ type }) => type !== 'move');
  const flights: Journey[] = [
    ...ofType(rest, 'drop'),
    ...ofType(rest, 'invade'),
    ...ofType(rest, 'air-lift'),
  ];
  const wantsSupply = logisticsOf(lookups, toMove).length < 4;
  const zone = lookups.zoneAgainst(toMove);
  return (
    best(
      ofType(rest, 'reinforce'),
      (action) => factorOf(lookups, action) - (zone[lookups.cell(action.to)] ? 20 : 0),
      0,
    ) ??
    ofType(rest, 'bring-logistics').find(({ to }) => wantsSupply && !zone[lookups.cell(to)]) ??
    bringUpSupply(lookups, toMove, ofType(rest, 'move-logistics')) ??
    nextAssault(lookups, moves) ??
    chooseWorks(lookups, rest) ??
    bestJourney(lookups, flights.concat(moves), random)
  );
}
