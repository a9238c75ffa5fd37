import { menu, type Menu } from '../../core/engine/procedures.js';
import { required } from '../../core/errors.js';
import { firstRefusal } from '../../core/optional-rules.js';
import { routine, schedule } from '../agenda.js';
import type { Frame } from '../model/frames.js';
import type { Action, Order, Refusal, Survey, Umpire } from '../model/game.js';
import type { Battle } from '../model/pieces.js';
import { refuse } from '../refusals.js';
import { edit } from '../units.js';
import { Division, type Extent } from './division.js';
import { defendersIn, frontOf } from './engagement.js';
import { previewBattle } from './preview.js';
import {
  attackersFor,
  attackersOf,
  cellsFacedBy,
  groupsOf,
  hangTogether,
  isCrowded,
  sectorAt,
} from './sectors.js';

export function checkContact(
  survey: Survey,
  { player, attackers, targets }: Action<'attack'>,
): Refusal | null {
  const front = frontOf(survey);
  const unknown = targets.find((hex) => survey.board.find(hex) === undefined);
  if (unknown !== undefined) return refuse('off-board', '§8.1.1', { hex: unknown });
  const names = [
    ...attackers,
    ...targets.map((hex) => `hex ${survey.board.label(survey.cell(hex))}`),
  ];
  const name = names.find((each, index) => names.indexOf(each) !== index);
  if (name !== undefined) return refuse('named-twice', '§9.2', { name });

  return firstRefusal(attackers, (unit) => {
    const faced = front.get(unit);
    if (!faced) {
      return refuse(survey.find(player, unit) ? 'not-engaged' : 'unknown-unit', '§9.1', { unit });
    }
    const hex = targets.find((target) => !faced.includes(survey.cell(target)));
    if (hex === undefined) return null;
    const isDefended = defendersIn(survey, survey.cell(hex)).length > 0;
    return isDefended
      ? refuse('not-adjacent', '§9.2', { unit, hex })
      : refuse('no-enemy', '§9.1', { hex });
  });
}

/**
 * §9.1 A battle must leave a legal one for every other engaged unit. Where a sector has no legal
 * division at all, as with one unit between two enemies, the hexes of a battle need not touch.
 * More attackers may yet join a battle that is only `begun`. An `unsearched` one need only leave each
 * of its neighbours an enemy.
 */
export function checkDivision(
  survey: Survey,
  { attackers, targets: hexes }: Action<'attack'>,
  extent: Extent | 'unsearched',
): Refusal | null {
  const targets = hexes.map((hex) => survey.cell(hex));
  const sector = sectorAt(survey, required(targets[0]));
  const division = () => survey.once(sector, () => Division.of(survey.board, sector.front));
  if (!hangTogether(survey.board, targets) && division()) {
    return refuse('targets-apart', '§9.1', { hexes });
  }

  const isIdle = (id: string) => !attackers.includes(id);
  const isSpared = (cell: number) => !targets.includes(cell);
  const others = [...new Set(targets.flatMap((cell) => attackersOf(sector, cell)))].filter(isIdle);
  const cells = [...new Set(attackers.flatMap((id) => cellsFacedBy(sector, id)))].filter(isSpared);
  if (others.length === 0 && cells.length === 0) return null;

  const leavesNobodyOut =
    others.every((id) => cellsFacedBy(sector, id).some(isSpared)) &&
    cells.every((cell) => attackersOf(sector, cell).some(isIdle));
  const leavesDivision = () =>
    extent === 'unsearched' || (division()?.allows(attackers, targets, extent) ?? true);
  if (leavesNobodyOut && leavesDivision()) return null;
  const defenders = cells.flatMap((cell) => defendersIn(survey, cell).map(({ id }) => id));
  return refuse('leaves-unfought', '§9.1', { units: [...others, ...defenders] });
}

/** The groups of units that might attack some cells together, but for those that are built by `commit`. */
function attackingGroups(survey: Survey, cells: readonly number[]): string[][] {
  const around = attackersFor(survey, cells);
  const { bound, free } = around;
  if (bound.length === 0) return isCrowded(around) ? [] : groupsOf(free);
  return [[], ...(isCrowded(around) ? [] : groupsOf(free))].map((group) => [...bound, ...group]);
}

/** The order in which units and hexes were named has no effect. */
export function battleOf(survey: Survey, action: Action<'attack'>): Battle {
  const cells = action.targets.map((hex) => survey.cell(hex)).sort((a, b) => a - b);
  return {
    attackers: survey.survivors(action.attackers).map(({ id }) => id),
    defenders: cells.flatMap((cell) => defendersIn(survey, cell).map(({ id }) => id)),
    targets: cells.map(survey.board.label),
    origins: survey.survivors(action.attackers).map(({ at }) => at),
    artillery: [],
    airFactors: 0,
    shifts: 0,
  };
}

/** What follows the declaration of a battle, in order. */
function stepsOfBattle({ hooks }: Survey): Frame[] {
  const preliminaries = hooks.beforeTactics.flatMap((frames) => frames());
  return [...preliminaries, { kind: 'tactics', picks: {} }, routine('end-battle')];
}

export function declare(umpire: Umpire, survey: Survey, battle: Battle): void {
  const { attackers, defenders, targets } = battle;
  const player = umpire.game.toMove;
  umpire.emit?.({ type: 'battle-declared', player, attackers, defenders, targets });
  for (const id of [...attackers, ...defenders]) edit(umpire, id).engaged = false;
  for (const id of attackers) edit(umpire, id).activity = 'spent';
  Object.assign(umpire.game, { battle });
  schedule(umpire, ...stepsOfBattle(survey));
}

/** §9.1, §9.2 Declares one battle: some units, against some hexes that all of them touch. */
export const attack: Order<'attack'> = {
  candidates(survey, player) {
    const front = frontOf(survey);
    const menus = new Map<string, Menu<Action<'attack'>>>();
    for (const faced of front.values()) {
      for (const cells of groupsOf(faced.toSorted((a, b) => a - b))) {
        if (menus.has(cells.join())) continue;
        const declare = (attackers: string[]) =>
          ({ type: 'attack', player, attackers, targets: cells.map(survey.board.label) }) as const;
        menus.set(cells.join(), menu(attackingGroups(survey, cells), declare));
      }
    }
    return [...menus.values()];
  },

  check: (survey, action) =>
    firstRefusal(survey.hooks.checkHostilities, (check) => check(survey, action.player)) ??
    checkContact(survey, action) ??
    checkDivision(survey, action, 'whole'),

  preview: (survey, action) => previewBattle(survey, battleOf(survey, action)),

  effect: (umpire, action, survey) => declare(umpire, survey, battleOf(survey, action)),
};
