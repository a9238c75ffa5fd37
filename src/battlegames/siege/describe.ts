import { describeResult } from '../../core/engine/ending.js';
import { inWords, listed } from '../../core/english.js';
import { isPreview } from '../../core/previews.js';
import { describePreview } from './describe-preview.js';
import type { SiegeAction } from './model/actions.js';
import type { SiegeEvent } from './model/events.js';

function verdict({ face, needs, won }: { face: number; needs: number; won: boolean }): string {
  return `needs ${needs}, throws ${face} and ${won ? 'wins' : 'fails'}`;
}

/** An action or an event as an English sentence. */
export function describe(
  item: SiegeAction | SiegeEvent | Parameters<typeof describePreview>[0],
): string {
  if (isPreview(item)) return describePreview(item);
  switch (item.type) {
    case 'deploy':
      return `Place a ${item.unitType} in ${item.to}.`;
    case 'enter':
      return `Bring a ${item.unitType} on at ${item.to}.`;
    case 'move':
      return `Move ${item.unit} to ${item.to}.`;
    case 'assault':
      return `Assault ${item.target} with ${item.engine}.`;
    case 'attack':
      return `Attack ${item.target} with ${item.unit}.`;
    case 'retreat':
      return `Retreat ${item.unit} to ${item.to}.`;
    case 'place-weapon':
      return `Place ${inWords(item.weapon)} in ${item.to}.`;
    case 'end-phase':
      return `End the ${item.player}'s phase.`;
    case 'resign':
      return `The ${item.player} resigns.`;

    case 'phase-began':
      return `Day ${item.turn}: the ${item.player}'s ${item.phase} phase begins.`;
    case 'deployed':
      return `${item.unit} takes his post in ${item.at}.`;
    case 'entered':
      return `${item.unit} enters at ${item.at}.`;
    case 'moved':
      return `${item.unit} moves from ${item.from} to ${item.to}.`;
    case 'engine-manned':
      return `${item.engine} is fully manned.`;
    case 'assaulted':
      return `${item.engine} assaults ${item.target}: it ${verdict(item)}.`;
    case 'gate-broken':
      return `The gate in ${listed(item.squares)} is broken.`;
    case 'wall-retaken':
      return `The defender retakes the wall in ${item.at}.`;
    case 'attacked': {
      const how = item.weapon ? `with ${inWords(item.weapon)}` : 'hand to hand';
      return `${item.unit} attacks ${item.defender} in ${item.target} ${how}: he ${verdict(item)}.`;
    }
    case 'retreated':
      return `${item.unit} retreats from ${item.from} to ${item.to}.`;
    case 'eliminated':
      return `${item.unit} cannot retreat from ${item.at}, and is killed.`;
    case 'seized':
      return `De Fender is seized in ${item.at}.`;
    case 'weapon-placed':
      return `The defender places ${inWords(item.weapon)} in ${item.at}.`;
    case 'day-ended':
      return `The siege timer goes down to ${item.daysLeft}.`;
    case 'game-ended':
      return describeResult(item);
  }
}
