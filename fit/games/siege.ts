import { siegeBot } from '../../src/battlegames/siege/bot/choose.js';
import { strongpointsOf } from '../../src/battlegames/siege/bot/holding.js';
import { castleOf } from '../../src/battlegames/siege/board/castle.js';
import type { SiegeState } from '../../src/battlegames/siege/model/state.js';
import { siege } from '../../src/battlegames/siege/ruleset.js';
import { scene } from '../../src/battlegames/siege/scene.js';
import type { Bot } from '../../src/bots/bot.js';
import { total } from '../../src/bots/scoring.js';
import { probes } from '../../src/tools/bots.js';
import type { Arena, Ending } from '../arena.js';
import { tuned } from '../tuning.js';
import { guessed } from '../weights.js';

export const file = 'src/battlegames/siege/bot/weights.json';

/** All are in steps toward a man's goal. */
const guesses = {
  /** The cost of a besieger who is killed. */
  attackerLife: { guess: 4, spread: 0.75, least: 0 },
  /** The worth of a besieger who will still have a blow to strike after the garrison's. */
  attackerContact: { guess: 1, spread: 0.2, least: 0 },
  /** The worth of leaving a knight of the garrison no retreat. */
  attackerTrap: { guess: 2.3, spread: 0.5, least: 0 },
  /** The worth of each one who can be struck. */
  attackerPressure: { guess: 0.6, spread: 0.15 },
  /** The cost of each step that a besieger is likely to be driven back. */
  setback: { guess: 0.4, spread: 0.15 },
  /** How much more the last steps to the donjon count. */
  thrust: { guess: 3, spread: 1.5, least: 0 },
  /** How much more a step counts that helps to man an engine. */
  crewing: { guess: 1.8, spread: 0.25, least: 1 },
  /** The detour that a besieger makes round a comrade, and round an enemy. */
  comrade: { guess: 2, spread: 0.35, least: 0 },
  guard: { guess: 1.1, spread: 0.25, least: 0 },
  /** The first four again, for the garrison. */
  defenderLife: { guess: 9, spread: 1, least: 0 },
  defenderContact: { guess: 0.3, spread: 0.15 },
  defenderTrap: { guess: 2, spread: 0.35, least: 0 },
  defenderPressure: { guess: 0.6, spread: 0.15 },
};

/** Most sieges are lifted, so it counts too how near the besiegers came, and whom they had left to beat. */
function worthOf({ player, score, state }: Ending): number {
  const { rules, units } = state as SiegeState;
  const { toDonjon } = strongpointsOf(castleOf(rules));
  const lead = total(units, (man) =>
    man.player === 'attacker' ? 1 / (2 + toDonjon(man.at)) : -0.5,
  );
  return score + (player === 'attacker' ? lead : -lead) / 4;
}

export function fit() {
  const plain = guessed(guesses);
  const toolkit = { ruleset: siege, scene, heuristic: siegeBot(plain) };
  const reckless = siegeBot({ ...plain, attackerLife: 2, defenderLife: 2 });
  const arena = {
    toolkit,
    scenarios: ['standard', 'standard', 'open-walls'],
    rivals: [reckless, reckless, probes.block],
  } as Arena;
  const botWith = (weights: typeof plain) => siegeBot(weights) as Bot;
  return { heuristic: tuned(arena, { guesses, botWith, worthOf, games: 240 }) };
}
