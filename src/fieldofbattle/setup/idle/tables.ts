import { catchRefusal } from '../../../core/errors.js';
import { canonicalJson, entriesOf, isObject } from '../../../core/json.js';
import type { Flaw } from '../../../core/option-errors.js';
import { basisOf } from '../sides.js';
import { censusOf, type Census, type Occasion } from './census.js';
import { dataInUse } from './data-in-use.js';

/** Why a game would read nothing of what is changed in a table. */
const CAUSES: Partial<Record<string, string>> = {
  title: 'no game shows it',
  troops: 'it changes no unit of either army',
  bases: 'it changes the base of no unit',
  weapons: 'it changes no weapon that a unit has',
  armies: 'it changes nothing that either army takes from its list',
  ratings: 'no unit rolls on what it changes',
  sheet: 'what it changes cannot come up with these troops, this terrain and these optional rules',
  practices: 'neither army has the troops that it is for',
  defenseDice: 'no unit takes its Defense Die from what it changes',
  leadership: 'no officer rolls on what it changes',
  deckGrades: 'neither army rolls for its deck on what it changes',
  decks: "it changes neither army's deck",
  moralePercent: 'neither army rolls for its Army Morale Points',
};

const usage = (census: Census): string => canonicalJson(dataInUse(census));

/** The tables whose changes the game would never read: it uses the same data without them. */
export function* idleTables(occasion: Occasion, census: Census): Iterable<Flaw> {
  const whole = ({ period, charts }: Census) => canonicalJson([period, charts]);
  for (const option of ['tables', 'charts'] as const) {
    const patches = entriesOf<string, unknown>(isObject(occasion[option]) ? occasion[option] : {});
    for (const [key] of patches) {
      const rest = Object.fromEntries(patches.filter(([other]) => other !== key));
      const without = { ...occasion, [option]: rest };
      const plain = catchRefusal(() => censusOf(without, basisOf(without)));
      if (plain._tag === 'Left' || whole(plain.right) === whole(census)) continue;
      if (usage(plain.right) !== usage(census)) continue;
      const cause = CAUSES[key] ?? 'the game reads nothing that it changes';
      const aside = census.kind === 'reported' ? ', or only a played battle would read it' : '';
      yield [`/${option}/${key}`, `it would have no effect: ${cause}${aside}.`];
    }
  }
}
