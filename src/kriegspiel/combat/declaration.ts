import { menu, type Menu } from '../../core/engine/menus.js';
import { required } from '../../core/errors.js';
import { firstRefusal } from '../../core/optional-rules.js';
import { areApart, attackersOf, groupsOf, leftUnfought } from '../../hex/combat/sectors.js';
import { routine, schedule } from '../agenda.js';
import { mayAttack } from '../house.js';
import type { Frame } from '../model/frames.js';
import type { Action, ActionRules, Lookups, Referee } from '../model/game.js';
import type { Battle, Unit } from '../model/pieces.js';
import { refuse, type Refusal } from '../refusals.js';
import { edit, idsOf } from '../units.js';
import { cellsInContact, checkHostilities, defendersIn, frontOf } from './engagement.js';
import { previewBattle } from './preview.js';
import { attackersFor, isCrowded, sectorAt } from './sectors.js';

/** Whether a battle has all of its attackers, or may be joined by more. */
export type Extent = 'whole' | 'begun';

/** One of some hexes that a unit touches, and that a house rule keeps it from attacking. */
function barredTo(lookups: Lookups, unit: Unit | undefined, hexes: readonly string[]) {
  if (!unit || lookups.house.mayAttack.length === 0) return undefined;
  const touched = cellsInContact(lookups, unit);
  return hexes.find((hex) => {
    const cell = lookups.cell(hex);
    return touched.includes(cell) && !mayAttack(lookups, unit, cell, 'attack');
  });
}

export function checkContact(
  lookups: Lookups,
  { player, attackers, targets }: Action<'attack'>,
): Refusal | null {
  const front = frontOf(lookups);
  const unknown = targets.find((hex) => lookups.board.find(hex) === undefined);
  if (unknown !== undefined) return refuse('off-board', '§8.1.1', { hex: unknown });
  const names = [...attackers, ...targets.map((hex) => `hex ${lookups.printed(hex)}`)];
  const name = names.find((each, index) => names.indexOf(each) !== index);
  if (name !== undefined) return refuse('named-twice', '§9.2', { name });

  return firstRefusal(attackers, (unit) => {
    const barred = barredTo(lookups, lookups.find(player, unit), targets);
    if (barred) return refuse('may-not-attack', 'house rule', { unit, hex: barred });
    const faced = front.get(unit);
    if (!faced) {
      return refuse(lookups.find(player, unit) ? 'not-engaged' : 'unknown-unit', '§9.1', { unit });
    }
    const hex = targets.find((target) => !faced.includes(lookups.cell(target)));
    if (hex === undefined) return null;
    const isDefended = defendersIn(lookups, lookups.cell(hex)).length > 0;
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
  lookups: Lookups,
  { attackers, targets: hexes }: Action<'attack'>,
  extent: Extent | 'unsearched',
): Refusal | null {
  const targets = hexes.map((hex) => lookups.cell(hex));
  const sector = sectorAt(lookups, required(targets[0]));
  if (areApart(lookups.board, sector, targets)) return refuse('targets-apart', '§9.1', { hexes });

  const mayJoin = extent === 'begun' ? targets.flatMap((cell) => attackersOf(sector, cell)) : [];
  const depth = extent === 'unsearched' ? extent : 'searched';
  const left = leftUnfought(lookups.board, sector, { attackers, targets, mayJoin }, depth);
  if (!left) return null;
  const defenders = left.cells.flatMap((cell) => idsOf(defendersIn(lookups, cell)));
  return refuse('leaves-unfought', '§9.1', { units: [...left.units, ...defenders] });
}

/** The groups of units that might attack some cells together, but for those that are built by `commit`. */
function attackingGroups(lookups: Lookups, cells: readonly number[]): string[][] {
  const around = attackersFor(lookups, cells);
  const { bound, free } = around;
  if (bound.length === 0) return isCrowded(around) ? [] : groupsOf(free);
  return [[], ...(isCrowded(around) ? [] : groupsOf(free))].map((group) => [...bound, ...group]);
}

/** The order in which units and hexes were named has no effect. */
export function battleOf(lookups: Lookups, action: Action<'attack'>): Battle {
  const cells = action.targets.map((hex) => lookups.cell(hex)).sort((a, b) => a - b);
  return {
    attackers: idsOf(lookups.survivors(action.attackers)),
    defenders: cells.flatMap((cell) => idsOf(defendersIn(lookups, cell))),
    targets: cells.map(lookups.board.label),
    origins: lookups.survivors(action.attackers).map(({ at }) => at),
    artillery: [],
    airFactors: 0,
    shifts: 0,
  };
}

/** What follows the declaration of a battle, in order. */
function stepsOfBattle({ hooks }: Lookups): Frame[] {
  const preliminaries = hooks.beforeTactics.flatMap((frames) => frames());
  return [...preliminaries, { kind: 'tactics', picks: {} }, routine('end-battle')];
}

export function declare(referee: Referee, battle: Battle): void {
  const { attackers, defenders, targets } = battle;
  const player = referee.game.toMove;
  referee.emit?.({ type: 'battle-declared', player, attackers, defenders, targets });
  for (const id of [...attackers, ...defenders]) edit(referee, id).engaged = false;
  for (const id of attackers) edit(referee, id).activity = 'spent';
  Object.assign(referee.game, { battle });
  schedule(referee, ...stepsOfBattle(referee.before));
}

export function checkAttack(lookups: Lookups, action: Action<'attack'>): Refusal | null {
  return (
    checkHostilities(lookups, action.player) ??
    checkContact(lookups, action) ??
    checkDivision(lookups, action, 'whole')
  );
}

/** §9.1, §9.2 Declares one battle: some units, against some hexes that all of them touch. */
export const attack: ActionRules<'attack'> = {
  candidates(lookups, player, _frame, only) {
    // An attack is no single unit's action.
    if (only !== undefined) return [];
    const front = frontOf(lookups);
    const menus = new Map<string, Menu<Action<'attack'>>>();
    for (const faced of front.values()) {
      for (const cells of groupsOf(faced.toSorted((a, b) => a - b))) {
        if (menus.has(cells.join())) continue;
        const declare = (attackers: string[]) =>
          ({ type: 'attack', player, attackers, targets: cells.map(lookups.board.label) }) as const;
        menus.set(cells.join(), menu(attackingGroups(lookups, cells), declare));
      }
    }
    return [...menus.values()];
  },

  check: checkAttack,

  preview: (lookups, action) => previewBattle(lookups, battleOf(lookups, action)),

  effect: (_game, action, referee) => declare(referee, battleOf(referee.before, action)),
};
