import * as t from 'io-ts';
import { cachedByIdentity } from '../../core/cache.js';
import { decode, invalid, mismatch } from '../../core/codec/codec.js';
import * as c from '../../core/codec/index.js';
import { nearName, unknownName } from '../../core/codec/names.js';
import { orThrow, throwRefusal } from '../../core/errors.js';
import { isObject, tabulate } from '../../core/json.js';
import { isBot } from '../asking.js';
import type { Guide, Planning, SecondLook } from '../bot.js';

/** How long a search thinks about each decision. With both limits, it stops at the first. */
export interface SearchSettings {
  /** What runs and reports call it. By default that is `search`, with any limits: `search:500`. */
  readonly name?: string;
  /** From 1 to 1,000,000. The default suits the game, and takes some 20 ms or less in most. */
  readonly iterations?: number;
  /**
   * For apps, since games cannot then be repeated. Pass `performance` or `Date` as the clock. If it
   * does not advance, the search ends after `iterations`, or else after a number that suits the time.
   */
  readonly timeLimit?: { readonly milliseconds: number; readonly clock: { now(): number } };
}

type Members<Settings> = Record<keyof Settings, c.Codec<unknown> | c.Optional<unknown>>;

const such = (name: string, fits: (input: unknown) => boolean): c.Codec<unknown> =>
  c.custom(name, (input, context) =>
    fits(input) ? t.success(input) : mismatch(name, input, context),
  );

const loosely = <A>(codec: c.Codec<A>) => c.optional(codec as c.Codec<unknown>);

/** An object that may have members of its own, such as a class's, unless one looks like a slip. */
function openObject(fields: c.Fields): c.Codec<unknown> {
  const [known, codec] = [Object.keys(fields), c.object(fields)];
  return c.custom<unknown>('an object', (input, context) => {
    if (!isObject(input)) return mismatch('an object', input, context);
    const slip = Object.keys(input).find((key) => !known.includes(key) && nearName(key, known));
    if (slip) return t.failure(input, context, unknownName('key', slip, known));
    const members = tabulate(known, (key) => input[key]);
    return codec.validate(members, context);
  });
}

function codecsOf() {
  const method = c.optional(such('a function', (input) => typeof input === 'function'));
  const bot = such('a bot, with a `choose` function', isBot);
  const iterations = loosely(c.integer(1, 1_000_000));
  const amount = loosely(c.number(0, 1e9));
  const isCount = (input: unknown) => input === Infinity || c.integer(0).is(input);
  const count = c.optional(such('a whole number from 0 up', isCount));

  const secondLook: Members<SecondLook> = {
    share: loosely(c.number(0, 0.999)),
    finalists: loosely(c.integer(1)),
    entrants: loosely(c.integer(1)),
    samples: count,
    isOver: method,
    evaluate: method,
    trustsBot: loosely(c.boolean),
    caution: amount,
    margin: amount,
  };
  const planning: Members<Planning> = {
    scripts: loosely(c.array(bot)),
    draftingShare: loosely(c.number(0, 1)),
    actorOf: method,
    groupOf: method,
    isWorthTrying: method,
    isOver: method,
    isLast: method,
    reply: method,
    isQuiet: method,
    guess: method,
    margin: amount,
    secondLook: loosely(c.object(secondLook)),
  };
  const guide: Members<Guide> = {
    bot: c.optional(bot),
    iterations,
    depth: count,
    evaluate: method,
    shortlist: method,
    defers: method,
    planning: loosely(c.object(planning)),
  };
  const hasNow = (input: unknown) => typeof (Object(input) as { now?: unknown }).now === 'function';
  const timeLimit = {
    milliseconds: c.number(1, 1e9),
    clock: such('`performance` or `Date`', hasNow),
  };
  return {
    guide: openObject(guide),
    settings: c.object({
      name: c.optional(c.text),
      iterations,
      timeLimit: c.optional(c.object(timeLimit)),
      guide: c.optional(such('an object', isObject)),
    }),
  };
}

/** Throws the refusal of a guide that is misspelt, or that cannot work. */
export const checkedGuide = /* @__PURE__ */ cachedByIdentity((guide: Guide): Guide => {
  orThrow(decode(codecsOf().guide, guide, 'invalid-bots', '/guide'));
  const { planning, bot, depth } = guide;
  if (planning && !bot) {
    throwRefusal(invalid('invalid-bots', '/guide/bot', 'planning needs a bot to draft its plans.'));
  }
  if (planning && !depth && !planning.secondLook && !('evaluate' in guide)) {
    throwRefusal(
      invalid('invalid-bots', '/guide/evaluate', 'planning needs it to judge its plans.'),
    );
  }
  return guide;
});

/** Throws the refusal of bad settings. */
export function checkSettings(settings: SearchSettings & { readonly guide?: Guide }): void {
  orThrow(decode(codecsOf().settings, settings, 'invalid-bots'));
  if (settings.guide) checkedGuide(settings.guide);
}
