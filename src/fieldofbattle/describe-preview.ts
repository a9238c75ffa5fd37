import type { PlainPreview } from '../core/engine/game.js';
import { inWords } from '../core/english.js';
import { chanceLines, chanceText, counted, inLines } from '../core/previews.js';
import type { Chance, ModifiedDie } from './arithmetic/fighters.js';
import type {
  FieldOfBattlePreview,
  FireOutcome,
  FirePreview,
  MeleeOutcome,
  MeleePreview,
  MovementOutcome,
  RallyOutcome,
} from './model/previews.js';
import type { FieldOfBattleView } from './model/state.js';
import { namesIn, type Names } from './words/names.js';
import { place } from './words/terms.js';

const MISHAPS = {
  ammunition: 'The firer runs out of ammunition',
  'ragged-fire': 'The firer takes a second fire marker',
};

const inches = (length: number): string => `${Math.round(10 * length) / 10}"`;

/** A die, with the modifiers that led to it. */
export function dieText({ die, modifiers }: ModifiedDie): string {
  const shifts = modifiers.map(
    ({ name, shift }) => `${inWords(name)} ${shift < 0 ? 'Down' : 'Up'} ${Math.abs(shift)}`,
  );
  return shifts.length > 0 ? `${die} (${shifts.join(', ')})` : die;
}

type Setback = Pick<
  FireOutcome | MeleeOutcome,
  'effect' | 'integrityLost' | 'distance' | 'retreat'
>;

/** What a result does to a unit, but for how far it goes. */
function fateText({ effect, integrityLost, retreat }: Setback): string {
  if (retreat === 'cut-off') return 'routs with no way out, and is destroyed';
  if (retreat === 'off-table') return 'routs off the table';
  if (effect === 'destroyed') return 'is destroyed';
  const loss = integrityLost > 0 ? `loses ${integrityLost} integrity and ` : '';
  if (retreat === 'next-section') return `${loss}falls back to the next town section`;
  if (retreat === 'river') return `${loss}routs to a river`;
  if (effect === 'routs' || effect === 'falls-back') {
    return `${loss}${retreat ? 'is stopped short as it ' : ''}${inWords(effect)}`;
  }
  if (retreat) return `${loss}is disordered, with no room to fall back`;
  return loss + (effect === 'none' ? 'stands' : 'is disordered where it stands');
}

/** The least and the most of some distances. */
function spanText(distances: readonly number[]): string {
  const [least, most] = [inches(Math.min(...distances)), inches(Math.max(...distances))];
  return least === most ? least : `${least} to ${most}`;
}

/** A line for each fate, with the range of distances that the unit goes in it. */
function fateLines<Outcome extends Setback>(
  odds: readonly Chance<Outcome>[],
  subjectOf: (outcome: Outcome) => string,
): string[] {
  const nameOf = (outcome: Outcome) => `${subjectOf(outcome)} ${fateText(outcome)}`;
  return chanceLines(odds, (outcome) => {
    const { effect, distance, retreat } = outcome;
    const name = nameOf(outcome);
    if (distance === 0 || (effect !== 'routs' && effect !== 'falls-back')) return name;
    const alike = odds.filter((other) => other.distance > 0 && nameOf(other) === name);
    const span = spanText(alike.map((other) => other.distance));
    return retreat === 'river' ? `${name} ${span} away` : `${name} ${span}`;
  });
}

function fireLines({ odds, bystanders = [] }: FirePreview, { piece }: Names): string[] {
  const mishaps = odds.flatMap(({ incidents = [], probability }) =>
    incidents.map((incident) => ({ incident, probability })),
  );
  return [
    ...fateLines(odds, () => 'It'),
    ...chanceLines(mishaps, ({ incident }) => MISHAPS[incident]),
    ...bystanders.flatMap(({ unit, odds: harm }) =>
      fateLines(harm, () => `${piece(unit)}, which is in the way,`),
    ),
  ];
}

