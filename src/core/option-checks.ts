// The public `optionChecks` object. Like `codec`, it holds no types.
export { isOnlyRedrawn, isSameUpTo, refuseIdleSettings } from './idle-settings.js';
export { checkIds, refuseFlaws, refuseOption, refuseOutsize } from './option-errors.js';
