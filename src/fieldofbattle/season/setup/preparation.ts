import type { Draft } from 'immer';
import { readingsApart, type ReadApart } from '../../../core/dice/enumerated.js';
import { draftsWhere, findById } from '../../../core/pieces.js';
import type { Dice } from '../../../core/dice/dice.js';
import type { DieSize } from '../../../core/dice/ladder.js';
import { required } from '../../../core/errors.js';
import { moralePointsFor, rateOfficer, rateUnit } from '../../arithmetic/ratings.js';
import type { Player } from '../../model/names.js';
import type { Procedure, Survey, Umpire } from '../model/game.js';
import type { Leader, Regiment } from '../model/pieces.js';
import { changeMorale, rolling } from '../orders.js';

const YEARLY_ROLLS = 3;

/** §11.11 So many National Morale Points that are left at the year's end earn a D10. */
const CARRIED_IN = 10;

const unsurveyed = ({ state }: Survey): string | undefined =>
  Object.keys(state.areas)
    .sort()
    .find(
      (name) => state.areas[name]?.victoryPoints === null || state.areas[name]?.density === null,
    );

/** Takes a playing card from a pile, which is made whole again when it runs out. */
function drawCard({ dice }: Umpire, { rules }: Survey, pile: number[], purpose: string): number {
  if (pile.length === 0) pile.push(...rules.tables.mapCards);
  const value = Number(dice.draw(pile.map(String), null, purpose));
  pile.splice(pile.indexOf(value), 1);
  return value;
}

/** §11.31, §11.32 One action draws an area's card for Victory Points, and its card for density. */
export const surveying: Procedure<'survey'> = {
  toAct: (survey) => (unsurveyed(survey) === undefined ? [] : ['red']),
  orders: {
    roll: rolling<'survey'>((umpire, _player, survey, frame) => {
      const name = required(unsurveyed(survey));
      const area = required(umpire.game.areas[name]);
      const [open = 0, moderate = 0] = survey.rules.tables.densityCards;
      area.victoryPoints ??= drawCard(umpire, survey, frame.values, 'victory-points');
      if (area.density === null) {
        const value = drawCard(umpire, survey, frame.densities, 'density');
        area.density = value <= open ? 'open' : value <= moderate ? 'moderate' : 'dense';
      }
      umpire.emit?.({
        type: 'area-surveyed',
        area: name,
        victoryPoints: area.victoryPoints,
        density: area.density,
      });
    }),
  },
};

export function rateRegiment(dice: Dice, survey: Survey, unit: Regiment): DieSize {
  return rateUnit(dice, survey.rules.periodData, survey.profile(unit), unit);
}

export function announceGrade({ emit }: Umpire, { rules }: Survey, unit: Regiment): void {
  const { player, id, quality, combatDie, defenseDie, fullIntegrity } = unit;
  const ratings = { quality, combatDie: required(combatDie), defenseDie, fullIntegrity };
  emit?.({ type: 'unit-graded', player, unit: id, ...ratings, secret: rules.rosters === 'secret' });
}

/** §2.3 At the start, a second 1 or 2 gives a D8. §11.5 For a later officer, they are thrown again. */
function rateLeader(
  { emit }: Umpire,
  read: ReadApart,
  survey: Survey,
  leader: Draft<Leader>,
): void {
  const { charts, sides } = survey.rules;
  const { id, player, isCommander } = leader;
  const rate = (dice: Dice) =>
    rateOfficer(
      dice,
      charts,
      player,
      isCommander ? sides[player].commander : sides[player].officers,
    );
  leader.die = read((dice) =>
    survey.state.phase === 'preparation' ? (rate(dice) ?? rate(dice) ?? 'D8') : rate(dice),
  );
  emit?.({ type: 'officer-rated', officer: id, die: leader.die });
}

function unrated({ state }: Survey): Leader | undefined {
  const waiting = new Set<string | null>();
  let last: string | null | undefined;
  for (const { command, combatDie } of state.units) {
    // The units of a group mostly follow each other.
    if (combatDie === null && command !== last) waiting.add((last = command));
  }
  return state.leaders.find(({ id, die }) => die === null || waiting.has(id));
}

/** §11.21 One action rates a leader who has no die, and then the units of his group that have none. */
export const rosters: Procedure<'rosters'> = {
  toAct(survey) {
    const leader = unrated(survey);
    return leader ? [leader.player] : [];
  },
  orders: {
    roll: rolling<'rosters'>((umpire, _player, survey) => {
      const { id } = required(unrated(survey));
      const leader = required(findById(umpire.game.leaders, id));
      const group = draftsWhere(
        umpire.game.units,
        survey.state.units,
        (one) => one.combatDie === null && one.command === id,
      );
      const read = readingsApart(umpire.dice);
      if (leader.die === null) rateLeader(umpire, read, survey, leader);
      for (const unit of group) {
        unit.combatDie = read((dice) => rateRegiment(dice, survey, unit));
        announceGrade(umpire, survey, unit);
      }
    }),
  },
};

/** §11.11, §11.22 A D10 for each ten points that are left, and then three rolls on the morale table. */
function rollForYear(umpire: Umpire, player: Player, survey: Survey): void {
  const left = survey.state.nations[player].nationalMorale ?? 0;
  const units = survey.rosterOf(player).length;
  const several = (count: number, sides: number, purpose: string) =>
    Array.from({ length: count }, () => ({ sides, player, purpose }));
  const tens = Math.max(0, Math.floor(left / CARRIED_IN));
  const carried = tens > 0 ? umpire.dice.pool(several(tens, 10, 'carry-over')) : 0;
  const fresh = umpire.dice.pool(several(YEARLY_ROLLS, 12, 'national-morale'), (face) =>
    moralePointsFor(survey.rules.charts, units, face),
  );
  changeMorale(umpire, player, carried + fresh - left, 'new-year');
}

export const nationalMorale: Procedure<'national-morale'> = {
  toAct: (_survey, { players }) => players.slice(0, 1),
  orders: {
    roll: rolling<'national-morale'>((umpire, player, survey, { players }) => {
      players.shift();
      rollForYear(umpire, player, survey);
    }),
  },
};
