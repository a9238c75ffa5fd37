import type { BattleEvent } from '../model/events.js';

/** An event as a viewer may see it, or `null` if it happened behind the screen. */
export function viewEvent(event: BattleEvent, viewer: string | null): BattleEvent | null {
  switch (event.type) {
    case 'bought':
    case 'tile-placed':
    case 'deployed':
      return event.player === viewer ? event : null;
    case 'moved': {
      const { type, player, cover, from, path } = event;
      return cover && player !== viewer ? { type, player, unit: cover, from, path } : event;
    }
    case 'sent-back': {
      const { type, player, cover, to } = event;
      return cover && player !== viewer ? { type, player, unit: cover, to } : event;
    }
    case 'armies-revealed': {
      const units = event.units.map((unit) => {
        const { player, cover, at } = unit;
        return cover && player !== viewer ? { id: cover, player, type: null, at } : unit;
      });
      return { type: event.type, units };
    }
    default:
      return event;
  }
}

const IRREVERSIBLE: readonly BattleEvent['type'][] = [
  'terrain-revealed',
  'armies-revealed',
  'revealed',
  'time-reported',
];

export function isIrreversible({ type }: BattleEvent): boolean {
  return IRREVERSIBLE.includes(type);
}
