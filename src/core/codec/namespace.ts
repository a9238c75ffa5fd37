// The public `codec` object is built from this file, so that bundles which do not use it lack it.
export * from './index.js';
