import { least } from '../../../bots/scoring.js';
import { required } from '../../../core/errors.js';
import { tabulate } from '../../../core/json.js';
import { findById, pieceById } from '../../../core/pieces.js';
import { throwToStorm } from '../combat/assault.js';
import { canStrike, throwToWin } from '../combat/fighting.js';
import { fateOf } from '../combat/retreat.js';
import { cellOf } from '../men.js';
import type { SiegeAction } from '../model/actions.js';
import { PLAYERS } from '../model/names.js';
import type { Unit } from '../model/state.js';
import { shiftsIn } from './footwork.js';
import { foremostOf, strongpointsOf } from './holding.js';
import { chanceOf, type Melee } from './melee.js';
import type { Temper } from './weights.js';

const PRIZES = { holds: 0, eliminated: 6, seized: 100 };

/** With these weights, the prospects are the kills that the rest of the phase should bring. */
const KILLS = /* @__PURE__ */ tabulate(PLAYERS, (player): Temper => {
  return { player, life: 0, setback: 0, contact: 0, trap: PRIZES.eliminated, pressure: 0 };
});

/** The steps from the donjon within which a knight is always in the besiegers' way. */
const THRESHOLD = 2;

/** What it costs to give a knight a free step toward the donjon. */
const SENT_HOME = 0.1;

/** The ground that besiegers win by driving a knight to a cell. One whom they have passed is best left where he is. */
function groundWon({ state, castle }: Melee, from: number, to: number): number {
  const { toDonjon } = strongpointsOf(castle);
  const steps = toDonjon(from);
  const isSentHome =
    toDonjon(to) < steps &&
    steps > THRESHOLD &&
    !castle.square(from).isWall &&
    steps >= foremostOf(state);
  return isSentHome ? -SENT_HOME : 1 + 1 / (1 + steps);
}

/** The ground that the garrison wins by driving a besieger to a cell. If he falls forward, the blow has only helped him. */
function groundRegained(melee: Melee, from: number, to: number): number {
  const { toDonjon } = strongpointsOf(melee.castle);
  const lost = melee.castle.square(from).isInside ? toDonjon(to) - toDonjon(from) : 1;
  const isClear = melee.afterStep(from, to, () => melee.beating(to)) === 0;
  return Math.min(1, lost) + (isClear ? 0.3 : 0.2) + 0.5 / (1 + toDonjon(from));
}

/** What it is worth to drive a man from his square. He takes the retreat that suits him best. */
function worthOfPush(melee: Melee, { player }: Temper, { at }: Unit): number {
  const groundOf = player === 'attacker' ? groundWon : groundRegained;
  const shiftBy = shiftsIn(melee, KILLS[player]);
  return least(melee.exitsOf(at), (to) => groundOf(melee, at, to) + shiftBy(at, to), Infinity);
}

function worthOfWin(melee: Melee, temper: Temper, loser: Unit, victor: Unit | null): number {
  const fate = fateOf(melee.state, loser, victor);
  return fate === 'retreats' ? worthOfPush(melee, temper, loser) : PRIZES[fate];
}

/** What an attack or an assault is worth. Of equals, the man with the fewest other targets strikes. */
export function worthOfBlow(melee: Melee, temper: Temper, action: SiegeAction): number {
  if (action.type !== 'attack' && action.type !== 'assault') return 0;
  const { state, castle } = melee;
  const target = cellOf(state, action.target);
  const enemy = melee.manAt(target);
  if (action.type === 'assault') {
    const engine = required(findById(castle.engines, action.engine));
    const prize = enemy && melee.afterBlow(engine.id, () => worthOfWin(melee, temper, enemy, null));
    return 2 * chanceOf(throwToStorm(state, engine, target)) * (prize ?? 1);
  }
  const man = pieceById(state.units, action.unit);
  const prize = melee.afterBlow(man.id, () => worthOfWin(melee, temper, required(enemy), man));
  const isTarget = (cell: number) =>
    melee.manAt(cell)?.player === enemy?.player && canStrike(state, man.at, cell);
  const choices = melee.near(man.at).filter(isTarget).length;
  return (chanceOf(throwToWin(state, man.at, target)) * prize) / (4 + choices);
}
