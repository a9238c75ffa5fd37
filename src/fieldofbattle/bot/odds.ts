import { everyOpposed, rankOf, shifted, type DieSize } from '../../core/dice/ladder.js';
import { HITS_PER_INTEGRITY } from '../arithmetic/fighters.js';
import { fireDie, type FireFacts } from '../arithmetic/fire.js';
import { isHelpless, meleeDie } from '../arithmetic/melee.js';
import { fireAmendment } from '../fire/shot.js';
import { boxOf, reshaped } from '../geometry/boxes.js';
import { TOUCH } from '../geometry/points.js';
import { meleeAmendments } from '../melee/facts.js';
import type { Unit } from '../model/pieces.js';
import { aspectOf } from '../table/contact.js';
import type { Outlook } from './outlook.js';

/* Quick estimates of combat, in Army Morale Points. */

const DICE = Array.from({ length: 10 }, (_, rank) => shifted('D4', rank));

/** §2.5 A router's losses cost its army nothing, but may keep it from rallying. */
const ROUTER_WORTH = 0.25;

/** The disorder and lost ground that come with hits, for each sure hit. */
const SHOCK = 0.1;

/** For each pair of dice, the chance that the first wins by each margin or more. */
const MARGINS = DICE.map((die) =>
  DICE.map((against) => {
    const rolls = everyOpposed(die, against);
    const chances = new Array<number>(12).fill(0);
    for (const { margin } of rolls) {
      for (let least = 0; least <= margin; least++) {
        chances[least] = (chances[least] ?? 0) + 1 / rolls.length;
      }
    }
    return chances;
  }),
);

function chanceOf(die: DieSize, against: DieSize, margin: number): number {
  const top = DICE.length - 1;
  return MARGINS[Math.min(rankOf(die), top)]?.[Math.min(rankOf(against), top)]?.[margin] ?? 0;
}

function meanLoss(die: DieSize, against: DieSize, integrity: number, spareHits = 0): number {
  let mean = 0;
  for (let loss = 1; loss <= Math.min(integrity, 4); loss++) {
    mean += chanceOf(die, against, loss * HITS_PER_INTEGRITY - spareHits);
  }
  return mean;
}

const worthOf = ({ status }: Unit): number => (status === 'routed' ? ROUTER_WORTH : 1);

/** §5.16 What a shot that is within range may be expected to cost its target's army. */
export function shotWorth(
  outlook: Outlook,
  firer: Unit,
  target: Unit,
  { range, aspect }: Pick<FireFacts, 'range' | 'aspect'>,
  spareHits = 0,
): number {
  const { lookups } = outlook;
  const weapon = lookups.weaponOf(firer);
  if (!weapon) return 0;
  const { die } = fireDie(outlook.view.rules.sheet, {
    firer: outlook.fighter(firer),
    target: outlook.fighter(target),
    weapon,
    range,
    aspect,
    firstShot: !firer.hasFired,
    spareHits,
    amendment: fireAmendment(lookups, firer, target, { range, aspect }),
  });
  const loss = meanLoss(die, target.defenseDie, target.integrity, spareHits);
  return (loss + SHOCK * chanceOf(die, target.defenseDie, 1)) * worthOf(target);
}

/** §5.26 What an attacker stands to gain by a melee, if every round were like the first. */
export function meleeEdge(outlook: Outlook, unit: Unit, target: Unit, supported = false): number {
  const box = boxOf(target);
  const facts = {
    attacker: outlook.fighter(unit),
    defender: outlook.fighter(target),
    round: 1,
    aspect: aspectOf(reshaped(box, box, box.halfWidth, box.halfDepth - TOUCH), unit.at),
    supported,
    forcing: false,
    amendmentFor: meleeAmendments(outlook.lookups, unit, target),
  };
  const { sheet } = outlook.view.rules;
  const own = meleeDie(sheet, facts, 'attacker').die;
  const other = meleeDie(sheet, facts, 'defender').die;
  const gain = meanLoss(own, other, target.integrity) * worthOf(target);
  if (isHelpless(facts)) return gain;
  const decisive =
    chanceOf(own, other, HITS_PER_INTEGRITY) + chanceOf(other, own, HITS_PER_INTEGRITY);
  return (gain - meanLoss(other, own, unit.integrity)) / decisive;
}
