import fc from 'fast-check';
import { fieldOfBattle } from '../../src/fieldofbattle/index.js';
import variedOptions from '../soak/options/field-of-battle.js';
import { decisionsOf } from '../walks.js';
import { fire, melee, onMeleeCard } from './combat/fights.js';
import {
  act,
  at,
  game,
  moving,
  pass,
  position,
  positionOptions,
  roll,
  rules,
  THREE_WON_EVEN,
  turnCard,
  unopposed,
} from './positions.js';

const APART = { R1: at(36, 40), B1: at(36, 5) };
const NEAR = { R1: at(36, 30), B1: at(36, 26) };
const TOUCHING = { R1: at(36, 30), B1: at(36, 30) };
const ROUTER = { ...APART, R1: at(36, 36, { status: 'routed' }), R2: at(20, 40) };
const HELD = { advantages: { red: 1 } };
const ECW = { period: 'english-civil-war', ...HELD };
const RALLY = { type: 'rally', unit: 'R1', officer: 'R' };
const CHARGE = { type: 'charge', unit: 'R1', target: 'B1' };

const beforeInitiative = (more = {}) => game({ ...positionOptions(APART), position: more });
const special = (card, units = NEAR, more = {}) =>
  turnCard(position(units, { ...rules(card), ...more }), card);

function unprepared() {
  const { armies } = positionOptions({ R1: {}, R2: {}, B1: at(36, 5) });
  return game({ armies });
}

function undeployed() {
  const { armies } = positionOptions({ R1: {}, R2: {}, R3: { command: 'R-horse' }, B1: at(36, 5) });
  return game({ armies, position: {} });
}

function mustering() {
  const { armies } = positionOptions(APART);
  delete armies.red.moralePoints;
  let state = game({ armies });
  while (fieldOfBattle.view(state, 'red').pending.at(-1).kind === 'ratings') {
    const [player] = fieldOfBattle.toAct(state);
    state = fieldOfBattle.apply(state, { type: 'roll', player }).right;
  }
  return state;
}

function contacted(more = {}) {
  const units = { ...NEAR, B1: at(36, 26, { type: 'light-cavalry' }) };
  const group = { command: 'R', segments: 1 };
  return act(position(units, { card: 'move', group, ...more }), CHARGE);
}

const typed = (type, units) =>
  Object.fromEntries(Object.entries(units).map(([id, unit]) => [id, { ...unit, type }]));

/** By the code of each prompt, a position that gives it. */
export const DECISIONS = {
  'rate-officer': unprepared,
  muster: mustering,
  'deploy-group': undeployed,
  'deploy-unit': () =>
    act(undeployed(), { type: 'deploy', unit: 'R1', at: { x: 9, y: 40 }, facing: 0 }),
  'roll-initiative': beforeInitiative,
  'choose-order': () => roll(beforeInitiative(), [7, 3]),
  'turn-card': () => position(APART),
  'seize-lull': () => turnCard(position(APART), 'lull', [1, 9]),
  'end-initiative': () => position(APART, { points: 0 }),
  'fight-on': () => turnCard(position(APART, { red: { moralePoints: 0 } }), 'army-morale', [9, 1]),
  'roll-event': () => special('resolve'),
  snipe: () => special('sniper'),
  wildcard: () => special('wildcard'),
  'roll-rout': () => turnCard(position(ROUTER), 'move'),
  'activate-group': () => turnCard(position(APART), 'move'),
  'end-move-card': () => pass(moving(position(APART))),
  'move-group': () => moving(position(APART), THREE_WON_EVEN),
  'group-halted': () => moving(position(APART), [1, 3]),
  evade: contacted,
  'opportunity-fire': () => act(moving(position(NEAR)), { type: 'move', unit: 'R1', forward: 2 }),
  'melee-card': () => onMeleeCard(TOUCHING),
  'frenzied-charge': () =>
    position(typed('zulu-warriors', APART), {
      period: 'anglo-zulu-war',
      red: { list: 'zulus' },
      card: 'frenzied-charge',
    }),
  'roll-melee': () =>
    position(TOUCHING, {
      card: 'melee',
      melee: { unit: 'R1', target: 'B1', hits: { defender: 2 } },
    }),
  'follow-up': () => roll(DECISIONS['roll-melee'](), [6, 3]),
  rally: () => turnCard(position(ROUTER), 'leadership'),
  maneuver: () =>
    act(turnCard(position(APART), 'leadership'), { type: 'turn', unit: 'R1', facing: 90 }),
  reform: () => act(DECISIONS.rally(), RALLY, [6, 1]),
  'evade-officer': () =>
    unopposed(
      moving(position(APART, { blue: { commander: { at: { x: 36, y: 37 } } } })),
      { type: 'move', unit: 'R1', forward: 4 },
      [7],
    ),

  'advantage-initiative': () => roll(beforeInitiative(HELD)),
  'advantage-operational-initiative': () =>
    act(position(APART, { ...HELD, red: { operationalInitiatives: 1 } }), {
      type: 'use-operational-initiative',
    }),
  'advantage-lull': () => turnCard(position(APART, HELD), 'lull'),
  'advantage-leaderless': () =>
    turnCard(position(APART, { ...HELD, red: { commander: { lost: true } } }), 'army-morale'),
  'advantage-movement': () => moving(position(APART, { advantages: { blue: 2 } }), []),
  'advantage-maneuver': () =>
    act(turnCard(position(typed('foot', APART), ECW), 'leadership'), {
      type: 'turn',
      unit: 'R1',
      facing: 90,
    }),
  'advantage-evasion': () => act(contacted(HELD), { type: 'evade' }),
  'advantage-fire': () => unopposed(position(NEAR, HELD), fire()),
  'advantage-rocket': () =>
    act(
      position(
        { R1: at(36, 40, { type: 'rockets' }), B1: at(36, 24), B2: at(43, 31) },
        { advantages: { blue: 1 } },
      ),
      fire(),
      [6, 12],
    ),
  'advantage-pistols': () => act(onMeleeCard(typed('trotters', TOUCHING), ECW), melee()),
  'advantage-melee': () => unopposed(onMeleeCard(TOUCHING, HELD), melee()),
  'advantage-rally': () => act(turnCard(position(ROUTER, HELD), 'leadership'), RALLY),
  'advantage-survival': () =>
    turnCard(position(APART, { ...HELD, red: { commander: { atRisk: true } } }), 'army-morale'),
  'advantage-event': () => roll(special('withdraw', NEAR, HELD)),
};

/** The decisions of some random battles, with any optional rules, and the options of each. */
export function* walks(seed, games, length) {
  for (const [index, options] of fc.sample(variedOptions, { seed, numRuns: games }).entries()) {
    for (const decision of decisionsOf(fieldOfBattle, game(options), index, length)) {
      yield { options, ...decision };
    }
  }
}
