import { LARGEST_BATCH } from '../../analysis/dispatcher.js';
import { MOST_CONDITIONS, seedCodec } from '../../analysis/experiment.js';
import { storyCodec } from '../../analysis/explain/story.js';
import type { BatchResult, Figures } from '../../analysis/games.js';
import { restraintCodec, restraintRecordCodec } from '../../analysis/restricted/restriction.js';
import { secondsCodec } from '../../bots/waiting.js';
import * as c from '../../core/codec/index.js';

/** All runs and workers on a Redis database share this queue. */
export const QUEUE = 'sandtable';

/** A key that exists while a run still wants its results. */
export const leaseOf = (run: string): string => `sandtable:run:${run}`;

/** A ruleset, a bot or a module of metrics, by its name alone. */
const part = c.object({ name: c.text, isOwn: c.boolean, digest: c.nullable(c.text) });

/** A ruleset or a bot, as a job names it. */
export type Part = c.TypeOf<typeof part>;

const anyText = c.refine(seedCodec, (value) =>
  typeof value === 'string' ? null : 'expected text.',
) as c.Codec<string>;

const condition = c.object({
  name: anyText,
  scenario: c.text,
  options: c.jsonObject,
  bots: c.array(part),
  restraint: c.optional(restraintCodec),
});

/** A batch, as it is sent to a worker. */
export const jobCodec = c.object({
  version: c.text,
  run: c.text,
  recipe: c.object({
    ruleset: part,
    seed: anyText,
    swap: c.boolean,
    isLeague: c.boolean,
    explain: c.optional(c.boolean),
    metrics: c.optional(part),
    conditions: c.array(condition, 1, MOST_CONDITIONS),
  }),
  first: c.integer(0, Number.MAX_SAFE_INTEGER - LARGEST_BATCH * MOST_CONDITIONS),
  count: c.integer(1, LARGEST_BATCH),
  stride: c.optional(c.integer(1, MOST_CONDITIONS)),
  seconds: c.nullable(secondsCodec),
});

const figures = c.record(anyText, c.number(-Infinity, Infinity)) as c.Codec<Figures>;

const record = c.object({
  winners: c.array(c.text),
  reason: anyText,
  actions: c.integer(0, Number.MAX_SAFE_INTEGER),
  metrics: figures,
  offered: figures,
  taken: figures,
  history: anyText,
  restraint: c.optional(restraintRecordCodec),
  story: c.optional(storyCodec),
  forfeit: c.optional(
    c.object({
      player: c.text,
      cause: anyText,
      save: c.optional(anyText),
      decisionSeed: c.optional(c.number(-Infinity, Infinity)),
    }),
  ),
});

const refusal = c.object({
  code: c.text,
  message: anyText,
  rule: c.optional(anyText),
  details: c.optional(c.jsonObject),
});

/** What a worker sends back. */
export const resultCodec: c.Codec<BatchResult> = c.object({
  records: c.array(record, 0, LARGEST_BATCH),
  failure: c.nullable(refusal),
  milliseconds: c.number(),
  worker: c.optional(c.text),
});
