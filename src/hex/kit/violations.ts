import type { Flaw } from '../../core/option-errors.js';
import { findById } from '../../core/pieces.js';
import { checkBegun } from './combat.js';
import type { HexState } from './fields.js';
import { flawsInForces } from './flaws.js';
import { CombatPhase } from './front.js';
import type { HexLookups, Look } from './lookups.js';

function* inFrames(lookups: HexLookups, state: HexState): Iterable<string> {
  for (const frame of state.stack) {
    if (frame.kind === 'combat' && checkBegun(new CombatPhase(lookups, frame))) {
      yield 'the attack that is begun is not legal.';
    }
    if (frame.kind === 'combat' && Object.keys(state.tables.combat.results).length === 0) {
      yield 'there is a combat phase, but no table of results.';
    }
    if (
      frame.kind === 'advance' &&
      frame.into.some((hex) => lookups.board.find(hex) === undefined)
    ) {
      yield 'an advance leads off the map.';
    }
    if (frame.kind !== 'advance' && frame.kind !== 'retreat' && frame.kind !== 'losses') continue;
    const isOwn = (id: string) =>
      (findById(state.units, id) ?? findById(state.eliminated, id))?.player === frame.player;
    if (!frame.units.every(isOwn)) yield `the ${frame.kind} names a unit that its player lacks.`;
  }
}

/** The invariants that a hex game's state breaks, given the flaws of its map and tables. */
export function violationsOf(look: Look, state: HexState, ofGround: readonly Flaw[]): string[] {
  const flaws = ofGround.length > 0 ? ofGround : [...flawsInForces(state)];
  if (flaws.length > 0) return flaws.map(([, problem]) => problem);

  const lookups = look(state);
  const broken = [...inFrames(lookups, state)];
  const turn = state.start?.turn ?? state.turn;
  if (turn > state.turnLimit) broken.push(`turn ${turn} is after the last, ${state.turnLimit}.`);
  // A game's own rule of stacking may turn on what has changed since a unit came.
  if (lookups.rules.mayStack) return broken;
  const crowded = state.units.filter((unit) => !lookups.hasRoomFor(unit, lookups.cell(unit.at)));
  return [...broken, ...crowded.map(({ id, at }) => `${id} is over the stacking limit in ${at}.`)];
}
