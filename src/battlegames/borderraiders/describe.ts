import { describeResult } from '../../core/engine/ending.js';
import { capitalised, listed } from '../../core/english.js';
import { isPreview } from '../../core/previews.js';
import { describePreview } from './describe-preview.js';
import type { BorderRaidersAction } from './model/actions.js';
import type { BorderRaidersEvent } from './model/events.js';

const DEATHS = {
  fight: 'falls in the fight',
  arrow: 'is killed by an arrow',
  'no-retreat': 'has no way out, and is killed',
};

function describeAction(action: BorderRaidersAction): string {
  switch (action.type) {
    case 'deploy':
      return `places his ${action.unitType} in ${action.to}`;
    case 'move':
      return `moves ${action.unit} to ${action.to}`;
    case 'herd':
      return `has ${listed(action.herders)} drive ${action.animal} to ${action.to}`;
    case 'attack':
      return `fights in ${action.target}`;
    case 'fire':
      return `has ${action.unit} fire at ${action.target}`;
    case 'kill':
      return `kills ${action.unit}`;
    case 'retreat':
      return `retreats to ${action.to}`;
    case 'end-phase':
      return 'ends the phase';
    case 'resign':
      return 'resigns';
  }
}

/** An action or an event as an English sentence. */
export function describe(
  item: BorderRaidersAction | BorderRaidersEvent | Parameters<typeof describePreview>[0],
): string {
  if (isPreview(item)) return describePreview(item);
  switch (item.type) {
    case 'game-ended':
      return describeResult(item);
    case 'deployed':
      return `${item.unit} takes its post in ${item.at}.`;
    case 'phase-began':
      return `Turn ${item.turn}: ${capitalised(item.player)}'s ${item.phase} phase begins.`;
    case 'moved':
      return `${item.unit} moves from ${item.from} to ${item.path.at(-1)}.`;
    case 'herded':
      return `${listed(item.herders)} drive ${item.animal} from ${item.from} to ${item.path.at(-1)}.`;
    case 'taken':
      return `${item.animal} is penned in Castle Grimmigen.`;
    case 'wandered':
      return `${item.animal} wanders homeward, from ${item.from} to ${item.path.at(-1)}.`;
    case 'field-burned':
      return `The field in ${item.at} is burnt.`;
    case 'village-sacked':
      return `The village in ${item.at} is sacked.`;
    case 'fought': {
      const { karl, conrad } = item.tallies;
      const scores = `Karl scores ${karl.score} and Conrad ${conrad.score}`;
      return `${scores} in ${item.at}, and ${capitalised(item.loser)} loses the fight.`;
    }
    case 'fired':
      return `${item.unit} fires at ${item.target} and ${item.hit ? 'hits' : 'misses'}.`;
    case 'eliminated':
      return `${item.unit} ${DEATHS[item.cause]} in ${item.at}.`;
    case 'retreated':
      return `${capitalised(item.player)}'s men retreat from ${item.from} to ${item.to}.`;
    default:
      return `${capitalised(item.player)} ${describeAction(item)}.`;
  }
}
