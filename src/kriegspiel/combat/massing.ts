import { menu, only } from '../../core/engine/procedures.js';
import { firstRefusal } from '../../core/optional-rules.js';
import { proceed, schedule, theAttacker } from '../agenda.js';
import type { Action, Order, Pending, Procedure, Refusal, Survey, Umpire } from '../model/game.js';
import { stacking } from '../optional/stacking.js';
import { checkChoice, refuse } from '../refusals.js';
import { attack, battleOf, checkContact, checkDivision, declare } from './declaration.js';
import type { Extent } from './division.js';
import { frontOf } from './engagement.js';
import { previewBattle } from './preview.js';
import { attackersFor, isCrowded } from './sectors.js';

/*
 * §9.1, §26.2 Stacks around one hex can make 2^18 groups of attackers, so such a battle is put together
 * one unit at a time. It is always for a single hex, since no more than two hexes touch both of any two.
 */

type Massing = Pending<'massing'>;

const attackOf = ({ state }: Survey, { attackers, target }: Massing): Action<'attack'> => ({
  type: 'attack',
  player: state.toMove,
  attackers: [...attackers],
  targets: [target],
});

function checkBattle(survey: Survey, action: Action<'attack'>, extent: Extent | 'unsearched') {
  return checkContact(survey, action) ?? checkDivision(survey, action, extent);
}

/** Whether some legal battle for the hex has all of these attackers in it. */
function checkBegun(survey: Survey, massing: Massing): Refusal | null {
  return checkBattle(survey, attackOf(survey, massing), 'begun');
}

/** What a stored game must meet. If its battle leaves no division, it can still be declared as it stands. */
export function checkMassing(survey: Survey, massing: Massing): Refusal | null {
  return checkBattle(survey, attackOf(survey, massing), 'unsearched');
}

/** The units that face no other hex are in the battle from its first pick. */
function begunBy(survey: Survey, { unit, target }: Action<'commit'>): Massing {
  const { bound } = attackersFor(survey, [survey.cell(target)]);
  return { kind: 'massing', target: survey.printed(target), attackers: [...bound, unit] };
}

const joinedBy = (massing: Massing, unit: string): Massing => ({
  ...massing,
  attackers: [...massing.attackers, unit],
});

function checkFirstPick(survey: Survey, action: Action<'commit'>): Refusal | null {
  const { player, unit, target } = action;
  const refusal =
    firstRefusal(survey.hooks.checkHostilities, (check) => check(survey, player)) ??
    checkContact(survey, { type: 'attack', player, attackers: [unit], targets: [target] });
  if (refusal) return refusal;
  const around = attackersFor(survey, [survey.cell(target)]);
  if (!isCrowded(around)) return refuse('small-battle', '§9.1', { hex: target });
  return checkChoice('§9.1', unit, around.free) ?? checkBegun(survey, begunBy(survey, action));
}

/** Begins a battle for a hex that has too many groups of attackers to list. */
export const commit: Order<'commit'> = {
  needs: [stacking],
  candidates: (survey, player) =>
    [...new Set([...frontOf(survey).values()].flat())].flatMap((cell) => {
      const around = attackersFor(survey, [cell]);
      const target = survey.board.label(cell);
      return isCrowded(around)
        ? menu(around.free, (unit) => ({ type: 'commit', player, unit, target }))
        : [];
    }),
  check: checkFirstPick,
  preview: (survey, action) =>
    previewBattle(survey, battleOf(survey, attackOf(survey, begunBy(survey, action)))),
  effect: (umpire, action, survey) => gather(umpire, survey, begunBy(survey, action)),
};

function uncommitted(survey: Survey, { target, attackers }: Massing): string[] {
  return attackersFor(survey, [survey.cell(target)]).free.filter((id) => !attackers.includes(id));
}

const isForHex = ({ board }: Survey, hex: string, { target }: Massing): boolean =>
  board.find(hex) === board.find(target);

const alreadyBegun = ({ target, attackers }: Massing): Refusal =>
  refuse('battle-begun', '§9.1', { hex: target, units: [...attackers] });

/** The battle waits for more units, or is declared if no more can join. */
function gather(umpire: Umpire, survey: Survey, massing: Massing): void {
  const mayGrow = uncommitted(survey, massing).some(
    (unit) => !checkBegun(survey, joinedBy(massing, unit)),
  );
  if (mayGrow) schedule(umpire, massing);
  else declare(umpire, survey, battleOf(survey, attackOf(survey, massing)));
}

/** The attacker adds units, or declares the battle as it stands. */
export const massing: Procedure<'massing'> = {
  toAct: theAttacker,

  orders: {
    commit: {
      candidates: (survey, player, frame) => [
        menu(uncommitted(survey, frame), (unit) => ({
          type: 'commit',
          player,
          unit,
          target: frame.target,
        })),
      ],
      check: (survey, { unit, target }, frame) =>
        isForHex(survey, target, frame)
          ? checkBegun(survey, joinedBy(frame, unit))
          : alreadyBegun(frame),
      preview: (survey, { unit }, frame) =>
        previewBattle(survey, battleOf(survey, attackOf(survey, joinedBy(frame, unit)))),
      effect(umpire, { unit }, survey, frame) {
        const joined = joinedBy(frame, unit);
        proceed(umpire);
        gather(umpire, survey, joined);
      },
    },

    attack: {
      ...attack,
      candidates: (survey, _player, frame) => only(attackOf(survey, frame)),
      check(survey, action, frame) {
        const isAsCommitted =
          action.targets.every((hex) => isForHex(survey, hex, frame)) &&
          action.attackers.length === frame.attackers.length &&
          action.attackers.every((id) => frame.attackers.includes(id));
        if (!isAsCommitted) return alreadyBegun(frame);
        return checkBegun(survey, frame) ? null : checkBattle(survey, action, 'whole');
      },
      effect(umpire, action, survey) {
        const battle = battleOf(survey, action);
        proceed(umpire);
        declare(umpire, survey, battle);
      },
    },
  },
};
