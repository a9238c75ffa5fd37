import * as c from '../../../core/codec/index.js';
import type { Throw } from '../../../core/combat/odds.js';
import { bandsCodec, inBand } from '../../../core/combat/result-tables.js';
import { passChance, thresholdRoll, type Tested } from '../../../core/combat/rolls.js';
import { required } from '../../../core/errors.js';
import { countTo } from '../../agenda.js';
import { controlsCity } from '../../cities.js';
import { secondHand } from '../../data/figures.js';
import { MOST_AT_ONCE } from '../../model/actions.js';
import type { Frame } from '../../model/frames.js';
import type { FrameRules, Hooks, Lookups, Referee } from '../../model/game.js';
import { opponentOf } from '../../model/names.js';
import type { StrikePreview } from '../../model/previews.js';
import { checkHex } from '../../movement/entry.js';
import { refuse } from '../../refusals.js';
import { changeStock, checkStock, earn, stockOf } from '../../stocks.js';
import { isInForce, optionalRule, termsOf } from '../hooks.js';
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
    prepare(referee) {
      const lookups = referee.lookups();
      const { toMove } = lookups.state;
      if (controlsCity(lookups, toMove, lookups.board.capitals[toMove])) {
        earn(referee, 'abmPoints', perTurn);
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

/** The defender's roll, after it has spent some ABM points. If it is passed, the strike gets through. */
function strikeRoll(lookups: Lookups, points: number): Throw<Tested> {
  const die = { sides: 6, player: opponentOf(lookups.state.toMove), purpose: 'abm' };
  return isInForce(lookups, solitaireAbm)
    ? thresholdRoll(die, { atMost: termsOf(lookups, solitaireAbm).failsFrom - 1 })
    : thresholdRoll(die, { atLeast: inBand(termsOf(lookups, alternativeAbm).table, points) });
}

/** What a strike on a hex stands to do, if the defender spends so many points on it. */
export function previewStrike(lookups: Lookups, target: string, points: number): StrikePreview {
  const { units, logistics } = lookups.state;
  return {
    kind: 'strike',
    target,
    probability: passChance(strikeRoll(lookups, points)),
    eliminated: [...units, ...logistics].filter(({ at }) => at === target).map(({ id }) => id),
  };
}

function rollDefence(
  referee: Referee,
  { weapon, target }: Frame<'open-strike'>,
  points: number,
): void {
  const succeeded = strikeRoll(referee.before, points)(referee.dice).passed;
  resolveStrike(referee, { weapon, target: required(target), guess: null, succeeded });
}

export const openStrike: FrameRules<'open-strike'> = {
  toAct(lookups, { target }) {
    const { toMove } = lookups.state;
    if (!target) return [toMove];
    return isInForce(lookups, alternativeAbm) ? [opponentOf(toMove)] : [];
  },

  actions: {
    aim: {
      candidates: ({ board }, _player, { target }) =>
        target ? [] : board.cells.map((cell) => ({ hex: board.label(cell) })),
      check: (lookups, { hex }, { weapon, target }) =>
        target
          ? refuse('other-side', '§19.2')
          : checkHex(lookups, hex, (cell) => checkRange(lookups, weapon, cell)),
      // Under §19.2 the chance is not known until the defender has spent its points.
      preview: (lookups, { hex }) =>
        isInForce(lookups, solitaireAbm)
          ? previewStrike(lookups, lookups.printed(hex), 0)
          : { kind: 'plain' },
      effect(_game, { player, hex }, referee, frame) {
        frame.target = referee.before.printed(hex);
        referee.emit?.({ type: 'strike-marked', player, hex: frame.target });
      },
    },
    'spend-abm': {
      candidates(lookups, player) {
        const most = Math.min(MOST_AT_ONCE, stockOf(lookups, player, 'abmPoints'));
        return countTo(most, 0).map((points) => ({ points }));
      },
      check: (lookups, { player, points }, { target }) =>
        target
          ? checkStock(lookups, player, 'abmPoints', points, '§19.2')
          : refuse('other-side', '§19.2'),
      preview: (lookups, { points }, { target }) =>
        previewStrike(lookups, required(target), points),
      effect(_game, { player, points }, referee, frame) {
        changeStock(referee, player, 'abmPoints', -points);
        rollDefence(referee, frame, points);
      },
    },
  },

  resolve: (_game, referee, frame) => rollDefence(referee, frame, 0),
};
