import { describeResult } from '../../core/engine/ending.js';
import { capitalised, listed } from '../../core/english.js';
import { findById } from '../../core/pieces.js';
import { isPreview } from '../../core/previews.js';
import { describePreview } from './describe-preview.js';
import type { SiegeAction } from './model/actions.js';
import type { SiegeEvent } from './model/events.js';
import type { SiegeView } from './model/view.js';
import { engineName, LEADER_NAMES, manName, NAMES, WEAPON_NAMES } from './naming.js';

function verdict({ face, needs, won }: { face: number; needs: number; won: boolean }): string {
  return `needs ${needs}, throws ${face} and ${won ? 'wins' : 'fails'}`;
}

function describeAction(action: SiegeAction, view?: SiegeView): string {
  const units = view?.units ?? [];
  const standing = (id: string) => manName(view, id, findById(units, id)?.at);
  const enemyIn = (square: string) => {
    const enemy = units.find(({ at, player }) => at === square && player !== action.player);
    return enemy ? standing(enemy.id) : square;
  };

  switch (action.type) {
    case 'deploy':
    case 'enter': {
      const { player, unitType, to } = action;
      const man = view && unitType === 'leader' ? LEADER_NAMES[player] : `a ${unitType}`;
      return action.type === 'deploy' ? `Place ${man} in ${to}.` : `Bring ${man} on at ${to}.`;
    }
    case 'move':
      return `Move ${standing(action.unit)} to ${action.to}.`;
    case 'assault':
      return `Assault ${enemyIn(action.target)} with ${engineName(view, action.engine)}.`;
    case 'attack':
      return `Attack ${enemyIn(action.target)} with ${standing(action.unit)}.`;
    case 'retreat':
      return `Retreat ${standing(action.unit)} to ${action.to}.`;
    case 'place-weapon':
      return `Place ${WEAPON_NAMES[action.weapon]} in ${action.to}.`;
    case 'end-phase':
      return `End the ${action.player}'s phase.`;
    case 'resign':
      return `The ${action.player} resigns.`;
  }
}

/** An action, an event or a preview in English. With a view, men go by their side and their square. */
export function describe(
  item: SiegeAction | SiegeEvent | Parameters<typeof describePreview>[0],
  view?: SiegeView,
): string {
  if (isPreview(item)) return describePreview(item, view);
  // An id keeps its case.
  const opening = (name: string, id: string) => (name === id ? id : capitalised(name));
  const man = (id: string) => opening(manName(view, id), id);
  const engine = (id: string) => opening(engineName(view, id), id);

  switch (item.type) {
    case 'phase-began':
      return `Day ${item.turn}: the ${item.player}'s ${item.phase} phase begins.`;
    case 'deployed':
      return `${man(item.unit)} takes his post in ${item.at}.`;
    case 'entered':
      return `${man(item.unit)} enters at ${item.at}.`;
    case 'moved':
      return `${man(item.unit)} moves from ${item.from} to ${item.to}.`;
    case 'engine-manned':
      return `${engine(item.engine)} is fully manned.`;
    case 'assaulted':
      return `${engine(item.engine)} assaults ${item.target}: it ${verdict(item)}.`;
    case 'gate-broken':
      return `The gate in ${listed(item.squares)} is broken.`;
    case 'wall-retaken':
      return `The defender retakes the wall in ${item.at}.`;
    case 'attacked': {
      const how = item.weapon ? `with ${WEAPON_NAMES[item.weapon]}` : 'hand to hand';
      const enemy = `${manName(view, item.defender)} in ${item.target}`;
      return `${man(item.unit)} attacks ${enemy} ${how}: he ${verdict(item)}.`;
    }
    case 'retreated':
      return `${man(item.unit)} retreats from ${item.from} to ${item.to}.`;
    case 'eliminated':
      return `${man(item.unit)} cannot retreat from ${item.at}, and is killed.`;
    case 'seized':
      return `De Fender is seized in ${item.at}.`;
    case 'weapon-placed':
      return `The defender places ${WEAPON_NAMES[item.weapon]} in ${item.at}.`;
    case 'day-ended':
      return `The siege timer goes down to ${item.daysLeft}.`;
    case 'game-ended':
      return describeResult(item, NAMES);
    default:
      return describeAction(item, view);
  }
}
