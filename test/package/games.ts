import { readdirSync } from 'node:fs';
import { dirname, resolve } from 'node:path';

export const sourceFiles = readdirSync('src', { recursive: true }).filter((file) =>
  file.endsWith('.ts'),
);

/** Each game's folder in `src`, which is the one with its toolkit. The deepest come first. */
export const gameFolders = sourceFiles
  .filter((file) => file.endsWith('/toolkit.ts'))
  .map(dirname)
  .sort((a, b) => b.length - a.length);

/** A rulebook's folder holds one game or more, and has the name of their entry point. */
export const rulebookOf = (file) => file.split('/')[0];

/** The folder of the game that a source file belongs to, if it belongs to one. */
export const gameOf = (file) => gameFolders.find((folder) => file.startsWith(`${folder}/`));

const modules = await Promise.all(
  gameFolders.map((folder) => import(resolve('src', folder, 'toolkit.ts'))),
);

export const folderOf = (toolkit) =>
  gameFolders[modules.findIndex((module) => Object.values(module).includes(toolkit))];