function meleeLines({ odds, defender }: MeleePreview): string[] {
  const standOffs = odds.filter(({ loser }) => loser === null);
  const drawn = (of: (outcome: MeleeOutcome) => number) => spanText(standOffs.map(of));
  const isSupported = defender.modifiers.some(({ name }) => name === 'outnumbered');
  const repulses = odds.filter(({ loser }) => isSupported && loser !== 'defender');
  const supportSpan = () => spanText(repulses.map((one) => one.supportDistance ?? one.distance));
  return [
    ...fateLines(
      odds.filter(({ loser }) => loser !== null),
      ({ loser }) => `The ${loser}`,
    ),
    ...chanceLines(standOffs, () => {
      const [attacker, other] = [
        drawn((one) => one.distance),
        drawn((one) => one.defenderDistance ?? 0),
      ];
      return `A stand-off, in which the attacker draws back ${attacker} and the defender ${other}`;
    }),
    ...chanceLines(repulses, () => `The supporting unit falls back ${supportSpan()}`),
    ...chanceLines(
      odds.flatMap(({ pursuit, probability }) => (pursuit ? { ...pursuit, probability } : [])),
      ({ integrityLost, destroyed }) =>
        `The winner pursues, and ${destroyed ? 'is destroyed' : `loses ${integrityLost} integrity`}`,
    ),
  ];
}

function rallyText({ rallied, integrityChange, destroyed }: RallyOutcome): string {
  if (destroyed) return 'The unit scatters, and is destroyed';
  if (integrityChange === 0) return rallied ? 'The unit rallies' : 'No change';
  const change = `${integrityChange > 0 ? 'regains' : 'loses'} ${Math.abs(integrityChange)} integrity`;
  return `The unit ${rallied ? 'rallies and ' : ''}${change}`;
}

function movementLines(odds: readonly Chance<MovementOutcome>[]): string[] {
  const rushes = odds.flatMap(({ distance }) => distance ?? []);
  return chanceLines(odds, ({ segments, incident }) => {
    switch (incident) {
      case 'rash-advance':
        return `A rash advance of ${spanText(rushes)} straight ahead, with a survival test`;
      case 'timid-advance':
        return 'A timid advance of 1 segment at half speed';
      case 'cowardly-retreat':
        return 'A cowardly retreat of 1 segment straight back';
      case undefined:
        return counted(segments, 'segment');
    }
  });
}

/** A preview in English, a line for each fact. */
export function describePreview(
  preview: FieldOfBattlePreview | PlainPreview,
  view?: FieldOfBattleView,
): string {
  const names = namesIn(view);
  switch (preview.kind) {
    case 'move':
      return inLines(
        `It moves ${inches(preview.distance)}${preview.segments > 0 ? ` in ${counted(preview.segments, 'segment')}` : ''}.`,
        view !== undefined && `It ends at ${place(preview.to)}.`,
        preview.contact && `It comes into contact with ${names.piece(preview.contact)}.`,
      );
    case 'fire':
      return inLines(
        `Range ${inches(preview.range)}, at the target's ${preview.aspect}.`,
        `${dieText(preview)} against ${preview.against}.`,
        ...fireLines(preview, names),
      );
    case 'melee':
      return inLines(
        `Attacker: ${dieText(preview.attacker)}.`,
        `Defender: ${dieText(preview.defender)}.`,
        `The attacker wins: ${chanceText(preview.attackerWins)}.`,
        ...meleeLines(preview),
      );
    case 'rally':
      return inLines(
        `${dieText(preview)} against ${preview.against}.`,
        ...chanceLines(preview.odds, rallyText),
        preview.risk > 0 && `The officer falls: ${chanceText(preview.risk)}.`,
      );
    case 'movement-roll':
      return inLines(
        `${dieText(preview)} against ${preview.against}.`,
        ...movementLines(preview.odds),
        ...chanceLines(
          preview.odds.filter(({ wonEven }) => wonEven),
          () => 'It may also maneuver and make immediate melees',
        ),
      );
    case 'plain':
      return '';
  }
}
