import type { BaseAction } from '../ruleset.js';

/** Whether an action is a report from the host, such as of a clock, and so no player's decision. */
export const isReport = ({ type }: BaseAction): boolean => type.startsWith('report-');
