import type { FrameRules } from '../../core/engine/frames.js';
import { findById, pieceById } from '../../core/pieces.js';
import type { HexUnit, KitGame } from './fields.js';
import type { HexLookups, Look } from './lookups.js';
import { refuse } from './refusals.js';
import { eliminate, idsOf, place } from './units.js';

/** Where a unit can end a retreat. Each step leads farther off, clear of the enemy and its zones. */
function refuges(lookups: HexLookups, unit: HexUnit, hexes: number): string[] {
  const { board, ground, rules, state } = lookups;
  const start = lookups.cell(unit.at);
  const zone = lookups.zoneAgainst(unit.player);

  function mayStep(from: number, to: number): boolean {
    if (board.distance(start, to) <= board.distance(start, from)) return false;
    if (lookups.holdsEnemyOf(unit.player, to)) return false;
    const isClear = state.tables.retreat.intoZoc || !zone[to];
    const usual = isClear && ground.costs(unit.type)(from, to) < Infinity;
    return rules.mayRetreat?.(usual, lookups.step(unit, from, to)) ?? usual;
  }

  return board
    .reachable(start, { budget: hexes, cost: (from, to) => (mayStep(from, to) ? 1 : Infinity) })
    .filter(({ cell, cost }) => cost === hexes && lookups.hasRoomFor(unit, cell))
    .map(({ cell }) => board.label(cell));
}

/** The owner retreats its units in any order. Those that are left with nowhere to go are eliminated. */
export function retreat(look: Look): FrameRules<KitGame, 'retreat'> {
  return {
    toAct(state, { player, units, hexes }) {
      const lookups = look(state);
      const canGo = (unit: HexUnit) => refuges(lookups, unit, hexes).length > 0;
      return lookups.survivors(units).some(canGo) ? [player] : [];
    },
    actions: {
      retreat: {
        candidates(state, _player, { units, hexes }) {
          const lookups = look(state);
          return lookups
            .survivors(units)
            .flatMap((unit) => refuges(lookups, unit, hexes).map((to) => ({ unit: unit.id, to })));
        },
        check(state, { unit: id, to }, { units, hexes }) {
          const lookups = look(state);
          const unit = findById(lookups.survivors(units), id);
          if (!unit) return refuse('unknown-unit', { unit: id });
          if (refuges(lookups, unit, hexes).includes(to)) return null;
          return refuse('cannot-retreat', { unit: id, hex: to, hexes });
        },
        effect(game, { player, unit, to }, referee, frame) {
          frame.units = frame.units.filter((id) => id !== unit);
          referee.emit?.({
            type: 'retreated',
            player,
            unit,
            from: pieceById(game.units, unit).at,
            to,
          });
          place(referee, unit, to);
        },
      },
    },
    resolve(game, referee, { units }) {
      const trapped = idsOf(look(referee.before).survivors(units));
      game.stack.pop();
      for (const id of trapped) eliminate(referee, id, 'no-retreat');
    },
  };
}
