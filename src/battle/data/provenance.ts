import type { Provenance } from '../../core/ruleset.js';
import type { Period } from '../model/names.js';

const lost = (path: string, note: string): Provenance => ({ path, status: 'reconstructed', note });

const lostRow = (type: string, clue = 'its move class in §2.2') =>
  lost(
    `/card/units/${type}`,
    `The row is lost, and is fitted to ${clue}. Its cost is checked in games between bots.`,
  );

const lostCells = (...paths: string[]) =>
  paths.map((path) => lost(`/card/units/${path}`, 'The cell is lost or blank.'));

const lostArmies = (known: string) =>
  lost('/card/armies', `Only ${known} known. The rest fit the period's notes and §4.2's price.`);

const lostTriggers = (mark: 'opposing' | 'attacked', note: string) =>
  lost(`/card/triggers/${mark}`, note);

/** What each period card owes to reconstruction. */
export const CARD_NOTES: Readonly<Record<Period, readonly Provenance[]>> = {
  basic: [
    lostRow('armoured', '§2.2, §6 and its strength of 2 in Figure 7'),
    ...lostCells('infantry/cost', 'artillery/cost'),
  ],
  modern: [
    ...lostCells(
      'mechanised-infantry/strength/town',
      'mechanised-infantry/move',
      'mechanised-infantry/strategicMove',
      'mechanised-infantry/cost',
    ),
    lostRow('reconnaissance', '§2.2 and its strategic move of 3 in §5.3'),
    ...['artillery', 'mechanised-artillery', 'armoured'].map((type) => lostRow(type)),
    lostArmies('the numbers of infantry are'),
  ],
  'american-civil-war': [lostRow('artillery'), lostArmies('the infantry and cavalry are')],
  napoleonic: [
    lostRow('artillery', '§2.2 and its strength of 2 in Figure 8'),
    ...['light-cavalry', 'light-infantry', 'guard'].map((type) => lostRow(type)),
    lostTriggers('opposing', 'The row marked † is lost. Artillery best explains the town value.'),
    lostArmies('the infantry and cavalry are'),
  ],
  'pike-and-shot': [
    ...['light-cavalry', 'artillery', 'musketeer'].map((type) => lostRow(type)),
    lostTriggers('opposing', 'The row marked † is lost. Musketeers best explain the pike values.'),
    lostTriggers('attacked', 'Cavalry is marked ‡. Light cavalry follows the Napoleonic card.'),
    lostArmies('the pike and cavalry are'),
  ],
  medieval: [
    ...lostCells('pike/attacked/clear', 'cavalry/strength/town', 'cavalry/move', 'cavalry/cost'),
    ...['light-cavalry', 'archer'].map((type) => lostRow(type)),
    lostTriggers('attacked', 'Cavalry is marked ‡. Light cavalry follows the Napoleonic card.'),
    lostArmies('the numbers of pike are'),
  ],
  ancient: [
    ...['cohort', 'cavalry', 'light-cavalry', 'chariot', 'light-infantry', 'elephant'].map((type) =>
      lostRow(type),
    ),
    lostTriggers('attacked', 'The rows marked ‡ are lost. All mounted types are taken to be.'),
    lostArmies('the seven Greek phalanxes are'),
  ],
};

export const NOTES = {
  rivers: lost('/board/rivers', 'The text names four river hexsides. The other six join them up.'),
  setupLines: lost('/board/setupRows', 'The set-up lines were shown only on the lost board.'),
  layout: lost('/layout', "Figures 2 to 5 are lost. The set-ups keep to §4.3's limits."),
  headquarters: lost('/layout/headquarters', 'Figure 2, which places the headquarters, is lost.'),
  tiles: lost('/tiles', 'The shapes of the tiles are lost.'),
  counters: lost(
    '/card/counters',
    'Only the total of 24 a side is known. The mix fits all armies.',
  ),
  bridgePenalty: lost(
    '/optionalRules/storming-the-bridge/penalty',
    'The rule has no text. Figure 8 implies the penalty.',
  ),
  riverPenalty: lost(
    '/optionalRules/to-the-other-shore/penalty',
    'The rule has no text. Figure 8 implies the penalty.',
  ),
};
