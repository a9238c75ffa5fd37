/**
 * The contract as a property suite, for any ruleset. It needs `fast-check` to be installed.
 *
 * @module sandtable/testing
 */

export { checkContract, type ContractSettings } from './contract.js';
export { arbitraryOptionalRules } from './optional-rules.js';
