import { pieceById } from '../../core/pieces.js';
import type { Draft } from 'immer';
import { hasLegal } from '../../core/engine/listing.js';
import { required } from '../../core/errors.js';
import type { FrameRules, ObjectiveZones, Referee } from '../model/game.js';
import { PLAYERS, type Phase, type Player } from '../model/names.js';
import type { Site, Unit } from '../model/pieces.js';
import type { Frame } from '../model/play.js';
import { allocationFor } from './allocation.js';
import { charge } from './charges.js';
import { fire } from './fire.js';
import type { Lookups } from './lookups.js';
import { fleeContests } from './movement.js';

/** A turn. The chapter names these phases, and their order follows from what it says of them. */
export const STEPS: readonly (readonly [Phase, Player | null])[] = [
  ['charges', 'attacker'],
  ['charges', 'defender'],
  ['movement', 'attacker'],
  ['movement', 'defender'],
  ['initial-fire', 'defender'],
  ['initial-fire', 'attacker'],
  ['combat', null],
  ['secondary-fire', 'defender'],
  ['secondary-fire', 'attacker'],
];

/** The frame of a step, unless there is nothing to charge, fire at or fight for. */
function frameOf(lookups: Lookups, phase: Phase, player: Player | null): Draft<Frame> | null {
  if (player === null) {
    const zones = lookups.sites.filter(({ id }) => lookups.isContested(id)).map(({ id }) => id);
    return zones.length > 0 ? { kind: 'assaults', zones } : null;
  }
  if (phase === 'movement') return { kind: 'movement', player, moved: [] };
  const frame: Draft<Frame> =
    phase === 'charges' ? { kind: 'charges', player } : { kind: 'fire', player, fired: [] };
  const actions = phase === 'charges' ? { charge } : { fire };
  return hasLegal<ObjectiveZones, Frame>(actions, lookups, player, frame) ? frame : null;
}

/** The attacker must hold every objective at the end of a turn. An undecided counter-attack does not undo that. */
function endTurn(referee: Referee, lookups: Lookups): void {
  const { game } = referee;
  const { units, turn } = lookups.state;
  const isTaken = ({ id, objective }: Site) => !objective || lookups.zone(id).holder === 'attacker';
  const canAssault = ({ player, arm, place }: Unit) =>
    player === 'attacker' && arm === 'infantry' && place !== 'eliminated';
  if (lookups.sites.every(isTaken)) return referee.finish(['attacker'], 'zones-taken');
  if (!units.some(canAssault)) return referee.finish(['defender'], 'attack-spent');
  if (turn >= lookups.rules.holdFor) return referee.finish(['defender'], 'zones-held');
  if (turn >= lookups.rules.turnLimit) return referee.finish([], 'turn-limit');
  for (const { id, supporting } of units) {
    if (supporting) pieceById(game.units, id).supporting = false;
  }
  game.turn++;
}

/** Goes on to the next step in which there is anything to do, or to the end of the turn. */
export const turn: FrameRules<'turn'> = {
  resolve(game, referee, frame) {
    // A position can begin after the movement phase, with batteries that it would have put to flight.
    if (game.phase !== 'charges' && game.phase !== 'movement') fleeContests(referee, PLAYERS);
    while (frame.step < STEPS.length) {
      const [phase, player] = required(STEPS[frame.step]);
      const isNewPhase = frame.step === 0 || phase !== STEPS[frame.step - 1]?.[0];
      frame.step++;
      game.phase = phase;
      if (isNewPhase) referee.emit?.({ type: 'phase-began', turn: game.turn, phase });
      const next = frameOf(referee.lookups(), phase, player);
      if (next) return void game.stack.push(next);
    }
    frame.step = 0;
    endTurn(referee, referee.lookups());
  },
};

/** Assault B: the contested zones are fought for one after another. */
export const assaults: FrameRules<'assaults'> = {
  resolve(game, { before }, { zones }) {
    const zone = zones.shift();
    if (zone === undefined) game.stack.pop();
    else game.stack.push(allocationFor(before, zone));
  },
};
