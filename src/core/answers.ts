import { shown } from './codec/codec.js';

/** What a function that a user wrote may give. */
export interface Answer {
  /** In words, such as `true or false`. */
  readonly wanted: string;
  fits(answer: unknown): boolean;
}

export const YES_OR_NO: Answer = {
  wanted: 'true or false',
  fits: (answer) => typeof answer === 'boolean',
};

export const FINITE: Answer = { wanted: 'a finite number', fits: Number.isFinite };

/** The cost of a step, where `Infinity` forbids it. */
export const COST: Answer = {
  wanted: 'a number from 0 up',
  fits: (answer) => typeof answer === 'number' && answer >= 0,
};

export const numberFrom = (least: number, most: number): Answer => ({
  wanted: `a number from ${least} to ${most}`,
  fits: (answer) => typeof answer === 'number' && answer >= least && answer <= most,
});

export const wholeFrom = (least: number, most: number): Answer => ({
  wanted: `a whole number from ${least} to ${most}`,
  fits: (answer) => Number.isInteger(answer) && Number(answer) >= least && Number(answer) <= most,
});

type Hook = (value: unknown, facts: unknown) => unknown;

/** The same hooks, but each throws at an answer that does not fit. `subjectOf` names one in the error. */
export function checkedHooks<Hooks extends object>(
  hooks: Hooks,
  answers: Readonly<Record<string, Answer>>,
  subjectOf: (name: string) => string,
): Hooks {
  const checked = Object.entries(answers).flatMap(([name, { wanted, fits }]) => {
    const hook = (hooks as Partial<Record<string, Hook>>)[name];
    if (!hook) return [];
    const asking: Hook = (value, facts) => {
      const answer = hook(value, facts);
      if (fits(answer)) return answer;
      throw new TypeError(`${subjectOf(name)} must give ${wanted}, but gave ${shown(answer)}.`);
    };
    return [[name, asking]];
  });
  return Object.fromEntries(checked) as Hooks;
}

/** Passes a value through each hook in turn. */
export function chain<Value, Facts>(
  hooks: readonly ((value: Value, facts: Facts) => Value)[],
  printed: Value,
  facts: NoInfer<Facts>,
): Value {
  return hooks.reduce((value, hook) => hook(value, facts), printed);
}
