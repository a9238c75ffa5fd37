import * as c from '../../../core/codec/index.js';
import type { Throw } from '../../../core/combat/odds.js';
import { bandsCodec, inBand } from '../../../core/combat/result-tables.js';
import { passChance, thresholdRoll, type Tested } from '../../../core/combat/rolls.js';
import { pass, proceed, schedule, theAttacker } from '../../agenda.js';
import { secondHand } from '../../data/figures.js';
import type { FrameRules, Lookups } from '../../model/game.js';
import { opponentOf } from '../../model/names.js';
import { checkChoice, refuse } from '../../refusals.js';
import { idsOf, poolOf, transfer } from '../../units.js';
import { optionalRule, termsOf } from '../hooks.js';
import { freePrisoners } from './prisoners-of-war.js';

const codec = c.object({
  /** Table 9: from so many prisoners on, the least roll on which the break fails. */
  table: bandsCodec(c.integer(1, 7)),
});

const defaults: c.TypeOf<typeof codec> = { table: { 1: 2, 3: 3, 5: 4, 7: 5, 9: 6 } };

const prisonersIn = (lookups: Lookups): string[] =>
  idsOf(poolOf(lookups, lookups.state.toMove, 'prisoner'));

/** Prisoners in an unguarded camp may try to escape, and one of them dies if they fail. */
export const prisonBreak = optionalRule({
  id: 'prison-break',
  title: 'Prison break',
  section: '§21.1',
  requires: ['prisoners-of-war'],
  parameters: { codec, defaults },
  hooks: () => ({
    amend: ({ provenance }) =>
      void provenance.push(
        secondHand(
          '/optionalRules/prison-break/table',
          'Table 9 has lost its blank cells and its last rows.',
        ),
      ),
    atStartOfMovement(referee) {
      const lookups = referee.lookups();
      const { toMove, factions } = lookups.state;
      const { camp } = factions[opponentOf(toMove)].sites;
      const isUnguarded = camp && !lookups.holdsEnemyOf(toMove, lookups.cell(camp));
      if (isUnguarded && prisonersIn(lookups).length > 0) {
        schedule(referee, { kind: 'prison-break', hasFailed: false });
      }
    },
  }),
});

/** Table 9: the roll that the attacker's prisoners must pass to break out. */
export function breakRoll(lookups: Lookups): Throw<Tested> {
  const failsFrom = inBand(termsOf(lookups, prisonBreak).table, prisonersIn(lookups).length) ?? 1;
  const die = { sides: 6, player: lookups.state.toMove, purpose: 'prison-break' };
  return thresholdRoll(die, { atMost: failsFrom - 1 });
}

const checkUntried = (hasFailed: boolean) => (hasFailed ? refuse('prisoner-owed', '§21.1') : null);

export const breakOut: FrameRules<'prison-break'> = {
  toAct: theAttacker,
  actions: {
    'break-out': {
      check: (_lookups, _action, { hasFailed }) => checkUntried(hasFailed),
      preview: (lookups) => ({
        kind: 'break-out',
        probability: passChance(breakRoll(lookups)),
        prisoners: prisonersIn(lookups),
      }),
      effect(_game, { player }, referee, frame) {
        const succeeded = breakRoll(referee.before)(referee.dice).passed;
        referee.emit?.({ type: 'break-attempted', player, succeeded });
        if (!succeeded) return void (frame.hasFailed = true);
        freePrisoners(referee, player);
        proceed(referee);
      },
    },
    lose: {
      candidates: (lookups) => prisonersIn(lookups).map((unit) => ({ unit })),
      check: (lookups, { unit }, { hasFailed }) =>
        checkChoice('§21.1', unit, hasFailed ? prisonersIn(lookups) : []),
      effect(_game, { unit }, referee) {
        transfer(referee, unit, 'eliminated');
        proceed(referee);
      },
    },
    pass: { ...pass, check: (_lookups, _action, { hasFailed }) => checkUntried(hasFailed) },
  },
};
