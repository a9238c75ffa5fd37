import { invalid } from '../core/codec/codec.js';
import { MOST_CONDITIONS } from '../analysis/experiment.js';
import { throwRefusal } from '../core/errors.js';

/** `10..20`, or with a step `0..1:0.25`. */
export interface Range {
  readonly text: string;
  readonly from: number;
  readonly to: number;
  readonly step: number | null;
}

const NUMBER = String.raw`[+-]?\d+(?:\.\d+)?`;
const RANGE = new RegExp(String.raw`^(${NUMBER})\s*\.\.\s*(${NUMBER})(?:\s*:\s*(${NUMBER}))?$`);

/** The range that a word spells, if any. */
export function rangeOf(text: string): Range | null {
  const [whole, from, to, step] = RANGE.exec(text) ?? [];
  if (whole === undefined) return null;
  return { text, from: Number(from), to: Number(to), step: step ? Number(step) : null };
}

/** The numbers of a range, which may run downwards. A refusal is thrown. */
export function numbersIn({ text, from, to, step }: Range): number[] {
  const refuse = (problem: string): never =>
    throwRefusal(invalid('invalid-experiment', '/vary', `the range ${text} ${problem}`));
  if (step === null && !(Number.isInteger(from) && Number.isInteger(to))) {
    refuse(`needs a step, as in ${text}:0.1.`);
  }
  if (step !== null && step <= 0) refuse('needs a step above 0.');
  const stride = (step ?? 1) * (to < from ? -1 : 1);
  // Sums of decimals are a little off: 0.1 + 0.2 is not 0.3.
  const tidy = (value: number): number => Number(value.toFixed(10)) + 0;
  const length = Math.floor(tidy((to - from) / stride)) + 1;
  if (length > MOST_CONDITIONS) refuse(`has more than ${MOST_CONDITIONS} values. Give it a step.`);
  return Array.from({ length }, (_, index) => tidy(from + index * stride));
}
