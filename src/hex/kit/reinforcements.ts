import { leaveFrame, type ActionTable, type FrameRules } from '../../core/engine/frames.js';
import { hasLegal } from '../../core/engine/listing.js';
import { ownPiece, placePiece } from '../../core/pieces.js';
import type { Action, Frame, HexReinforcement, HexUnit, KitGame } from './fields.js';
import type { HexLookups, Look } from './lookups.js';
import { refuse, type Refusal } from './refusals.js';
import { place } from './units.js';

function arrived({ turn, entry, ...counter }: HexReinforcement, at: string): HexUnit {
  return { ...counter, at };
}

function checkEntry(
  lookups: HexLookups,
  { player, unit: id, to: hex }: Action<'enter'>,
): Refusal | null {
  const { reinforcements, turn } = lookups.state;
  const unit = ownPiece(reinforcements, player, id);
  if (!unit) return refuse('unknown-unit', { unit: id });
  if (unit.turn > turn) return refuse('not-due', { unit: id, turn: unit.turn });
  if (!unit.entry.includes(hex)) {
    return refuse('not-an-entry', { unit: id, hexes: [...unit.entry] });
  }

  const cell = lookups.cell(hex);
  if (lookups.holdsEnemyOf(player, cell)) return refuse('enemy-hex', { hex });
  if (!lookups.hasRoomFor(arrived(unit, hex), cell)) {
    return refuse('overstacked', { unit: id, hex });
  }
  return null;
}

/** The reinforcement phase: units that are due may come on. It is passed over if none can. */
export function reinforcement(look: Look): FrameRules<KitGame, 'reinforcement'> {
  const entering: ActionTable<KitGame, Frame<'reinforcement'>> = {
    enter: {
      candidates: ({ reinforcements, turn }, player) =>
        reinforcements
          .filter((unit) => unit.player === player && unit.turn <= turn)
          .flatMap(({ id, entry }) => Array.from(new Set(entry), (to) => ({ unit: id, to }))),
      check: (state, action) => checkEntry(look(state), action),
      effect(game, { player, unit, to }, referee) {
        placePiece(game.reinforcements, unit, game.units, (due) => arrived(due, to));
        referee.emit?.({ type: 'entered', player, unit, to });
        place(referee, unit, to);
      },
    },
  };
  return {
    toAct: (state, frame) => (hasLegal(entering, state, frame.player, frame) ? [frame.player] : []),
    actions: { ...entering, 'end-phase': { effect: leaveFrame } },
    resolve: leaveFrame,
  };
}
