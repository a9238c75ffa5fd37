import type { PlainPreview } from '../core/engine/game.js';
import { either, inWords, listed } from '../core/english.js';
import { inLines, routeLine } from '../core/previews.js';
import type { Aftermath, BattlePreview, Strength } from './model/previews.js';
import type { BattleView } from './model/view.js';
import { placedName } from './naming.js';

type Name = (id: string) => string;

function strengthText({ unit, strength, terrain, penalty, house }: Strength, name: Name): string {
  const river = penalty ? ', across a river' : '';
  const change = house ? `, with ${house > 0 ? '+' : ''}${house} by a house rule` : '';
  return `${name(unit)} (${strength} in ${terrain}${river}${change})`;
}

function aftermathLines(
  { eliminated, mayAdvance, mustAdvance, winner }: Aftermath,
  isVacated: boolean,
  name: Name,
) {
  const advance =
    mayAdvance.length > 0
      ? `${either(mayAdvance.map(name))} ${mustAdvance ? 'must' : 'may'} then advance into the hex.`
      : 'No attacker can advance into the hex.';
  return [
    eliminated.length > 0 && `Eliminated: ${listed(eliminated.map(name))}.`,
    winner ? `The game is won by ${winner}.` : isVacated && advance,
  ];
}

/** A preview in English, a line for each fact. */
export function describePreview(preview: BattlePreview | PlainPreview, view?: BattleView): string {
  const name: Name = (id) => placedName(id, view);
  switch (preview.kind) {
    case 'move':
      return inLines(
        routeLine(preview),
        preview.strategic && 'It is a strategic move.',
        !preview.mayAttack && 'The unit may not attack afterwards.',
        preview.displaces && `${name(preview.displaces)} must then make room.`,
      );
    case 'attack':
      return inLines(
        `Attack ${preview.attack}: ${listed(preview.attackers.map((unit) => strengthText(unit, name)))}.`,
        `Defence ${preview.defence}: ${strengthText(preview.defender, name)}.`,
        `Result: ${inWords(preview.result)}.`,
        ...(preview.aftermath
          ? aftermathLines(preview.aftermath, preview.result === 'defender-eliminated', name)
          : []),
      );
    case 'plain':
      return '';
  }
}
