import type { Scene } from '../../core/index.js';

// TODO
export const scene = (): Scene => ({ cells: [], pieces: [], fields: [] });
