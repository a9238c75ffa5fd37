import { borderRaidersBot } from '../../src/battlegames/borderraiders/bot/choose.js';
import type { Weights as Tables } from '../../src/battlegames/borderraiders/bot/weights.js';
import { borderRaiders } from '../../src/battlegames/borderraiders/ruleset.js';
import { scene } from '../../src/battlegames/borderraiders/scene.js';
import type { BorderRaidersState } from '../../src/battlegames/borderraiders/model/state.js';
import type { Bot } from '../../src/bots/bot.js';
import { probes } from '../../src/tools/bots.js';
import type { Arena, Ending } from '../arena.js';
import { tuned } from '../tuning.js';
import { guessed, type Weights } from '../weights.js';

export const file = 'src/battlegames/borderraiders/bot/weights.json';

/** A fight is priced in points of the side's own men, and a station in steps toward a goal. */
const temper = {
  /** A point of the enemy's, between equal forces. */
  blood: { guess: 1, spread: 0.08, least: 0.1 },
  /** How much that rises for the stronger side, and falls for the weaker. */
  edge: { guess: 0.4, spread: 0.15 },
  /** The least gain for which a fight is picked. */
  margin: { guess: 0.5, spread: 0.75 },
  /** The share that counts of what the enemy could do to a fight's survivors. */
  reply: { guess: 0.5, spread: 0.15, least: 0 },
  /** The worth of a fight for something that Karl still needs. */
  stake: { guess: 1.5, spread: 0.6, least: 0 },
  /** The worth of any fight to a side that is about to lose. */
  haste: { guess: 4, spread: 1, least: 0 },
  /** The steps that a man gives up to avoid a point of danger. */
  caution: { guess: 1.5, spread: 0.3, least: 0 },
  /** The steps that he gives up for each companion. */
  company: { guess: 0.7, spread: 0.2, least: 0 },
};

/** These choose the goals, and are in turns of marching. */
const sides = {
  karl: {
    ...temper,
    margin: { guess: 3, spread: 0.75 },
    /** The worth of going for a village first. */
    villages: { guess: 3, spread: 0.75 },
    /** How long after a band the enemy may get to its prize, and still be feared. */
    horizon: { guess: 2, spread: 0.4, least: 0 },
    /** The cost of each point that a band would lose to him there. */
    dread: { guess: 0.25, spread: 0.08, least: 0 },
    /** The most such points at which a band is detached. */
    daring: { guess: 3, spread: 1, least: 0 },
  },
  conrad: {
    ...temper,
    /** The appeal of raiders who drive an animal, and of those who are enough to sack a village. */
    herders: { guess: 0.7, spread: 0.4 },
    sackers: { guess: 1.3, spread: 0.4 },
    /** The appeal of each point that a fight with them would gain. */
    prey: { guess: 0.1, spread: 0.05 },
  },
};

/** The sides are tuned together, in one table with names such as `karl.blood`. */
const guesses = Object.fromEntries(
  Object.entries(sides).flatMap(([side, own]) =>
    Object.entries(own).map(([name, guess]) => [`${side}.${name}`, guess]),
  ),
);

function tablesOf(weights: Weights): Tables {
  const tableOf = (side: keyof Tables) =>
    Object.fromEntries(Object.keys(sides[side]).map((name) => [name, weights[`${side}.${name}`]]));
  return { karl: tableOf('karl'), conrad: tableOf('conrad') } as Tables;
}

const botWith = (weights: Weights) => borderRaidersBot(tablesOf(weights)) as Bot;

/** A near miss says something too. */
function worthOf({ player, score, state }: Ending): number {
  const { conradLosses, karlLosses, shortfall } = borderRaiders.metrics(
    state as BorderRaidersState,
  );
  const lead = (conradLosses - karlLosses - shortfall) / 20;
  return score + (player === 'karl' ? lead : -lead);
}

export function fit() {
  const plain = guessed(guesses);
  const bold = {
    'karl.caution': 0.6,
    'karl.daring': 99,
    'conrad.caution': 0.6,
    'conrad.margin': 0,
  };
  const rash = botWith({ ...plain, ...bold });
  const arena = {
    toolkit: { ruleset: borderRaiders, scene, heuristic: botWith(plain) },
    scenarios: ['standard', 'standard', 'foray'],
    rivals: [rash, rash, probes.rush],
  } as Arena;
  return tablesOf(tuned(arena, { guesses, botWith, worthOf, games: 300 }));
}
