import { bestMix, drawWeighted, fromOtherSide } from '../../bots/matrix-game.js';
import { best, ofType, total } from '../../bots/scoring.js';
import { memoized } from '../../core/cache.js';
import type { Random } from '../../core/random.js';
import type { Fates } from '../combat/results.js';
import { canRetreat } from '../combat/retreat.js';
import { battleIn, weigh } from '../combat/strength.js';
import type { KriegspielAction } from '../model/actions.js';
import type { Action, Lookups } from '../model/game.js';
import { DEFENCES, opponentOf, type Offence } from '../model/names.js';
import { isInForce, termsOf } from '../optional/hooks.js';
import { limitedInvasion } from '../optional/invasions.js';
import { solitaireCombat, under } from '../optional/solitaire-combat.js';
import { worthOfUnits } from './bands.js';
import { payoffsOf, type Clash } from './battle-worth.js';
import { ledgerOf } from './ledger.js';
import { piecesOf, type Outlook, type Piece } from './outlook.js';
import { stakeAt } from './stakes.js';

/** §9.4 Gives those of some pieces that have no room for a retreat of each length. */
const shutIn = (lookups: Lookups, pieces: readonly Piece[]) =>
  memoized((distance: number) =>
    pieces.filter(
      ({ unit }) => distance > 0 && !unit.fortified && !canRetreat(lookups, unit, distance),
    ),
  );

const without = (lookups: Lookups, gone: readonly Piece[]): Lookups =>
  lookups.supposing({
    units: lookups.state.units.filter((unit) => !gone.some((piece) => piece.unit === unit)),
  });

/** §8.1.5, §9.4 Who is lost for want of a way out. A side that is wiped out closes no ring. */
function trapsOf(outlook: Outlook, attackers: Piece[], defenders: Piece[]): Clash['trapped'] {
  const { lookups, weights } = outlook;
  const [held, heldByOthers] = [lookups, without(lookups, attackers)].map((world) =>
    shutIn(world, defenders),
  );
  const [stuck, stuckByOthers] = [lookups, without(lookups, defenders)].map((world) =>
    shutIn(world, attackers),
  );
  const afloat = attackers.filter(({ unit }) => lookups.isAtSea(unit));
  return ({ attacker, defender }: Fates) => {
    const cutOff = (attacker.isEliminated ? heldByOthers : held)?.(defender.retreat) ?? [];
    const stranded = (defender.isEliminated ? stuckByOthers : stuck)?.(attacker.retreat) ?? [];
    const isCleared = defender.isEliminated || defender.retreat > 0;
    const lands = isCleared && (attacker.advance > 0 || isInForce(lookups, limitedInvasion));
    const lost = [...new Set([...stranded, ...(lands ? [] : afloat)])];
    return [worthOfUnits(lost, weights.unit), worthOfUnits(cutOff, weights.unit)];
  };
}

/** The attacker's gain in the battle that is being fought, for each pair of tactics. */
export function matrixOf(outlook: Outlook): ReturnType<typeof payoffsOf> {
  const { lookups, weights } = outlook;
  const battle = battleIn(lookups);
  const attackers = piecesOf(lookups, lookups.survivors(battle.attackers));
  const defenders = piecesOf(lookups, lookups.survivors(battle.defenders));
  const { nobody } = ledgerOf(outlook);
  const defender = opponentOf(lookups.state.toMove);
  const clash = {
    attackers: nobody.withAll(attackers),
    defenders: nobody.withAll(defenders),
    column: weigh(lookups, battle).odds,
    stake: total(battle.targets, (hex) => stakeAt(outlook, defender, lookups.cell(hex))),
    trapped: trapsOf(outlook, attackers, defenders),
  };
  return payoffsOf(lookups.rules.combat, clash, weights.unit);
}

/** §28 The best reply to the die that defends. Where that is no better than the attacker's own die, it rolls. */
function againstTheDie(
  outlook: Outlook,
  actions: readonly KriegspielAction[],
): KriegspielAction | undefined {
  const { lookups } = outlook;
  const { offences, payoffs } = matrixOf(outlook);
  const { odds } = weigh(lookups, battleIn(lookups));
  const tables = termsOf(lookups, solitaireCombat);

  const gainOf = (offence: Offence): number =>
    total(
      under(tables.defence, odds),
      (defence) => payoffs[offences.indexOf(offence)]?.[DEFENCES.indexOf(defence)] ?? 0,
    );
  const least = Math.min(...under(tables.offence, odds).map(gainOf));
  const gainByChoice = ({ tactic }: Action<'choose-tactic'>) =>
    Math.max(...offences.filter((offence) => offence === tactic).map(gainOf));
  return best(ofType(actions, 'choose-tactic'), gainByChoice, least) ?? ofType(actions, 'roll')[0];
}

/** Plays the equilibrium of the battle's matrix, so that it cannot be outguessed. */
export function chooseTactic(
  outlook: Outlook,
  actions: readonly KriegspielAction[],
  random: Random,
): KriegspielAction | undefined {
  const { lookups } = outlook;
  if (isInForce(lookups, solitaireCombat)) return againstTheDie(outlook, actions);
  const options = ofType(actions, 'choose-tactic');
  const { offences, payoffs } = matrixOf(outlook);
  const tactic =
    options[0]?.player === lookups.state.toMove
      ? drawWeighted(offences, bestMix(payoffs).weights, random)
      : drawWeighted(DEFENCES, bestMix(fromOtherSide(payoffs)).weights, random);
  return options.find((action) => action.tactic === tactic);
}

/** Prisoners may come back, so doomed defenders give up where they could hurt the attacker little. */
export function isHopeless(outlook: Outlook): boolean {
  const { lookups, weights } = outlook;
  const defenders = piecesOf(lookups, lookups.survivors(battleIn(lookups).defenders));
  return bestMix(matrixOf(outlook).payoffs).value >= 0.8 * worthOfUnits(defenders, weights.unit);
}
