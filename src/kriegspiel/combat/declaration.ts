import { menu, type Menu } from '../../core/engine/procedures.js';
import { required } from '../../core/errors.js';
import { firstRefusal } from '../../core/optional-rules.js';
import { routine, schedule } from '../agenda.js';
import type { Action, Order, Refusal, Survey } from '../model/game.js';
import type { Battle } from '../model/pieces.js';
import { refuse } from '../refusals.js';
import { edit } from '../units.js';
import { groupsOf, hangTogether, isDivisible } from './division.js';
import { cellsOn, defendersIn, frontAfter, frontOf, sectorOf, type Front } from './engagement.js';
import { weigh } from './strength.js';

function checkContact(
  survey: Survey,
  { player, attackers, targets }: Action<'attack'>,
): Refusal | null {
  const front = frontOf(survey);
  const unknown = targets.find((hex) => survey.board.find(hex) === undefined);
  if (unknown !== undefined) return refuse('off-map', '§8.1.1', { hex: unknown });
  const names = [
    ...attackers,
    ...targets.map((hex) => `hex ${survey.board.label(survey.cell(hex))}`),
  ];
  const name = names.find((each, index) => names.indexOf(each) !== index);
  if (name !== undefined) return refuse('named-twice', '§9.2', { name });

  return firstRefusal(attackers, (unit) => {
    if (!survey.find(player, unit)) return refuse('unknown-unit', '§9.1', { unit });
    const faced = front.get(unit);
    if (!faced) return refuse('not-engaged', '§9.1', { unit });
    const hex = targets.find((target) => !faced.includes(survey.cell(target)));
    if (hex === undefined) return null;
    const isDefended = defendersIn(survey, survey.cell(hex)).length > 0;
    return isDefended
      ? refuse('not-adjacent', '§9.2', { unit, hex })
      : refuse('no-defender', '§9.1', { hex });
  });
}

/** Whether every unit on a front still has an enemy to fight. */
function leavesNobodyOut(rest: Front, cells: readonly number[]): boolean {
  const faced = cellsOn(rest);
  return (
    [...rest.values()].every((own) => own.length > 0) && cells.every((cell) => faced.includes(cell))
  );
}

/**
 * §9.1 A battle must leave a legal one for every other engaged unit. Where a sector has no legal
 * division at all, as with one unit between two enemies, the hexes of a battle need not touch.
 */
function checkDivision(
  survey: Survey,
  { attackers, targets: hexes }: Action<'attack'>,
): Refusal | null {
  const { board } = survey;
  const targets = hexes.map((hex) => survey.cell(hex));
  const sector = sectorOf(frontOf(survey), required(targets[0]));
  const cells = cellsOn(sector);
  const isStrict = () =>
    survey.once(`sector ${Math.min(...cells)}`, () => isDivisible(board, sector));
  if (!hangTogether(board, targets) && isStrict()) {
    return refuse('targets-apart', '§9.1', { hexes });
  }

  const rest = frontAfter(sector, attackers, targets);
  const others = cells.filter((cell) => !targets.includes(cell));
  if (
    leavesNobodyOut(rest, others) &&
    (rest.size === 0 || isDivisible(board, rest) || !isStrict())
  ) {
    return null;
  }
  const defenders = others.flatMap((cell) => defendersIn(survey, cell).map(({ id }) => id));
  return refuse('leaves-unfought', '§9.1', { units: [...rest.keys(), ...defenders] });
}

/** The order in which units and hexes were named has no effect. */
function battleOf(survey: Survey, action: Action<'attack'>): Battle {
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

/** §9.1, §9.2 Declares one battle: some units, against some hexes that all of them touch. */
export const attack: Order<'attack'> = {
  candidates(survey, player) {
    const front = frontOf(survey);
    const menus = new Map<string, Menu<Action<'attack'>>>();
    for (const faced of front.values()) {
      for (const cells of groupsOf(faced.toSorted((a, b) => a - b))) {
        if (menus.has(cells.join())) continue;
        const able = [...front]
          .filter(([, own]) => cells.every((cell) => own.includes(cell)))
          .map(([id]) => id);
        const declare = (attackers: string[]) =>
          ({ type: 'attack', player, attackers, targets: cells.map(survey.board.label) }) as const;
        menus.set(cells.join(), menu(groupsOf(able), declare));
      }
    }
    return [...menus.values()];
  },

  check: (survey, action) =>
    firstRefusal(survey.hooks.checkHostilities, (check) => check(survey, action.player)) ??
    checkContact(survey, action) ??
    checkDivision(survey, action),

  preview: (survey, action) => weigh(survey, battleOf(survey, action)),

  effect(umpire, action, survey) {
    const battle = battleOf(survey, action);
    const { attackers, defenders, targets } = battle;
    umpire.emit?.({
      type: 'battle-declared',
      player: action.player,
      attackers,
      defenders,
      targets,
    });
    for (const id of [...attackers, ...defenders]) edit(umpire, id).engaged = false;
    for (const id of attackers) edit(umpire, id).activity = 'spent';
    Object.assign(umpire.game, { battle });
    const preliminaries = survey.hooks.beforeTactics.flatMap((frames) => frames());
    schedule(umpire, ...preliminaries, { kind: 'tactics', picks: {} }, routine('end-battle'));
  },
};
