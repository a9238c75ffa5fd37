import type { PlainPreview } from '../../core/engine/definition.js';
import { capitalised, listed } from '../../core/english.js';
import { chanceText, inLines, routeLine } from '../../core/previews.js';
import type { BorderRaidersPreview, Prospects } from './model/game.js';

function fightText(fight: Readonly<Record<string, Prospects>>): string {
  return inLines(
    ...Object.entries(fight).map(
      ([player, { fightingValue, wins }]) =>
        `${capitalised(player)}, with a fighting value of ${fightingValue}, wins: ${chanceText(wins)}.`,
    ),
  );
}

/** A preview in English, a line for each fact. */
export function describePreview(preview: BorderRaidersPreview | PlainPreview): string {
  switch (preview.kind) {
    case 'move':
      return inLines(
        routeLine(preview),
        preview.fight && `A fight follows.\n${fightText(preview.fight)}`,
      );
    case 'attack':
      return fightText(preview.fight);
    case 'fire':
      return inLines(
        `A kill: ${chanceText(preview.probability)}.`,
        `In the line of fire: ${listed(preview.targets)}.`,
      );
    case 'plain':
      return '';
  }
}
