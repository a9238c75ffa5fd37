import { siegeBot } from '../../src/battlegames/siege/bot/choose.js';
import { featuresOf, type Features } from '../../src/battlegames/siege/bot/features.js';
import { foremostOf, strongpointsOf } from '../../src/battlegames/siege/bot/holding.js';
import { castleOf } from '../../src/battlegames/siege/board/castle.js';
import type { SiegeState } from '../../src/battlegames/siege/model/state.js';
import { siege } from '../../src/battlegames/siege/ruleset.js';
import { scene } from '../../src/battlegames/siege/scene.js';
import type { Bot } from '../../src/bots/bot.js';
import { total } from '../../src/bots/scoring.js';
import { required } from '../../src/core/errors.js';
import { probes } from '../../src/tools/bots.js';
import type { Arena, Ending } from '../arena.js';
import { chronicles, slipping } from '../chronicles.js';
import { forecast } from '../temporal-differences.js';
import { tuned } from '../tuning.js';
import { guessed, tableOf, type Guesses } from '../weights.js';

export const file = 'src/battlegames/siege/bot/weights.json';

/** All are in steps toward a man's goal. */
const guesses = {
  /** The cost of a besieger who is killed. */
  attackerLife: { guess: 6, spread: 0.75, least: 0 },
  /** The worth of a besieger who will still have a blow to strike after the garrison's. */
  attackerContact: { guess: 1, spread: 0.2, least: 0 },
  /** The worth of leaving a knight of the garrison no retreat. */
  attackerTrap: { guess: 2.3, spread: 0.5, least: 0 },
  /** The worth of each one who can be struck. */
  attackerPressure: { guess: 0.6, spread: 0.15 },
  /** The cost of each step that a besieger is likely to be driven back. */
  setback: { guess: 0.6, spread: 0.15 },
  /** How much more the last steps to the donjon count. */
  thrust: { guess: 4, spread: 1.5, least: 0 },
  /** How much more a step counts that helps to man an engine. */
  crewing: { guess: 1.8, spread: 0.25, least: 1 },
  /** The detour that a besieger makes round a comrade, and round an enemy. */
  comrade: { guess: 2, spread: 0.35, least: 0 },
  guard: { guess: 1.1, spread: 0.25, least: 0 },
  /** The first four again, for the garrison. */
  defenderLife: { guess: 8, spread: 1, least: 0 },
  defenderContact: { guess: 0.45, spread: 0.15 },
  defenderTrap: { guess: 2.6, spread: 0.35, least: 0 },
  defenderPressure: { guess: 0.6, spread: 0.15 },
};

const unknown = { guess: 0, spread: 1 };

/**
 * What each feature adds to the log-odds of the castle's fall. Most are sums over a side's men in the
 * castle. "Ground" is 1 in the donjon, a half at its doors, and so on, and "engaged" is the chance to be beaten.
 */
const features: Guesses<keyof Features> = {
  /** It is 1 in every position. */
  even: { guess: 0, spread: 10 },
  /** The root of the days left, the foremost besieger's steps to the donjon for each of them, and his ground. */
  days: unknown,
  lateness: unknown,
  foremost: unknown,
  /** The root of the besiegers' number. It and their deaths are held, since they seldom run short in these games, and a search would spend them. */
  besiegers: { guess: 0.8, spread: 0.003 },
  /** The number of the garrison's knights. */
  knights: unknown,
  /** The chance that de Fender is seized by the blows to come. */
  seizure: unknown,

  /** The besiegers in the donjon, and at its doors. */
  inDonjon: unknown,
  atDoors: unknown,
  /** Their ground: all of it, what they will keep, and that of the men who are a step from a fight. */
  ground: unknown,
  groundHeld: unknown,
  groundInReach: unknown,
  engaged: unknown,
  engagedGround: unknown,
  /** Those who will still have someone to strike, outside the donjon and in it. */
  contact: unknown,
  contactInDonjon: unknown,
  /** The ground that their retreats will win, and lose. */
  fallForward: unknown,
  setback: unknown,
  /** Those who will be killed, who have one retreat at most, and who share each with a comrade in danger. */
  besiegerDeaths: { guess: -0.08, spread: 0.003 },
  besiegersCramped: unknown,
  besiegersCrowded: unknown,
  /** The ground on to which they can step, outside the donjon and in it. */
  openings: unknown,
  openDoors: unknown,
  /** The part of that which they can then keep. */
  footholds: unknown,
  footholdsInDonjon: unknown,

  knightsGround: unknown,
  /** The knights' steps from the donjon, beyond the first three. */
  knightsAway: unknown,
  knightsEngaged: unknown,
  knightsEngagedGround: unknown,
  knightsInDonjonEngaged: unknown,
  knightsContact: unknown,
  /** The ground of those who can retreat only away from the donjon. */
  knightsDrivenOut: unknown,
  knightDeaths: unknown,
  knightsCramped: unknown,
  knightsCrowded: unknown,
  /** Those whose every retreat a besieger could step into. */
  knightsRinged: unknown,
};

/** Each side's turn has its own weights. They are fitted together, with names such as `attacker.days`. */
const named = <Value>(player: string, table: Readonly<Record<string, Value>>) =>
  Object.fromEntries(Object.entries(table).map(([name, value]) => [`${player}.${name}`, value]));

/** The search judges positions in a combat phase and just after it. Of the former, about one in three is enough. */
function recorded(state: SiegeState) {
  const { stack, units, toMove, turn } = state;
  const count = (stamp: 'movedOn' | 'attackedOn') =>
    units.filter((man) => man.player === toMove && man[stamp] === turn).length;
  if (stack.length > 1 || foremostOf(state) === Infinity) return null;
  const isJudged =
    stack[0]?.kind === 'combat'
      ? count('attackedOn') % 3 === 0
      : stack[0]?.kind === 'movement' && count('movedOn') === 0;
  return isJudged ? named(toMove, featuresOf(state)) : null;
}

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
  const heuristic = tuned(arena, { guesses, botWith, worthOf, games: 160 });

  const bot = botWith(heuristic);
  const games = chronicles(arena, {
    bot: slipping(bot, 0.02),
    moods: [slipping(bot, 0.15), slipping(bot, 0.3)],
    games: 700,
    featuresOf: (state) => recorded(state as SiegeState),
  });
  const both = { ...named('attacker', features), ...named('defender', features) };
  const fitted = forecast(games, both, 0.55);
  const turnOf = (player: string) =>
    tableOf(features, (name) => required(fitted[`${player}.${name}`]));
  return { heuristic, attacker: turnOf('attacker'), defender: turnOf('defender') };
}
