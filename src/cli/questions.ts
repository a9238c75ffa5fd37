import type { Command } from 'commander';
import { isLeft, type Either } from 'fp-ts/lib/Either.js';
import type { Asked, Question, Questions } from '../odds/question.js';
import type { Query } from '../tools/questions.js';
import { refuseQuestion } from '../odds/terms.js';
import { capitalised } from '../core/english.js';
import { orThrow, type RuleError } from '../core/errors.js';
import type { Json } from '../core/json.js';
import type { Toolkit } from '../toolkit.js';
import { optionsOption } from './flags.js';
import { readOptions } from './json-files.js';
import { table } from './tables.js';
import { readingsOf, settle, type Readings } from './typed-values.js';

/* What `odds` and `solve` share: a ruleset, the name of a question, and terms as name=value. */

export interface QuestionFlags {
  readonly scenario?: string;
  readonly options?: string[];
  readonly json?: boolean;
}

const WIDTH = 64;

export function takesQuestion(command: Command): Command {
  return command
    .argument('[terms...]', 'the name of a question, then its terms as name=value; none lists them')
    .option('--scenario <name>', "the scenario (default: the ruleset's first)")
    .addOption(optionsOption())
    .option('--json', 'print JSON')
    .showHelpAfterError('(A term of a question is written as name=value, without dashes.)');
}

/** Asks what the words after the ruleset ask. The first may name the question, and a bare term is true. */
export async function answerTo<Answer>(
  ask: (query: Query) => Either<RuleError, Answer>,
  ruleset: Toolkit,
  words: readonly string[],
  flags: QuestionFlags,
): Promise<Answer> {
  const question = words[0]?.includes('=') ? undefined : words[0];
  const typed = new Map<string, Readings>();
  for (const word of words.slice(question === undefined ? 0 : 1)) {
    const [, name = '', value] = /^([^=]*)(?:=(.*))?$/s.exec(word) ?? [];
    if (typed.has(name)) refuseQuestion('it is given twice.', name);
    typed.set(name, value === undefined ? [true] : readingsOf(value.trim()));
  }
  const options = await readOptions(flags.options);
  const query = { ruleset, scenario: flags.scenario, options, question };
  const terms = await settle(typed, (terms) => {
    const answer = ask({ ...query, terms });
    return isLeft(answer) ? answer.left : null;
  });
  return orThrow(ask({ ...query, terms }));
}

/** Throws a refusal if `--scenario` or `--options` is given where neither has any effect. */
export function refuseSetting({ scenario, options }: QuestionFlags, what: string): void {
  if (scenario !== undefined || options !== undefined) {
    refuseQuestion(`${what} takes no --scenario or --options.`);
  }
}

/** Breaks text into lines that fit a terminal. */
export function wrapped(text: string, width = 100): string {
  return text.replace(new RegExp(`(.{1,${width}})(?: |$)`, 'g'), '$1\n').trimEnd();
}

function termsOf({ terms }: Question<unknown>) {
  return Object.entries(terms).map(([name, { about, codec, isNeeded, fallback }]) => ({
    name,
    about,
    values: codec.name,
    needed: isNeeded,
    default: fallback as Json | undefined,
  }));
}

function described(command: string, name: string, question: Question<unknown>): string {
  const rows = termsOf(question).map((term) => {
    const choices = /^(one|a list) of /.test(term.values) ? ` It is ${term.values}.` : '';
    const usual = typeof term.default === 'string' ? term.default : JSON.stringify(term.default);
    return [
      term.name,
      term.needed ? 'needed' : (usual ?? ''),
      wrapped(term.about + choices, WIDTH),
    ];
  });
  return [
    `${name}: ${question.about}`,
    `  ${command} ${name} ${question.example}`.trimEnd(),
    ...(rows.length > 0 ? [table(['Term', 'Default', 'Meaning'], rows)] : []),
  ].join('\n');
}

/** What can be asked of a ruleset. `command` is what comes before a question's name. */
export function menu(
  command: string,
  questions: Questions<unknown> | string,
  flags: QuestionFlags,
): string {
  const { json } = flags;
  if (typeof questions === 'string') return json ? '[]' : wrapped(questions);
  refuseSetting(flags, 'name a question. The list of them');
  const entries = Object.entries(questions);
  if (!json) return entries.map((entry) => described(command, ...entry)).join('\n\n');
  const facts = entries.map(([name, entry]) => {
    return { question: name, about: entry.about, example: entry.example, terms: termsOf(entry) };
  });
  return JSON.stringify(facts, null, 2);
}

export function headingOf({ ruleset, scenario, question }: Asked): string {
  return `${ruleset}, scenario ${scenario}: ${question}`;
}

export function provenanceOf({ provenance }: Pick<Asked, 'provenance'>): string[] {
  return (['second-hand', 'reconstructed'] as const).flatMap((status) => {
    const paths = provenance.filter((entry) => entry.status === status).map(({ path }) => path);
    return paths.length > 0 ? wrapped(`${capitalised(status)} data: ${paths.join(', ')}`) : [];
  });
}

export const percent = (chance: number): string =>
  chance > 0 && chance < 0.00005 ? '<0.01%' : `${(100 * chance).toFixed(2)}%`;

/** A number with no more digits than a reader wants. */
export const figure = (value: number): string => String(Number(value.toPrecision(4)));
