import { itsPlayer } from '../../../core/engine/frames.js';
import { findById, pieceById } from '../../../core/pieces.js';
import type { Player } from '../../model/names.js';
import type { Lookups } from '../lookups.js';
import type { FrameOf, FrameRules, Refusal } from '../model/game.js';
import { checkChoice, refuse } from '../refusals.js';
import { pass } from '../steps.js';
import { assign, checkNotLast, formGroup, hasFormedGroup, unmoved } from './new-groups.js';
import { fullOpposition } from './seasons.js';

type Plan = FrameOf<'plan'>;

const checkUntouched = ({ moved }: Plan): Refusal | null =>
  moved.length > 0 ? refuse('choice-made', '§11.5') : null;

const officerIds = (lookups: Lookups, player: Player): string[] =>
  lookups.officersOf(player).map(({ id }) => id);

/** §11.5 Plan & Prepare: a new officer, a full pool of Opposition Dice, or new command groups. */
export const plan: FrameRules<'plan'> = {
  toAct: itsPlayer,
  actions: {
    'replace-officer': {
      candidates: (lookups, player) => officerIds(lookups, player).map((officer) => ({ officer })),
      check: (lookups, { player, officer }, frame) =>
        checkUntouched(frame) ?? checkChoice('§11.5', officer, officerIds(lookups, player)),
      effect(game, { officer }, { emit }) {
        pieceById(game.leaders, officer).die = null;
        emit?.({ type: 'officer-sacked', officer });
        game.stack.pop();
        game.stack.push({ kind: 'rosters' });
      },
    },
    replenish: {
      check: (_lookups, _action, frame) => checkUntouched(frame),
      effect(game, { player }, { emit, before: lookups }) {
        game.nations[player].opposition = fullOpposition(lookups, player);
        game.stack.pop();
        emit?.({ type: 'opposition-replenished', player });
      },
    },
    reassign: {
      candidates: (lookups, player, frame, only) =>
        unmoved(lookups.rosterOf(player), frame, only).flatMap((unit) =>
          officerIds(lookups, player).map((command) => ({ unit, command })),
        ),
      check(lookups, { player, unit, command }, frame) {
        const own = findById(lookups.rosterOf(player), unit)?.command;
        const others = officerIds(lookups, player).filter((id) => id !== own);
        return (
          checkChoice('§11.5', unit, unmoved(lookups.rosterOf(player), frame)) ??
          checkChoice('§11.5', command, others) ??
          (hasFormedGroup(lookups) ? checkNotLast(lookups, unit) : null)
        );
      },
      effect(_game, { unit, command }, referee, frame) {
        frame.moved.push(unit);
        assign(referee, unit, command);
      },
    },
    'form-group': formGroup,
    'swap-officers': {
      candidates: (lookups, player, frame) =>
        unmoved(lookups.officersOf(player), frame).flatMap((one, index, all) =>
          all.slice(index + 1).map((other) => ({ officers: [one, other] })),
        ),
      check(lookups, { player, officers: [one = '', other = ''] }, frame) {
        const free = unmoved(lookups.officersOf(player), frame);
        const rest = free.filter((id) => id !== one);
        return checkChoice('§11.5', one, free) ?? checkChoice('§11.5', other, rest);
      },
      effect(game, { officers }, referee, frame) {
        const { state } = referee.before;
        const [one, other] = game.leaders.filter(({ id }) => officers.includes(id));
        if (!one || !other) return;
        const moves = state.units.flatMap(({ id, command }) =>
          officers.includes(command) ? [[id, command === one.id ? other.id : one.id] as const] : [],
        );
        [one.grandBattery, other.grandBattery] = [other.grandBattery, one.grandBattery];
        frame.moved.push(one.id, other.id);
        for (const [unit, command] of moves) assign(referee, unit, command);
      },
    },
    pass,
  },
};
