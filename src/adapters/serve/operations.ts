import { LEARNING } from './learning.js';
import { OPENING } from './opening.js';
import { PLAYING } from './playing.js';
import { QUESTIONS } from './questions.js';
import { SEATS } from './seats.js';
import type { Request } from './requests.js';
import type { Operations } from './session.js';

/** What each request does. A refusal is thrown. */
export const OPERATIONS: Operations<Request['op']> = {
  ...OPENING,
  ...PLAYING,
  ...SEATS,
  ...QUESTIONS,
  ...LEARNING,
};
