import { digestOf } from '../analysis/modules.js';
import type { RuleError } from '../core/errors.js';
import { SAVE, writeElsewhere, writeOutput } from './output-files.js';

/** If a refusal is of a bot's failure, writes its save to a file, and says so in the message. */
export async function withSaveWritten(error: RuleError): Promise<RuleError> {
  const { save, decisionSeed } = error.details ?? {};
  if (typeof save !== 'string' || typeof decisionSeed !== 'number') return error;
  const name = `bot-failure-${digestOf(save)}-seed-${decisionSeed}.json`;
  const where = await writeOutput(name, SAVE, save)
    .then(
      () => name,
      () => writeElsewhere(name, save),
    )
    .then(
      (path) => `The match just before the decision is saved in ${path}`,
      (cause: Error) => `The match could not be saved. ${cause.message}`,
    );
  const message = `${error.message}\n${where}\nThe decision's seed was ${decisionSeed}.`;
  return { ...error, message };
}
