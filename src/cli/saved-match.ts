import { Option } from 'commander';
import { read, refuse } from '../adapters/input.js';
import { knownToolkits, loadOwnCode } from '../analysis/own-code.js';
import { codec as c, loadMatch, savedRuleset } from '../core/index.js';
import type { Match } from '../core/index.js';
import { LIMITS } from '../core/limits.js';
import type { Toolkit } from '../toolkit.js';
import { list } from './flags.js';
import { ofFile, readBytes } from './json-files.js';

/** The flags of a command that reads a save. */
export interface SaveFlags {
  readonly as?: string;
  readonly rulesets?: string[];
}

/** `--as`. */
export const viewerOption = (): Option =>
  new Option('--as <player>', 'show what this player may see (default: a spectator)');

/** `--rulesets`. */
export const rulesetsOption = (): Option =>
  new Option('--rulesets <files>', 'the module of your own ruleset, if the game has one').argParser(
    (text, earlier?: string[]) => list(text, earlier),
  );

/** Opens a save with the ruleset that it names, and finds the viewer. A refusal is thrown. */
export async function openSave(
  path: string,
  flags: SaveFlags,
): Promise<{ toolkit: Toolkit; match: Match; viewer: string | null }> {
  const bytes = await readBytes(path, LIMITS.saveBytes);
  const id = ofFile(path, savedRuleset(bytes));
  const unknown = `It is a game of ${JSON.stringify(id)}. Name that ruleset's module with --rulesets.`;
  const toolkit =
    knownToolkits(await loadOwnCode(flags.rulesets)).get(id) ??
    ofFile<never>(path, refuse('invalid-save', unknown));
  const { ruleset } = toolkit;
  const match = ofFile(path, loadMatch(ruleset, bytes));
  if (flags.as === undefined) return { toolkit, match, viewer: null };
  return {
    toolkit,
    match,
    viewer: read(c.oneOf('player', ruleset.players(match.state)), flags.as, 'viewer'),
  };
}
