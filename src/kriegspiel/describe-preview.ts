import type { PlainPreview } from '../core/engine/game.js';
import { capitalised, inWords, listed } from '../core/english.js';
import { entriesInOrder, keysInOrder } from '../core/key-order.js';
import { chanceText, counted, inLines, routeLine } from '../core/previews.js';
import { codesIn } from '../core/combat/result-tables.js';
import { describeTalks } from './describe-talks.js';
import { DEFENCES, OFFENCES, type Defence, type Offence } from './model/names.js';
import type {
  AttackPreview,
  BattleEffects,
  KriegspielPreview,
  RetreatEffects,
  SideEffects,
  SolitaireChances,
} from './model/previews.js';
import type { Names } from './naming.js';
import { hexCount, meaningOf } from './terms.js';

/** A battle is described from its table alone where nothing is given about the units. */
type Described = Omit<AttackPreview, 'effects'> & Partial<Pick<AttackPreview, 'effects'>>;

/** What is said of some units, if there are any, in the singular or in the plural. */
function said(names: Names, units: readonly string[], one: string, many = one): string[] {
  return units.length === 0 ? [] : [`${names.all(units)} ${units.length === 1 ? one : many}`];
}

function retreatFacts(names: Names, effects: RetreatEffects): string[] {
  const { retreat, retreating, trapped, mayBeTrapped, mayHold } = effects;
  const far = hexCount(retreat);
  return [
    ...said(
      names,
      retreating.filter((id) => !trapped.includes(id)),
      `can be made to retreat ${far}`,
    ),
    ...said(
      names,
      trapped,
      `cannot retreat ${far}, and is eliminated if ordered to`,
      `cannot retreat ${far}, and are eliminated if ordered to`,
    ),
    ...said(names, mayBeTrapped, 'may be left with no way out, and so be eliminated'),
    ...said(names, mayHold, 'may give up a step to retreat one hex less'),
  ];
}

function positionFacts(names: Names, effects: SideEffects): string[] {
  const { advances, lostAtSea, mustLand } = effects;
  const going = (far: number) =>
    advances.filter(({ distance }) => distance === far).map(({ unit }) => unit);
  return [
    ...retreatFacts(names, effects),
    ...[...new Set(advances.map(({ distance }) => distance))].flatMap((distance) =>
      said(names, going(distance), `may advance ${hexCount(distance)}`),
    ),
    ...said(names, lostAtSea, 'is lost at sea', 'are lost at sea'),
    ...said(names, mustLand, 'must get on to the beach, or be lost at sea'),
  ];
}

/** A cell's codes, with the units that it costs by where they stand. */
function summaryOf(names: Names, result: string, effects: BattleEffects | undefined): string {
  const tolls = (effects ? [effects.attacker, effects.defender] : []).flatMap((side) => {
    const saved = side.trapped.filter((id) => side.mayHold.includes(id));
    const ashore = (id: string) => !side.lostAtSea.includes(id);
    return [
      ...said(
        names,
        side.trapped.filter((id) => !saved.includes(id) && ashore(id)),
        'eliminated for want of a retreat',
      ),
      ...said(names, saved.filter(ashore), 'reduced or eliminated for want of a retreat'),
      ...said(names, side.mayBeTrapped, 'perhaps eliminated for want of a retreat'),
      ...said(names, side.lostAtSea, 'lost at sea'),
    ];
  });
  return [...(result === '-' ? [] : [result]), ...tolls].join(', with ') || 'no loss';
}

/** The defences that share a text, under that text. */
function defencesBy(textsOf: (defence: Defence) => string[], defences: readonly Defence[]) {
  return [...new Set(defences.flatMap(textsOf))].map((text) => ({
    text,
    defences: listed(defences.filter((defence) => textsOf(defence).includes(text)).map(inWords)),
  }));
}

/** What one offensive tactic leads to: its results, and then what they do to positions. */
function rowLines(
  names: Names,
  offence: Offence,
  row: Readonly<Record<Defence, string>>,
  effects: Readonly<Record<Defence, BattleEffects>> | undefined,
): string[] {
  const results = defencesBy(
    (defence) => [summaryOf(names, row[defence], effects?.[defence])],
    keysInOrder(row, DEFENCES),
  ).map(({ text, defences }) => `${text} against ${defences}`);
  const positions = defencesBy((defence) => {
    const cell = effects?.[defence];
    return cell ? [cell.defender, cell.attacker].flatMap((side) => positionFacts(names, side)) : [];
  }, DEFENCES);
  const lines = names.areIds ? [results.join('; ')] : results;
  return [
    ...lines.map((result) => `${capitalised(inWords(offence))}: ${result}.`),
    ...positions.map(({ text, defences }) => `  Against ${defences}, ${text}.`),
  ];
}

