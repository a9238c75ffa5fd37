import type { Draft } from 'immer';
import { hasLegal } from '../../core/engine/procedures.js';
import { required } from '../../core/errors.js';
import type { ObjectiveZones, Pending, Procedure, Survey, Umpire } from '../model/game.js';
import { PLAYERS, type Phase, type Player } from '../model/names.js';
import type { Frame } from '../model/play.js';
import { beginAllocation } from './allocation.js';
import { charges } from './charges.js';
import { firing } from './fire.js';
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

const CHARGING = { charge: charges.orders?.charge };
const FIRING = { fire: firing.orders?.fire };

/** The frame of a step, unless there is nothing to charge, fire at or fight for. */
function frameOf(survey: Survey, phase: Phase, player: Player | null): Draft<Frame> | null {
  if (player === null) {
    const zones = survey.plans.filter(({ id }) => survey.isContested(id)).map(({ id }) => id);
    return zones.length > 0 ? { kind: 'assaults', zones } : null;
  }
  if (phase === 'movement') return { kind: 'movement', player, moved: [] };
  if (phase === 'charges') {
    const frame: Pending<'charges'> = { kind: 'charges', player };
    return hasLegal<ObjectiveZones, Survey, typeof frame>(CHARGING, survey, player, frame)
      ? frame
      : null;
  }
  const frame = { kind: 'fire' as const, player, fired: [] };
  return hasLegal<ObjectiveZones, Survey, Pending<'fire'>>(FIRING, survey, player, frame)
    ? frame
    : null;
}

/** The attacker must hold every objective at the end of a turn. An undecided counter-attack does not undo that. */
function endTurn(umpire: Umpire, survey: Survey): void {
  const { game } = umpire;
  const { units, turn } = survey.state;
  if (
    survey.plans.every(({ id, objective }) => !objective || survey.zone(id).holder === 'attacker')
  ) {
    return umpire.finish(['attacker'], 'zones-taken');
  }
  if (
    !units.some(
      ({ player, arm, place }) =>
        player === 'attacker' && arm === 'infantry' && place !== 'eliminated',
    )
  ) {
    return umpire.finish(['defender'], 'attack-spent');
  }
  if (turn >= survey.rules.holdFor) return umpire.finish(['defender'], 'zones-held');
  if (turn >= survey.rules.turnLimit) return umpire.finish([], 'turn-limit');
  for (const unit of game.units) if (unit.supporting) unit.supporting = false;
  game.turn++;
}

/** Goes on to the next step in which there is anything to do, or to the end of the turn. */
export const turn: Procedure<'turn'> = {
  resolve(umpire, frame) {
    const { game } = umpire;
    // A position can begin after the movement phase, with batteries that it would have put to flight.
    if (game.phase !== 'charges' && game.phase !== 'movement') fleeContests(umpire, PLAYERS);
    while (frame.step < STEPS.length) {
      const [phase, player] = required(STEPS[frame.step]);
      const isNewPhase = frame.step === 0 || phase !== STEPS[frame.step - 1]?.[0];
      frame.step++;
      game.phase = phase;
      if (isNewPhase) umpire.emit?.({ type: 'phase-began', turn: game.turn, phase });
      const next = frameOf(umpire.survey(), phase, player);
      if (next) return void game.stack.push(next);
    }
    frame.step = 0;
    endTurn(umpire, umpire.survey());
  },
};

/** Assault B: the contested zones are fought for one after another. */
export const assaults: Procedure<'assaults'> = {
  resolve(umpire, { zones }) {
    const zone = zones.shift();
    if (zone === undefined) umpire.game.stack.pop();
    else beginAllocation(umpire, zone);
  },
};
