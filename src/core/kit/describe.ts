import type { Rules } from '../engine/moment.js';
import { describeResult } from '../engine/ending.js';
import { capitalised, inWords } from '../english.js';
import { canonicalJson } from '../json.js';
import { entriesInOrder } from '../key-order.js';
import { isPreview } from '../previews.js';
import type { BaseEvent, Result } from '../ruleset.js';
import type { AnyDesign } from './design.js';

function inPlainText(value: unknown): string {
  if (Array.isArray(value)) return value.map(inPlainText).join(' ');
  return typeof value === 'string' ? value : canonicalJson(value);
}

function plainSentence(item: BaseEvent, order: readonly string[]): string {
  if (item.type === 'game-ended') return describeResult(item as BaseEvent & Result);
  const { type, player, ...fields } = item as BaseEvent & Record<string, unknown>;
  const details = entriesInOrder(fields, order).map(
    ([name, value]) => `${name} ${inPlainText(value)}`,
  );
  const who = typeof player === 'string' ? `${player}: ` : '';
  return `${who}${[inWords(type), ...details].join(', ')}.`;
}

function plainLines({ kind, ...facts }: { readonly kind: string }): string {
  const lines = Object.entries(facts).map(
    ([name, value]) => `${capitalised(name)}: ${inPlainText(value)}`,
  );
  return lines.join('\n') || capitalised(inWords(kind));
}

/** A game's `describe`: its own words where it has them, and otherwise a list of the fields. */
export function describerOf(design: AnyDesign): Rules['describe'] {
  const own = (design.describe ?? {}) as Partial<
    Record<string, (item: object, view?: object) => string>
  >;
  const { actions, events } = design.fields;
  return (item, view) => {
    if (isPreview(item)) {
      return item.kind === 'plain' ? '' : (own.preview?.(item, view) ?? plainLines(item));
    }
    const declared = { ...actions[item.type], ...events[item.type] };
    return own[item.type]?.(item, view) ?? plainSentence(item, Object.keys(declared));
  };
}
