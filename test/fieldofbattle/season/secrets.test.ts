import { expect, it } from 'vitest';
import { orThrow } from '../../../src/core/index.js';
import { seasonOfBattle } from '../../../src/fieldofbattle/index.js';
import {
  act,
  awaitingReport,
  campaignOptions,
  deploying,
  engaged,
  everywhere,
  game,
  plainAction,
  toAct,
  until,
  untilInBattle,
  victory,
  view,
} from './campaigns.js';

const take = (state, action, faces) =>
  orThrow(seasonOfBattle.step(state, { player: 'red', ...action }, faces));

const knownTo = (viewer, { state, events }) => ({
  view: view(state, viewer),
  events: seasonOfBattle.viewEvents(events, viewer),
  actions: viewer && seasonOfBattle.legalActions(state, viewer),
  guess: seasonOfBattle.determinize(view(state, viewer), 1),
});

/** Red can tell two games apart, and nobody else can, as both go on alike until `isOver`. */
function expectSecret(twins, isOver) {
  expect(knownTo('red', twins[0])).not.toEqual(knownTo('red', twins[1]));
  for (let [one, other] = twins; ;) {
    for (const viewer of ['blue', null])
      expect(knownTo(viewer, one)).toEqual(knownTo(viewer, other));
    if (isOver(view(one.state))) return;
    const action = plainAction(one.state);
    [one, other] = [one, other].map(({ state }) => take(state, action));
  }
}

const isUnderWay = ({ phase, battle }) => (battle ? battle.phase : phase) === 'battle';

/** Both sides are about to roll for a group off the table. */
const tied = (battles) =>
  engaged({ battles, red: { size: 2 }, blue: { size: 2 }, ...everywhere([]) }, [5, 5, 6, 5]);

it.each(['reported', 'played'])(
  "§11.61 an off-board group's distance is secret in a %s battle",
  (battles) => {
    const twins = [2, 9].map((segments) => take(tied(battles), { type: 'roll' }, [1, segments]));
    expectSecret(twins, isUnderWay);
  },
);

it.each(['reported', 'played'])(
  "§11.61 an off-board group's entry is secret in a %s battle, and both sides note theirs together",
  (battles) => {
    const noting = until(tied(battles), 'entries');
    expect(seasonOfBattle.toAct(noting)).toEqual(['red', 'blue']);
    const twins = [10, 100].map((x) => take(noting, { type: 'choose-entry', at: { x, y: 60 } }));
    expectSecret(twins, isUnderWay);
  },
);

it('§2.51 Army Morale Points are secret inside a played battle', () => {
  const mustering = untilInBattle(deploying(), 'muster');
  expect(toAct(mustering)).toBe('red');
  const twins = [1, 12].map((face) => take(mustering, { type: 'roll' }, [10, face]));
  expectSecret(twins, ({ battle }) => battle.card !== null);
});

it('§11.91 with reported battles, the ratings that are first rolled are secret by default', () => {
  const options = campaignOptions({
    red: { size: 1, commander: { die: 'D10' }, officers: { 'R-first': { die: 'D10' } } },
  });
  delete options.rosters;
  const rating = until(game(options), 'rosters');
  const twins = [1, 20].map((face) => take(rating, { type: 'roll' }, [face]));
  expectSecret(twins, ({ phase }) => phase === 'campaign');
  expect(view(twins[0].state, 'blue').units[0]).toMatchObject({
    type: 'infantry',
    rated: true,
    quality: null,
    defenseDie: null,
  });
});

it('§11.91 what a check does to a unit is secret, unless it misses the next battle', () => {
  const won = act(awaitingReport({ rosters: 'secret', red: { size: 2 }, blue: { size: 2 } }), {
    ...victory(0, { routed: ['R1'] }),
    morale: { red: { start: 2, left: 0 }, blue: { start: 2, left: 0 } },
  });
  const checked = (faces) => take(won, { type: 'roll' }, faces);
  expectSecret([[2, 10], [6]].map(checked), ({ turn }) => turn === 2);
  expect(knownTo('blue', checked([1, 10])).events).toEqual([{ type: 'unit-absent', unit: 'R1' }]);
});
