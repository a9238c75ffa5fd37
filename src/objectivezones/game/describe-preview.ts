import type { PlainPreview } from '../../core/engine/game.js';
import { listed } from '../../core/english.js';
import { entriesInOrder } from '../../core/key-order.js';
import { chanceLines, chanceText, counted, inLines } from '../../core/previews.js';
import type { Volley } from '../arithmetic/volleys.js';
import type { FightPreview, ObjectiveZonesPreview, UnitRisk } from '../model/game.js';

const OUTCOMES = {
  shattered: 'The defenders are shattered',
  engaged: 'The melee is undecided, before losses and morale',
  repulsed: 'The attackers are repulsed',
};

const SECTOR = {
  taken: 'The attackers take the sector',
  held: 'The defenders are left alone in the sector',
  engaged: 'The two sides stay engaged',
  empty: 'Nobody is left in the sector',
};

const volleysText = (volleys: readonly Volley[]): string =>
  listed(
    volleys.map(({ dice, toHit }) => `${counted(dice, 'die', 'dice')} hitting on ${toHit} or less`),
  ) || 'no dice';

function linesOf<Key extends string>(odds: Record<Key, number>, nameOf: (key: Key) => string) {
  const cases = entriesInOrder(odds).map(([key, probability]) => ({ key, probability }));
  return chanceLines(cases, ({ key }) => nameOf(key));
}

function riskLines(units: readonly UnitRisk[] = []): string[] {
  return units.flatMap(({ unit, eliminated, drivenOut }) => [
    ...(drivenOut > 0 ? [`${unit} is driven outside: ${chanceText(drivenOut)}.`] : []),
    ...(eliminated > 0 ? [`${unit} is eliminated: ${chanceText(eliminated)}.`] : []),
  ]);
}

function aftermathLines({ zone, aftermath }: FightPreview): string[] {
  if (!aftermath) return [];
  return [
    ...linesOf(aftermath.sector, (left) => SECTOR[left]),
    ...linesOf(aftermath.zone, (player) => `The ${player} has all of ${zone}`),
    ...riskLines(aftermath.units),
  ];
}

/** A preview in English, a line for each fact. */
export function describePreview(preview: ObjectiveZonesPreview | PlainPreview): string {
  switch (preview.kind) {
    case 'fire':
      return inLines(
        `${volleysText([preview])}.`,
        ...chanceLines(
          preview.odds.map((probability, hits) => ({ probability, hits })),
          ({ hits }) => counted(hits, 'hit'),
        ),
        ...riskLines(preview.aftermath?.units),
      );
    case 'sector-fight':
      return inLines(
        `Sector ${preview.sector} of ${preview.zone}.`,
        `Attackers: ${volleysText(preview.attackers)}.`,
        `Defenders: ${volleysText(preview.defenders)}.`,
        ...chanceLines(preview.odds, ({ outcome }) => OUTCOMES[outcome]),
        ...aftermathLines(preview),
      );
    case 'plain':
      return '';
  }
}
