import { codePointNote } from './codec/characters.js';

/** A slip that people and their editors make: the text before and from the error, and the cure. */
type Slip = readonly [before: RegExp | null, from: RegExp, advice: string];

const SLIPS: readonly Slip[] = [
  [/^$/, /^$/, 'The text is empty.'],
  [/\{$/, /^\\rtf/, 'This is rich text. Save it as plain text.'],
  [null, /^```/, 'Remove the line of backticks.'],
  [null, /^(\/[/*]|#)/, 'JSON has no comments. Remove this one.'],
  [/,\s*$/, /^[\]}]/, 'Remove the comma after the last item.'],
  [/:\s*-?\d+,\s*$/, /^\d/, 'Write a decimal with a point, as in 1.5, and no mark for thousands.'],
  [null, /^['‘’“”„«»]/, 'Put straight double quotes (") around text.'],
  [null, /^[−–]\d/, 'Write a minus sign as a hyphen (-).'],
  [/(^|\D)0$/, /^\d/, 'A number cannot start with 0. Put a label in quotes: "0605".'],
  [null, /^(True|TRUE|False|FALSE|None|NULL)\b/, 'Write true, false or null, in lower case.'],
  [null, /^(NaN|-?Infinity)\b/, 'A number must be finite.'],
  [null, /^(?!true|false|null)[A-Za-z]/, 'Put double quotes around keys and text.'],
];

/** The same for the errors inside quotes, by the parser's name for them. */
const IN_QUOTES: Readonly<Partial<Record<string, string>>> = {
  InvalidEscapeCharacter: 'Write a backslash as \\\\.',
  InvalidCharacter: 'Inside quotes, write a tab as \\t or use spaces.',
  UnexpectedEndOfString:
    'Close the quotes (") on the same line. Give a drawing as a list of lines.',
};

/** How to mend the syntax error at an offset, or nothing if its cause is not a usual one. */
export function adviceFor(error: string, text: string, offset: number): string | undefined {
  const before = text.slice(Math.max(0, offset - 200), offset);
  const from = text.slice(offset, offset + 20);
  const slip = SLIPS.find(([left, right]) => (!left || left.test(before)) && right.test(from));
  const note = error === 'InvalidSymbol' ? codePointNote(from.split(/[ \r\n"]/)[0] ?? '') : '';
  return IN_QUOTES[error] ?? slip?.[2] ?? (note === '' ? undefined : `Retype it: ${note}`);
}
