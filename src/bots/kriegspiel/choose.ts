import { required } from '../../core/errors.js';
import type { Random } from '../../core/random.js';
import { canRetreat } from '../../kriegspiel/combat/retreat.js';
import { knownState } from '../../kriegspiel/knowledge/determinize.js';
import type { KriegspielAction } from '../../kriegspiel/model/actions.js';
import type { Frame } from '../../kriegspiel/model/frames.js';
import type { Survey } from '../../kriegspiel/model/game.js';
import { opponentOf, type Player } from '../../kriegspiel/model/names.js';
import type { KriegspielView } from '../../kriegspiel/model/state.js';
import { surveyOf } from '../../kriegspiel/survey.js';
import { poolOf, totalCf } from '../../kriegspiel/units.js';
import { best, ofType } from '../scoring.js';
import { chooseAir, chooseAttack, chooseTactic, isHopeless } from './battles.js';
import { bestJourney, chooseManoeuvre } from './manoeuvre.js';
import { chooseAbm, chooseLaunch, chooseMarker, chooseTarget } from './strikes.js';

/** One decision, as the rules of thumb see it. */
interface Moment {
  readonly survey: Survey;
  readonly player: Player;
  readonly actions: readonly KriegspielAction[];
  readonly random: Random;
}

function factorOf({ state }: Survey, { unit }: { unit: string }): number {
  return (
    (state.units.find(({ id }) => id === unit) ?? state.offMap.find(({ id }) => id === unit))?.cf ??
    0
  );
}

/** The strongest units start, near the enemy but off the border, and the special ones in cities. */
function chooseDeployment({
  survey,
  player,
  actions,
  random,
}: Moment): KriegspielAction | undefined {
  const { board, ground, state } = survey;
  const options = ofType(actions, 'deploy');
  const next = best(
    [...new Set(options.map(({ unit }) => unit))],
    (unit) => factorOf(survey, { unit }) + random.fraction(),
  );
  const type = state.offMap.find(({ id }) => id === next)?.type;
  const usesCities =
    type === 'airborne' || (type !== undefined && survey.rules.basics.invaders.includes(type));
  const goal = random.pick(
    ground.cities.filter(({ nation }) => nation !== player).flatMap(({ cells }) => cells),
  );
  const merit = ({ to }: { to: string }): number => {
    const cell = survey.cell(to);
    const isExposed = board.neighbours(cell).some((other) => ground.nation[other] !== player);
    return (
      3 * random.fraction() -
      board.distance(cell, goal) -
      (isExposed ? 3 : 0) +
      (usesCities && ground.terrain[cell] === 'city' ? 20 : 0)
    );
  };
  return (
    best(
      options.filter(({ unit }) => unit === next),
      merit,
    ) ?? best(ofType(actions, 'place-camp'), ({ hex }) => board.distance(survey.cell(hex), goal))
  );
}

/** Units come before weapons, which are built only when there is no unit to save up for. */
function choosePreparation({ survey, player, actions }: Moment): KriegspielAction | undefined {
  const isSaving = poolOf(survey, player, 'eliminated').length > 0;
  return (
    ofType(actions, 'place-supply')[0] ??
    best(ofType(actions, 'rebuild'), (action) => factorOf(survey, action)) ??
    ofType(actions, 'recover')[0] ??
    ofType(actions, 'build').findLast(({ airFactors }) => !isSaving || airFactors > 2)
  );
}

/** A faction that is losing calls for talks. One that is winning by far breaks a deal that holds it back. */
function chooseDiplomacy({
  survey,
  player,
  actions,
  random,
}: Moment): KriegspielAction | undefined {
  const [own, theirs] = [
    totalCf(survey.unitsOf(player)),
    totalCf(survey.unitsOf(opponentOf(player))),
  ];
  if (own < 0.6 * theirs && random.below(3) === 0) return ofType(actions, 'negotiate')[0];
  const isIrksome = ({ deal }: { deal: number }) =>
    survey.state.deals.some(
      ({ id, terms }) =>
        id === deal && terms.some((term) => term.player === player && term.duty === 'stand-down'),
    );
  return ofType(actions, 'break-deal').find(isIrksome);
}

function preferred(moment: Moment, decision: Frame): KriegspielAction | undefined {
  const { survey, actions, random } = moment;
  const isTrapped = (id: string, distance: number) =>
    !canRetreat(survey, survey.unit(id), distance);
  switch (decision.kind) {
    case 'deployment':
      return chooseDeployment(moment) ?? ofType(actions, 'roll')[0];
    case 'preparation':
      return choosePreparation(moment);
    case 'prison-break':
      return poolOf(survey, moment.player, 'prisoner').length > 4 && !decision.hasFailed
        ? ofType(actions, 'break-out')[0]
        : best(ofType(actions, 'lose'), (action) => -factorOf(survey, action));
    case 'movement':
      return chooseManoeuvre(survey, actions, random);
    case 'strikes':
      return chooseLaunch(survey, actions);
    case 'strike': {
      const markers = [...ofType(actions, 'aim'), ...ofType(actions, 'intercept')];
      return markers.length > 0
        ? chooseMarker(survey, decision.marked, markers, random)
        : chooseTarget(survey, ofType(actions, 'mark'), random);
    }
    case 'open-strike':
      return decision.target
        ? chooseAbm(survey, decision.target, ofType(actions, 'spend-abm'))
        : chooseTarget(survey, ofType(actions, 'aim'), random);
    case 'fallout':
      return chooseTarget(survey, ofType(actions, 'spread'), random);
    case 'combat':
      return chooseAttack(survey, actions) ?? chooseDiplomacy(moment);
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
