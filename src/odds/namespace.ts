// The public `asking` object. Like `codec`, it holds no types.
export { chancesOf, itemised } from './chances.js';
export { flag, listOf, may, needs, refuseQuestion } from './terms.js';
