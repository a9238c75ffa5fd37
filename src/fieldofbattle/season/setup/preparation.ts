import type { Draft } from 'immer';
import type { Dice } from '../../../core/dice/dice.js';
import { readingsApart, type ReadApart } from '../../../core/dice/enumerated.js';
import type { DieSize } from '../../../core/dice/ladder.js';
import { leaveFrame } from '../../../core/engine/frames.js';
import { required } from '../../../core/errors.js';
import { draftsWhere, pieceById } from '../../../core/pieces.js';
import { moralePointsFor, rateOfficer, rateUnit } from '../../arithmetic/ratings.js';
import type { Player } from '../../model/names.js';
import type { Lookups } from '../lookups.js';
import type { FrameRules, Referee } from '../model/game.js';
import type { Leader, Regiment } from '../model/pieces.js';
import { changeMorale, rolling } from '../steps.js';

const YEARLY_ROLLS = 3;

/** §11.11 So many National Morale Points that are left at the year's end earn a D10. */
const CARRIED_IN = 10;

/** The areas that have yet to draw a card, in the order in which they will. */
export const unsurveyed = ({ state }: Lookups): string[] =>
  Object.keys(state.areas)
    .sort()
    .filter(
      (name) => state.areas[name]?.victoryPoints === null || state.areas[name]?.density === null,
    );

/** Takes a playing card from a pile, which is made whole again when it runs out. */
function drawCard({ dice }: Referee, { rules }: Lookups, pile: number[], purpose: string): number {
  if (pile.length === 0) pile.push(...rules.tables.mapCards);
  const value = Number(dice.draw(pile.map(String), null, purpose));
  pile.splice(pile.indexOf(value), 1);
  return value;
}

/** §11.31, §11.32 One action draws an area's card for Victory Points, and its card for density. */
export const surveying: FrameRules<'survey'> = {
  toAct: (lookups) => (unsurveyed(lookups).length === 0 ? [] : ['red']),
  actions: {
    roll: rolling<'survey'>((referee, _player, lookups, frame) => {
      const name = required(unsurveyed(lookups)[0]);
      const area = required(referee.game.areas[name]);
      const [open = 0, moderate = 0] = lookups.rules.tables.densityCards;
      area.victoryPoints ??= drawCard(referee, lookups, frame.values, 'victory-points');
      if (area.density === null) {
        const value = drawCard(referee, lookups, frame.densities, 'density');
        area.density = value <= open ? 'open' : value <= moderate ? 'moderate' : 'dense';
      }
      const { victoryPoints, density } = area;
      referee.emit?.({ type: 'area-surveyed', area: name, victoryPoints, density });
    }),
  },
  resolve: leaveFrame,
};

export function rateRegiment(dice: Dice, lookups: Lookups, unit: Regiment): DieSize {
  return rateUnit(dice, lookups.rules.periodData, lookups.profile(unit), unit);
}

export function announceGrade({ emit }: Referee, { rules }: Lookups, unit: Regiment): void {
  const { player, id, quality, combatDie, defenseDie, fullIntegrity } = unit;
  const ratings = { quality, combatDie: required(combatDie), defenseDie, fullIntegrity };
  emit?.({ type: 'unit-graded', player, unit: id, ...ratings, secret: rules.rosters === 'secret' });
}

/** §2.3 At the start, a second 1 or 2 gives a D8. §11.5 For a later officer, they are thrown again. */
function rateLeader(
  { emit }: Referee,
  read: ReadApart,
  lookups: Lookups,
  leader: Draft<Leader>,
): void {
  const { charts, sides } = lookups.rules;
  const { id, player, isCommander } = leader;
  const quality = isCommander ? sides[player].commander : sides[player].officers;
  const rate = (dice: Dice) => rateOfficer(dice, charts, player, quality);
  leader.die = read((dice) =>
    lookups.state.phase === 'preparation' ? (rate(dice) ?? rate(dice) ?? 'D8') : rate(dice),
  );
  emit?.({ type: 'officer-rated', officer: id, die: leader.die });
}

/** The next leader who has no die, or has a unit without one. */
export function unrated({ state }: Lookups): Leader | undefined {
  const waiting = new Set<string | null>();
  let last: string | null | undefined;
  for (const { command, combatDie } of state.units) {
    // The units of a group mostly follow each other.
    if (combatDie === null && command !== last) waiting.add((last = command));
  }
  return state.leaders.find(({ id, die }) => die === null || waiting.has(id));
}

/** §11.21 One action rates a leader who has no die, and then the units of his group that have none. */
export const rosters: FrameRules<'rosters'> = {
  toAct(lookups) {
    const leader = unrated(lookups);
    return leader ? [leader.player] : [];
  },
  actions: {
    roll: rolling<'rosters'>((referee, _player, lookups) => {
      const { id } = required(unrated(lookups));
      const leader = pieceById(referee.game.leaders, id);
      const group = draftsWhere(
        referee.game.units,
        lookups.state.units,
        (one) => one.combatDie === null && one.command === id,
      );
      const read = readingsApart(referee.dice);
      if (leader.die === null) rateLeader(referee, read, lookups, leader);
      for (const unit of group) {
        unit.combatDie = read((dice) => rateRegiment(dice, lookups, unit));
        announceGrade(referee, lookups, unit);
      }
    }),
  },
  resolve: leaveFrame,
};

/** §11.11 The number of D10 that a side's points earn it in a new year. */
export const carriedDice = (lookups: Lookups, player: Player): number =>
  Math.max(0, Math.floor(lookups.moraleOf(player) / CARRIED_IN));

/** §11.11, §11.22 A D10 for each ten points that are left, and then three rolls on the morale table. */
function rollForYear(referee: Referee, player: Player, lookups: Lookups): void {
  const left = lookups.moraleOf(player);
  const units = lookups.rosterOf(player).length;
  const several = (count: number, sides: number, purpose: string) =>
    Array.from({ length: count }, () => ({ sides, player, purpose }));
  const tens = carriedDice(lookups, player);
  const carried = tens > 0 ? referee.dice.pool(several(tens, 10, 'carry-over')) : 0;
  const fresh = referee.dice.pool(several(YEARLY_ROLLS, 12, 'national-morale'), (face) =>
    moralePointsFor(lookups.rules.charts, units, face),
  );
  changeMorale(referee, player, carried + fresh - left, 'new-year');
}

export const nationalMorale: FrameRules<'national-morale'> = {
  toAct: (_lookups, { players }) => players.slice(0, 1),
  actions: {
    roll: rolling<'national-morale'>((referee, player, lookups, { players }) => {
      players.shift();
      rollForYear(referee, player, lookups);
    }),
  },
  resolve: leaveFrame,
};
