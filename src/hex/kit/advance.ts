import { leaveFrame, type ActionTable, type FrameRules } from '../../core/engine/frames.js';
import { hasLegal } from '../../core/engine/listing.js';
import { findById, pieceById } from '../../core/pieces.js';
import type { Action, Frame, KitGame } from './fields.js';
import type { HexLookups, Look } from './lookups.js';
import { refuse, type Refusal } from './refusals.js';
import { place } from './units.js';

/** An advance costs no movement points, and ignores zones of control. */
function checkAdvance(
  lookups: HexLookups,
  { unit: id, to: hex }: Action<'advance'>,
  { units, into }: Frame<'advance'>,
): Refusal | null {
  const { board, ground, rules } = lookups;
  const unit = findById(lookups.survivors(units), id);
  if (!unit) return refuse('unknown-unit', { unit: id });
  if (!into.includes(hex)) return refuse('cannot-advance', { unit: id, hex });

  const [from, to] = [lookups.cell(unit.at), lookups.cell(hex)];
  if (lookups.holdsEnemyOf(unit.player, to)) return refuse('enemy-hex', { hex });
  const usual = board.areAdjacent(from, to) && ground.costs(unit.type)(from, to) < Infinity;
  const may = rules.mayAdvance?.(usual, lookups.step(unit, from, to)) ?? usual;
  if (!may) return refuse('cannot-advance', { unit: id, hex });
  return lookups.hasRoomFor(unit, to) ? null : refuse('overstacked', { unit: id, hex });
}

/** The winners of a combat may take the hexes that the losers left, or `stay`. */
export function advance(look: Look): FrameRules<KitGame, 'advance'> {
  const advancing: ActionTable<KitGame, Frame<'advance'>> = {
    advance: {
      candidates: (_state, _player, { units, into }) =>
        units.flatMap((unit) => into.map((to) => ({ unit, to }))),
      check: (state, action, frame) => checkAdvance(look(state), action, frame),
      effect(game, { player, unit, to }, referee, frame) {
        frame.units = frame.units.filter((id) => id !== unit);
        frame.left--;
        referee.emit?.({
          type: 'advanced',
          player,
          unit,
          from: pieceById(game.units, unit).at,
          to,
        });
        place(referee, unit, to);
      },
    },
  };
  return {
    toAct: (state, frame) =>
      frame.left > 0 && hasLegal(advancing, state, frame.player, frame) ? [frame.player] : [],
    actions: { ...advancing, stay: { effect: leaveFrame } },
    resolve: leaveFrame,
  };
}
