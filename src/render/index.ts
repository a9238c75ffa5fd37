/* What `sandtable/render` has that knows no game. */

export type { Place } from './places.js';
