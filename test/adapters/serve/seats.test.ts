import { describe, expect, it } from 'vitest';
import { battle } from '../../../src/battle/index.js';
import { actionsIn, caughtUp, orThrow, playAs, playForced } from '../../../src/core/index.js';
import { saveMatch, seatView, startMatch, viewLog } from '../../../src/core/index.js';
import { rulesets } from '../../../src/tools/rulesets.js';
import { deploy, endPhase, move, positionOptions } from '../../battle/positions.js';
import { reportTime, rules } from '../../battle/positions.js';
import { connect, libraryWith } from './client.js';

const options = positionOptions({ gun: 'red artillery 0602', foot: 'blue infantry 0609' });
const END_TURN = [endPhase(), endPhase(), endPhase()];

/** A game, by default of Battle, and requests about it. */
async function started(members, library) {
  const ask = connect(library);
  const { game } = await ask('new', { ruleset: 'battle', seed: 1, ...members });
  return (op, more) => ask(op, { game, ...more });
}

describe('a seat', () => {
  it.each(Object.values(rulesets))('of $id is told its view and no more', async (ruleset) => {
    const ask = await started({ ruleset: ruleset.id });
    const start = orThrow(startMatch(ruleset, Object.values(ruleset.scenarios)[0].options, 1));
    const [seat] = ruleset.toAct(start.state);
    const { cursor, choices } = await ask('seat-view', { seat, lean: true });
    const [action] = actionsIn(choices);
    const match = orThrow(playAs(start, seat, action));
    const reply = await ask('play-as', { seat, action, cursor, lean: true });
    const lean = orThrow(seatView(match, seat, cursor, { lean: true }));
    expect(reply).toEqual({ id: null, ok: true, ...lean });
    expect(await ask('seat-view')).toMatchObject(orThrow(seatView(match, null)));
    expect((await ask('goal')).text).toBe(ruleset.goal(ruleset.view(match.state, null)));
  });

  it.each([
    [{ action: deploy('infantry', '0711', 'blue') }, 'wrong-seat'],
    [{ action: reportTime(1) }, 'host-only'],
    [{ action: 'resign' }, 'invalid-action'],
    [{}, 'invalid-action'],
    [{ action: deploy('infantry', '0101'), cursor: 'x' }, 'invalid-cursor'],
    [{ action: deploy('infantry', '0101'), faces: [6] }, 'invalid-request'],
    [{ action: deploy('infantry', '0101'), seat: 'rde' }, 'invalid-request'],
  ])('is refused %j, which changes nothing', async (members, code) => {
    const ask = await started({ options: rules('timed-game') });
    const before = await ask('save');
    expect((await ask('play-as', { seat: 'red', ...members })).error.code).toBe(code);
    expect(await ask('save')).toEqual(before);
  });

  it('may undo until play has passed, and the other seat catches up', async () => {
    const ask = await started({ options });
    await ask('play-as', { seat: 'red', action: move('gun', '0603') });
    const held = caughtUp(null, await ask('seat-view', { seat: 'blue' }));
    expect((await ask('undo-as', { seat: 'red' })).canUndo).toBe(false);
    for (const action of [move('gun', '0502'), ...END_TURN]) {
      await ask('play-as', { seat: 'red', action });
    }
    const blue = caughtUp(held, await ask('seat-view', { seat: 'blue', cursor: held.cursor }));
    expect(blue.events).toEqual((await ask('log', { viewer: 'blue' })).events);
    expect((await ask('undo-as', { seat: 'red' })).error.details.reason).toBe('other-player');
  });

  it("has its choices grouped by a toolkit's scene", async () => {
    const scene = () => ({ cells: [], pieces: [], fields: [{ name: 'unitType', kind: 'piece' }] });
    const library = libraryWith();
    library.toolkits.set('battle', { ruleset: { ...battle, scene: undefined }, scene });
    const ask = await started({}, library);
    const { game } = await ask('load', { game: undefined, save: (await ask('save')).save });
    for (const handle of ['g1', game]) {
      const { choices } = await ask('seat-view', { game: handle, seat: 'red' });
      expect(choices[0].next[0]).toMatchObject({ field: 'unitType', kind: 'piece' });
    }
  });
});

describe('the host', () => {
  it('has the decisions with one answer taken, for the players that it names', async () => {
    const season = rulesets['season-of-battle'];
    const ask = await started({ ruleset: season.id });
    expect((await ask('play-forced', { players: [] })).played).toBe(0);
    const reply = await ask('play-forced', { views: ['red'] });
    const start = startMatch(season, Object.values(season.scenarios)[0].options, 1);
    const match = playForced(orThrow(start));
    expect(reply.played).toBeGreaterThan(1);
    expect(reply).toMatchObject({
      played: match.length,
      views: [{ events: viewLog(match, 'red') }],
    });
    expect((await ask('save')).save).toBe(saveMatch(match));
  });

  it('takes back, redoes and branches', async () => {
    const ask = await started({ options });
    const actions = [move('gun', '0603'), ...END_TURN, move('foot', '0608', 'blue')];
    for (const action of actions) await ask('play', { action });
    const { save } = await ask('save');
    expect((await ask('redo')).error.code).toBe('cannot-redo');
    expect(await ask('take-back', { player: 'red' })).toMatchObject({ toAct: ['red'], length: 0 });
    expect(await ask('redo')).toMatchObject({ toAct: ['blue'], length: 5 });

    expect((await ask('rewind', { length: 6 })).error.code).toBe('invalid-length');
    const { game } = await ask('rewind', { length: 1 });
    await ask('play', { game, action: endPhase() });
    expect((await ask('look', { game })).length).toBe(2);
    expect((await ask('save')).save).toBe(save);
  });
});

describe('English', () => {
  const wordy = libraryWith({ ...battle, describe: (_item, view) => `for ${view?.viewer}` });
  const action = move('gun', '0603');

  it("is made with its reader's view", async () => {
    const ask = await started({ options }, wordy);
    expect((await ask('preview', { action, text: true })).text).toBe('for red');
    expect(await ask('play', { action, views: ['blue', null], text: true })).toMatchObject({
      text: ['for red'],
      views: [{ text: ['for blue'] }, { text: ['for null'] }],
    });
    expect((await ask('log', { viewer: 'blue', text: true })).text).toContain('for blue');
    expect((await ask('seat-view', { seat: 'blue', text: true })).log.text).toContain('for blue');
    expect((await ask('describe', { action, viewer: 'blue' })).text).toBe('for blue');
  });

  it.each([
    { ruleset: 'battle' },
    { game: null },
    { game: null, ruleset: 'battle', viewer: 'red' },
  ])('is not given for %j, which names no one reader', async (members) => {
    const ask = await started({ options });
    expect((await ask('describe', { action, ...members })).error.code).toBe('invalid-request');
  });
});
