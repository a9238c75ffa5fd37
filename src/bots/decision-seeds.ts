import { SHA256 } from '@noble/hashes/sha2';
import type { Seed } from '../core/random.js';

/** The bytes that end the text `["seed","player",count]`. */
function ending(count: number): Uint8Array {
  const text = `${count}]`;
  const bytes = new Uint8Array(text.length);
  for (let place = 0; place < text.length; place++) bytes[place] = text.charCodeAt(place);
  return bytes;
}

/**
 * The seeds that `playMatch` gives its bots: each call has the next one for that player. They come from
 * the game's seed by SHA-256, so they do not lead back to it, to the dice or to another player's seeds.
 */
export function decisionSeeds(gameSeed: Seed): (player: string) => number {
  const hasher = new SHA256();
  const digest = new Uint8Array(hasher.outputLen);
  const head = new DataView(digest.buffer);
  // Counting all decisions together would tell a player how many the others have taken in secret.
  const streams = new Map<string, { readonly begun: typeof hasher; taken: number }>();
  return (player) => {
    let stream = streams.get(player);
    if (!stream) {
      const name = JSON.stringify([String(gameSeed), player]).slice(1, -1);
      streams.set(player, (stream = { begun: new SHA256().update(`[${name},`), taken: 0 }));
    }
    // One hasher and one buffer serve the whole game, since making them costs more than hashing.
    stream.begun._cloneInto(hasher).update(ending(stream.taken++)).digestInto(digest);
    return head.getUint32(0);
  };
}
