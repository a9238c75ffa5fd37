import * as c from '../../../core/codec/index.js';
import { menu, only } from '../../../core/engine/procedures.js';
import { bandsCodec, inBand } from '../../../core/combat/result-tables.js';
import { pass, proceed, schedule, theAttacker } from '../../agenda.js';
import { secondHand } from '../../data/figures.js';
import type { Procedure, Survey } from '../../model/game.js';
import { opponentOf } from '../../model/names.js';
import { checkChoice, refuse } from '../../refusals.js';
import { poolOf, transfer } from '../../units.js';
import { optionalRule, termsOf } from '../hooks.js';
import { freePrisoners } from './prisoners-of-war.js';

const codec = c.object({
  /** Table 9: from so many prisoners on, the least roll on which the break fails. */
  table: bandsCodec(c.integer(1, 7)),
});

const defaults: c.TypeOf<typeof codec> = { table: { 1: 2, 3: 3, 5: 4, 7: 5, 9: 6 } };

const prisonersIn = (survey: Survey): string[] =>
  poolOf(survey, survey.state.toMove, 'prisoner').map(({ id }) => id);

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
    atStartOfMovement(umpire) {
      const survey = umpire.survey();
      const { toMove, factions } = survey.state;
      const { camp } = factions[opponentOf(toMove)].sites;
      if (
        !camp ||
        prisonersIn(survey).length === 0 ||
        survey.holdsEnemyOf(toMove, survey.cell(camp))
      ) {
        return;
      }
      schedule(umpire, { kind: 'prison-break', hasFailed: false });
    },
  }),
});

const failsFrom = (survey: Survey): number =>
  inBand(termsOf(survey, prisonBreak).table, prisonersIn(survey).length) ?? 1;

const checkUntried = (hasFailed: boolean) => (hasFailed ? refuse('prisoner-owed', '§21.1') : null);

export const breakOut: Procedure<'prison-break'> = {
  toAct: theAttacker,
  orders: {
    'break-out': {
      candidates: (_survey, player) => only({ type: 'break-out', player }),
      check: (_survey, _action, { hasFailed }) => checkUntried(hasFailed),
      preview: (survey) => ({
        kind: 'break-out',
        probability: (failsFrom(survey) - 1) / 6,
        prisoners: prisonersIn(survey),
      }),
      effect(umpire, { player }, survey, frame) {
        const succeeded =
          umpire.dice.roll({ sides: 6, player, purpose: 'prison-break' }) < failsFrom(survey);
        umpire.emit?.({ type: 'break-attempted', player, succeeded });
        if (!succeeded) return void (frame.hasFailed = true);
        freePrisoners(umpire, player);
        proceed(umpire);
      },
    },
    lose: {
      candidates: (survey, player) => [
        menu(prisonersIn(survey), (unit) => ({ type: 'lose', player, unit })),
      ],
      check: (survey, { unit }, { hasFailed }) =>
        checkChoice('§21.1', unit, hasFailed ? prisonersIn(survey) : []),
      effect(umpire, { unit }) {
        transfer(umpire, unit, 'eliminated');
        proceed(umpire);
      },
    },
    pass: { ...pass, check: (_survey, _action, { hasFailed }) => checkUntried(hasFailed) },
  },
};
