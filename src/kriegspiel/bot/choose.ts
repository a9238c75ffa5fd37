import { required } from '../../core/errors.js';
import type { Random } from '../../core/random.js';
import { inBand } from '../../core/combat/result-tables.js';
import { canRetreat } from '../combat/retreat.js';
import { knownState } from '../knowledge/determinize.js';
import type { KriegspielAction } from '../model/actions.js';
import type { Frame } from '../model/frames.js';
import type { Survey } from '../model/game.js';
import type { Player } from '../model/names.js';
import type { KriegspielView } from '../model/state.js';
import { isInForce, termsOf } from '../optional/hooks.js';
import { prisonBreak } from '../optional/prisoners/prison-break.js';
import { replacementFactors, replacementUnits } from '../optional/replacements.js';
import { surveyOf } from '../survey.js';
import { firstCf, poolOf, totalCf } from '../units.js';
import { best, ofType } from '../../bots/scoring.js';
import {
  chooseAir,
  chooseAttack,
  chooseMassing,
  chooseSupply,
  chooseTactic,
  isHopeless,
} from './battles.js';
import { chooseAnswer, chooseBreach, chooseDiplomacy, chooseInTalks } from './diplomacy.js';
import { bestJourney, chooseManoeuvre } from './manoeuvre.js';
import { chooseDeployment, chooseEdge, factorOf } from './opening.js';
import {
  chooseAbm,
  chooseDisarming,
  chooseLaunch,
  chooseMark,
  chooseMarker,
  chooseTarget,
} from './strikes.js';
import { chooseWorks } from './works.js';

/** What a prisoner is worth, as a share of a free unit. */
const CAPTIVE = 0.25;

/** One decision, as the rules of thumb see it. */
interface Moment {
  readonly survey: Survey;
  readonly player: Player;
  readonly actions: readonly KriegspielAction[];
  readonly random: Random;
}

/** Units come before weapons, which are built only when there is no unit to save up for. */
function choosePreparation({ survey, player, actions }: Moment): KriegspielAction | undefined {
  const isSaving = poolOf(survey, player, 'eliminated').length > 0;
  return (
    chooseBreach(survey, actions) ??
    ofType(actions, 'place-supply')[0] ??
    best(ofType(actions, 'rebuild'), (action) => factorOf(survey, action)) ??
    ofType(actions, 'recover')[0] ??
    ofType(actions, 'build').findLast(({ airFactors }) => !isSaving || airFactors > 2)
  );
}

/** §21.1 Prisoners break out when they stand to save more than a failure would cost. */
function chooseBreak({ survey, player, actions }: Moment): KriegspielAction | undefined {
  const prisoners = poolOf(survey, player, 'prisoner');
  const chance = ((inBand(termsOf(survey, prisonBreak).table, prisoners.length) ?? 1) - 1) / 6;
  // One who dies can be rebuilt, which a prisoner cannot.
  const isReplaceable =
    [replacementFactors, replacementUnits].some((rule) => isInForce(survey, rule)) &&
    poolOf(survey, player, 'eliminated').length === 0;
  const risk = isReplaceable ? 0 : CAPTIVE * Math.min(...prisoners.map(firstCf));
  return (
    best(ofType(actions, 'lose'), (action) => -factorOf(survey, action)) ??
    (chance * totalCf(prisoners) > (1 - chance) * risk
      ? ofType(actions, 'break-out')[0]
      : undefined)
  );
}

function preferred(moment: Moment, decision: Frame): KriegspielAction | undefined {
  const { survey, player, actions, random } = moment;
  const isTrapped = (id: string, distance: number) =>
    !canRetreat(survey, survey.unit(id), distance);
  switch (decision.kind) {
    case 'choose-edge':
      return chooseEdge(survey, decision, ofType(actions, 'choose-edge'));
    case 'deployment':
      return (
        chooseDeployment(survey, player, actions, random) ??
        chooseWorks(survey, actions) ??
        ofType(actions, 'roll')[0]
      );
    case 'preparation':
      return choosePreparation(moment);
    case 'prison-break':
      return chooseBreak(moment);
    case 'movement':
      return chooseManoeuvre(survey, actions, random);
    case 'strikes':
      return chooseLaunch(survey, actions);
    case 'strike': {
      const markers = [...ofType(actions, 'aim'), ...ofType(actions, 'intercept')];
      return markers.length > 0
        ? chooseMarker(survey, decision.marked, markers, random)
        : chooseMark(survey, decision.weapon, ofType(actions, 'mark'), random);
    }
    case 'open-strike':
      return decision.target
        ? chooseAbm(survey, decision.target, ofType(actions, 'spend-abm'))
        : chooseTarget(survey, ofType(actions, 'aim'), random);
    case 'fallout':
      return chooseTarget(survey, ofType(actions, 'spread'), random);
    case 'combat':
      return (
        chooseAttack(survey, actions) ??
        chooseDiplomacy(survey, actions) ??
        chooseDisarming(survey, actions)
      );
    case 'massing':
      return chooseMassing(survey, actions);
    case 'talks':
      return chooseInTalks(survey, actions, random);
    case 'best-counter-offer':
      return chooseAnswer(survey, decision, ofType(actions, 'counter-offer'));
    case 'release':
      // The factors are fixed, so this gives back the fewest units.
      return best(ofType(actions, 'release'), (action) => factorOf(survey, action));
    case 'draw-supply':
      return chooseSupply(survey, ofType(actions, 'draw-supply'));
    case 'air-support':
    case 'patrol':
      return chooseAir(survey, ofType(actions, decision.kind));
    case 'surrender':
      return isHopeless(survey) ? ofType(actions, 'surrender')[0] : undefined;
    case 'tactics':
      return chooseTactic(survey, actions, random);
    case 'losses':
      return best(ofType(actions, 'lose'), (action) => -factorOf(survey, action));
    case 'hold-ground': {
      const retreat = survey.state.stack.findLast((frame) => frame.kind === 'retreat');
      return ofType(actions, 'hold-ground').find(({ unit }) =>
        retreat?.units.some((due) => due.unit === unit && isTrapped(unit, due.distance)),
      );
    }
    case 'advance':
      return bestJourney(survey, ofType(actions, 'advance'), random);
    case 'spoils':
    case 'fire-support':
    case 'order-retreat':
      return actions.find(({ type }) => type !== 'pass');
    default:
      return undefined;
  }
}

/** Takes the enemy's cities, gangs up on its units at 2:1 or better, and mixes its secret choices. */
export function chooseInKriegspiel(
  view: KriegspielView,
  actions: readonly KriegspielAction[],
  random: Random,
): KriegspielAction {
  const { player } = required(actions[0], 'a legal action');
  const moment = { survey: surveyOf(knownState(view, random)), player, actions, random };
  return (
    preferred(moment, required(view.decision, 'a decision')) ??
    actions.find(({ type }) => type === 'end-phase' || type === 'pass') ??
    random.pick(actions.filter(({ type }) => type !== 'disarm'))
  );
}
