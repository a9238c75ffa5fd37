import type { BaseView, Ruleset } from '../../core/ruleset.js';
import { evaluateArsouf } from '../../battlegames/arsouf/bot/evaluation.js';
import { evaluateBattle } from '../../battle/bot/evaluation.js';
import { evaluateFieldOfBattle } from '../../fieldofbattle/bot/evaluation.js';
import { heuristic } from '../heuristic.js';
import { evaluateKriegspiel, plannedMoves } from '../../kriegspiel/bot/evaluation.js';
import { standing } from '../scoring.js';
import { evaluateSeasonOfBattle } from '../../fieldofbattle/season/bot/evaluation.js';
import type { Guide } from './guide.js';

/** A game's guide, with the iterations that take about 20 ms. */
interface Tuning {
  readonly guide: Guide;
  readonly iterations: number;
}

/** Defers every decision but those of some kinds. */
const searching =
  (...kinds: string[]) =>
  ({ decision }: BaseView): boolean =>
    !kinds.includes(decision?.kind ?? '');

const isSettingUp = ({ phase }: BaseView): boolean => phase === 'deployment';

/** Evaluates by a game's metrics: the player's merit, less that of the best of the others. */
function byMetrics(
  ruleset: Ruleset,
  clearLead: number,
  meritOf: (figure: (name: string) => number, player: string) => number,
): Guide['evaluate'] {
  return (state, player) => {
    const figures = ruleset.metrics(state);
    const merit = (side: string) => meritOf((name) => figures[name] ?? 0, side);
    const others = ruleset.players(state).filter((other) => other !== player);
    return standing(merit(player) - Math.max(...others.map(merit)), clearLead);
  };
}

type Recipe = (ruleset: Ruleset) => Guide & { readonly iterations: number };

/** The first three look at many positions closely. The rest play a few out for some actions. */
const RECIPES: Readonly<Partial<Record<string, Recipe>>> = {
  battle: () => ({
    iterations: 60,
    depth: 0,
    evaluate: evaluateBattle,
    defers: searching('movement', 'make-room', 'combat', 'advance'),
  }),
  kriegspiel: () => ({
    iterations: 75,
    depth: 0,
    evaluate: evaluateKriegspiel,
    shortlist: plannedMoves,
    defers: searching('movement', 'advance', 'retreat'),
  }),
  arsouf: () => ({
    iterations: 100,
    depth: 0,
    evaluate: evaluateArsouf,
    defers: searching('movement'),
  }),
  siege: (ruleset) => ({
    iterations: 12,
    depth: 8,
    evaluate: byMetrics(ruleset, 10, (figure, player) =>
      player === 'attacker'
        ? figure('attackersInside') + 2 * figure('gatesBroken') - figure('attackerLosses')
        : -2 * figure('defenderLosses'),
    ),
    defers: isSettingUp,
  }),
  'border-raiders': (ruleset) => ({
    iterations: 12,
    depth: 2,
    evaluate: byMetrics(ruleset, 6, (figure, player) =>
      player === 'karl' ? -figure('karlLosses') - figure('shortfall') / 2 : -figure('conradLosses'),
    ),
    defers: isSettingUp,
  }),
  tournament: (ruleset) => ({
    iterations: 28,
    depth: 2,
    evaluate: byMetrics(
      ruleset,
      4,
      (figure, player) => figure(`${player}Prowess`) / 3 - figure(`${player}Losses`),
    ),
    defers: searching('melee'),
  }),
  'field-of-battle': () => ({
    iterations: 10,
    depth: 1,
    evaluate: evaluateFieldOfBattle,
    defers: isSettingUp,
  }),
  'season-of-battle': () => ({
    iterations: 6,
    depth: 1,
    evaluate: evaluateSeasonOfBattle,
    defers: ({ phase }) => phase !== 'battle' && phase !== 'aftermath',
  }),
  'objective-zones': (ruleset) => ({
    iterations: 32,
    depth: 12,
    evaluate: byMetrics(
      ruleset,
      30,
      (figure, player) =>
        (player === 'attacker' ? 20 * figure('zonesTaken') : 0) - figure(`${player}Losses`),
    ),
    // A short playout sees what an assault costs and not what it gains, and so would put it off.
    defers: searching('allocation', 'losses', 'fire'),
  }),
};

/** How to search a ruleset. One that is not this package's gets no guide. */
export function tuningFor(ruleset: Ruleset): Tuning {
  const recipe = RECIPES[ruleset.id];
  if (!recipe) return { guide: {}, iterations: 100 };
  const { iterations, ...guide } = recipe(ruleset);
  return { guide: { bot: heuristic, ...guide }, iterations };
}
