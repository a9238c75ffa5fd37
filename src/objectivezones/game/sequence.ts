import { hasLegal } from '../../core/engine/procedures.js';
import type { ObjectiveZones, Pending, Procedure, Survey, Umpire } from '../model/game.js';
import type { Phase, Player } from '../model/names.js';
import { beginAllocation } from './allocation.js';
import { charges } from './charges.js';
import { firing } from './fire.js';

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

/** Asks a side only if it could charge, or fire. */
function beginStep({ game }: Umpire, survey: Survey, phase: Phase, player: Player | null): void {
  if (player === null) {
    const zones = survey.plans.filter(({ id }) => survey.isContested(id)).map(({ id }) => id);
    game.stack.push({ kind: 'assaults', zones });
  } else if (phase === 'movement') {
    game.stack.push({ kind: 'movement', player, moved: [] });
  } else if (phase === 'charges') {
    const frame: Pending<'charges'> = { kind: 'charges', player };
    if (
      hasLegal<ObjectiveZones, Survey, typeof frame>(
        { charge: charges.orders?.charge },
        survey,
        player,
        frame,
      )
    ) {
      game.stack.push(frame);
    }
  } else {
    const frame = { kind: 'fire' as const, player, fired: [] };
    if (
      hasLegal<ObjectiveZones, Survey, Pending<'fire'>>(
        { fire: firing.orders?.fire },
        survey,
        player,
        frame,
      )
    ) {
      game.stack.push(frame);
    }
  }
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
      ({ player, arm, place }) => player === 'attacker' && arm === 'infantry' && place !== 'gone',
    )
  ) {
    return umpire.finish(['defender'], 'attack-spent');
  }
  if (turn >= survey.rules.turnLimit) return umpire.finish(['defender'], 'turn-limit');
  for (const unit of game.units) if (unit.supported) unit.supported = false;
  game.turn++;
}

export const turn: Procedure<'turn'> = {
  resolve(umpire, frame) {
    const { game } = umpire;
    const step = STEPS[frame.step];
    const isNewPhase = step?.[0] !== STEPS[frame.step - 1]?.[0];
    frame.step = step ? frame.step + 1 : 0;
    if (!step) return endTurn(umpire, umpire.survey());
    const [phase, player] = step;
    game.phase = phase;
    if (isNewPhase) umpire.emit?.({ type: 'phase-began', turn: game.turn, phase });
    beginStep(umpire, umpire.survey(), phase, player);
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
