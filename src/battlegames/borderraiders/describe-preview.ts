import type { PlainPreview } from '../../core/engine/game.js';
import { capitalised, either, listed } from '../../core/english.js';
import { entriesInOrder } from '../../core/key-order.js';
import { chanceText, inLines, routeLine } from '../../core/previews.js';
import type { BorderRaidersPreview, Prospects } from './model/game.js';
import { PLAYERS } from './model/names.js';
import type { BorderRaidersView } from './model/view.js';
import { animalName, manName } from './naming.js';

function retreatText(name: string, { retreats, isHemmedIn }: Prospects): string | false {
  if (!retreats) return false;
  const spaces = either(retreats);
  if (!isHemmedIn) return `If ${name} loses, his survivors retreat to ${spaces}.`;
  const escape = retreats.length > 0 ? `, unless those who are left can go to ${spaces}` : '';
  return `If ${name} loses, his men have no retreat and are killed${escape}.`;
}

function fightText(fight: Readonly<Record<string, Prospects>>): string {
  const sides = entriesInOrder(fight, PLAYERS).map(
    ([player, side]) => [capitalised(player), side] as const,
  );
  return inLines(
    ...sides.map(
      ([name, { fightingValue, wins }]) =>
        `${name}, with a fighting value of ${fightingValue}, wins: ${chanceText(wins)}.`,
    ),
    ...sides.map(
      ([name, { wipedOut = 0 }]) =>
        wipedOut > 0 && `All of ${name}'s men fall: ${chanceText(wipedOut)}.`,
    ),
    ...sides.map(([name, side]) => retreatText(name, side)),
  );
}

/** A preview in English, a line for each fact. */
export function describePreview(
  preview: BorderRaidersPreview | PlainPreview,
  view?: BorderRaidersView,
): string {
  switch (preview.kind) {
    case 'move':
      return inLines(
        routeLine(preview),
        preview.fight && `A fight follows.\n${fightText(preview.fight)}`,
        preview.destroys !== undefined &&
          `Enough men are then there to destroy the ${preview.destroys}.`,
        preview.takes !== undefined &&
          `It brings ${animalName(view, preview.takes).text} into Castle Grimmigen.`,
      );
    case 'attack':
      return fightText(preview.fight);
    case 'fire':
      return inLines(
        `A kill: ${chanceText(preview.probability)}.`,
        `In the line of fire: ${listed(preview.targets.map((id) => manName(view, id).text))}.`,
      );
    case 'plain':
      return '';
  }
}
