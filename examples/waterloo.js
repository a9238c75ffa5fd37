// Waterloo: the French must break the line on the ridge before the Prussians come up.
// docs/your-own-game.md builds this game step by step.
import { orThrow } from 'sandtable';
import { defineHexGame } from 'sandtable/hex';
import { readTiled } from 'sandtable/tiled';
import tiled from './waterloo.tmj.json' with { type: 'json' };

const terrain = {
  clear: {},
  ridge: { shift: 1, blocksSight: true },
  woods: { cost: 2, costFor: { cavalry: 3, artillery: 'prohibited' }, blocksSight: true },
  marsh: { cost: 3, costFor: { artillery: 'prohibited' } },
  village: { defence: 2, blocksSight: true },
  farm: { defence: 2, blocksSight: true },
};

const hexsides = {
  road: { rate: 0.5 },
  river: { cost: 2, costFor: { artillery: 'prohibited' }, blocksZoc: true, defence: 2 },
  bridge: { cancels: ['river'], shift: 1 },
};

const unitTypes = {
  infantry: { attack: 4, movement: 3 },
  guard: { attack: 6, movement: 3 },
  cavalry: { attack: 3, defence: 2, movement: 5 },
  artillery: { attack: 3, defence: 1, movement: 2, range: 3, size: 0, zoc: false },
};

// By odds and die: the attacker or defender is eliminated or retreats, or there is an exchange.
const results = {
  '1:3': ['AE', 'AE', 'AR', 'AR', 'AR', '--'],
  '1:2': ['AE', 'AR', 'AR', 'AR', '--', 'DR'],
  '1:1': ['AR', 'AR', '--', 'DR', 'DR', 'DR'],
  '2:1': ['AR', 'EX', 'DR', 'DR', 'DR', 'DR2'],
  '3:1': ['EX', 'DR', 'DR', 'DR2', 'DR2', 'DE'],
  '4:1': ['EX', 'DR2', 'DR2', 'DE', 'DE', 'DE'],
};

/** The units of one type, from their ids and hexes. */
const force = (player, type, hexes) =>
  Object.entries(hexes).map(([id, at]) => ({ id, player, type, at }));

const units = [
  ...force('french', 'infantry', { Reille: '0508', Foy: '0608', Erlon: '0808', Lobau: '0908' }),
  ...force('french', 'guard', { Guard: '0709' }),
  ...force('french', 'cavalry', { Kellermann: '0409', Milhaud: '1008' }),
  ...force('french', 'artillery', { Drouot: '0708', Ruty: '0808' }),
  ...force('allied', 'infantry', { Cooke: '0406', Alten: '0705', Picton: '0904', Clinton: '0504' }),
  ...force('allied', 'cavalry', { Uxbridge: '0703' }),
  ...force('allied', 'artillery', { Wood: '0604' }),
];

const reinforcements = [
  { id: 'Bülow', player: 'allied', type: 'infantry', turn: 3, entry: ['1308', '1309'] },
  { id: 'Zieten', player: 'allied', type: 'cavalry', turn: 4, entry: ['1303', '1304'] },
];

export default defineHexGame({
  id: 'waterloo',
  title: 'Waterloo',
  players: ['french', 'allied'],
  turnLimit: 5,
  map: orThrow(readTiled(tiled)),
  tables: {
    terrain,
    hexsides,
    unitTypes,
    zoc: { kind: 'locking' },
    // Artillery has a size of 0, so it stacks with anything.
    stacking: { limit: 1 },
    combat: { mandatory: true, results },
    advance: { limit: 1, defenders: true },
    victory: {
      // Mont-Saint-Jean, La Haye Sainte, Hougoumont, La Belle Alliance and Plancenoit
      hexes: { '0702': 6, '0705': 3, '0406': 3, '0709': 6, 1009: 3 },
      elimination: 1,
      bonus: { french: 0 },
    },
  },
  position: { units, reinforcements, control: { '0702': 'allied', 1009: 'french' } },
  rules: {
    // Infantry and cavalry that attack together gain a column.
    shift(usual, { attackers }) {
      const has = (type) => attackers.some((unit) => unit.type === type);
      return has('infantry') && has('cavalry') ? usual - 1 : usual;
    },
  },
  scenarios: {
    historical: { description: 'The Prussians arrive in the afternoon.', options: {} },
    'no-prussians': {
      description: 'Wellington stands alone.',
      options: { position: { reinforcements: [] } },
    },
  },
});