/** The lines of each offensive tactic, and then a key. */
function tableLines(names: Names, { results, effects }: Described): string[] {
  const rows = entriesInOrder(results, OFFENCES);
  const codes = new Set(rows.flatMap(([, row]) => Object.values(row).flatMap(codesIn)));
  return [
    ...rows.flatMap(([offence, row]) => rowLines(names, offence, row, effects?.[offence])),
    ...[...codes].sort().map((code) => `${code}: ${meaningOf(code)}.`),
  ];
}

/** What one pair of tactics gives, in words. */
function outcomeOf(names: Names, result: string, effects: BattleEffects | undefined): string {
  const codes = codesIn(result);
  const sides = effects ? [effects.defender, effects.attacker] : [];
  const facts = sides.flatMap((side) => positionFacts(names, side));
  // The facts tell each retreat and advance, unit by unit.
  const losses = codes.filter((code) => !/^[AD][AR]\d/.test(code)).map(meaningOf);
  const fallen = [
    ...(codes.includes('DE') ? [] : (effects?.defender.eliminated ?? [])),
    ...(codes.includes('AE') ? [] : (effects?.attacker.eliminated ?? [])),
  ];
  const tolls = said(names, fallen, 'is eliminated', 'are eliminated');
  const told = [...losses, ...tolls, ...facts].join('; ') || 'no effect';
  return codes.length > 0 ? `${told} (${result})` : told;
}

/** What one tactic gives against each of the other side's, a line each. */
function tacticLines(names: Names, { results, effects }: Described, tactic: Offence | Defence) {
  return entriesInOrder(results, OFFENCES).flatMap(([offence, row]) =>
    DEFENCES.filter((defence) => tactic === offence || tactic === defence).map((defence) => {
      const outcome = outcomeOf(names, row[defence], effects?.[offence]?.[defence]);
      return `Against ${inWords(tactic === offence ? defence : offence)}: ${outcome}.`;
    }),
  );
}

/** §28 */
function diceLines({ surrender, defence, offence }: SolitaireChances): (string | false)[] {
  const shares = (chances: Readonly<Partial<Record<string, number>>>) =>
    entriesInOrder(chances, [...OFFENCES, ...DEFENCES])
      .map(([tactic, chance]) => `${inWords(tactic)} ${chanceText(chance)}`)
      .join(', ');
  return [
    surrender > 0 && `The defenders surrender without a fight: ${chanceText(surrender)}.`,
    offence !== undefined && `The attacker's die: ${shares(offence)}.`,
    `The defender's die: ${shares(defence)}.`,
  ];
}

function houseLines(names: Names, { attackers, defenders }: Described): string[] {
  return [...attackers, ...defenders].flatMap(({ unit, cf, multiplier, houseStrength }) =>
    houseStrength === undefined
      ? []
      : `By a house rule, ${names.all([unit])} counts ${houseStrength} in place of ${cf * multiplier}.`,
  );
}

function battleText(names: Names, preview: Described): string {
  const { attack, defence, odds, airFactors, chances, prisoners, tactic } = preview;
  return inLines(
    prisoners !== undefined && `That gives up ${names.all(prisoners)}, in place of this battle.`,
    `Attack ${attack} against defence ${defence}: the ${odds} column.`,
    airFactors > 0 && `That counts ${counted(airFactors, 'air factor')}.`,
    ...houseLines(names, preview),
    ...(chances ? diceLines(chances) : []),
    ...(tactic ? tacticLines(names, preview, tactic) : tableLines(names, preview)),
  );
}

/** A preview in English, a line for each fact. */
export function describePreview(preview: KriegspielPreview | PlainPreview, names: Names): string {
  switch (preview.kind) {
    case 'move':
      return inLines(routeLine(preview), preview.strategic && 'It is a strategic move.');
    case 'attack':
      return battleText(names, preview);
    case 'order-retreat':
      return inLines(...retreatFacts(names, preview).map((fact) => `${capitalised(fact)}.`));
    case 'strike':
      return inLines(
        `The strike on ${preview.target} gets through: ${chanceText(preview.probability)}.`,
        preview.eliminated.length > 0 && `It then eliminates ${names.all(preview.eliminated)}.`,
      );
    case 'break-out':
      return inLines(
        `The break frees ${names.all(preview.prisoners)}: ${chanceText(preview.probability)}.`,
        'If it fails, one prisoner is eliminated.',
      );
    case 'talks':
      return describeTalks(preview);
    case 'plain':
      return '';
  }
}
