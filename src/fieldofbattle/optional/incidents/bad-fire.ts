import type { Draft } from 'immer';
import type { OpposedRoll } from '../../../core/dice/ladder.js';
import { isEven } from '../../arithmetic/fighters.js';
import { isOnTable, unitIn } from '../../losses.js';
import type { Lookups } from '../../model/game.js';
import type { Card } from '../../model/names.js';
import type { Unit } from '../../model/pieces.js';
import type { FireMishap } from '../../model/previews.js';
import { incident } from '../special-cards.js';

/** §7.2 Whether a roll brings on an incident: an odd face that loses to an odd face. */
export function isMishap(
  { state }: Lookups,
  card: Card,
  { face, againstFace, margin }: OpposedRoll,
): boolean {
  return margin < 0 && !isEven(face) && !isEven(againstFace) && state.incidents.includes(card);
}

function badFire<const Id extends FireMishap>(
  card: Id,
  title: string,
  effect: (firer: Draft<Unit>) => void,
) {
  return incident(card, title, {
    afterShot: {
      card,
      follows: (lookups, roll) => isMishap(lookups, card, roll),
      befall({ game, emit }, unit) {
        if (!isOnTable(game, unit)) return;
        effect(unitIn(game, unit));
        emit?.({ type: 'fire-faltered', unit, cause: card });
      },
    },
  });
}

/** A firer runs out until the turn ends. */
export const ammunition = badFire('ammunition', 'Incident: Ammunition', (firer) => {
  firer.outOfAmmunition = true;
});

/** A firer takes a second fire marker. */
export const raggedFire = badFire('ragged-fire', 'Incident: Ragged Fire', (firer) => {
  firer.fireMarkers++;
});
