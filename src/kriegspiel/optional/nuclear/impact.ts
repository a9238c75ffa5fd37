import { leaveFrame } from '../../../core/engine/frames.js';
import { proceed, theAttacker } from '../../agenda.js';
import type { Frame } from '../../model/frames.js';
import type { FrameRules, Lookups, Referee } from '../../model/game.js';
import type { Weapon } from '../../model/names.js';
import { checkHex } from '../../movement/entry.js';
import { checkChoice, refuse, type Refusal } from '../../refusals.js';
import { remove } from '../../units.js';
import { termsOf } from '../hooks.js';
import { removeLogistics } from '../supply/lines.js';
import { nuclearWeapons } from './nuclear-weapons.js';

/** §19 A rocket has a range from its launch site, and an ICBM reaches the whole map. */
export function checkRange(lookups: Lookups, weapon: Weapon, cell: number): Refusal | null {
  const { factions, toMove } = lookups.state;
  const site = factions[toMove].sites[weapon];
  const range = termsOf(lookups, nuclearWeapons).rocketRange;
  if (weapon === 'icbm' || (site && lookups.board.distance(lookups.cell(site), cell) <= range)) {
    return null;
  }
  return refuse('out-of-range', '§19', { hex: lookups.board.label(cell), range });
}

/** §19 Every unit in the hex is eliminated, whoever's it is. */
function strikeHex(referee: Referee, hex: string): void {
  const { toMove, units, logistics } = referee.read();
  referee.emit?.({ type: 'hex-struck', player: toMove, hex });
  referee.game.strikes.push({ hex, by: toMove });
  for (const { id } of units.filter(({ at }) => at === hex)) remove(referee, id, 'nuclear-strike');
  for (const { id } of logistics.filter(({ at }) => at === hex)) {
    removeLogistics(referee, id, 'nuclear-strike');
  }
}

/** Ends the frame of a strike, once it is known whether the strike got through. */
export function resolveStrike(
  referee: Referee,
  report: { weapon: Weapon; target: string; guess: string | null; succeeded: boolean },
): void {
  const { weapon, target, succeeded } = report;
  referee.emit?.({ type: 'strike-resolved', player: referee.game.toMove, ...report });
  if (succeeded) strikeHex(referee, target);
  if (succeeded && weapon === 'icbm') {
    proceed(referee, { kind: 'fallout', centre: target, struck: [] });
  } else proceed(referee);
}

/** §19 How many hexes an ICBM strikes beside its target. */
export const FURTHER_HEXES = 2;

function unstruckNeighbours(lookups: Lookups, { centre, struck }: Frame<'fallout'>): string[] {
  if (struck.length >= FURTHER_HEXES) return [];
  return lookups.board
    .neighbours(lookups.cell(centre))
    .map(lookups.board.label)
    .filter((hex) => !struck.includes(hex));
}

/** §19 An ICBM also strikes two hexes next to its target, of the attacker's choice. */
export const fallout: FrameRules<'fallout'> = {
  toAct: (lookups, frame) =>
    unstruckNeighbours(lookups, frame).length > 0 ? theAttacker(lookups) : [],
  actions: {
    spread: {
      candidates: (lookups, _player, frame) =>
        unstruckNeighbours(lookups, frame).map((hex) => ({ hex })),
      check: (lookups, { hex }, frame) =>
        checkHex(lookups, hex, (cell) =>
          checkChoice('§19', lookups.board.label(cell), unstruckNeighbours(lookups, frame)),
        ),
      effect(_game, action, referee, { struck }) {
        const hex = referee.before.printed(action.hex);
        struck.push(hex);
        strikeHex(referee, hex);
      },
    },
  },
  resolve: leaveFrame,
};
