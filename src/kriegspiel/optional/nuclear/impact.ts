import { menu } from '../../../core/engine/procedures.js';
import { proceed, theAttacker } from '../../agenda.js';
import type { Pending, Procedure, Refusal, Survey, Umpire } from '../../model/game.js';
import type { Weapon } from '../../model/names.js';
import { checkHex } from '../../movement/entry.js';
import { checkChoice, refuse } from '../../refusals.js';
import { remove } from '../../units.js';
import { termsOf } from '../hooks.js';
import { removeLogistics } from '../supply/lines.js';
import { nuclearWeapons } from './nuclear-weapons.js';

/** §19 A rocket has a range from its launch site, and an ICBM reaches the whole map. */
export function checkRange(survey: Survey, weapon: Weapon, cell: number): Refusal | null {
  const { factions, toMove } = survey.state;
  const site = factions[toMove].sites[weapon];
  const range = termsOf(survey, nuclearWeapons).rocketRange;
  if (weapon === 'icbm' || (site && survey.board.distance(survey.cell(site), cell) <= range)) {
    return null;
  }
  return refuse('out-of-range', '§19', { hex: survey.board.label(cell), range });
}

/** §19 Every unit in the hex is eliminated, whoever's it is. */
function strikeHex(umpire: Umpire, hex: string): void {
  const { toMove, units, logistics } = umpire.read();
  umpire.emit?.({ type: 'hex-struck', player: toMove, hex });
  umpire.game.strikes.push({ hex, by: toMove });
  for (const { id } of units.filter(({ at }) => at === hex)) remove(umpire, id, 'nuclear-strike');
  for (const { id } of logistics.filter(({ at }) => at === hex)) {
    removeLogistics(umpire, id, 'nuclear-strike');
  }
}

/** Ends the frame of a strike, once it is known whether the strike got through. */
export function resolveStrike(
  umpire: Umpire,
  report: { weapon: Weapon; target: string; guess: string | null; succeeded: boolean },
): void {
  const { weapon, target, succeeded } = report;
  umpire.emit?.({ type: 'strike-resolved', player: umpire.game.toMove, ...report });
  if (succeeded) strikeHex(umpire, target);
  if (succeeded && weapon === 'icbm') {
    proceed(umpire, { kind: 'fallout', centre: target, struck: [] });
  } else proceed(umpire);
}

const FURTHER_HEXES = 2;

function unstruckNeighbours(survey: Survey, { centre, struck }: Pending<'fallout'>): string[] {
  if (struck.length >= FURTHER_HEXES) return [];
  return survey.board
    .neighbours(survey.cell(centre))
    .map(survey.board.label)
    .filter((hex) => !struck.includes(hex));
}

/** §19 An ICBM also strikes two hexes next to its target, of the attacker's choice. */
export const fallout: Procedure<'fallout'> = {
  toAct: (survey, frame) =>
    unstruckNeighbours(survey, frame).length > 0 ? theAttacker(survey) : [],
  orders: {
    spread: {
      candidates: (survey, player, frame) => [
        menu(unstruckNeighbours(survey, frame), (hex) => ({ type: 'spread', player, hex })),
      ],
      check: (survey, { hex }, frame) =>
        checkHex(survey, hex, (cell) =>
          checkChoice('§19', survey.board.label(cell), unstruckNeighbours(survey, frame)),
        ),
      effect(umpire, action, survey, { struck }) {
        const hex = survey.printed(action.hex);
        struck.push(hex);
        strikeHex(umpire, hex);
      },
    },
  },
};
