import { throwRefusal } from '../../core/errors.js';

/** Throws a refusal that is about the queue, not the experiment. */
export function refuseQueue(message: string): never {
  return throwRefusal({ code: 'queue-failed', message });
}

/** Why a call to Redis failed, in a few words. */
export function causeOf(error: unknown): string {
  const { code, message } = Object(error) as NodeJS.ErrnoException;
  // A server that does not know a command quotes its arguments, which may be the password.
  return (code ?? message ?? 'no answer').replace(/,? with args .*|\.? script: .*|\.$/s, '');
}
