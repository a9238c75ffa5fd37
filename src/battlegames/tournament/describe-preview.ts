import type { PlainPreview } from '../../core/engine/game.js';
import { capitalised, inWords } from '../../core/english.js';
import { entriesInOrder } from '../../core/key-order.js';
import { chanceText, inLines, routeLine } from '../../core/previews.js';
import { MARKERS } from './model/names.js';
import type { AttackPreview, Odds, Places, TournamentPreview } from './model/previews.js';
import type { TournamentView } from './model/view.js';
import { knightName } from './naming.js';

const oddsText = ({ win, lose }: Odds): string =>
  `win ${chanceText(win)}, lose ${chanceText(lose)}`;

const FATES = { unhorsed: 'is unhorsed', eliminated: 'is out of the tournament' };

const LOSERS = {
  retires: 'The loser is unhorsed, and retires to his tent.',
  stays: 'The loser stays on foot where he falls, and the winner rides on to the edge.',
};

function placesText({ attacker, defender }: Places, defenderEnds: string): string {
  const own = attacker ? `ends in ${attacker}` : FATES.eliminated;
  const other = defender ? `${defenderEnds} in ${defender}` : FATES.eliminated;
  return `the defender ${other}, and the attacker ${own}`;
}

function endsText({ ends, win }: AttackPreview): string | false {
  return (
    ends !== undefined &&
    inLines(
      win > 0 && `If it succeeds, ${placesText(ends.success, FATES.unhorsed)}.`,
      win < 1 && `If it fails, ${placesText(ends.failure, 'ends')}.`,
    )
  );
}

/** A preview in English, a line for each fact. */
export function describePreview(
  preview: TournamentPreview | PlainPreview,
  view?: TournamentView,
): string {
  switch (preview.kind) {
    case 'move':
      return inLines(
        routeLine(preview),
        !preview.mayAttack && 'The knight may not attack afterwards.',
      );
    case 'joust':
      return inLines(
        ...entriesInOrder(preview.against, MARKERS).map(
          ([marker, odds]) =>
            `If ${knightName(view, preview.opponent)} chooses the ${marker}: ${oddsText(odds)}.`,
        ),
        preview.loser !== undefined && LOSERS[preview.loser],
      );
    case 'attack': {
      const { combat, prowess, squares, teamBonus, needed } = preview;
      const goal = needed === null ? "against the defender's throw" : `needing ${needed}`;
      return inLines(
        `${capitalised(inWords(combat))}: the die plus ${prowess + squares + teamBonus}, ${goal}.`,
        `${capitalised(oddsText(preview))}.`,
        endsText(preview),
      );
    }
    case 'bout':
      return inLines(
        'The marshals will order a bout.',
        ...preview.knights.map(
          ({ unit, modifier, lose, fate }) =>
            `${capitalised(knightName(view, unit))} adds ${modifier} to his die, and ${FATES[fate]}: ${chanceText(lose)}.`,
        ),
      );
    case 'plain':
      return '';
  }
}
