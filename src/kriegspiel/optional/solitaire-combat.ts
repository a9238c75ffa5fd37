import * as c from '../../core/codec/index.js';
import { matchingColumn, oddsCodec } from '../../core/combat/odds-columns.js';
import { filled } from '../../core/combat/result-tables.js';
import { tableRoll, thresholdRoll } from '../../core/combat/rolls.js';
import { required } from '../../core/errors.js';
import { entriesOf } from '../../core/json.js';
import { refuseOption } from '../../core/option-errors.js';
import { battleIn, weigh } from '../combat/strength.js';
import { reconstructed, secondHand } from '../data/figures.js';
import type { ActionRules, Lookups } from '../model/game.js';
import {
  defence,
  offence,
  opponentOf,
  type Defence,
  type Offence,
  type Player,
} from '../model/names.js';
import { optionalRule, termsOf } from './hooks.js';

const byOdds = <Cell>(cell: c.Codec<Cell>) => filled(c.record(oddsCodec, cell));

const codec = c.object({
  /** Table 13: the tactic for each face of a die. */
  defence: byOdds(c.array(defence, 6, 6)),
  offence: byOdds(c.array(offence, 6, 6)),
  /** The highest roll on which the defenders surrender. */
  surrender: byOdds(c.integer(0, 6)),
});

const [AP, FR, SF, HC] = [
  'abandon-position',
  'fighting-retreat',
  'standfast',
  'hold-at-all-cost',
] as const satisfies Defence[];
const [EH, EA, BK] = [
  'engage-and-hold',
  'escalating-assault',
  'blitzkrieg',
] as const satisfies Offence[];

const defaults: c.TypeOf<typeof codec> = {
  defence: {
    '1:3': [FR, FR, SF, HC, HC, HC],
    '1:2': [AP, FR, SF, SF, HC, HC],
    '1:1': [AP, FR, FR, SF, SF, HC],
    '2:1': [AP, AP, FR, FR, SF, HC],
    '3:1': [AP, AP, AP, FR, SF, SF],
  },
  offence: {
    '1:3': [EH, EH, EH, EH, EA, BK],
    '1:2': [EH, EH, EH, EA, EA, BK],
    '1:1': [EH, EH, EA, EA, EA, BK],
    '2:1': [EH, EA, EA, EA, BK, BK],
    '3:1': [EH, EA, EA, EA, BK, BK],
  },
  surrender: { '1:3': 1, '1:2': 1, '1:1': 2, '2:1': 3, '3:1': 4 },
};

export function under<Cell>(table: Partial<Record<string, Cell>>, odds: string): Cell {
  return required(table[matchingColumn(Object.keys(table), odds)]);
}

/** Table 13: the dice of a battle at some odds. */
export function rollsAt(tables: typeof defaults, odds: string, attacker: Player) {
  const player = opponentOf(attacker);
  return {
    surrender: thresholdRoll(
      { sides: 6, player, purpose: 'surrender' },
      { atMost: under(tables.surrender, odds) },
    ),
    offence: tableRoll(
      { player: attacker, purpose: 'offensive-tactic' },
      under(tables.offence, odds),
    ),
    defence: tableRoll({ player, purpose: 'defensive-tactic' }, under(tables.defence, odds)),
  };
}

const PATH = '/optionalRules/solitaire-combat';

/** A die picks the defender's tactic, and whether it surrenders. The attacker may roll for its own. */
export const solitaireCombat = optionalRule({
  id: 'solitaire-combat',
  title: 'Solitaire combat resolution',
  section: '§28',
  parameters: { codec, defaults },
  hooks: (tables) => ({
    amend({ provenance, optionalRules, combat }) {
      provenance.push(
        ...['defence', 'offence'].map((half) =>
          secondHand(
            `${PATH}/${half}`,
            'Table 13 has lost its last rows, and two of its icons look alike.',
          ),
        ),
      );
      if (optionalRules['prisoners-of-war']) {
        provenance.push(
          reconstructed(
            `${PATH}/surrender`,
            '§28 gives the two ends of the scale, and leaves the rest to the player.',
          ),
        );
      }
      for (const [odds, results] of entriesOf(combat.table)) {
        const missing = under(tables.offence, odds).find((tactic) => !results[tactic]);
        if (missing) {
          refuseOption(`${PATH}/offence`, `the combat table has no ${missing} at ${odds}.`);
        }
      }
    },
    rollDefence: ({ dice, game }, odds) => rollsAt(tables, odds, game.toMove).defence(dice),
  }),
});

/** The dice of the battle that is being fought, or of one at other odds. */
export function rollsIn(lookups: Lookups, odds = weigh(lookups, battleIn(lookups)).odds) {
  return rollsAt(termsOf(lookups, solitaireCombat), odds, lookups.state.toMove);
}

export const rollOffence: ActionRules<'roll', 'tactics'> = {
  needs: [solitaireCombat],
  effect(_game, { player }, { before, dice }, { picks }) {
    picks[player] = rollsIn(before).offence(dice);
  },
};
