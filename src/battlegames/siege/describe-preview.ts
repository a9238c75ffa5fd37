import type { PlainPreview } from '../../core/engine/game.js';
import { either, listed } from '../../core/english.js';
import { entriesInOrder } from '../../core/key-order.js';
import { chanceText, inLines, routeLine } from '../../core/previews.js';
import type { Prospect, SiegePreview } from './model/game.js';
import type { SiegeView } from './model/view.js';
import { engineName, WEAPON_NAMES } from './naming.js';

const FATES = {
  eliminated: 'the man has no retreat, and is killed',
  seized: 'de Fender is seized',
  holds: 'de Fender has no retreat, and holds his square: only a man in the donjon can seize him',
};

const pointsText = (points: Readonly<Record<string, number>>): string =>
  entriesInOrder(points, ['engine', 'catapult', 'contact', 'wall', 'weapon'])
    .map(([name, value]) => `${name} ${value}`)
    .join(', ');

function prospectText(
  { needs, probability, fate, retreats }: Prospect,
  sequel: string | false,
): string {
  if (needs > 6) return 'No throw can succeed.';
  const result =
    fate === 'retreats' ? `the man retreats to ${either(retreats)}` : fate && FATES[fate];
  return inLines(
    `It needs ${Math.max(1, needs)} or more on the die: ${chanceText(probability)}.`,
    result && `If it succeeds, ${result}.`,
    sequel,
  );
}

/** A preview in English, a line for each fact. */
export function describePreview(preview: SiegePreview | PlainPreview, view?: SiegeView): string {
  switch (preview.kind) {
    case 'move':
      return inLines(
        routeLine(preview),
        preview.mans && `It completes the crew of ${engineName(view, preview.mans)}.`,
        preview.retakes === true && 'It closes the stormed square of wall.',
      );
    case 'assault': {
      const { breaks } = preview;
      const opening = breaks
        ? breaks.length > 0 && `A success breaks the gate in ${listed(breaks)}.`
        : 'A success opens the square to the men on the engine.';
      return inLines(
        `Attack: ${pointsText(preview.attack)}.`,
        `Defence: ${pointsText(preview.defence)}.`,
        prospectText(preview, opening),
      );
    }
    case 'attack':
      return inLines(
        preview.weapon ? `With ${WEAPON_NAMES[preview.weapon]}.` : 'Hand to hand.',
        prospectText(preview, preview.advances === true && 'The attacker then takes his square.'),
      );
    case 'plain':
      return '';
  }
}
