import { resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { createGame } from '../../src/adapters/boardgameio/index.js';
import { simulate } from '../../src/analysis/index.js';
import { orThrow } from '../../src/core/index.js';
import { schemaOf } from '../../src/schema/index.js';
import { rulesets } from '../../src/tools/rulesets.js';
import { connect } from '../adapters/serve/client.js';
import { sandbox } from './sandbox.js';

const { path, read, sandtable, write } = sandbox();

describe('sandtable schema', () => {
  it("prints a game's schema", async () => {
    const { status, stdout } = await sandtable('schema', 'arsouf', 'options');
    expect(status).toBe(0);
    expect(JSON.parse(stdout)).toEqual(schemaOf(rulesets.arsouf, 'options'));
  });

  it("takes the path of a user's module", async () => {
    const { stdout } = await sandtable('schema', resolve('test/examples/crossroads.js'), 'action');
    expect(JSON.parse(stdout).oneOf.map(({ title }) => title)).toContain('move');
  });

  it('lists the parts when it is given another', async () => {
    const { status, stderr } = await sandtable('schema', 'arsouf', 'state');
    expect(status).toBe(2);
    expect(stderr).toContain('options, action, view, event');
  });
});

describe('a `$schema` in options', () => {
  const plain = { turnLimit: 1 };
  const noted = { $schema: './arsouf.schema.json', ...plain };

  it('leaves the rows of a run as they are, so that it resumes without the key', async () => {
    write('noted.json', JSON.stringify(noted));
    const flags = '--bots random,random --games 2 --seed 1 --workers 1 --options noted.json';
    const run = await sandtable(...`simulate arsouf ${flags} --rows noted.csv`.split(' '));
    expect(run.status).toBe(0);

    const experiment = { ruleset: 'arsouf', bots: ['random', 'random'], games: 2, seed: 1 };
    const into = (name, options, resume = false) =>
      simulate({ ...experiment, options }, { rows: path(name), workers: 1, resume });
    orThrow(await into('plain.csv', plain));
    expect(read('noted.csv')).toBe(read('plain.csv'));
    expect(orThrow(await into('plain.csv', noted, true)).options).toEqual(plain);
  });

  it('is taken by `serve`', async () => {
    const ask = (options) => connect()('new', { ruleset: 'arsouf', seed: 1, options });
    expect(await ask(noted)).toEqual(await ask(plain));
    expect(await ask({ schema: 1 })).not.toEqual(await ask(plain));
  });

  it("needs no leave of a boardgame.io host, and may be in the host's own", () => {
    const game = createGame(rulesets.arsouf, { defaults: { options: noted } });
    expect(game.validateSetupData({ options: { $schema: 'x' } }, 2)).toBeUndefined();
  });
});
