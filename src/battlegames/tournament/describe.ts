import { describeResult } from '../../core/engine/ending.js';
import { capitalised, listed } from '../../core/english.js';
import { findById } from '../../core/pieces.js';
import { isPreview } from '../../core/previews.js';
import { describePreview } from './describe-preview.js';
import type { TournamentAction } from './model/actions.js';
import type { TournamentEvent } from './model/events.js';
import type { Phase } from './model/names.js';
import type { TournamentView } from './model/view.js';
import { knightName, NAMES } from './naming.js';

const PHASE_NAMES: Readonly<Record<Phase, string>> = {
  challenge: 'challenge joust of the first day',
  'knock-out': 'knock-out joust of the second day',
  'opening-joust': 'opening joust of the third day',
  melee: 'melee',
  courtesy: 'courtesy joust',
};

function sentenceFor(item: TournamentAction | TournamentEvent, view?: TournamentView): string {
  const units = view?.units ?? [];
  const side = (player: string) => (view ? capitalised(player) : player);
  const knight = (id: string) => knightName(view, id);
  const standing = (id: string) => {
    const square = findById(units, id)?.at;
    return square ? `${knight(id)} in ${square}` : knight(id);
  };
  const knightIn = (square: string) => {
    const unit = units.find(({ at }) => at === square);
    return unit ? standing(unit.id) : `the knight in ${square}`;
  };

  switch (item.type) {
    case 'roll':
      return 'the players throw to see who begins.';
    case 'challenge':
      return `${knight(item.unit)} challenges ${knight(item.opponent)}.`;
    case 'choose-target':
      return `${knight(item.unit)} chooses the ${item.marker}.`;
    case 'move':
      return `${standing(item.unit)} moves to ${item.to}.`;
    case 'charge':
      return `${standing(item.unit)} charges ${item.heading} at ${knightIn(item.target)}.`;
    case 'attack':
      return `${standing(item.unit)} attacks ${knightIn(item.target)}.`;
    case 'end-phase':
      return `${side(item.player)} has finished moving and attacking.`;
    case 'pass':
      return `${side(item.player)} declines the courtesy joust.`;
    case 'resign':
    case 'resigned':
      return `${side(item.player)} resigns.`;

    case 'phase-began':
      return `the ${PHASE_NAMES[item.phase]} begins.`;
    case 'thrown': {
      const throws = listed(
        item.throws.map(({ player, face }) => `${side(player)} throws ${face}`),
      );
      return `${throws}: ${listed(item.highest.map(side))} ${item.highest.length > 1 ? 'throw again' : 'begins'}.`;
    }
    case 'joust-began':
      return `${listed(item.units.map(knight))} take their places to joust.`;
    case 'target-chosen':
      return `${side(item.player)} lays a marker face down for ${knight(item.unit)}.`;
    case 'course-run': {
      const scores = item.jousters.map(
        ({ unit, marker, total }) => `${knight(unit)} scores ${total} with the ${marker}`,
      );
      return `${listed(scores)}: ${item.winner === null ? 'they joust again' : `${knight(item.winner)} wins`}.`;
    }
    case 'prowess-raised':
      return `the prowess of ${knight(item.unit)} rises to ${item.prowess}.`;
    case 'turn-began':
      return `${side(item.player)} is to move in turn ${item.turn}.`;
    case 'moved':
      return `${knight(item.unit)} moves from ${item.from} to ${item.path.at(-1)}.`;
    case 'attacked':
      return `${knight(item.unit)} attacks ${knight(item.defender)}, and scores ${item.total} against ${item.against}.`;
    case 'bout-fought': {
      const scores = item.knights.map(({ unit, total }) => `${knight(unit)} scores ${total}`);
      return `the marshals order a bout: ${listed(scores)}.`;
    }
    case 'unhorsed':
      return `${knight(item.unit)} is unhorsed.`;
    case 'eliminated':
      return `${knight(item.unit)} is out of the tournament.`;
    case 'champion-named':
      return `${knight(item.unit)} is the supreme champion.`;
    case 'game-ended':
      return describeResult(item, NAMES);
  }
}

/** An action, an event or a preview in English. With a view, knights go by player and name. */
export function describe(
  item: TournamentAction | TournamentEvent | Parameters<typeof describePreview>[0],
  view?: TournamentView,
): string {
  if (isPreview(item)) return describePreview(item, view);
  return capitalised(sentenceFor(item, view));
}
