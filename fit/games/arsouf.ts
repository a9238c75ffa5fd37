import { heuristicWith } from '../../src/battlegames/arsouf/bot/choose.js';
import type { WeightsBySide } from '../../src/battlegames/arsouf/bot/weights.js';
import type { ArsoufState } from '../../src/battlegames/arsouf/model.js';
import { arsouf } from '../../src/battlegames/arsouf/ruleset.js';
import { scene } from '../../src/battlegames/arsouf/scene.js';
import type { Player } from '../../src/battlegames/arsouf/tables.js';
import type { Bot } from '../../src/bots/bot.js';
import { probes } from '../../src/tools/bots.js';
import type { Arena, Ending } from '../arena.js';
import { tuned } from '../tuning.js';
import { guessed, type Guesses, type Weights } from '../weights.js';

export const file = 'src/battlegames/arsouf/bot/weights.json';

const guess = (value: number, spread: number) => ({ guess: value, spread, least: value / 4 });

/** The sides differ so much that each has its own table. A piece of value 2 is worth 4.5. */
const GUESSES = {
  // The share of a piece's worth that its first defeat takes.
  'crusaders.wound': guess(0.43, 0.05),
  'moslems.wound': guess(0.4, 0.05),
  // What a piece of baggage is worth when there is none to spare.
  'crusaders.baggage': guess(45, 15),
  'moslems.baggage': guess(80, 25),
  // What each point of leadership is worth.
  'crusaders.leader': guess(7.5, 2),
  'moslems.leader': guess(7, 2),
  // The share that counts of an attacker's chance of a wound.
  'crusaders.risk': guess(0.85, 0.15),
  'moslems.risk': guess(0.9, 0.15),
  // The weight of the enemy's next attacks against one's own.
  'crusaders.caution': guess(0.4, 0.1),
  'moslems.caution': guess(0.55, 0.15),
  // The weight of the attack that a weak piece keeps a stronger one from making.
  'crusaders.relief': guess(0.3, 0.15),
  'moslems.relief': guess(0.35, 0.15),
  // The share of its worth that a wounded piece gains by getting clear of the enemy.
  'crusaders.rest': guess(0.45, 0.15),
  'moslems.rest': guess(0.25, 0.1),
  // What a step is worth: towards Arsouf at the start of the march, or to a place across the way.
  'crusaders.duty': guess(0.05, 0.01),
  'moslems.duty': guess(0.22, 0.07),
  // What it costs a horseman to be a hex farther from his leader.
  'crusaders.cohesion': guess(0.3, 0.12),
  'moslems.cohesion': guess(0.1, 0.05),
} satisfies Guesses<string>;

function bySide(weights: Weights): WeightsBySide {
  const tableOf = (side: Player) =>
    Object.fromEntries(
      Object.entries(weights)
        .filter(([name]) => name.startsWith(side))
        .map(([name, weight]) => [name.slice(side.length + 1), weight]),
    );
  return { crusaders: tableOf('crusaders'), moslems: tableOf('moslems') } as WeightsBySide;
}

const botWith = (weights: Weights) => heuristicWith(bySide(weights)) as Bot;

const styled = (changes: Weights) => botWith({ ...guessed(GUESSES), ...changes });

const arena: Arena = {
  toolkit: { ruleset: arsouf, scene, heuristic: styled({}) },
  scenarios: ['standard', 'standard', 'open-ranks'],
  rivals: [
    // Two that make straight for their goal, and one that takes no chances.
    styled({ 'crusaders.duty': 0.2, 'moslems.duty': 1, 'moslems.caution': 0.15 }),
    styled({ 'crusaders.caution': 0.1, 'moslems.caution': 0.2, 'moslems.baggage': 200 }),
    styled({ 'crusaders.caution': 0.9, 'moslems.caution': 1.2 }),
    probes['always-attack'],
    probes.block,
  ],
};

/** Besides the result, the losses count. So does the crusaders' speed, lest they learn to wait in camp. */
function worthOf({ player, score, state }: Ending): number {
  const { margin, baggageLost, turns } = arsouf.metrics(state as ArsoufState);
  const lead = (margin - baggageLost) / 40;
  return 0.25 + score / 2 + (player === 'crusaders' ? lead - turns / 300 : -lead);
}

export const fit = () => ({
  ...bySide(tuned(arena, { guesses: GUESSES, botWith, games: 900, worthOf })),
});
