import { proceed, schedule, theAttacker } from '../agenda.js';
import type { Frame } from '../model/frames.js';
import type { Action, ActionRules, FrameRules, Lookups, Referee } from '../model/game.js';
import { stacking } from '../optional/stacking.js';
import { checkChoice, refuse, type Refusal } from '../refusals.js';
import {
  attack,
  battleOf,
  checkContact,
  checkDivision,
  declare,
  type Extent,
} from './declaration.js';
import { checkHostilities, frontOf } from './engagement.js';
import { previewBattle } from './preview.js';
import { attackersFor, isCrowded } from './sectors.js';

/*
 * §9.1, §26.2 Stacks around one hex can make 2^18 groups of attackers, so such a battle is put together
 * one unit at a time. It is always for a single hex, since no more than two hexes touch both of any two.
 */

type Massing = Frame<'massing'>;

const attackOf = ({ state }: Lookups, { attackers, target }: Massing): Action<'attack'> => ({
  type: 'attack',
  player: state.toMove,
  attackers: [...attackers],
  targets: [target],
});

function checkBattle(lookups: Lookups, action: Action<'attack'>, extent: Extent | 'unsearched') {
  return checkContact(lookups, action) ?? checkDivision(lookups, action, extent);
}

/** Whether some legal battle for the hex has all of these attackers in it. */
function checkBegun(lookups: Lookups, massing: Massing): Refusal | null {
  return checkBattle(lookups, attackOf(lookups, massing), 'begun');
}

/** What a stored game must meet. If its battle leaves no division, it can still be declared as it stands. */
export function checkMassing(lookups: Lookups, massing: Massing): Refusal | null {
  return checkBattle(lookups, attackOf(lookups, massing), 'unsearched');
}

/** The units that face no other hex are in the battle from its first pick. */
function begunBy(lookups: Lookups, { unit, target }: Action<'commit'>): Massing {
  const { bound } = attackersFor(lookups, [lookups.cell(target)]);
  return { kind: 'massing', target: lookups.printed(target), attackers: [...bound, unit] };
}

const joinedBy = (massing: Massing, unit: string): Massing => ({
  ...massing,
  attackers: [...massing.attackers, unit],
});

function checkFirstPick(lookups: Lookups, action: Action<'commit'>): Refusal | null {
  const { player, unit, target } = action;
  const refusal =
    checkHostilities(lookups, player) ??
    checkContact(lookups, { type: 'attack', player, attackers: [unit], targets: [target] });
  if (refusal) return refusal;
  const around = attackersFor(lookups, [lookups.cell(target)]);
  if (!isCrowded(around)) return refuse('small-battle', '§9.1', { hex: target });
  return checkChoice('§9.1', unit, around.free) ?? checkBegun(lookups, begunBy(lookups, action));
}

/** Begins a battle for a hex that has too many groups of attackers to list. */
export const commit: ActionRules<'commit'> = {
  needs: [stacking],
  candidates: (lookups) =>
    [...new Set([...frontOf(lookups).values()].flat())].flatMap((cell) => {
      const around = attackersFor(lookups, [cell]);
      const target = lookups.board.label(cell);
      return isCrowded(around) ? around.free.map((unit) => ({ unit, target })) : [];
    }),
  check: checkFirstPick,
  preview: (lookups, action) =>
    previewBattle(lookups, battleOf(lookups, attackOf(lookups, begunBy(lookups, action)))),
  effect: (_game, action, referee) => gather(referee, begunBy(referee.before, action)),
};

function uncommitted(lookups: Lookups, { target, attackers }: Massing): string[] {
  return attackersFor(lookups, [lookups.cell(target)]).free.filter((id) => !attackers.includes(id));
}

const isForHex = ({ board }: Lookups, hex: string, { target }: Massing): boolean =>
  board.find(hex) === board.find(target);

const alreadyBegun = ({ target, attackers }: Massing): Refusal =>
  refuse('battle-begun', '§9.1', { hex: target, units: [...attackers] });

/** The battle waits for more units, or is declared if no more can join. */
function gather(referee: Referee, massing: Massing): void {
  const lookups = referee.before;
  const mayGrow = uncommitted(lookups, massing).some(
    (unit) => !checkBegun(lookups, joinedBy(massing, unit)),
  );
  if (mayGrow) schedule(referee, massing);
  else declare(referee, battleOf(lookups, attackOf(lookups, massing)));
}

/** The attacker adds units, or declares the battle as it stands. */
export const massing: FrameRules<'massing'> = {
  toAct: theAttacker,

  actions: {
    commit: {
      candidates: (lookups, _player, frame) =>
        uncommitted(lookups, frame).map((unit) => ({ unit, target: frame.target })),
      check: (lookups, { unit, target }, frame) =>
        isForHex(lookups, target, frame)
          ? checkBegun(lookups, joinedBy(frame, unit))
          : alreadyBegun(frame),
      preview: (lookups, { unit }, frame) =>
        previewBattle(lookups, battleOf(lookups, attackOf(lookups, joinedBy(frame, unit)))),
      effect(_game, { unit }, referee, frame) {
        const joined = joinedBy(frame, unit);
        proceed(referee);
        gather(referee, joined);
      },
    },

    attack: {
      ...attack,
      candidates: (lookups, _player, frame) => [attackOf(lookups, frame)],
      check(lookups, action, frame) {
        const isAsCommitted =
          action.targets.every((hex) => isForHex(lookups, hex, frame)) &&
          action.attackers.length === frame.attackers.length &&
          action.attackers.every((id) => frame.attackers.includes(id));
        if (!isAsCommitted) return alreadyBegun(frame);
        return checkBegun(lookups, frame) ? null : checkBattle(lookups, action, 'whole');
      },
      effect(_game, action, referee) {
        const battle = battleOf(referee.before, action);
        proceed(referee);
        declare(referee, battle);
      },
    },
  },
};
