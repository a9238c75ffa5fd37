import * as c from '../../../core/codec/index.js';
import { menu } from '../../../core/engine/procedures.js';
import { required } from '../../../core/errors.js';
import { bandsCodec, inBand } from '../../../core/combat/result-tables.js';
import { countTo } from '../../agenda.js';
import { controlsCity } from '../../cities.js';
import { secondHand } from '../../data/figures.js';
import { MOST_AT_ONCE } from '../../model/actions.js';
import type { Pending, Procedure, Survey, Umpire } from '../../model/game.js';
import { opponentOf } from '../../model/names.js';
import type { StrikePreview } from '../../model/previews.js';
import { checkHex } from '../../movement/entry.js';
import { refuse } from '../../refusals.js';
import { changeStock, checkStock, earn, stockOf } from '../../stocks.js';
import { isInForce, optionalRule, termsOf, type Hooks } from '../hooks.js';
import { checkRange, resolveStrike } from './impact.js';

const strikeFrame: Hooks['strikeFrame'] = (weapon) => ({
  kind: 'open-strike',
  weapon,
  target: null,
});

const codec = c.object({
  perTurn: c.integer(0, 1000),
  /** Table 8: from so many points on, the least roll on which the strike succeeds. */
  table: bandsCodec(c.integer(1, 7)),
});

const defaults: c.TypeOf<typeof codec> = { perTurn: 4, table: { 0: 2, 4: 3, 7: 4, 10: 5, 13: 6 } };

/** The target is known, and the defender spends points on a roll to stop the strike. */
export const alternativeAbm = optionalRule({
  id: 'alternative-abm',
  title: 'Alternative ABM',
  section: '§19.2',
  requires: ['nuclear-weapons'],
  parameters: { codec, defaults },
  hooks: ({ perTurn }) => ({
    amend: ({ provenance }) =>
      void provenance.push(
        secondHand(
          '/optionalRules/alternative-abm/table',
          'Table 8 has lost its blank cells and its last rows.',
        ),
      ),
    prepare(umpire) {
      const survey = umpire.survey();
      const { toMove } = survey.state;
      if (controlsCity(survey, toMove, survey.ground.capitals[toMove])) {
        earn(umpire, 'abmPoints', perTurn);
      }
    },
    strikeFrame,
  }),
});

/** A die takes the place of the defender's guess: the strike fails on a 5 or a 6. */
export const solitaireAbm = optionalRule({
  id: 'solitaire-abm',
  title: 'Solitaire anti-ballistic missile defence',
  section: '§29',
  requires: ['nuclear-weapons'],
  excludes: ['alternative-abm'],
  parameters: { codec: c.object({ failsFrom: c.integer(1, 7) }), defaults: { failsFrom: 5 } },
  hooks: () => ({ strikeFrame }),
});

/** Whether a face of the defender's die lets the strike through, after it has spent some ABM points. */
function getsThrough(survey: Survey, points: number): (face: number) => boolean {
  if (isInForce(survey, solitaireAbm)) {
    return (face) => face < termsOf(survey, solitaireAbm).failsFrom;
  }
  const least = inBand(termsOf(survey, alternativeAbm).table, points) ?? 1;
  return (face) => face >= least;
}

function previewStrike(survey: Survey, target: string, points: number): StrikePreview {
  const { units, logistics } = survey.state;
  return {
    kind: 'strike',
    target,
    probability: countTo(6).filter(getsThrough(survey, points)).length / 6,
    eliminated: [...units, ...logistics].filter(({ at }) => at === target).map(({ id }) => id),
  };
}

function rollDefence(
  umpire: Umpire,
  { weapon, target }: Pending<'open-strike'>,
  succeeds: (face: number) => boolean,
): void {
  const face = umpire.dice.roll({
    sides: 6,
    player: opponentOf(umpire.game.toMove),
    purpose: 'abm',
  });
  resolveStrike(umpire, {
    weapon,
    target: required(target),
    guess: null,
    succeeded: succeeds(face),
  });
}

export const openStrike: Procedure<'open-strike'> = {
  toAct(survey, { target }) {
    const { toMove } = survey.state;
    if (!target) return [toMove];
    return isInForce(survey, alternativeAbm) ? [opponentOf(toMove)] : [];
  },

  orders: {
    aim: {
      candidates: ({ board }, player, { target }) =>
        target
          ? []
          : [menu(board.cells, (cell) => ({ type: 'aim', player, hex: board.label(cell) }))],
      check: (survey, { hex }, { weapon, target }) =>
        target
          ? refuse('other-side', '§19.2')
          : checkHex(survey, hex, (cell) => checkRange(survey, weapon, cell)),
      // Under §19.2 the chance is not known until the defender has spent its points.
      preview: (survey, { hex }) =>
        isInForce(survey, solitaireAbm)
          ? previewStrike(survey, survey.printed(hex), 0)
          : { kind: 'plain' },
      effect(umpire, { player, hex }, survey, frame) {
        frame.target = survey.printed(hex);
        umpire.emit?.({ type: 'strike-marked', player, hex: frame.target });
      },
    },
    'spend-abm': {
      candidates: (survey, player) => [
        menu(
          countTo(Math.min(MOST_AT_ONCE, stockOf(survey, player, 'abmPoints')), 0),
          (points) => ({
            type: 'spend-abm',
            player,
            points,
          }),
        ),
      ],
      check: (survey, { player, points }, { target }) =>
        target
          ? checkStock(survey, player, 'abmPoints', points, '§19.2')
          : refuse('other-side', '§19.2'),
      preview: (survey, { points }, { target }) => previewStrike(survey, required(target), points),
      effect(umpire, { player, points }, survey, frame) {
        changeStock(umpire, player, 'abmPoints', -points);
        rollDefence(umpire, frame, getsThrough(survey, points));
      },
    },
  },

  resolve: (umpire, frame) => rollDefence(umpire, frame, getsThrough(umpire.survey(), 0)),
};
