import * as c from '../../../core/codec/index.js';
import { viewFields } from '../../../core/engine/fields.js';
import { squareCodec as square } from '../../../core/grid.js';
import { player, TURN_PHASES, weapon, WEAPONS } from './names.js';
import { manFields, menCodec, rulesCodec } from './state.js';

export const placedMenCodec = c.array(c.object({ ...manFields, at: square }));
export const placedWeaponsCodec = c.array(c.object({ weapon, at: square }));
export const idsCodec = c.array(c.text);
export const squaresCodec = c.array(square);

const engineCodec = c.object({
  id: c.text,
  kind: c.oneOf('engine', ['tower', 'ladder', 'ram']),
  /** Its point value is the number of these. */
  squares: squaresCodec,
  /** The squares that it can assault. */
  targets: squaresCodec,
  /** The catapults that adjoin it. */
  catapults: squaresCodec,
});

export const viewCodec = c.object({
  ...viewFields,
  phase: c.oneOf('phase', ['deployment', ...TURN_PHASES]),
  decision: c.nullable(
    c.variants('kind', {
      deployment: {},
      combat: {},
      movement: {},
      weapons: {},
      retreat: { unit: c.text },
    }),
  ),
  /** Whose half of the day it is. */
  toMove: player,
  /** The siege timer. */
  daysLeft: c.integer(),
  rules: rulesCodec,
  /** The siege engines of the board. */
  engines: c.array(engineCodec),
  units: placedMenCodec,
  /** Defenders yet to be placed, and attackers yet to enter. */
  reserve: menCodec,
  eliminated: menCodec,
  /** The weapon pieces on the walls. */
  weapons: placedWeaponsCodec,
  /** The weapon pieces at the side of the board. */
  weaponsLeft: c.each(WEAPONS, c.integer()),
  /** The engines that have been fully manned. */
  manned: idsCodec,
  /** Wall squares that have been stormed and not retaken, and the squares of broken gates. */
  breaches: squaresCodec,
  /** Men who have moved in this half of the day. */
  moved: idsCodec,
  /** Men who have attacked in this half of the day. */
  spent: idsCodec,
  /** Engines that have attacked in this phase. */
  assaulted: idsCodec,
  /** A gate's first square, once for each man who has gone through it in this phase. */
  passed: squaresCodec,
  /** The beaten man whose side must choose his retreat. */
  retreating: c.nullable(c.text),
});

/** A game of Siege! as anyone sees it. Only the future dice are secret. */
export interface SiegeView extends c.TypeOf<typeof viewCodec> {}
