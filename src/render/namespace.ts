// The public `svg` object. Like `codec`, it holds no types.
export { counter } from './counter.js';
export { hexPainter } from './hex-map.js';
export { element, picture } from './svg.js';
