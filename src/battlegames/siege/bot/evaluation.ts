import { standing, total } from '../../../bots/scoring.js';
import { isDeFender, type Player } from '../model/names.js';
import type { SiegeState, Unit } from '../model/state.js';
import { daysLeft } from '../sequence.js';
import { DE_FENDER, prospectAt } from './footwork.js';
import { garrisonsGoals, strongpointsOf } from './holding.js';
import { Melee } from './melee.js';
import { temperOf, type Weights } from './weights.js';

/** The lead, in steps, that counts as three quarters of a win. It is long, so that a step is worth much the same anywhere. */
export const CLEAR_LEAD = 1_000;

/** The steps from the donjon within which the fighting is searched. */
export const FRONT = 4;

/** The worth, in steps, of a besieger in the donjon. It falls off quickly with his distance from it. */
const FOOTHOLD = 16;

/** The days in which a besieger's life loses its worth, since he is of no use once the siege is lifted. */
const LAST_DAYS = 12;

function footholdAt({ castle }: Melee, cell: number): number {
  return FOOTHOLD / (1 + strongpointsOf(castle).toDonjon(cell));
}

/** The ground that a besieger can expect to hold when the garrison has struck. */
function groundHeld(melee: Melee, cell: number): number {
  const beating = melee.beating(cell);
  const refuges = beating > 0 ? melee.exitsOf(cell).map((exit) => footholdAt(melee, exit)) : [];
  return (1 - beating) * footholdAt(melee, cell) + beating * Math.max(0, ...refuges);
}

/** The most ground that a besieger can expect to win by a blow and a step, and to keep. */
function groundInProspect(melee: Melee, cell: number): number {
  const gains = melee.castle.contactsOf(cell).map(({ to }) => {
    const gain = footholdAt(melee, to) - footholdAt(melee, cell);
    const man = melee.manAt(to);
    if (gain <= 0 || man?.player === 'attacker' || (man && isDeFender(man))) return 0;
    const opening = man ? melee.beating(to) : 1;
    // A knight who is driven back is still next to his square, and strikes at whoever takes it.
    const repulse = melee.afterStep(cell, to, () => melee.beating(to));
    return opening * gain * (1 - repulse) * (man ? 1 - opening : 1);
  });
  return Math.max(0, ...gains);
}

function besiegersLead(melee: Melee, men: readonly Unit[]): number {
  const { toDonjon } = strongpointsOf(melee.castle);
  const farthest = melee.castle.grid.columns + melee.castle.grid.rows;
  return total(men, ({ at, movedOn }) => {
    // In the rear, the way round a crowd may lead away from the donjon.
    const march = toDonjon(at) > FRONT + 1 && movedOn === melee.state.turn ? 1 : 0;
    const prospect = (1 - melee.beating(at)) * groundInProspect(melee, at);
    return groundHeld(melee, at) + prospect + march - Math.min(farthest, toDonjon(at)) / 2;
  });
}

function garrisonsLead(melee: Melee, men: readonly Unit[], besiegers: readonly Unit[]): number {
  const goals = garrisonsGoals(melee.state);
  const marches = total(men, ({ id, at }) => goals.get(id)?.(at) ?? 0);
  const ground = total(
    besiegers,
    ({ at }) => footholdAt(melee, at) + 3 * groundInProspect(melee, at),
  );
  return -marches - ground;
}

/** How a side stands when it has made its moves, and the enemy is about to strike. */
export function evaluateSiege(state: SiegeState, player: Player, weights: Weights): number {
  const melee = new Melee(state);
  const besiegers = state.units.filter((man) => man.player === 'attacker');
  const garrison = state.units.filter((man) => man.player === 'defender');
  const usual = temperOf(weights, player);
  const isAttacker = player === 'attacker';
  const thrift = isAttacker ? Math.min(1.5, daysLeft(state) / LAST_DAYS) : 1;
  const temper = { ...usual, life: thrift * usual.life };

  const losses = total(state.eliminated, (man) =>
    man.player === player ? -temper.life : DE_FENDER,
  );
  const blows = total(state.units, ({ at }) => prospectAt(melee, temper, at));
  const ground = isAttacker
    ? besiegersLead(melee, besiegers)
    : garrisonsLead(melee, garrison, besiegers);
  return standing(losses + blows + ground, CLEAR_LEAD);
}
