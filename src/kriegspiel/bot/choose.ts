import type { Bot } from '../../bots/bot.js';
import { heuristicOf } from '../../bots/heuristic.js';
import { best, ofType } from '../../bots/scoring.js';
import { passChance } from '../../core/combat/rolls.js';
import { required } from '../../core/errors.js';
import type { Random } from '../../core/random.js';
import { canRetreat } from '../combat/retreat.js';
import { knownState } from '../knowledge/determinize.js';
import type { KriegspielAction } from '../model/actions.js';
import type { Frame } from '../model/frames.js';
import type { KriegspielView } from '../model/state.js';
import { isInForce } from '../optional/hooks.js';
import { breakRoll } from '../optional/prisoners/prison-break.js';
import { replacementFactors, replacementUnits } from '../optional/replacements.js';
import { firstCf, poolOf, totalCf } from '../units.js';
import { chooseAir, chooseAttack, chooseMassing, chooseSupply } from './battles.js';
import { chooseDeployment } from './deployment.js';
import { chooseAnswer, chooseBreach, chooseDiplomacy, chooseInTalks } from './diplomacy.js';
import { chooseManoeuvre } from './manoeuvre.js';
import { chooseRetreat, nextMarch } from './marching.js';
import { travellersOf } from './offensive.js';
import { chooseEdge, factorOf } from './opening.js';
import { outlookIn, type Outlook, type Weights } from './outlook.js';
import {
  chooseAbm,
  chooseDisarming,
  chooseLaunch,
  chooseMark,
  chooseMarker,
  chooseTarget,
} from './strikes.js';
import { chooseTactic, isHopeless } from './tactics.js';
import { chooseWorks } from './works.js';

/** What a prisoner is worth, as a share of a free unit. */
const CAPTIVE = 0.25;

/** One decision, as the rules of thumb see it. */
interface Moment {
  readonly outlook: Outlook;
  readonly actions: readonly KriegspielAction[];
  readonly random: Random;
}

/** Units come before weapons, which are built only when there is no unit to save up for. */
function choosePreparation({ outlook, actions }: Moment): KriegspielAction | undefined {
  const { lookups, player } = outlook;
  const isSaving = poolOf(lookups, player, 'eliminated').length > 0;
  return (
    chooseBreach(lookups, actions) ??
    ofType(actions, 'place-supply')[0] ??
    best(ofType(actions, 'rebuild'), (action) => factorOf(lookups, action)) ??
    ofType(actions, 'recover')[0] ??
    ofType(actions, 'build').findLast(({ airFactors }) => !isSaving || airFactors > 2)
  );
}

/** §21.1 Prisoners break out when they stand to save more than a failure would cost. */
function chooseBreak({ outlook, actions }: Moment): KriegspielAction | undefined {
  const { lookups, player } = outlook;
  const prisoners = poolOf(lookups, player, 'prisoner');
  const chance = passChance(breakRoll(lookups));
  // One who dies can be rebuilt, which a prisoner cannot.
  const isReplaceable =
    [replacementFactors, replacementUnits].some((rule) => isInForce(lookups, rule)) &&
    poolOf(lookups, player, 'eliminated').length === 0;
  const risk = isReplaceable ? 0 : CAPTIVE * Math.min(...prisoners.map(firstCf));
  return (
    best(ofType(actions, 'lose'), (action) => -factorOf(lookups, action)) ??
    (chance * totalCf(prisoners) > (1 - chance) * risk
      ? ofType(actions, 'break-out')[0]
      : undefined)
  );
}

function preferred(moment: Moment, decision: Frame): KriegspielAction | undefined {
  const { outlook, actions, random } = moment;
  const { lookups } = outlook;
  const isTrapped = (id: string, distance: number) =>
    !canRetreat(lookups, lookups.unit(id), distance);
  switch (decision.kind) {
    case 'choose-edge':
      return chooseEdge(lookups, decision, ofType(actions, 'choose-edge'));
    case 'deployment':
      return (
        chooseDeployment(outlook, actions, random) ??
        chooseWorks(outlook, actions) ??
        ofType(actions, 'roll')[0]
      );
    case 'preparation':
      return choosePreparation(moment);
    case 'prison-break':
      return chooseBreak(moment);
    case 'movement':
      return chooseManoeuvre(outlook, actions);
    case 'strikes':
      return chooseLaunch(lookups, actions);
    case 'strike': {
      const markers = [...ofType(actions, 'aim'), ...ofType(actions, 'intercept')];
      return markers.length > 0
        ? chooseMarker(lookups, decision.marked, markers, random)
        : chooseMark(lookups, decision.weapon, ofType(actions, 'mark'), random);
    }
    case 'open-strike':
      return decision.target
        ? chooseAbm(lookups, decision.target, ofType(actions, 'spend-abm'))
        : chooseTarget(lookups, ofType(actions, 'aim'), random);
    case 'fallout':
      return chooseTarget(lookups, ofType(actions, 'spread'), random);
    case 'combat':
      return (
        chooseAttack(outlook, actions) ??
        chooseDiplomacy(lookups, actions) ??
        chooseDisarming(lookups, actions)
      );
    case 'massing':
      return chooseMassing(lookups, actions);
    case 'talks':
      return chooseInTalks(lookups, actions, random);
    case 'best-counter-offer':
      return chooseAnswer(lookups, decision, ofType(actions, 'counter-offer'));
    case 'release':
      // The factors are fixed, so this gives back the fewest units.
      return best(ofType(actions, 'release'), (action) => factorOf(lookups, action));
    case 'draw-supply':
      return chooseSupply(lookups, ofType(actions, 'draw-supply'));
    case 'air-support':
    case 'patrol':
      return chooseAir(lookups, ofType(actions, decision.kind));
    case 'surrender':
      return isHopeless(outlook) ? ofType(actions, 'surrender')[0] : undefined;
    case 'tactics':
      return chooseTactic(outlook, actions, random);
    case 'losses':
      return best(ofType(actions, 'lose'), (action) => -factorOf(lookups, action));
    case 'hold-ground': {
      const retreat = lookups.state.stack.findLast((frame) => frame.kind === 'retreat');
      return ofType(actions, 'hold-ground').find(({ unit }) =>
        retreat?.units.some((due) => due.unit === unit && isTrapped(unit, due.distance)),
      );
    }
    case 'advance':
      return nextMarch(outlook, travellersOf(outlook, ofType(actions, 'advance')));
    case 'retreat':
      return chooseRetreat(outlook, ofType(actions, 'retreat'));
    case 'spoils':
    case 'fire-support':
    case 'order-retreat':
      return actions.find(({ type }) => type !== 'pass');
    default:
      return undefined;
  }
}

/** It disarms at random only where a house rule leaves it nothing else. */
function anyOf(actions: readonly KriegspielAction[], random: Random): KriegspielAction {
  const harmless = actions.filter(({ type }) => type !== 'disarm');
  return random.pick(harmless.length > 0 ? harmless : actions);
}

/** The heuristic with some weights. It makes the attacks that pay, keeps out of the enemy's, and mixes its secret choices. */
export const heuristicWith = (weights: Weights): Bot<KriegspielView, KriegspielAction> =>
  heuristicOf((view, actions, random, ruleset) => {
    const { player } = required(actions[0], 'a legal action');
    const outlook = outlookIn(knownState(view, random), ruleset, weights, player);
    return (
      preferred({ outlook, actions, random }, required(view.decision, 'a decision')) ??
      actions.find(({ type }) => type === 'end-phase' || type === 'pass') ??
      anyOf(actions, random)
    );
  });
