import { sha256 } from '@noble/hashes/sha2';
import type { Seed } from '../core/random.js';

/**
 * The seeds that `playMatch` gives its bots: each call has the next one for that player. They come from
 * the game's seed by SHA-256, so they do not lead back to it, to the dice or to another player's seeds.
 */
export function decisionSeeds(gameSeed: Seed): (player: string) => number {
  // Counting all decisions together would tell a player how many the others have taken in secret.
  const streams = new Map<string, { readonly name: string; taken: number }>();
  return (player) => {
    let stream = streams.get(player);
    if (!stream) {
      const name = JSON.stringify([String(gameSeed), player]).slice(1, -1);
      streams.set(player, (stream = { name, taken: 0 }));
    }
    const digest = sha256(`[${stream.name},${stream.taken++}]`);
    let seed = 0;
    for (let place = 0; place < 4; place++) seed = seed * 256 + (digest[place] ?? 0);
    return seed;
  };
}
