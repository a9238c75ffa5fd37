import { expect, it } from 'vitest';
import { readDocComments } from './doc-comments.js';

it('the descriptions are the doc comments of today: `npm run descriptions` writes them', async () => {
  const text = `${JSON.stringify(await readDocComments(), null, 2)}\n`;
  await expect(text).toMatchFileSnapshot('../../src/schema/descriptions.json');
});
