import { readdirSync, readFileSync } from 'node:fs';

const PAGES = [
  'README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

/** The fenced blocks of some Markdown, at any indentation, each with its language and line. */
export function blocksIn(markdown) {
  const fenced = /^([ >]*)(`{3,}|~{3,})(.*)\n([^]*?)^[ >]*\2 *$/gm;
  return [...markdown.matchAll(fenced)].map(({ 1: indent, 3: tag, 4: body, index }) => ({
    language: tag.trim(),
    line: markdown.slice(0, index).split('\n').length,
    source: body.replace(new RegExp(`^${indent}`, 'gm'), ''),
  }));
}

/** Every code block of the README and the docs. */
export const SAMPLES = PAGES.flatMap((page) =>
  blocksIn(readFileSync(page, 'utf8')).map((block) => ({
    ...block,
    place: `${page}:${block.line}`,
    name: `${page.replace(/\W/g, '-')}-${block.line}`,
  })),
);

/** The commands of a shell block, without their comments. */
export const commandsIn = (source) =>
  source
    .replaceAll('\\\n', ' ')
    .split(/\n|&&/)
    .map((line) => line.replace(/(^|\s)#.*/, '').trim())
    .filter(Boolean);

/** The files that the docs ask a reader to imagine. */
export const READERS_FILES = {
  'my-bot.mjs': `export default { name: 'mine', choose: ({ actions, seed }) => actions[seed % actions.length] };`,
  'bot.py': SAMPLES.find(({ place }) => place.startsWith('docs/outside-bots.md')).source,
  'my-game.mjs': readFileSync('test/examples/crossroads.js'),
  'my-metrics.mjs': SAMPLES.find(({ source }) => source.startsWith('// my-metrics.mjs')).source,
  'position.json': JSON.stringify({ turnLimit: 1 }),
  'attack.json': JSON.stringify({ type: 'end-phase', player: 'red' }),
};
