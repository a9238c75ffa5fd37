import type { Frame, Routine } from '../model/frames.js';
import type { Lookups } from '../model/game.js';
import type { KriegspielState } from '../model/state.js';

/** A frame's kind, or a routine's name. */
type Step = Exclude<Frame['kind'], 'routine'> | Routine;

interface Place {
  /** The steps that it may lie straight on. Without any, it is at the bottom of the stack. */
  readonly on?: readonly Step[];
  /** The optional rules of which it needs one. */
  readonly needs?: readonly string[];
  /** The phases in which it can be on the stack, where the steps beneath do not settle that. */
  readonly phases?: readonly KriegspielState['phase'][];
}

const AT_ANY_POINT: readonly Step[] = ['preparation', 'movement', 'strikes', 'combat'];
const BEFORE_BATTLES: readonly Step[] = ['engage', 'check-invasions', 'check-supply'];
const BEFORE_TACTICS: readonly Step[] = [
  'tactics',
  'surrender',
  'draw-supply',
  'patrol',
  'air-support',
];
const AFTER_LOSSES: readonly Step[] = ['after-retreats', 'order-retreat'];

/** §4 Where each step has its place. */
const PLACES: Readonly<Record<Step, Place>> = {
  reveal: { phases: ['map', 'deployment'] },
  deployment: { on: ['reveal'] },
  'choose-edge': { on: ['deployment'], needs: ['map-challenge'], phases: ['map'] },
  'start-turn': {},
  'start-preparation': {},
  preparation: { phases: ['preparation'] },
  'start-movement': {},
  movement: { phases: ['movement'] },
  'prison-break': { on: ['movement'], needs: ['prison-break'] },
  spoils: {
    on: ['movement', 'end-battle', 'advance', 'after-retreats', 'spoils'],
    needs: ['logistic-units'],
  },

  'start-combat': {},
  combat: { phases: ['combat'] },
  engage: { on: ['combat'] },
  'check-invasions': { on: ['engage'], needs: ['blocked-invasion'] },
  'check-supply': { on: BEFORE_BATTLES.slice(0, 2), needs: ['logistic-units'] },
  strikes: { on: BEFORE_BATTLES, needs: ['nuclear-weapons'] },
  strike: { on: ['strikes'] },
  'open-strike': { on: ['strikes'], needs: ['alternative-abm', 'solitaire-abm'] },
  fallout: { on: ['strikes'] },

  massing: { on: ['combat'], needs: ['stacking'] },
  'end-battle': { on: ['combat'] },
  tactics: { on: ['end-battle'] },
  surrender: { on: ['tactics'], needs: ['prisoners-of-war'] },
  'draw-supply': { on: BEFORE_TACTICS.slice(0, 2), needs: ['logistic-units'] },
  patrol: { on: BEFORE_TACTICS.slice(0, 3), needs: ['ground-support-and-cap'] },
  'air-support': {
    on: BEFORE_TACTICS.slice(0, 4),
    needs: ['ground-support', 'ground-support-and-cap'],
  },
  'fire-support': { on: BEFORE_TACTICS, needs: ['field-artillery'] },
  advance: { on: ['end-battle', 'advance'] },
  'after-retreats': { on: ['end-battle', 'advance'] },
  'order-retreat': { on: AFTER_LOSSES },
  retreat: { on: [...AFTER_LOSSES, ...BEFORE_BATTLES] },
  'hold-ground': { on: ['retreat'], needs: ['hold-ground'] },
  losses: { on: [...AFTER_LOSSES, ...AT_ANY_POINT, 'losses', 'start-movement'] },
  'end-half-turn': {},

  talks: { on: AT_ANY_POINT, needs: ['peace-negotiations'] },
  'best-counter-offer': { on: AT_ANY_POINT, needs: ['solitaire-peace'] },
  release: { on: [...AT_ANY_POINT, 'release'], needs: ['peace-negotiations'] },
};

/** The frames are in an order in which play could have put them. */
export function* soundSequence({ state, rules }: Lookups): Iterable<string> {
  const steps = state.stack.map((frame) => (frame.kind === 'routine' ? frame.name : frame.kind));
  for (const [index, step] of steps.entries()) {
    const { on, needs, phases } = PLACES[step];
    const beneath = steps[index - 1];
    if (beneath ? !on?.includes(beneath) : on) yield `"${step}" is pending out of its place.`;
    if (phases && !phases.includes(state.phase)) {
      yield `"${step}" is pending in the phase "${state.phase}".`;
    }
    if (needs && !needs.some((id) => rules.optionalRules[id])) {
      yield `"${step}" is pending without its optional rule.`;
    }
  }
  if (steps.includes('end-battle') && !state.battle) {
    yield `"${steps.at(-1)}" is pending outside a battle.`;
  }
  if (state.battle && !steps.includes('end-battle')) yield 'nothing is pending for the battle.';
}
