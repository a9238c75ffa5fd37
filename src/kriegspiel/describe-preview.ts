import type { PlainPreview } from '../core/engine/game.js';
import { capitalised, inWords, listed } from '../core/english.js';
import { entriesInOrder, keysInOrder } from '../core/key-order.js';
import { chanceText, counted, inLines, routeLine } from '../core/previews.js';
import { codesIn } from '../core/combat/result-tables.js';
import { DEFENCES, OFFENCES, type Defence, type Offence } from './model/names.js';
import type {
  AttackPreview,
  BattleEffects,
  KriegspielPreview,
  RetreatEffects,
  SideEffects,
  SolitaireChances,
} from './model/previews.js';

/** A battle is described from its table alone where nothing is given about the units. */
type Described = Omit<AttackPreview, 'effects'> & Partial<Pick<AttackPreview, 'effects'>>;

/** §9.3, §23.2 */
function meaningOf(code: string): string {
  if (code === 'EX') return 'an exchange';
  const side = code.startsWith('A') ? 'the attacker' : 'the defender';
  const number = Number(code.replace(/\D/g, ''));
  const fates: Partial<Record<string, string>> = {
    E: 'is eliminated',
    S: 'loses a step',
    R: `retreats ${number}`,
    A: `advances ${number}`,
  };
  return `${side} ${fates[code.charAt(1)] ?? `loses ${counted(number, 'factor')}`}`;
}

const hexes = (count: number): string => counted(count, 'hex', 'hexes');

/** What is said of some units, if there are any, in the singular or in the plural. */
function said(units: readonly string[], one: string, many = one): string[] {
  return units.length === 0 ? [] : [`${listed(units)} ${units.length === 1 ? one : many}`];
}

function retreatFacts(effects: RetreatEffects): string[] {
  const { retreat, retreating, trapped, mayBeTrapped, mayHold } = effects;
  const far = hexes(retreat);
  return [
    ...said(
      retreating.filter((id) => !trapped.includes(id)),
      `can be made to retreat ${far}`,
    ),
    ...said(
      trapped,
      `cannot retreat ${far}, and is eliminated if ordered to`,
      `cannot retreat ${far}, and are eliminated if ordered to`,
    ),
    ...said(mayBeTrapped, 'may be left with no way out, and so be eliminated'),
    ...said(mayHold, 'may give up a step to retreat one hex less'),
  ];
}

function positionFacts(effects: SideEffects): string[] {
  const { advances, lostAtSea, mustLand } = effects;
  const going = (hexCount: number) =>
    advances.filter(({ distance }) => distance === hexCount).map(({ unit }) => unit);
  return [
    ...retreatFacts(effects),
    ...[...new Set(advances.map(({ distance }) => distance))].flatMap((distance) =>
      said(going(distance), `may advance ${hexes(distance)}`),
    ),
    ...said(lostAtSea, 'is lost at sea', 'are lost at sea'),
    ...said(mustLand, 'must get on to the beach, or be lost at sea'),
  ];
}

/** A cell's codes, with the units that it costs by where they stand. */
function summaryOf(result: string, effects: BattleEffects | undefined): string {
  const tolls = (effects ? [effects.attacker, effects.defender] : []).flatMap((side) => {
    const saved = side.trapped.filter((id) => side.mayHold.includes(id));
    const ashore = (id: string) => !side.lostAtSea.includes(id);
    return [
      ...said(
        side.trapped.filter((id) => !saved.includes(id) && ashore(id)),
        'eliminated for want of a retreat',
      ),
      ...said(saved.filter(ashore), 'reduced or eliminated for want of a retreat'),
      ...said(side.mayBeTrapped, 'perhaps eliminated for want of a retreat'),
      ...said(side.lostAtSea, 'lost at sea'),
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
  offence: Offence,
  row: Readonly<Record<Defence, string>>,
  effects: Readonly<Record<Defence, BattleEffects>> | undefined,
): string[] {
  const results = defencesBy(
    (defence) => [summaryOf(row[defence], effects?.[defence])],
    keysInOrder(row, DEFENCES),
  ).map(({ text, defences }) => `${text} against ${defences}`);
  const positions = defencesBy((defence) => {
    const cell = effects?.[defence];
    return cell ? [cell.defender, cell.attacker].flatMap(positionFacts) : [];
  }, DEFENCES);
  return [
    `${capitalised(inWords(offence))}: ${results.join('; ')}.`,
    ...positions.map(({ text, defences }) => `  Against ${defences}, ${text}.`),
  ];
}

/** The lines of each offensive tactic, and then a key. */
function tableLines({ results, effects }: Described): string[] {
  const rows = entriesInOrder(results, OFFENCES);
  const codes = new Set(rows.flatMap(([, row]) => Object.values(row).flatMap(codesIn)));
  return [
    ...rows.flatMap(([offence, row]) => rowLines(offence, row, effects?.[offence])),
    ...[...codes].sort().map((code) => `${code}: ${meaningOf(code)}.`),
  ];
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

function battleText(preview: Described): string {
  const { attack, defence, odds, airFactors, chances, prisoners } = preview;
  return inLines(
    prisoners !== undefined && `That gives up ${listed(prisoners)}, in place of this battle.`,
    `Attack ${attack} against defence ${defence}: the ${odds} column.`,
    airFactors > 0 && `That counts ${counted(airFactors, 'air factor')}.`,
    ...(chances ? diceLines(chances) : []),
    ...tableLines(preview),
  );
}

/** A preview in English, a line for each fact. */
export function describePreview(preview: KriegspielPreview | PlainPreview): string {
  switch (preview.kind) {
    case 'move':
      return inLines(routeLine(preview), preview.strategic && 'It is a strategic move.');
    case 'attack':
      return battleText(preview);
    case 'order-retreat':
      return inLines(...retreatFacts(preview).map((fact) => `${fact}.`));
    case 'strike':
      return inLines(
        `The strike on ${preview.target} gets through: ${chanceText(preview.probability)}.`,
        preview.eliminated.length > 0 && `It then eliminates ${listed(preview.eliminated)}.`,
      );
    case 'break-out':
      return inLines(
        `The break frees ${listed(preview.prisoners)}: ${chanceText(preview.probability)}.`,
        'If it fails, one prisoner is eliminated.',
      );
    case 'plain':
      return '';
  }
}
