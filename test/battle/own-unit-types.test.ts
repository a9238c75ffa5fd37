import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { battle, battleToolkit } from '../../src/battle/index.js';
import { loadMatch, orThrow, saveMatch, viewLog } from '../../src/core/index.js';
import { checkContract } from '../../src/testing/index.js';
import { heuristic, playMatch } from '../../src/tools/bots.js';
import { validatorOf } from '../schema/validators.js';
import * as p from './positions.js';

const row = { counter: 'armoured', strength: { clear: 5, hills: 2 }, move: 2, cost: 14 };
const card = { units: { elephants: row } };
const herd = {
  card: { ...card, armies: { herd: { infantry: 4, elephants: 3 } } },
  armies: { red: 'herd' },
  ...p.rules('fog-of-war'),
};

describe('a type of unit that options add', () => {
  const units = { jumbo: 'red elephants 0605', foe: 'blue artillery 0606' };
  const charge = p.attack(['jumbo'], '0606');

  it('fights by its figures, and has its name in words and in the picture', () => {
    const state = p.combat(units, { card });
    expect(p.previewOf(state, charge)).toMatchObject({ attack: 5, defence: 2 });
    expect(battle.describe(charge, p.seen(state))).toContain("Red's elephants in 0605");
    expect(battleToolkit.render(p.seen(state))).toContain('elephants in 0605: strength 5, moves 2');
  });

  it('can bring a † value into play', () => {
    const state = p.combat(units, { card: { ...card, triggers: { opposing: ['elephants'] } } });
    expect(p.previewOf(state, charge).defender).toMatchObject({ column: 'opposing', strength: 1 });
  });

  it('is bought with its counters', () => {
    const state = p.game({ card, ...p.rules('buying-armies') });
    expect(p.listed(state, 'buy')).toContainEqual(p.buy('elephants'));
    const bought = p.after(state, p.buy('Elephants'), p.buy('elephants'), p.buy('armoured'));
    expect(p.codeOf(bought, p.buy('elephants'))).toBe('no-counter-left');
  });

  it('is refused if nobody has it', () => {
    expect(p.setupRefusal({ card }).message).toContain('neither faction has any elephants');
  });

  it('is played by the bots face down, saved, and allowed by the schemas', () => {
    const options = { ...herd, turnLimit: 2 };
    const match = orThrow(playMatch(battle, options, 1, [heuristic, heuristic]));
    const view = p.seen(match.state, 'blue');
    expect(view.faceDown.flatMap(({ couldBe }) => couldBe)).toContain('elephants');
    expect(orThrow(loadMatch(battle, saveMatch(match))).state).toEqual(match.state);
    expect(validatorOf(battle, 'options')(options)).toBe(true);
    expect(validatorOf(battle, 'view')(view)).toBe(true);
    expect(validatorOf(battle, 'action')(p.buy('elephants'))).toBe(true);
    const isEvent = validatorOf(battle, 'event');
    expect(viewLog(match, 'red').filter((event) => !isEvent(event))).toEqual([]);
  });

  it('keeps the contract', () => {
    const options = fc.constant({ ...herd, turnLimit: 6 });
    expect(() => checkContract(battle, { options, games: 1, maxActions: 80 })).not.toThrow();
  });
});

describe('a misspelt type', () => {
  const lost = [{ id: 'a', player: 'red', type: 'infantri' }];

  it.each([
    ['/card/units/infantri', { card: { units: { infantri: { move: 2 } } } }],
    ['/card/units/infantri', { card: { units: { infantri: row } } }],
    ['/card/armies/standard/infantri', { card: { armies: { standard: { infantri: 0 } } } }],
    ['/card/triggers/opposing/0', { card: { triggers: { opposing: ['infantri'] } } }],
    ['/position/units/0/type', p.positionOptions({ a: 'red infantri 0605' })],
    ['/position/eliminated/0/type', p.positionOptions({}, { eliminated: lost })],
  ])('gets a suggestion at %s', (path, options) => {
    const { details } = p.setupRefusal({ ...options, allowUnused: true });
    expect(details.path).toBe(path);
    expect(details.problem).toContain('unknown unit type "infantri". Did you mean "infantry"?');
  });

  it.each([
    [{}, p.deploy('elefants', '0101')],
    [p.rules('buying-armies'), p.buy('elefants')],
    [p.rules('faction-defined'), p.deploy('elefants', '0101')],
  ])("gets one in an action, for the user's own type too", (options, action) => {
    const error = p.refusalOf(p.game({ ...options, card, allowUnused: true }), action);
    expect(error.code).toBe('invalid-action');
    expect(error.message).toContain('Did you mean "elephants"?');
  });

  it('becomes a type only if it is marked as new', () => {
    const ancient = (elephants) => ({
      period: 'ancient',
      card: { units: { elephants } },
      allowUnused: true,
    });
    expect(p.setupRefusal(ancient(row)).message).toContain('Did you mean "elephant"?');
    expect(p.setupRefusal(ancient({ ...row, isNew: true }))).toBeUndefined();
  });

  it.each(['constructor', 'headquarters', ' '])('may not be called "%s"', (name) => {
    const options = { card: { units: { [name]: row } }, allowUnused: true };
    expect(p.setupRefusal(options).code).toBe('invalid-options');
  });

  it('is found in a state', () => {
    const text = JSON.stringify(p.position({ a: 'red armoured 0605' }));
    const state = JSON.parse(text.replace('"type":"armoured"', '"type":"armored"'));
    expect(battle.codecs.state.is(state)).toBe(false);
  });
});
