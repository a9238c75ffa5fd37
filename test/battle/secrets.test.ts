import { describe, expect, it } from 'vitest';
import { battle } from '../../src/battle/index.js';
import { orThrow, play, startMatch, viewLog } from '../../src/core/index.js';
import {
  attack,
  buy,
  deploy,
  endPhase,
  lay,
  move,
  positionOptions,
  RED_TILES,
  refusalOf,
  reportTime,
  rules,
  seen,
} from './positions.js';
import { halfTurn, HEXES } from './printed-board.js';

/** All that blue and a spectator can learn from a match, also by trying actions. */
function outsideKnowledge(match, probes) {
  const { state } = match;
  return {
    views: [seen(state, 'blue'), seen(state, null)],
    events: [viewLog(match, 'blue'), viewLog(match, null)],
    actions: battle.legalActions(state, 'blue'),
    refusals: probes.map((action) => refusalOf(state, action)),
    previews: probes.map((action) => battle.preview(seen(state, 'blue'), action)),
    guess: battle.determinize(seen(state, 'blue'), 5),
  };
}

function matchAfter([options, ...actions], seed) {
  return actions.reduce(
    (match, action) => orThrow(play(match, action)),
    orThrow(startMatch(battle, options, seed)),
  );
}

/** Each twin is its options followed by its actions. Only red may be able to tell them apart. */
function expectTwins(first, second, probes) {
  const [a, b] = [matchAfter(first, 1), matchAfter(second, 2)];
  expect(viewLog(a, 'red')).not.toEqual(viewLog(b, 'red'));
  expect(outsideKnowledge(a, probes)).toEqual(outsideKnowledge(b, probes));
}

const ARMY = [...Array(8).fill('infantry'), 'artillery', 'artillery', 'armoured', 'armoured'];
const BACK_ROW = [...HEXES.filter((hex) => hex.endsWith('01')), '0102'];
const deployments = (types) => types.map((type, i) => deploy(type, BACK_ROW[i]));
const BLUE_DEPLOYS = ARMY.map((type, i) => deploy(type, halfTurn(BACK_ROW[i]), 'blue'));
const DEPLOY_PROBES = ['0101', '0202', '0611', '0610'].map((hex) =>
  deploy('infantry', hex, 'blue'),
);
const ID_PROBES = ['red-1', 'red-12', 'red-59', 'tank', 'foot', 'gun'].map((id) =>
  move(id, '0605', 'blue'),
);

describe('behind the screen', () => {
  it('§4.2 purchases are secret, while buying and while deploying', () => {
    const options = rules('buying-armies');
    const [few, many] = [[buy('armoured')], [buy('infantry'), buy('infantry'), buy('artillery')]];
    const done = [endPhase(), buy('infantry', 'blue'), endPhase('blue')];
    const probes = [buy('armoured', 'blue'), buy('pike', 'blue'), ...DEPLOY_PROBES];
    expectTwins([options, ...few], [options, ...many], probes);
    expectTwins([options, ...few, ...done], [options, ...many, ...done], probes);
  });

  it('§4.3 tiles and headquarters are secret until both factions are done', () => {
    const options = rules('faction-defined');
    const otherTiles = [...RED_TILES.slice(0, 3), lay('town', ['0603', '0604'])];
    const probes = [
      lay('woods', ['0607', '0608', '0707'], 'blue'),
      lay('town', ['0605', '0606'], 'blue'),
      deploy('headquarters', '0602', 'blue'),
    ];
    expectTwins([options], [options, ...RED_TILES], probes);
    expectTwins(
      [options, ...RED_TILES, deploy('headquarters', '0602')],
      [options, ...otherTiles, deploy('headquarters', '0502')],
      probes,
    );
  });

  it('§4.4 a deployment is secret until both factions are done', () => {
    expectTwins([{}], [{}, deploy('infantry', '0101'), deploy('armoured', '0202')], DEPLOY_PROBES);
    expectTwins([{}, ...deployments(ARMY)], [{}, ...deployments(ARMY.toReversed())], DEPLOY_PROBES);
  });

  it('§4.4 the order of a deployment stays secret for good', () => {
    const actions = deployments(ARMY);
    expectTwins(
      [{}, ...actions, ...BLUE_DEPLOYS],
      [{}, ...BLUE_DEPLOYS, ...actions.toReversed()],
      ID_PROBES,
    );
  });
});

describe('face-down units', () => {
  const RED_PASSES = [endPhase(), endPhase(), endPhase()];

  it('§4.4 their types are secret after the screen is lifted', () => {
    const twin = (types) => [
      rules('fog-of-war'),
      ...deployments(types),
      ...BLUE_DEPLOYS,
      move('red-12', '0202'),
      ...RED_PASSES,
    ];
    expectTwins(twin(ARMY), twin(ARMY.toReversed()), ID_PROBES);
  });

  it('§4.2 so is the make-up of a bought army', () => {
    const twin = (type) => [
      rules('fog-of-war', 'buying-armies'),
      buy(type),
      endPhase(),
      endPhase('blue'),
      deploy(type, '0101'),
      ...RED_PASSES,
    ];
    expectTwins(twin('infantry'), twin('armoured'), ID_PROBES);
  });

  it('§4.4 so are their ids, and whether a move was strategic', () => {
    const twin = (id, type, ...more) => [
      positionOptions(
        { [id]: `red ${type} 0602`, foe: 'blue armoured 0609' },
        { period: 'modern', ...rules('fog-of-war') },
      ),
      move(id, '0604'),
      ...more,
    ];
    const probes = [
      ...ID_PROBES,
      move('foe', '0606', 'blue'),
      move('foe', '0604', 'blue'),
      attack(['foe'], '0604', 'blue'),
    ];
    for (const more of [[], RED_PASSES, [...RED_PASSES, endPhase('blue')]]) {
      expectTwins(twin('tank', 'armoured', ...more), twin('gun', 'artillery', ...more), probes);
    }
  });

  it('§5.1 a swap gives nothing away, whether it is under way or sent back', () => {
    const twin = (id, other, type, ...more) => [
      positionOptions(
        { [id]: `red ${type} 0602`, [other]: `red ${type} 0603` },
        rules('fog-of-war', 'timed-moves'),
      ),
      move(id, '0603'),
      ...more,
    ];
    for (const more of [[], [reportTime(120)]]) {
      expectTwins(
        twin('foot', 'guard', 'infantry', ...more),
        twin('gun', 'mortar', 'artillery', ...more),
        ID_PROBES,
      );
    }
  });
});
