import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { GAMES } from '../../src/games.js';
import { gameFolders, rulebookOf, sourceFiles } from './games.js';

const rulebooks = gameFolders.map(rulebookOf);

/** Ids, titles, and each half of a title such as "Knights at War: Arsouf". */
const names = Object.values(GAMES).flatMap(({ ruleset }) => [
  ruleset.id,
  ...ruleset.title.replace('!', '').split(': '),
]);
const GAME_NAME = new RegExp(`\\b(${[...rulebooks, ...names].join('|')})\\b`, 'i');

/** An entry point that gathers the games may pass on what they export. */
const isPassedOn = (file, line) => file.startsWith('tools/') && /^export .* from '/.test(line);

it('each folder with a toolkit is in the list of games', () => {
  expect(Object.keys(GAMES)).toHaveLength(gameFolders.length);
});

it("no game's id or title appears in generic code", () => {
  const generic = sourceFiles.filter(
    (file) => file !== 'games.ts' && !rulebooks.includes(rulebookOf(file)),
  );
  const mentions = generic.flatMap((file) =>
    readFileSync(`src/${file}`, 'utf8')
      .split('\n')
      .filter((line) => GAME_NAME.test(line) && !isPassedOn(file, line))
      .map((line) => `${file}: ${line.trim()}`),
  );
  expect(generic).toContain('core/ruleset.ts');
  expect(mentions).toEqual([]);
});
