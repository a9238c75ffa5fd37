import { describeResult } from '../../core/engine/ending.js';
import { capitalised, listed } from '../../core/english.js';
import { isPreview } from '../../core/previews.js';
import { describePreview } from './describe-preview.js';
import type { TournamentAction } from './model/actions.js';
import type { TournamentEvent } from './model/events.js';
import type { Phase } from './model/names.js';

const PHASE_NAMES: Readonly<Record<Phase, string>> = {
  challenge: 'challenge joust of the first day',
  'knock-out': 'knock-out joust of the second day',
  'opening-joust': 'opening joust of the third day',
  melee: 'melee',
  courtesy: 'courtesy joust',
};

function sentenceFor(item: TournamentAction | TournamentEvent): string {
  switch (item.type) {
    case 'roll':
      return 'the players throw to see who begins.';
    case 'challenge':
      return `${item.unit} challenges ${item.opponent}.`;
    case 'choose-target':
      return `${item.unit} chooses the ${item.marker}.`;
    case 'move':
      return `${item.unit} moves to ${item.to}.`;
    case 'charge':
      return `${item.unit} charges ${item.heading} at the knight in ${item.target}.`;
    case 'attack':
      return `${item.unit} attacks the knight in ${item.target}.`;
    case 'end-phase':
      return `${item.player} has finished moving and attacking.`;
    case 'pass':
      return `${item.player} declines the courtesy joust.`;
    case 'resign':
    case 'resigned':
      return `${item.player} resigns.`;

    case 'phase-began':
      return `the ${PHASE_NAMES[item.phase]} begins.`;
    case 'thrown': {
      const throws = listed(item.throws.map(({ player, face }) => `${player} throws ${face}`));
      return `${throws}: ${listed(item.highest)} ${item.highest.length > 1 ? 'throw again' : 'begins'}.`;
    }
    case 'joust-began':
      return `${listed(item.units)} take their places to joust.`;
    case 'target-chosen':
      return `${item.player} lays a marker face down for ${item.unit}.`;
    case 'course-run': {
      const scores = item.jousters.map(
        ({ unit, marker, total }) => `${unit} scores ${total} with the ${marker}`,
      );
      return `${listed(scores)}: ${item.winner === null ? 'they joust again' : `${item.winner} wins`}.`;
    }
    case 'prowess-raised':
      return `the prowess of ${item.unit} rises to ${item.prowess}.`;
    case 'turn-began':
      return `${item.player} is to move in turn ${item.turn}.`;
    case 'moved':
      return `${item.unit} moves from ${item.from} to ${item.path.at(-1)}.`;
    case 'attacked':
      return `${item.unit} attacks ${item.defender}, and scores ${item.total} against ${item.against}.`;
    case 'bout-fought': {
      const scores = item.knights.map(({ unit, total }) => `${unit} scores ${total}`);
      return `the marshals order a bout: ${listed(scores)}.`;
    }
    case 'unhorsed':
      return `${item.unit} is unhorsed.`;
    case 'eliminated':
      return `${item.unit} is out of the tournament.`;
    case 'champion-named':
      return `${item.unit} is the supreme champion.`;
    case 'game-ended':
      return describeResult(item);
  }
}

export function describe(
  item: TournamentAction | TournamentEvent | Parameters<typeof describePreview>[0],
): string {
  if (isPreview(item)) return describePreview(item);
  return capitalised(sentenceFor(item));
}
