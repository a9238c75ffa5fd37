import { describeResult } from '../../core/engine/ending.js';
import { capitalised, listed } from '../../core/english.js';
import { findById } from '../../core/pieces.js';
import { isPreview } from '../../core/previews.js';
import { describePreview } from './describe-preview.js';
import type { BorderRaidersAction } from './model/actions.js';
import type { BorderRaidersEvent } from './model/events.js';
import type { BorderRaidersView as View } from './model/view.js';
import { animalName, manName, NAMES, titleOf } from './naming.js';

/** Of one man, and of a band. */
const DEATHS = {
  fight: ['falls in the fight', 'fall in the fight'],
  arrow: ['is killed by an arrow', 'are killed by an arrow'],
  'no-retreat': ['has no way out, and is killed', 'have no way out, and are killed'],
} as const;

/** The space of a piece, as words to follow its name. */
function placeOf(pieces: readonly { id: string; at: string }[] | undefined, id: string): string {
  const piece = pieces && findById(pieces, id);
  return piece ? ` in ${piece.at}` : '';
}

function describeAction(action: BorderRaidersAction, view?: View): string {
  const man = (id: string): string => {
    const { text } = manName(view, id);
    return text.replace(`${capitalised(action.player)}'s `, 'his ');
  };
  const standing = (id: string) => man(id) + placeOf(view?.units, id);

  switch (action.type) {
    case 'deploy':
      return `places his ${action.unitType} in ${action.to}`;
    case 'move':
      return `moves ${standing(action.unit)} to ${action.to}`;
    case 'herd': {
      const animal = animalName(view, action.animal).text + placeOf(view?.animals, action.animal);
      return `has ${listed(action.herders.map(man))} drive ${animal} to ${action.to}`;
    }
    case 'attack':
      return `fights in ${action.target}`;
    case 'fire':
      return `has ${standing(action.unit)} fire at ${action.target}`;
    case 'kill':
      return `kills ${standing(action.unit)}`;
    case 'retreat':
      return `retreats to ${action.to}`;
    case 'end-phase':
      return 'ends the phase';
    case 'resign':
      return 'resigns';
  }
}

/** An action, an event or a preview in English. With a view, pieces go by side, type and number. */
export function describe(
  item: BorderRaidersAction | BorderRaidersEvent | Parameters<typeof describePreview>[0],
  view?: View,
): string {
  if (isPreview(item)) return describePreview(item, view);
  const does = (id: string, one: string, many: string): string => {
    const { text, isPlural } = manName(view, id);
    return `${text} ${isPlural ? many : one}`;
  };
  const animal = (id: string) => (view ? capitalised(animalName(view, id).text) : id);

  switch (item.type) {
    case 'game-ended':
      return describeResult(item, NAMES);
    case 'deployed': {
      if (!view) return `${item.unit} takes its post in ${item.at}.`;
      const deed = item.unitType === 'leader' ? 'takes his' : 'take their';
      return `${titleOf(item.player, item.unitType)} ${deed} post in ${item.at}.`;
    }
    case 'phase-began':
      return `Turn ${item.turn}: ${capitalised(item.player)}'s ${item.phase} phase begins.`;
    case 'moved':
      return `${does(item.unit, 'moves', 'move')} from ${item.from} to ${item.path.at(-1)}.`;
    case 'herded': {
      const herders = listed(item.herders.map((id) => manName(view, id).text));
      const { text } = animalName(view, item.animal);
      return `${herders} drive ${text} from ${item.from} to ${item.path.at(-1)}.`;
    }
    case 'taken':
      return `${animal(item.animal)} is penned in Castle Grimmigen.`;
    case 'wandered':
      return `${animal(item.animal)} wanders homeward, from ${item.from} to ${item.path.at(-1)}.`;
    case 'field-burned':
      return `The field in ${item.at} is burnt.`;
    case 'village-sacked':
      return `The village in ${item.at} is sacked.`;
    case 'fought': {
      const { karl, conrad } = item.tallies;
      const scores = `Karl scores ${karl.score} and Conrad ${conrad.score}`;
      return `${scores} in ${item.at}, and ${capitalised(item.loser)} loses the fight.`;
    }
    case 'fired': {
      const [one, many] = item.hit ? ['hits', 'hit'] : ['misses', 'miss'];
      const shot = `at ${item.target} and`;
      return `${does(item.unit, `fires ${shot} ${one}`, `fire ${shot} ${many}`)}.`;
    }
    case 'eliminated': {
      const [one, many] = DEATHS[item.cause];
      return `${does(item.unit, one, many)} in ${item.at}.`;
    }
    case 'retreated':
      return `${capitalised(item.player)}'s men retreat from ${item.from} to ${item.to}.`;
    default:
      return `${capitalised(item.player)} ${describeAction(item, view)}.`;
  }
}
