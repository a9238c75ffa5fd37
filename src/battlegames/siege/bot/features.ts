import { isDeFender } from '../model/names.js';
import type { SiegeState, Unit } from '../model/state.js';
import { daysLeft } from '../sequence.js';
import { foremostOf, strongpointsOf } from './holding.js';
import { Melee } from './melee.js';

/** No man counts as further than this from the donjon. */
const FARTHEST = 12;

/** `fit/games/siege.ts` explains each. */
const blank = () => ({
  even: 1,
  days: 0,
  lateness: 0,
  foremost: 0,
  besiegers: 0,
  knights: 0,
  seizure: 0,

  inDonjon: 0,
  atDoors: 0,
  ground: 0,
  groundHeld: 0,
  groundInReach: 0,
  engaged: 0,
  engagedGround: 0,
  contact: 0,
  contactInDonjon: 0,
  fallForward: 0,
  setback: 0,
  besiegerDeaths: 0,
  besiegersCramped: 0,
  besiegersCrowded: 0,
  openings: 0,
  openDoors: 0,
  footholds: 0,
  footholdsInDonjon: 0,

  knightsGround: 0,
  knightsAway: 0,
  knightsEngaged: 0,
  knightsEngagedGround: 0,
  knightsInDonjonEngaged: 0,
  knightsContact: 0,
  knightsDrivenOut: 0,
  knightDeaths: 0,
  knightsCramped: 0,
  knightsCrowded: 0,
  knightsRinged: 0,
});

/** What decides a siege. */
export type Features = ReturnType<typeof blank>;

/** What a square is worth: 1 in the donjon, a half at its doors, and so on. */
const groundAt = ({ castle }: Melee, cell: number): number =>
  1 / (1 + strongpointsOf(castle).toDonjon(cell));

/** How a man stands against the blows that are still to come. */
function plightOf(melee: Melee, { at, player }: Unit) {
  const [beating, exits] = [melee.beating(at), melee.exitsOf(at)];
  const isStruckComrade = (cell: number): boolean =>
    cell !== at && melee.manAt(cell)?.player === player && melee.beating(cell) > 0;
  let [refuge, contested, crowded] = [0, 0, 0];
  for (const exit of exits) {
    refuge = Math.max(refuge, groundAt(melee, exit));
    if (melee.hasTarget(exit, player)) contested++;
    if (beating > 0 && melee.adjoining(exit).some(isStruckComrade)) crowded++;
  }
  const hasTarget = melee.hasTarget(at, player);
  const isClose = hasTarget || contested > 0;
  return {
    beating,
    /** The ground that he would gain by his best retreat. */
    gain: refuge - groundAt(melee, at),
    death: beating > 0 ? beating * melee.crush(at, exits) : 0,
    /** The chance that he has someone to strike afterwards. */
    contact: hasTarget ? 1 - (contested > 0 ? 0 : beating) : 0,
    isInReach: !hasTarget && contested > 0,
    cramped: Number(isClose && exits.length <= 1),
    crowded: crowded > 0 && crowded === exits.length ? beating / crowded : 0,
    ringed: contested > 0 && contested === exits.length ? 1 / contested : 0,
  };
}

/** Adds a besieger's chance to step nearer the donjon, and to stay there. `readiness` is his chance to be free for it. */
function addAdvance(features: Features, melee: Melee, at: number, readiness: number): void {
  let [opening, foothold, ground] = [0, 0, 0];
  for (const to of melee.adjoining(at)) {
    const man = melee.manAt(to);
    if (groundAt(melee, to) <= groundAt(melee, at)) continue;
    if (man && (man.player === 'attacker' || isDeFender(man))) continue;
    const open = readiness * (man ? melee.beating(to) : 1);
    // A knight who is driven back is still next to his square, and mostly drives off whoever takes it.
    const kept = (1 - melee.afterStep(at, to, () => melee.beating(to))) / (man ? 3 : 1);
    [opening, foothold] = [Math.max(opening, open), Math.max(foothold, open * kept)];
    ground = groundAt(melee, to);
  }
  features[ground === 1 ? 'openDoors' : 'openings'] += opening * ground;
  features[ground === 1 ? 'footholdsInDonjon' : 'footholds'] += foothold * ground;
}

function addBesieger(features: Features, melee: Melee, man: Unit): void {
  const { beating, gain, death, contact, isInReach, cramped, crowded } = plightOf(melee, man);
  const ground = groundAt(melee, man.at);
  if (ground === 1) features.inDonjon++;
  if (ground === 1 / 2) features.atDoors++;
  features.ground += ground;
  features.groundHeld += (1 - beating) * ground;
  if (isInReach) features.groundInReach += ground;
  features.engaged += beating;
  features.engagedGround += beating * ground;
  features[ground === 1 ? 'contactInDonjon' : 'contact'] += contact;
  features[gain > 0 ? 'fallForward' : 'setback'] += beating * Math.abs(gain);
  features.besiegerDeaths += death;
  features.besiegersCramped += cramped;
  features.besiegersCrowded += crowded;
  addAdvance(features, melee, man.at, melee.state.toMove === 'attacker' ? 1 : 1 - beating);
}

function addKnight(features: Features, melee: Melee, man: Unit): void {
  const { beating, gain, death, contact, cramped, crowded, ringed } = plightOf(melee, man);
  const ground = groundAt(melee, man.at);
  features.knights++;
  features.knightsGround += ground;
  features.knightsAway += Math.max(0, Math.min(FARTHEST, 1 / ground) - 4);
  features.knightsEngaged += beating;
  features[ground === 1 ? 'knightsInDonjonEngaged' : 'knightsEngagedGround'] += beating * ground;
  features.knightsContact += contact;
  if (gain < 0) features.knightsDrivenOut += beating * ground;
  features.knightDeaths += death;
  features.knightsCramped += cramped;
  features.knightsCrowded += crowded;
  features.knightsRinged += ringed;
}

/** The features of a position in a combat phase, or before the first move that follows one. */
export function featuresOf(state: SiegeState): Features {
  const [features, melee] = [blank(), new Melee(state)];
  if (state.stack[0]?.kind === 'movement') melee.ceaseFire();
  let besiegers = state.reserve.length;
  for (const man of state.units) {
    if (man.player === 'attacker') besiegers++;
    if (isDeFender(man)) features.seizure = melee.beating(man.at);
    else if (man.player === 'defender') addKnight(features, melee, man);
    else if (melee.castle.square(man.at).isInside) addBesieger(features, melee, man);
  }
  const steps = Math.min(FARTHEST, foremostOf(state));
  features.days = Math.sqrt(daysLeft(state));
  features.lateness = (1 + steps) / (1 + daysLeft(state));
  features.foremost = 1 / (1 + steps);
  features.besiegers = Math.sqrt(besiegers);
  return features;
}
