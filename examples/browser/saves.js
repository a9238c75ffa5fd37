import { loadMatch, orThrow, savedNotes, savedRuleset, saveMatch } from 'sandtable';
import { $, make } from './dom.js';
import { games } from './games.js';

const KEY = 'sandtable-game';

const saved = (match, seats) => saveMatch(match, { notes: { seats } });

export function download(match, seats) {
  const href = URL.createObjectURL(new Blob([saved(match, seats)], { type: 'application/json' }));
  make('a', { href, download: `${match.ruleset.id}.json` }).click();
  URL.revokeObjectURL(href);
}

/** Keeps the game for a reload of this tab, and as the one that a new tab opens. */
export function keep(match, seats) {
  try {
    const text = saved(match, seats);
    for (const storage of [sessionStorage, localStorage]) storage.setItem(KEY, text);
    $('unkept').hidden = true;
  } catch {
    $('unkept').hidden = false;
  }
}

/** A browser may refuse all storage, and `keep` then says so. */
export function kept() {
  try {
    return sessionStorage.getItem(KEY) ?? localStorage.getItem(KEY);
  } catch {
    return null;
  }
}

/** Sets some check boxes as they were left, and keeps each change for a reload. */
export function keepTicks(...ids) {
  try {
    for (const id of ids) {
      const key = `sandtable-${id}`;
      $(id).checked = localStorage.getItem(key) === 'true';
      $(id).addEventListener('change', () => localStorage.setItem(key, $(id).checked));
    }
  } catch {
    // Without storage they start clear, and `keep` says that nothing is kept.
  }
}

/** The match of a save, and its seats if it has any. A refusal is thrown. */
export function opened(save) {
  const id = orThrow(savedRuleset(save));
  if (!games.has(id)) throw new Error(`This page has no game called "${id}".`);
  return [orThrow(loadMatch(games.get(id).ruleset, save)), orThrow(savedNotes(save)).seats];
}
