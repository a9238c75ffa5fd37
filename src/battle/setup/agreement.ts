import type { Draft } from 'immer';
import { unknownName } from '../../core/codec/names.js';
import { patchTable } from '../../core/codec/patch.js';
import { orThrow } from '../../core/errors.js';
import { copyJson, entriesOf, frozenCopy, tabulate } from '../../core/json.js';
import { refuseFlaws, refuseIf, refuseOption } from '../../core/option-errors.js';
import { firstRefusal, type RulesInForce } from '../../core/optional-rules.js';
import { stillInUse } from '../../core/provenance.js';
import type { Provenance } from '../../core/ruleset.js';
import { BOARD, LAYOUTS, TILES } from '../data/board.js';
import { CARDS } from '../data/cards.js';
import { CARD_NOTES, NOTES } from '../data/provenance.js';
import { PLAYERS, type Player } from '../model/names.js';
import {
  boardCodec,
  cardCodec,
  layoutCodec,
  tilesCodec,
  type Army,
  type BattleRules,
  type Layout,
  type PeriodCard,
} from '../model/tables.js';
import { catalogue } from '../optional/catalogue.js';
import { doubtfulRows } from '../unit-types.js';
import { refuseIdleRules, refuseRivalOptions } from './idle-options.js';
import type { BattleOptions } from './options.js';
import { boardFlaws, cardFlaws } from './soundness.js';

/* §3 Turns options into the rules of one game. A refusal is thrown, and `setup` catches it. */

const DEFAULT_TURN_LIMIT = 100;

/** §4.3 Terrain of one's own is the User defined rule, unless a position skips §4. */
function optionalRulesOf(options: BattleOptions): RulesInForce {
  const chosen = orThrow(catalogue.resolve(options.optionalRules));
  refuseRivalOptions(options, chosen);
  if (!options.terrain || options.position) return chosen;
  return orThrow(catalogue.resolve({ ...options.optionalRules, 'user-defined': true }));
}

/** §4.2 The name of a faction's army: the one that it chose, or the card's first. */
export const armyNameOf = (card: PeriodCard, options: BattleOptions, player: Player): string =>
  options.armies?.[player] ?? Object.keys(card.armies)[0] ?? '';

function armyOf(card: PeriodCard, options: BattleOptions, player: Player): Army {
  const name = armyNameOf(card, options, player);
  const [, army] = entriesOf(card.armies).find(([other]) => other === name) ?? [];
  if (!army) {
    return refuseOption(`/armies/${player}`, unknownName('army', name, Object.keys(card.armies)));
  }
  for (const [type, count] of entriesOf(army)) {
    if (count > 0 && !card.units[type]) {
      refuseOption(`/card/armies/${name}/${type}`, 'the card has no such type of unit.');
    }
  }
  return army;
}

/** The notes on the board and the set-up that bear on this game. */
function boardNotes(options: BattleOptions, inForce: RulesInForce): Provenance[] {
  const notes = inForce['ignore-rivers'] ? [] : [NOTES.rivers];
  if (!options.position) notes.push(NOTES.setupLines);
  if (inForce['faction-defined']) return notes;
  if (!options.terrain) return [...notes, NOTES.layout];
  return options.position ? notes : [...notes, NOTES.headquarters];
}

export function agree(options: BattleOptions): { rules: BattleRules; layout: Layout } {
  const period = options.period ?? 'basic';
  const optionalRules = optionalRulesOf(options);
  const hooks = catalogue.hooks(optionalRules);
  const defaults = {
    card: CARDS[period],
    board: BOARD,
    tiles: TILES,
    layout: hooks.layout[0]?.() ?? LAYOUTS.standard,
    optionalRules,
  };
  refuseFlaws('/card', doubtfulRows(defaults.card, options.card));
  const card = orThrow(patchTable(cardCodec, defaults.card, options.card, '/card'));
  const board = orThrow(patchTable(boardCodec, defaults.board, options.board, '/board'));
  const tiles = orThrow(patchTable(tilesCodec, defaults.tiles, options.tiles, '/tiles'));
  const layout = orThrow(patchTable(layoutCodec, defaults.layout, options.layout, '/layout'));
  refuseFlaws('/card', cardFlaws(card));
  refuseFlaws('/board', boardFlaws(board));

  const rules = copyJson<BattleRules>({
    period,
    card,
    board,
    tiles,
    crossing: {
      fordable: false,
      fordingStops: false,
      fordingBarsAttack: false,
      bridgePenalty: null,
      riverPenalty: null,
    },
    armies:
      options.position || optionalRules['buying-armies']
        ? null
        : tabulate(PLAYERS, (player) => armyOf(card, options, player)),
    optionalRules,
    turnLimit:
      options.turnLimit ?? Number(optionalRules['victory-points']?.turns ?? DEFAULT_TURN_LIMIT),
    provenance: [...CARD_NOTES[period], ...boardNotes(options, optionalRules)],
  }) as Draft<BattleRules>;
  refuseIf(firstRefusal(hooks.amend, (amend) => amend(rules)));
  if (!options.allowUnused) refuseIdleRules(options, board, rules);
  rules.provenance = stillInUse(rules.provenance, defaults, options);
  return { rules: frozenCopy(rules), layout };
}
