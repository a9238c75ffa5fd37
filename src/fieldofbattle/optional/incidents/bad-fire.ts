import type { OpposedRoll } from '../../../core/dice/ladder.js';
import { isEven } from '../../arithmetic/fighters.js';
import { isOnTable, unitIn } from '../../losses.js';
import type { Umpire } from '../../model/game.js';
import type { Card } from '../../model/names.js';
import { incident } from '../special-cards.js';

/** §7.2 Whether a roll brings on an incident: an odd face that loses to an odd face. */
export function isMishap(
  { game }: Umpire,
  card: Card,
  { face, againstFace, margin }: OpposedRoll,
): boolean {
  return margin < 0 && !isEven(face) && !isEven(againstFace) && game.incidents.includes(card);
}

/** A firer runs out until the turn ends. */
export const ammunition = incident('ammunition', 'Incident: Ammunition', {
  afterShot(umpire, unit, roll) {
    if (!isMishap(umpire, 'ammunition', roll) || !isOnTable(umpire.game, unit)) return;
    unitIn(umpire.game, unit).outOfAmmunition = true;
    umpire.emit?.({ type: 'fire-faltered', unit, cause: 'ammunition' });
  },
});

/** A firer takes a second fire marker. */
export const raggedFire = incident('ragged-fire', 'Incident: Ragged Fire', {
  afterShot(umpire, unit, roll) {
    if (!isMishap(umpire, 'ragged-fire', roll) || !isOnTable(umpire.game, unit)) return;
    unitIn(umpire.game, unit).fireMarkers++;
    umpire.emit?.({ type: 'fire-faltered', unit, cause: 'ragged-fire' });
  },
});
