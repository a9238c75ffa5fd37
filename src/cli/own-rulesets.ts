import type { OwnCode } from '../analysis/own-code.js';
import type { Ruleset } from '../core/index.js';
import { rulesets } from '../rulesets.js';

/** This package's rulesets and a user's, by id. A user's takes the place of one with its id. */
export function knownRulesets(own: OwnCode): Map<string, Ruleset> {
  const known = new Map(Object.entries(rulesets) as [string, Ruleset][]);
  for (const [id, { value }] of own.rulesets) known.set(id, value);
  return known;
}

/**
 * Sends whatever a user's code prints to standard error, and gives the one way left to write to
 * standard output. That waits until the text is taken, and says whether the reader is still there.
 */
export function takeStandardOutput(): (text: string) => Promise<boolean> {
  const write = process.stdout.write.bind(process.stdout);
  process.stdout.write = process.stderr.write.bind(process.stderr);
  return (text) => new Promise((resolve) => write(text, (error) => resolve(!error)));
}
