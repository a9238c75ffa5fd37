import type { BoardTable, Layout, Tiles } from '../model/tables.js';

/** §2.1 Each river runs in from a side edge, and ends at a corner of 0408 or 0805. */
// prettier-ignore
export const BOARD: BoardTable = {
  columns: 11,
  rows: 12,
  setupRows: 4,
  rivers: [
    '0108|0109', '0108|0209', '0208|0209', '0208|0308', '0307|0308',
    '1103|1104', '1004|1104', '1004|1005', '0904|1005', '0904|0905',
  ],
  bridges: ['0208|0209', '1004|1005'],
};

/** §2 One faction's half of the tiles. */
export const TILES: Tiles = {
  'large-hill': { terrain: 'hills', shape: ['0202', '0203', '0302', '0303'] },
  woods: { terrain: 'woods', shape: ['0202', '0203', '0302'] },
  'small-hill': { terrain: 'hills', shape: ['0202', '0203'] },
  town: { terrain: 'town', shape: ['0202', '0203'] },
};

/** Figures 2 to 5. Each list gives red's tiles, then their images on blue's half. */
// prettier-ignore
export const LAYOUTS = {
  standard: {
    hills: ['0304', '0404', '0405', '0504', '0705', '0706', /**/ '0908', '0809', '0808', '0708', '0507', '0506'],
    woods: ['0802', '0803', '0902', /**/ '0411', '0410', '0310'],
    town:  ['0206', '0306', /**/ '1007', '0906'],
    headquarters: { red: '0602', blue: '0611' },
  },
  a: {
    hills: ['0703', '0704', '0803', '0804', '0205', '0305', /**/ '0509', '0508', '0410', '0409', '1008', '0907'],
    woods: ['0505', '0605', '0606', /**/ '0707', '0608', '0607'],
    town:  ['0303', '0403', /**/ '0909', '0810'],
    headquarters: { red: '0502', blue: '0710' },
  },
  b: {
    hills: ['0405', '0406', '0505', '0506', '0902', '0903', /**/ '0808', '0807', '0707', '0706', '0310', '0309'],
    woods: ['0203', '0204', '0303', /**/ '1010', '1009', '0909'],
    town:  ['0604', '0703', /**/ '0609', '0509'],
    headquarters: { red: '0802', blue: '0411' },
  },
  c: {
    hills: ['0203', '0204', '0303', '0304', '0703', '0803', /**/ '1010', '1009', '0909', '0908', '0509', '0410'],
    woods: ['0306', '0406', '0407', /**/ '0906', '0807', '0806'],
    town:  ['0605', '0606', /**/ '0608', '0607'],
    headquarters: { red: '0402', blue: '0811' },
  },
} satisfies Record<string, Layout>;
