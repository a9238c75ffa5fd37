import { oddsOf, type Throw } from '../../core/combat/odds.js';
import { passChance } from '../../core/combat/rolls.js';
import { entriesOf, tabulate } from '../../core/json.js';
import type { Lookups } from '../model/game.js';
import { DEFENCES } from '../model/names.js';
import type { Battle, Unit } from '../model/pieces.js';
import type {
  AttackPreview,
  BattleEffects,
  SideEffects,
  SolitaireChances,
} from '../model/previews.js';
import { isInForce } from '../optional/hooks.js';
import { rollsIn, solitaireCombat } from '../optional/solitaire-combat.js';
import { hasStepToSpare, idsOf } from '../units.js';
import { advanceAllowed } from './advance.js';
import { tollOn } from './losses.js';
import { lossFrames, sidesOf, type Side } from './results.js';
import { movable } from './retreat.js';
import { weigh } from './strength.js';
import { foreseeRetreat, type Retreat } from './ways-out.js';

/** A side once it has taken the losses about which its owner has no choice. */
interface Remnant extends Side {
  readonly eliminated: readonly string[];
  readonly standing: readonly Unit[];
  /** Those of the standing units that the owner could still pick to be eliminated. */
  readonly doubtful: readonly Unit[];
}

function remnantOf(lookups: Lookups, side: Side): Remnant {
  const eliminated: string[] = [];
  const standing: Unit[] = [];
  const doubtful: Unit[] = [];
  for (const unit of lookups.survivors(side.units)) {
    const steps = hasStepToSpare(lookups.rules, unit) ? 2 : 1;
    const tolls = side.fate.isEliminated
      ? [[steps, steps] as const]
      : lossFrames(side).map((losses) => tollOn(lookups, unit, losses));
    const least = Math.max(0, ...tolls.map(([fewest]) => fewest));
    const most = tolls.reduce((total, [, count]) => total + count, 0);
    if (least >= steps) eliminated.push(unit.id);
    else standing.push(least > 0 ? { ...unit, reduced: true } : unit);
    if (least < steps && most >= steps) doubtful.push(unit);
  }
  return { ...side, eliminated, standing, doubtful };
}

/** §8.1.5, §9.4, §25.2 Who of a side may advance, and what comes of its invaders at sea. */
function advancesOf(lookups: Lookups, { fate, standing }: Remnant, leaving: readonly string[]) {
  const landsUnasked = 'limited-invasion' in lookups.optionalRules;
  const atSea = standing.filter((unit) => lookups.isAtSea(unit));
  const mustLand = atSea.filter(
    (unit) =>
      (landsUnasked || advanceAllowed(lookups, unit, fate.advance) > 0) &&
      lookups.unitsAt(lookups.cell(unit.beach ?? unit.at)).every(({ id }) => leaving.includes(id)),
  );
  return {
    advances: standing
      .filter((unit) => !atSea.includes(unit) || (mustLand.includes(unit) && !landsUnasked))
      .map((unit) => ({ unit: unit.id, distance: advanceAllowed(lookups, unit, fate.advance) }))
      .filter(({ distance }) => distance > 0),
    lostAtSea: idsOf(atSea.filter((unit) => !mustLand.includes(unit))),
    mustLand: idsOf(mustLand),
  };
}

/** §9.4 Follows the order of play: losses, the defender's retreat, the attacker's, and the advances. */
function effectsOf(before: Lookups, sides: readonly [Side, Side]): BattleEffects {
  const [attacker, defender] = [remnantOf(before, sides[0]), remnantOf(before, sides[1])];
  const fought = sides.flatMap(({ units }) => units);
  const lookups = before.supposing({
    units: [
      ...before.state.units.filter(({ id }) => !fought.includes(id)),
      ...attacker.standing,
      ...defender.standing,
    ],
  });
  const doubtful = [...attacker.doubtful, ...defender.doubtful];
  const retreatOf = ({ units, fate }: Side): Retreat => ({
    units: movable(lookups, units),
    distance: fate.retreat,
  });
  const leaving = idsOf([...doubtful, ...(defender.fate.retreat ? retreatOf(defender).units : [])]);

  const effectsOn = (side: Remnant, earlier?: Retreat): SideEffects => ({
    eliminated: side.eliminated,
    factors: side.fate.isEliminated ? 0 : side.fate.factors,
    steps: side.fate.isEliminated ? 0 : side.fate.steps,
    ...foreseeRetreat(lookups, retreatOf(side), { doubtful, earlier }),
    ...advancesOf(lookups, side, leaving),
  });
  return { attacker: effectsOn(attacker, retreatOf(defender)), defender: effectsOn(defender) };
}

const sharesOf = (roll: Throw<string>): Record<string, number> =>
  Object.fromEntries(oddsOf(roll).map(({ result, probability }) => [result, probability]));

/** §28 The die for a surrender is cast before the tactics are asked for. */
function chancesOf(lookups: Lookups, odds: string, isRolled: boolean): SolitaireChances {
  const maySurrender =
    'prisoners-of-war' in lookups.optionalRules && lookups.state.stack.at(-1)?.kind !== 'tactics';
  const { surrender, defence, offence } = rollsIn(lookups, odds);
  return {
    surrender: maySurrender ? passChance(surrender) : 0,
    defence: sharesOf(defence),
    ...(isRolled && { offence: sharesOf(offence) }),
  };
}

/** A battle's odds, and what each pair of tactics would do to the units as they stand. */
export function previewBattle(
  lookups: Lookups,
  battle: Battle,
  offensiveTactic: 'choice' | 'roll' = 'choice',
): AttackPreview {
  const weighed = weigh(lookups, battle);
  const rows = entriesOf(weighed.results).map(([offence, row]) => {
    const effects = tabulate(DEFENCES, (defence) =>
      effectsOf(lookups, sidesOf(lookups, battle, { result: row[defence], offence, defence })),
    );
    return [offence, effects] as const;
  });
  return {
    kind: 'attack',
    ...weighed,
    effects: Object.fromEntries(rows),
    ...(isInForce(lookups, solitaireCombat) && {
      chances: chancesOf(lookups, weighed.odds, offensiveTactic === 'roll'),
    }),
  };
}
