// The public `scoring` object. Like `codec`, it holds no types.
export { costsFrom } from './marches.js';
export { best, least, ofType, standing, total, weighed } from './scoring.js';
