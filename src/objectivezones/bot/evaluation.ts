import { standing, total } from '../../bots/scoring.js';
import { required } from '../../core/errors.js';
import { createRandom, type Random } from '../../core/random.js';
import { openingsOf } from '../game/allocation.js';
import { lookupsOf } from '../game/lookups.js';
import { stoppedShort } from '../game/transfers.js';
import { opponentOf, type Player } from '../model/names.js';
import type { ObjectiveZonesState as State, Picks } from '../model/play.js';
import { Assault } from './assault.js';
import { bestPick } from './sectors.js';
import type { Weights } from './troops.js';
import type table from './weights.json';

/** What the search weighs in an assault. The recipe in `fit/games` says what each means. */
export type Values = Readonly<typeof table.evaluation>;

/** How many of the enemy's likely allocations each plan is set against. */
const REPLIES = 24;

/** A side's whole allocation, as the heuristic would make it. */
function likelyPicks(assault: Assault, player: Player, random: Random): Picks {
  const picks: Picks[number][] = [];
  for (;;) {
    const openings = openingsOf(assault.lookups, assault.zone, player, picks);
    const choices = openings.flatMap(({ unit, sectors }) =>
      sectors.map((sector) => ({ unit, sector })),
    );
    const isDue = openings[0]?.isDue ?? false;
    const pick = bestPick(assault, { player, picks, choices, isDue }, random);
    if (!pick) return picks;
    picks.push(pick);
  }
}

/** What a side can expect of an assault, once the picks of both are known. */
function worthOfPicks(
  assault: Assault,
  values: Values,
  player: Player,
  picks: Record<Player, Picks>,
): number {
  const stopped = stoppedShort(assault.lookups, assault.zone, picks);
  const forcesOf = (side: Player) => assault.forcesOf(side, [...stopped, ...picks[side]]);
  const enemies = forcesOf(opponentOf(player));
  const rounds = forcesOf(player).map((own, index) => {
    const enemy = required(enemies[index]);
    const { swing, cleared } = assault.roundIn(index + 1, player, own, enemy);
    const contact = (1 - own.absent) * (1 - enemy.absent);
    return { swing: swing + values.foothold * cleared + values.contact * contact, cleared };
  });
  return assault.worthOf(player, rounds);
}

/** Judges a side's allocation by its exact odds against each of the enemy's likely ones. */
export function evaluation(weights: Weights, values: Values) {
  // The plans of one decision differ only in the side's own picks, so they share the enemy's.
  let last: { rules: State['rules']; key: string; assault: Assault; replies: Picks[] } | undefined;
  return (state: State, player: Player): number => {
    const { rules, turn, zones, units, stack } = state;
    const frame = stack.at(-1);
    if (frame?.kind !== 'allocation') return 0.5;
    const key = JSON.stringify([state.rng, player, frame.zone, turn, zones, units]);
    if (last?.key !== key || last.rules !== rules) {
      const [lookups, random] = [lookupsOf(state), createRandom(String(state.rng))];
      const theirs = new Assault(lookups, weights, frame.zone);
      const replies = Array.from({ length: REPLIES }, () =>
        likelyPicks(theirs, opponentOf(player), random),
      );
      const assault = new Assault(lookups, { ...weights, ...values }, frame.zone);
      last = { rules, key, assault, replies };
    }
    const { assault, replies } = last;
    const sum = total(replies, (reply) =>
      worthOfPicks(assault, values, player, { ...frame.picks, [opponentOf(player)]: reply }),
    );
    return standing(sum / REPLIES, values.prize);
  };
}
