import type { HalfMap } from '../model/tables.js';

/*
 * Second-hand: traced from the artwork for the browser version at github.com/spacenavy90/kriegspiel-avalon.
 * The gaps that the tracing left in the roads are closed. It has C5 and CC9 as sea with a road
 * through it; here they are the river mouths that the road runs along.
 */

const hexes = (list: string): string[] => list.split(' ');

const RED: HalfMap = {
  columns: hexes('A B C D E F G H I J K'),
  rows: 16,
  cities: ['D4 E4 E5', 'H11', 'G17'].map(hexes),
  terrain: {
    beach: hexes('B2 B3 C2 H16 I16'),
    woods: hexes('D17 E7 F7 G4 H3 H5 I4 I5'),
    mountain: hexes('B9 B10 C11 D14 E11 F12 F15 G11 H6 H10 H12 I7 I8 I10 I11 I12 I13'),
    river: hexes('A4 B4 C5 D6 E2 E3 E6 J16 J20 K16 K17 K19 K20'),
    sea: hexes('C3 C4 D3 D5 G18 H17 H18 H19 I17 I18 I19 J17 J18 J19 K18'),
  },
  roads: [
    'A5 B5 C5 D6 E6 E5 D4',
    'F2 F3 E3 E4 F5 F6 G6 G7 H7 H8 H9 I9 J9 K10',
    'E5 F6',
    'H9 G9 G10 H11',
    'G10 F10 F11 G12 G13',
    'A10 B11 C12 D12 E13 F13 G13 H14 I15 J15 K15',
    'C12 D13 E14 E15 F16 G17 F17 F18',
  ].map(hexes),
  rivers: [
    'A4 B4 C4',
    'B4 C5 D6 D5 E6',
    'E2 E3 D3',
    'E3 E4',
    'K16 J16 K17 K18 K19 K20 J20 I19',
    'J16 J17 K17',
    'J18 K19 J19 K20',
    'J20 J19',
  ].map(hexes),
  freezeArea: [],
  installations: {
    supply: ['H11', 'G17'],
    supplyCitiesOnly: [],
    camp: 'H4',
    rocket: 'F12',
    icbm: 'I7',
  },
};

const BLUE: HalfMap = {
  columns: hexes('KK JJ II HH GG FF EE DD CC BB AA'),
  rows: 16,
  cities: ['EE7 DD8', 'FF4', 'GG8', 'DD17'].map(hexes),
  terrain: {
    beach: hexes('II10 CC7 BB8'),
    woods: hexes('II13 HH1 HH14 FF16 EE15 EE17 DD15 DD19 CC13 CC14 CC19 BB13 BB14 BB19'),
    mountain: hexes('DD10 CC10 BB11'),
    river: [
      'KK8 KK9 KK10 KK11 JJ7 JJ8 JJ10 JJ11 II8 HH4 HH8 GG5 GG6 GG7 GG15 GG16 GG17',
      'FF6 FF7 FF8 FF17 EE3 EE4 EE5 EE6 EE8 EE9 EE18 DD6 DD7 DD9 CC9 BB10 AA10',
    ].flatMap(hexes),
    sea: hexes('JJ9 II9 CC8 BB9 AA9'),
  },
  roads: [
    'KK5 JJ6 JJ7 II8 HH8 GG8 FF8 EE9 EE10 EE11 EE12 DD13 DD14 CC15 BB15 AA15',
    'KK10 JJ11 II12 HH13 GG14 GG15 GG16 FF17 FF18',
    'FF2 FF3 FF4 FF5 FF6 EE7 EE8 EE9 DD9 CC9 BB10 AA10',
    'CC15 CC16 CC17 DD17',
  ].map(hexes),
  rivers: [
    'KK8 KK9 JJ10 JJ11 KK11',
    'KK8 JJ8 II8 HH8 GG8 FF8 EE9 DD9 CC9 BB10 AA10 AA9',
    'JJ7 II8 II9 JJ8 JJ9 JJ10',
    'KK8 JJ9 KK9',
    'HH4 GG5 FF6 EE6 DD7 DD8',
    'GG6 FF7 EE7 EE8 DD9',
    'GG8 GG7 FF8',
    'EE3 EE4 EE5 DD6 DD7 CC8',
    'GG15 GG16 GG17',
    'GG16 FF17 EE18',
    'BB10 BB9 AA10',
  ].map(hexes),
  freezeArea: hexes('KK8 KK9 KK10 KK11 JJ7 JJ8 JJ9 JJ10 JJ11 II8 II9 II10 HH8 HH9 HH10 GG8'),
  installations: {
    supply: ['FF4', 'DD17'],
    supplyCitiesOnly: ['GG8'],
    camp: 'JJ10',
    rocket: 'CC10',
    icbm: 'JJ11',
  },
};

export const MAPS = { red: RED, blue: BLUE };
