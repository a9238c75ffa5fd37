import type { Prompt, Subject } from '../core/prompt-facts.js';
import { advanceAllowed } from './combat/advance.js';
import { frontOf } from './combat/engagement.js';
import { movable } from './combat/retreat.js';
import { battleIn, weigh } from './combat/strength.js';
import type { Frame } from './model/frames.js';
import type { Lookups } from './model/game.js';
import { opponentOf, type Player } from './model/names.js';
import type { Unit } from './model/pieces.js';
import { groundSupport } from './optional/air/air-factors.js';
import { retreatIn } from './optional/hold-ground.js';
import { isInForce } from './optional/hooks.js';
import { solitaireCombat } from './optional/solitaire-combat.js';
import { ask, type KriegspielPrompt } from './prompt-messages.js';
import { stockOf } from './stocks.js';
import { idsOf } from './units.js';

/** The prompt for each of some kinds of frame. */
export type Prompts<Kind extends Frame['kind']> = {
  readonly [Each in Kind]: (
    lookups: Lookups,
    frame: Frame<Each>,
    player: Player,
  ) => Prompt<KriegspielPrompt>;
};

const hexesOf = (units: readonly Unit[]): string[] => [...new Set(units.map(({ at }) => at))];

const aboutUnits = (units: readonly Unit[]): Subject => ({
  pieces: idsOf(units),
  cells: hexesOf(units),
});

function oddsIn(lookups: Lookups) {
  const battle = battleIn(lookups);
  const { attack, defence, odds } = weigh(lookups, battle);
  return { targets: battle.targets, attack, defence, odds };
}

function aboutBattle(lookups: Lookups): Subject {
  const { attackers, artillery, defenders, targets } = battleIn(lookups);
  return { pieces: [...attackers, ...artillery, ...defenders], cells: targets };
}

const retreaters = (lookups: Lookups, { units }: Frame<'retreat'>): Unit[] =>
  units.map(({ unit }) => lookups.unit(unit));

/** §9 The prompts of the battles, from their declaration to the advance. */
export const BATTLE_PROMPTS = {
  combat(lookups) {
    const front = frontOf(lookups);
    if (front.size === 0) return ask('end-combat', {});
    const units = [...front.keys()];
    const cells = [...new Set([...front.values()].flat())].map(lookups.board.label);
    return ask('declare-battle', { units }, { pieces: units, cells });
  },

  massing: (_lookups, { target, attackers }) =>
    ask('mass-attack', { target, units: attackers }, { pieces: attackers, cells: [target] }),

  'fire-support': (lookups) => ask('fire-support', oddsIn(lookups), aboutBattle(lookups)),

  'air-support'(lookups, _frame, player) {
    const byMarkers = isInForce(lookups, groundSupport);
    const held = stockOf(lookups, player, byMarkers ? 'airMarkers' : 'airFactors');
    const code = byMarkers ? 'air-marker' : 'air-support';
    return ask(code, { ...oddsIn(lookups), held }, aboutBattle(lookups));
  },

  patrol(lookups, _frame, player) {
    const { airFactors } = battleIn(lookups);
    const held = stockOf(lookups, player, 'airFactors');
    return ask('patrol', { ...oddsIn(lookups), held, airFactors }, aboutBattle(lookups));
  },

  'draw-supply': (lookups) => ask('draw-supply', oddsIn(lookups), aboutBattle(lookups)),

  surrender(lookups) {
    const units = battleIn(lookups).defenders;
    return ask('surrender', { ...oddsIn(lookups), units }, aboutBattle(lookups));
  },

  tactics(lookups, _frame, player) {
    const [facts, about] = [oddsIn(lookups), aboutBattle(lookups)];
    if (player === opponentOf(lookups.state.toMove)) return ask('choose-defence', facts, about);
    const code = isInForce(lookups, solitaireCombat) ? 'choose-or-roll-offence' : 'choose-offence';
    return ask(code, facts, about);
  },

  losses(lookups, { owed, measure, units }) {
    if (measure === 'units') return ask('stand-down', { owed });
    if (measure === 'whole-factors') return ask('lose-defectors', { owed });
    const targets = lookups.state.battle?.targets ?? [];
    const about = { pieces: idsOf(lookups.survivors(units)), cells: targets };
    return ask(measure === 'steps' ? 'lose-steps' : 'lose-factors', { owed, targets }, about);
  },

  'order-retreat'(lookups, { units: ids, distance }) {
    const units = movable(lookups, ids);
    const facts = { units: idsOf(units), hexes: hexesOf(units), distance };
    return ask('order-retreat', facts, aboutUnits(units));
  },

  'hold-ground'(lookups) {
    const units = retreaters(lookups, retreatIn(lookups.state.stack));
    return ask('hold-ground', { hexes: hexesOf(units) }, aboutUnits(units));
  },

  retreat(lookups, frame, player) {
    const units = retreaters(lookups, frame);
    const facts = { units: idsOf(units), hexes: hexesOf(units) };
    if (units[0]?.player === player) return ask('retreat-unsupplied', facts, aboutUnits(units));
    const distances = [...new Set(frame.units.map(({ distance }) => distance))];
    const range = { shortest: Math.min(...distances), longest: Math.max(...distances) };
    return ask('steer-retreat', { ...facts, ...range }, aboutUnits(units));
  },

  advance(lookups, frame) {
    const allowed = (unit: Unit) => advanceAllowed(lookups, unit, frame.distance);
    const advancers = lookups.survivors(frame.units).filter((unit) => allowed(unit) > 0);
    const [units, { targets }] = [idsOf(advancers), battleIn(lookups)];
    const distance = Math.max(0, ...advancers.map(allowed));
    return ask('advance', { units, targets, distance }, { pieces: units, cells: targets });
  },
} satisfies Partial<Prompts<Frame['kind']>>;
