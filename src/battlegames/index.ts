/**
 * The four games of Knights at War: Arsouf, Siege!, Border Raiders and Tournament.
 *
 * @module sandtable/battlegames
 */

export type {
  ArsoufAction,
  ArsoufEvent,
  ArsoufPreview,
  ArsoufState,
  ArsoufView,
} from './arsouf/model.js';
export type { ArsoufPrompt } from './arsouf/prompt-messages.js';
export type { ArsoufErrorCode, ArsoufRefusal } from './arsouf/refusals.js';
export { arsouf } from './arsouf/ruleset.js';
export type { ArsoufOptions } from './arsouf/setup.js';
export * from './borderraiders/index.js';
export * from './siege/index.js';
export * from './tournament/index.js';
export { arsoufToolkit } from './arsouf/toolkit.js';
