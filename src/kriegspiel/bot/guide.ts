import type { Bot, Guide } from '../../bots/bot.js';
import { heuristicOf } from '../../bots/heuristic.js';
import { required } from '../../core/errors.js';
import { knownState } from '../knowledge/determinize.js';
import { boardOf } from '../map/board.js';
import type { KriegspielAction } from '../model/actions.js';
import type { KriegspielState, KriegspielView } from '../model/state.js';
import { isFreeToMarch } from '../movement/reach.js';
import { heuristicWith } from './choose.js';
import { evaluationWith, type Features } from './evaluation.js';
import { choosePreliminary, isJourney } from './manoeuvre.js';
import { bestJourneys } from './marching.js';
import { planOffensive, travellersOf } from './offensive.js';
import { outlookIn, type Outlook, type Weights } from './outlook.js';

type KriegspielBot = Bot<KriegspielView, KriegspielAction>;

/** How many of each unit's best marches are tried before any other, and by how much they may fall short of staying. */
const SHORTLIST = { marches: 3, floor: -2 };

/** A unit that is further than this from every enemy is left to the heuristic. */
const FRONT_LINE = 7;

/** A script that makes its attacks, and then ends the phase. With a `breadth` of 2, it takes on a solid line. */
function attacker(weights: Weights, breadth: number): KriegspielBot {
  return heuristicOf((view, actions, random, ruleset) => {
    const outlook = outlookIn(knownState(view, random), ruleset, weights);
    const travellers = travellersOf(outlook, actions.filter(isJourney));
    return (
      choosePreliminary(outlook, actions) ??
      planOffensive(outlook, travellers, breadth).next ??
      actions.find(({ type }) => type === 'end-phase') ??
      required(actions[0], 'a legal action')
    );
  });
}

/** Whether an enemy of the faction to move is within some hexes of a hex. */
function isNearEnemy(view: KriegspielView, hex: string, hexes: number): boolean {
  const board = boardOf(view);
  const cellOf = (label: string) => required(board.find(label), 'the hex on the map');
  const cell = cellOf(hex);
  return view.units.some(
    ({ player, at }) => player !== view.toMove && board.distance(cell, cellOf(at)) <= hexes,
  );
}

const isAttacking = (action: KriegspielAction, view: KriegspielView): boolean =>
  isJourney(action) && isNearEnemy(view, action.to, action.type === 'drop' ? 2 : 1);

const hasFrontLine = (view: KriegspielView): boolean =>
  view.units.some(
    (unit) =>
      unit.player === view.toMove && isFreeToMarch(unit) && isNearEnemy(view, unit.at, FRONT_LINE),
  );

function promising(outlook: Outlook, actions: readonly KriegspielAction[]): KriegspielAction[] {
  return travellersOf(outlook, actions.filter(isJourney)).flatMap((traveller) =>
    bestJourneys(outlook, traveller, SHORTLIST.marches, SHORTLIST.floor),
  );
}

/** The search plans each movement phase. It tries other sets of attacks than the heuristic's, and then other marches. */
export function guideWith(
  weights: Weights,
  evaluation: Features,
): Guide<KriegspielState, KriegspielAction, KriegspielView> & { readonly bot: KriegspielBot } {
  const bold = { ...weights, toll: 0, fodder: 0, commitment: 0, exposure: 0 };
  return {
    bot: heuristicWith(weights),
    iterations: 16,
    evaluate: evaluationWith(weights, evaluation),
    shortlist: (state, actions, ruleset) => promising(outlookIn(state, ruleset, weights), actions),
    defers: (view) => view.decision?.kind !== 'movement' || !hasFrontLine(view),
    planning: {
      scripts: [attacker(bold, 1), attacker(weights, 2), attacker(bold, 2)],
      // The evaluation knows nothing of supply or weapons, so only the journeys of units are changed.
      actorOf: (action) => (isJourney(action) ? action.unit : undefined),
      isWorthTrying: isJourney,
      groupOf: (action, view) => (isAttacking(action, view) ? 'attacks' : undefined),
    },
  };
}
