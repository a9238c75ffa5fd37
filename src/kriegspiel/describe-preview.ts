import type { PlainPreview } from '../core/engine/definition.js';
import { capitalised, inWords, listed } from '../core/english.js';
import { counted, inLines, routeLine } from '../core/previews.js';
import { codesIn } from '../core/result-table.js';
import type { AttackPreview, KriegspielPreview } from './model/previews.js';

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

/** A line for each offensive tactic, with the defences that share a result together, and then a key. */
function tableLines({ results }: AttackPreview): string[] {
  const rows = Object.entries(results).map(([offence, row]) => {
    const cells = Object.entries(row);
    const groups = [...new Set(Object.values(row))].map((result) => {
      const defences = cells
        .filter(([, one]) => one === result)
        .map(([defence]) => inWords(defence));
      return `${result === '-' ? 'no loss' : result} against ${listed(defences)}`;
    });
    return `${capitalised(inWords(offence))}: ${groups.join('; ')}.`;
  });
  const codes = new Set(
    Object.values(results).flatMap((row) => Object.values(row).flatMap(codesIn)),
  );
  return [...rows, ...[...codes].sort().map((code) => `${code}: ${meaningOf(code)}.`)];
}

/** A preview in English, a line for each fact. */
export function describePreview(preview: KriegspielPreview | PlainPreview): string {
  switch (preview.kind) {
    case 'move':
      return inLines(routeLine(preview), preview.strategic && 'It is a strategic move.');
    case 'attack':
      return inLines(
        `Attack ${preview.attack} against defence ${preview.defence}: the ${preview.odds} column.`,
        preview.airFactors > 0 && `That counts ${counted(preview.airFactors, 'air factor')}.`,
        ...tableLines(preview),
      );
    case 'plain':
      return '';
  }
}
