import { tournamentBot } from '../../src/battlegames/tournament/bot/choose.js';
import { tournamentToolkit } from '../../src/battlegames/tournament/toolkit.js';
import type { Bot } from '../../src/bots/bot.js';
import { probes } from '../../src/tools/bots.js';
import type { Arena } from '../arena.js';
import { tuned } from '../tuning.js';
import { guessed } from '../weights.js';

export const file = 'src/battlegames/tournament/bot/weights.json';

const guesses = {
  // What a point of prowess adds to a knight, who is worth 1 without any.
  prowess: { guess: 0.35, spread: 0.15, least: 0 },
  // What a horse is worth, and what it adds for each point of its rider's prowess.
  horse: { guess: 1, spread: 0.4, least: 0.2 },
  horsemanship: { guess: 0.45, spread: 0.12, least: 0 },
  // How likely a blow is to come about: one still in hand in this turn, an opponent's, and one's own in the next.
  inHand: { guess: 0.85, spread: 0.1, least: 0 },
  caution: { guess: 0.65, spread: 0.2, least: 0 },
  prospect: { guess: 0.1, spread: 0.06, least: 0 },
  // The cost of each square to the nearest opponent, on foot and in the saddle, and to the nearest team-mate.
  footGap: { guess: 0.05, spread: 0.02, least: 0.005 },
  riderGap: { guess: 0.005, spread: 0.01, least: 0 },
  mateGap: { guess: 0.03, spread: 0.02, least: 0 },
};

const styled = (changes: object) => tournamentBot({ ...guessed(guesses), ...changes }) as Bot;

const arena: Arena = {
  toolkit: { ...tournamentToolkit, heuristic: styled({}) } as Arena['toolkit'],
  scenarios: ['two-players', 'two-players', 'two-players', 'four-players'],
  rivals: [
    styled({ caution: 0.2, footGap: 0.1, riderGap: 0.1 }),
    styled({ caution: 1, prospect: 0.35 }),
    probes['always-attack'],
  ],
};

export function fit() {
  // The throw for the first move decides most games, so a result moves the weights by only a fifth of the usual step.
  const worthOf = ({ score }: { score: number }) => score / 5;
  return { heuristic: tuned(arena, { guesses, botWith: styled, games: 3000, worthOf }) };
}
