import type { PlainPreview } from '../core/engine/definition.js';
import { inWords } from '../core/english.js';
import { chanceLines, chanceText, counted, inLines } from '../core/previews.js';
import type { ModifiedDie } from './arithmetic/fighters.js';
import type { FireResult } from './arithmetic/fire.js';
import type { RallyResult } from './arithmetic/rally.js';
import type { FieldOfBattlePreview } from './model/previews.js';

const FATES = {
  none: 'stands',
  holds: 'loses but holds',
  disordered: 'is disordered',
  'falls-back': 'falls back',
  routs: 'routs',
  destroyed: 'is destroyed',
};

const inches = (length: number): string => `${Math.round(10 * length) / 10}"`;

/** A die, with the modifiers that led to it. */
export function dieText({ die, modifiers }: ModifiedDie): string {
  const shifts = modifiers.map(
    ({ name, shift }) => `${inWords(name)} ${shift < 0 ? 'Down' : 'Up'} ${Math.abs(shift)}`,
  );
  return shifts.length > 0 ? `${die} (${shifts.join(', ')})` : die;
}

function fireText({ effect, integrityLost }: FireResult): string {
  const loses = integrityLost > 0 && effect !== 'destroyed';
  return `It ${loses ? `loses ${integrityLost} integrity and ` : ''}${FATES[effect]}`;
}

function rallyText({ rallied, integrityChange }: RallyResult): string {
  if (integrityChange === 0) return rallied ? 'The unit rallies' : 'No change';
  const change = `${integrityChange > 0 ? 'regains' : 'loses'} ${Math.abs(integrityChange)} integrity`;
  return `The unit ${rallied ? 'rallies and ' : ''}${change}`;
}

/** A preview in English, a line for each fact. */
export function describePreview(preview: FieldOfBattlePreview | PlainPreview): string {
  switch (preview.kind) {
    case 'move':
      return inLines(
        `It moves ${inches(preview.distance)} in ${counted(preview.segments, 'segment')}.`,
        preview.contact && `It comes into contact with ${preview.contact}.`,
      );
    case 'fire':
      return inLines(
        `Range ${inches(preview.range)}, at the target's ${preview.aspect}.`,
        `${dieText(preview)} against ${preview.against}.`,
        ...chanceLines(preview.odds, fireText),
      );
    case 'melee':
      return inLines(
        `Attacker: ${dieText(preview.attacker)}.`,
        `Defender: ${dieText(preview.defender)}.`,
        `The attacker wins: ${chanceText(preview.attackerWins)}.`,
        ...chanceLines(preview.odds, ({ loser, effect }) => `The ${loser} ${FATES[effect]}`),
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
        ...chanceLines(preview.odds, ({ segments }) => counted(segments, 'segment')),
      );
    case 'plain':
      return '';
  }
}
