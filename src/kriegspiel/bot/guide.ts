import type { Bot, Guide } from '../../bots/bot.js';
import { required } from '../../core/errors.js';
import { boardOf } from '../map/board.js';
import type { KriegspielAction } from '../model/actions.js';
import type { KriegspielState, KriegspielView } from '../model/state.js';
import { isFreeToMarch } from '../movement/reach.js';
import { heuristicWith } from './choose.js';
import { evaluationWith, type Features } from './evaluation.js';
import { isJourney } from './manoeuvre.js';
import type { Weights } from './outlook.js';

type KriegspielBot = Bot<KriegspielView, KriegspielAction>;

/** A march that ends further than this from every enemy is left to the scripts. */
const FRONT_LINE = 5;

/** An army that is further than this from every enemy is left to the heuristic. */
const CONTACT = 8;

/**
 * Other commanders, whose plans the search borrows from. Each makes other attacks than the heuristic, and
 * marches differently too. Those that have most to add come first, since a small budget stops short.
 */
function stylesOf({ pace, errand }: Weights): Partial<Weights>[] {
  const daring = { caution: 0.15, cautionLast: 0 };
  const wary = { caution: 2, cautionLast: 2 };
  const noAttacks = { toll: 9 };
  const bestAttacks = { toll: 0.35, commitment: 0, exposure: 0.03 };
  const allAttacks = { toll: 0, fodder: 0, commitment: 0, exposure: 0 };
  return [
    noAttacks,
    { ...bestAttacks, ...wary, pace: pace / 4, crowding: 0 },
    { ...daring, unit: 0, exposure: 0.05, errand: 2 * errand },
    { ...bestAttacks, errand: errand / 3, drop: 0 },
    { ...bestAttacks, ...daring, pace: 2 * pace },
    { toll: -0.2, commitment: 0.8, drop: 2, crowding: 1 },
    { ...allAttacks, crowding: 0 },
    { ...noAttacks, ...wary, errand: 2 * errand },
    { toll: 0.2, commitment: 0, exposure: 0.25, pace: pace / 4 },
  ];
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

/** Whether the decision is one of those that follow a battle's result. */
const isPursuit = ({ decision }: KriegspielView): boolean =>
  decision?.kind === 'retreat' || decision?.kind === 'advance';

const isManoeuvringInContact = (view: KriegspielView): boolean =>
  view.decision?.kind === 'movement' &&
  view.units.some(
    (unit) =>
      unit.player === view.toMove && isFreeToMarch(unit) && isNearEnemy(view, unit.at, CONTACT),
  );

/** A drop is no use without the march that follows it, so only scripts make one. */
const isNearFront = (action: KriegspielAction, view: KriegspielView): boolean =>
  isJourney(action) && action.type !== 'drop' && isNearEnemy(view, action.to, FRONT_LINE);

function groupOf(action: KriegspielAction, view: KriegspielView): string | undefined {
  if (!isJourney(action)) return undefined;
  return isNearEnemy(view, action.to, action.type === 'drop' ? 2 : 1) ? 'attacks' : 'marches';
}

/** The search plans each movement phase, and the retreats and advances after each battle. */
export function guideWith(
  weights: Weights,
  evaluation: Features,
): Guide<KriegspielState, KriegspielAction, KriegspielView> & { readonly bot: KriegspielBot } {
  return {
    bot: heuristicWith(weights),
    iterations: 16,
    evaluate: evaluationWith(weights, evaluation),
    defers: (view) => !isPursuit(view) && !isManoeuvringInContact(view),
    planning: {
      scripts: stylesOf(weights).map((style) => heuristicWith({ ...weights, ...style })),
      draftingShare: 0.2,
      // The evaluation knows nothing of supply or weapons, so only the journeys of units are changed.
      actorOf: (action) =>
        isJourney(action) || action.type === 'retreat' ? action.unit : undefined,
      groupOf,
      isWorthTrying: (action, view) => isPursuit(view) || isNearFront(action, view),
      isOver: (view, first) => (isPursuit(first) ? !isPursuit(view) : view.phase !== first.phase),
    },
  };
}
