import type { Player } from '../../model/names.js';
import type { Area, CampaignMap } from '../model/tables.js';

type Row = readonly [name: string, region: Area['region'], steps: number, y: number, links: string];

/** One side's ten areas, with the steps from the centre. The other side's mirror them. */
const HALF: readonly Row[] = [
  ['ford', 'border', 1, -1, 'pass heath'],
  ['pass', 'border', 1, 1, 'lakes'],
  ['heath', 'border', 2, -1, 'lakes coast market'],
  ['lakes', 'border', 2, 1, 'market hills'],
  ['coast', 'middle', 3, -2, 'market port'],
  ['market', 'middle', 3, 0, 'hills port fortress'],
  ['hills', 'middle', 3, 2, 'fortress'],
  ['port', 'home', 4, -1, 'fortress capital'],
  ['fortress', 'home', 4, 1, 'capital'],
  ['capital', 'home', 5, 0, ''],
];

function halfOf(owner: Player, direction: number): [string, Area][] {
  return HALF.map(([name, region, steps, y, links]) => [
    `${owner}-${name}`,
    {
      owner,
      region,
      ...(name === 'capital' && { home: true }),
      links: links.split(' ').flatMap((other) => (other ? `${owner}-${other}` : [])),
      at: { x: steps * direction, y },
    },
  ]);
}

/** §11.3 */
export const CAMPAIGN_MAP: CampaignMap = Object.fromEntries([
  [
    'frontier',
    {
      region: 'centre',
      links: ['red-ford', 'red-pass', 'blue-ford', 'blue-pass'],
      at: { x: 0, y: 0 },
    },
  ],
  ...halfOf('red', -1),
  ...halfOf('blue', 1),
]);
