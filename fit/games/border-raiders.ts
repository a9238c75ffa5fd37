import { borderRaidersBot } from '../../src/battlegames/borderraiders/bot/choose.js';
import { featuresOf } from '../../src/battlegames/borderraiders/bot/features.js';
import { moodsOf } from '../../src/battlegames/borderraiders/bot/guide.js';
import type { Weights as Tables } from '../../src/battlegames/borderraiders/bot/weights.js';
import { borderRaiders } from '../../src/battlegames/borderraiders/ruleset.js';
import { scene } from '../../src/battlegames/borderraiders/scene.js';
import type { BorderRaidersState } from '../../src/battlegames/borderraiders/model/state.js';
import type { Bot } from '../../src/bots/bot.js';
import { probes } from '../../src/tools/bots.js';
import type { Arena, Ending } from '../arena.js';
import { chronicles, slipping } from '../chronicles.js';
import { forecast } from '../temporal-differences.js';
import { tuned } from '../tuning.js';
import { guessed, type Weights } from '../weights.js';

export const file = 'src/battlegames/borderraiders/bot/weights.json';

/** A fight is priced in points of the side's own men, and a station in steps toward a goal. */
const temper = {
  /** What a man is worth beside his fighting value. */
  body: { guess: 5, spread: 1, least: 0 },
  /** A point of the enemy's, between equal forces. */
  blood: { guess: 1, spread: 0.1, least: 0.1 },
  /** How much that rises for the stronger side, and falls for the weaker. */
  edge: { guess: 0.4, spread: 0.2 },
  /** How much it rises for a side that is about to lose. */
  fury: { guess: 0.6, spread: 0.2, least: 0 },
  /** The least gain for which a fight is picked. */
  margin: { guess: 1.5, spread: 1 },
  /** The share that counts of what the enemy could do to a fight's survivors. */
  reply: { guess: 0.35, spread: 0.2, least: 0 },
  /** The worth of a fight for something that Karl still needs. */
  stake: { guess: 1.7, spread: 0.8, least: 0 },
  /** The worth of any fight to a side that is about to lose. */
  haste: { guess: 1.3, spread: 1, least: 0 },
  /** The steps that a man gives up to avoid a point of danger. */
  caution: { guess: 1.6, spread: 0.5, least: 0 },
  /** The steps that he gives up for each companion. */
  company: { guess: 0.8, spread: 0.25, least: 0 },
  /** The steps that an archer gives up for each point that a shot should bring. */
  sniping: { guess: 1.6, spread: 0.6, least: 0 },
};

/** These choose the goals, and are in turns of marching. */
const sides = {
  karl: {
    ...temper,
    // Karl must keep men for the villages, and has less to gain by fighting.
    blood: { ...temper.blood, guess: 0.85 },
    fury: { ...temper.fury, guess: 0.2 },
    margin: { ...temper.margin, guess: 2.2 },
    caution: { ...temper.caution, guess: 2.2 },
    /** The worth of going for a village first. */
    villages: { guess: 4.3, spread: 1 },
    /** How long after a band the enemy may get to its prize, and still be feared. */
    horizon: { guess: 1.5, spread: 0.5, least: 0 },
    /** The cost of each point that a band would lose to him there. */
    dread: { guess: 0.18, spread: 0.07, least: 0 },
    /** The most such points at which a band is detached. */
    daring: { guess: 3.5, spread: 1.5, least: 0 },
  },
  conrad: {
    ...temper,
    /** The appeal of raiders who drive an animal, and of those who are enough to sack a village. */
    herders: { guess: 0.6, spread: 0.5 },
    sackers: { guess: 0.8, spread: 0.5 },
    /** The appeal of each point that a fight with them would gain. */
    prey: { guess: 0.05, spread: 0.04 },
    /** The number of prizes that Karl lacks when Conrad is half desperate. */
    alarm: { guess: 1.5, spread: 0.5, least: 0.1 },
  },
};

const unknown = { guess: 0, spread: 3 };

/** What each feature adds to the log-odds of Karl's winning. Gains are shares of what a side has to lose. */
const features = {
  /** It is 1 in every position, and the next when Karl is to move. */
  even: unknown,
  karlsMove: unknown,
  /** Conrad's share of the worth of all men, doubled. It scales those below that need an enemy to matter. */
  opposition: unknown,
  /** The shares of all men that are Karl's, his archers and Conrad's archers. */
  numbers: unknown,
  karlsArchers: unknown,
  conradsArchers: unknown,
  /** Conrad's men against those whom Karl can spare. */
  brink: unknown,
  /** The turns that Conrad's men are from the raiders. */
  pursuit: unknown,
  /** The root of the turns that one band would need to finish the raid. */
  labour: unknown,
  /** The villages still to be sacked, and the turns to the nearest. */
  villages: unknown,
  villageMarch: unknown,
  /** The stack that Conrad can bring in time to the nearest village, and to the other nearest prizes. */
  villageGuard: unknown,
  prizeGuard: unknown,
  /** The share of the turns left that the raid needs, and that again times the opposition. */
  hurry: unknown,
  opposedHurry: unknown,
  /** The share of Karl's men who cannot attack in his next turn. */
  shaken: unknown,
  /** For the side to move: what its attacks would gain, the part that outlasts the counter-attacks, and its archers' marks. */
  karlsAttacks: unknown,
  karlsSafeAttacks: unknown,
  karlsMarks: unknown,
  conradsAttacks: unknown,
  conradsSafeAttacks: unknown,
  conradsMarks: unknown,
  /** For the side that has just moved: its safe attacks, if the enemy were to stand still. */
  karlsThreats: unknown,
  conradsThreats: unknown,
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

/** The position at the start of a side's turn. */
function isOpening({ stack, units, toMove, turn }: BorderRaidersState): boolean {
  const hasMoved = units.some(({ player, movedOn }) => player === toMove && movedOn === turn);
  return stack[0]?.kind === 'movement' && !hasMoved;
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
  const tables = tablesOf(tuned(arena, { guesses, botWith, worthOf, games: 400 }));

  const bot = borderRaidersBot(tables) as Bot;
  const games = chronicles(arena, {
    bot,
    moods: [...(moodsOf(tables) as Bot[]), slipping(bot, 0.3)],
    games: 900,
    featuresOf(state) {
      const raid = state as BorderRaidersState;
      return isOpening(raid) ? featuresOf(raid) : null;
    },
  });
  return { ...tables, forecast: forecast(games, features, 0.5) };
}
