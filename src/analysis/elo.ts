/** Elo points to one unit of log odds: 400 points are odds of ten to one. */
export const ELO = 400 / Math.LN10;

/** The score to be expected from a lead, in log odds. */
export const expectedScore = (lead: number): number => 1 / (1 + Math.exp(-lead));
