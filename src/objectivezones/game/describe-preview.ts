import type { PlainPreview } from '../../core/engine/game.js';
import { entriesInOrder } from '../../core/key-order.js';
import { chanceLines, chanceText, counted, inLines } from '../../core/previews.js';
import type { FightPreview, ObjectiveZonesPreview, UnitRisk } from '../model/game.js';
import { volleysText, type Names } from './naming.js';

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

function linesOf<Key extends string>(odds: Record<Key, number>, nameOf: (key: Key) => string) {
  const cases = entriesInOrder(odds).map(([key, probability]) => ({ key, probability }));
  return chanceLines(cases, ({ key }) => nameOf(key));
}

function riskLines(names: Names, units: readonly UnitRisk[] = []): string[] {
  return units.flatMap(({ unit, eliminated, drivenOut }) => [
    ...(drivenOut > 0
      ? [`${names.subject(unit)} is driven outside: ${chanceText(drivenOut)}.`]
      : []),
    ...(eliminated > 0 ? [`${names.subject(unit)} is eliminated: ${chanceText(eliminated)}.`] : []),
  ]);
}

function aftermathLines({ zone, aftermath }: FightPreview, names: Names): string[] {
  if (!aftermath) return [];
  return [
    ...linesOf(aftermath.sector, (left) => SECTOR[left]),
    ...linesOf(aftermath.zone, (player) => `The ${player} has all of ${names.zone(zone)}`),
    ...riskLines(names, aftermath.units),
  ];
}

/** A preview in English, a line for each fact. */
export function describePreview(
  preview: ObjectiveZonesPreview | PlainPreview,
  names: Names,
): string {
  switch (preview.kind) {
    case 'fire':
      return inLines(
        `${volleysText([preview])}.`,
        ...chanceLines(
          preview.odds.map((probability, hits) => ({ probability, hits })),
          ({ hits }) => counted(hits, 'hit'),
        ),
        ...riskLines(names, preview.aftermath?.units),
      );
    case 'sector-fight':
      return inLines(
        `Sector ${preview.sector} of ${names.zone(preview.zone)}.`,
        `Attackers: ${volleysText(preview.attackers)}.`,
        `Defenders: ${volleysText(preview.defenders)}.`,
        ...chanceLines(preview.odds, ({ outcome }) => OUTCOMES[outcome]),
        ...aftermathLines(preview, names),
      );
    case 'plain':
      return '';
  }
}
