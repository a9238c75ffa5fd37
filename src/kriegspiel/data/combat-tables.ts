import { tabulate } from '../../core/json.js';
import { DEFENCES } from '../model/names.js';
import type { CombatRules, CombatTable } from '../model/tables.js';

/** The results against abandon position, fighting retreat, standfast and hold at all cost. */
function row(cells: string) {
  const results = cells.trim().split(/ +/);
  return tabulate(DEFENCES, (tactic) => results[DEFENCES.indexOf(tactic)] ?? '-');
}

/** Table 4. Its first four rows are printed, and the rest second-hand. */
// prettier-ignore
const TABLE_4: CombatTable = {
  '1:3': {
    'engage-and-hold':    row('-      -      AE     AE   '),
    'escalating-assault': row('-      AE     -      AE   '),
    blitzkrieg:           row('AE     AE     AE     AE/D4'),
  },
  '1:2': {
    'engage-and-hold':    row('-      -      AE     AE/D4'),
    'escalating-assault': row('-      AE     -      AE/D4'),
    blitzkrieg:           row('AE     -      AE/D4  AE   '),
  },
  '1:1': {
    'engage-and-hold':    row('-      -      DE     AE/DE'),
    'escalating-assault': row('-      AE/DE  -      AE/DE'),
    blitzkrieg:           row('AE/DE  -      AE/DE  A4   '),
  },
  '2:1': {
    'engage-and-hold':    row('-      -      A4/DE  A4/DE'),
    'escalating-assault': row('-      AE/DE  DE     DE   '),
    blitzkrieg:           row('A4/DE  DE     A4     A4/DE'),
  },
  '3:1': {
    'engage-and-hold':    row('-      -      DE     A4/DE'),
    'escalating-assault': row('-      A4/DE  DE     DE   '),
    blitzkrieg:           row('DE     DE     A4     A6/DE'),
  },
};

export const COMBAT: CombatRules = {
  table: TABLE_4,
  advance: { 'escalating-assault': 2, blitzkrieg: 4 },
  retreat: { 'abandon-position': 4, 'fighting-retreat': 2 },
};

/** Table 11, turned to lie like Table 4. Its oddities are as printed. */
// prettier-ignore
export const TABLE_11: CombatTable = {
  '1:4': {
    'engage-and-hold':    row('-        -        AS/DR1   AE        '),
    'escalating-assault': row('-        AE/DR1   AS       AE        '),
    blitzkrieg:           row('-        AE       AE       AE/DS     '),
  },
  '1:3': {
    engage:               row('-        -        AR1/DR1  AE        '),
    'engage-and-hold':    row('-        AS/DR2   AE       AR2/DA2   '),
    'escalating-assault': row('-        AE       -        AS/DS     '),
    blitzkrieg:           row('-        AE/DR1   AE       AE/DS     '),
  },
  '1:2': {
    engage:               row('AA1/DS   -        AE       AE/DA2    '),
    'engage-and-hold':    row('-        AE/DE    AR2/DA1  EX        '),
    'escalating-assault': row('AA2/DR2  EX       AS/DA1   AS/DR1    '),
    blitzkrieg:           row('AR2/DR1  AS/DA1   DE       AE/DS     '),
  },
  '1:1': {
    engage:               row('AR1/DR4  -        DE       AE/DR2    '),
    'engage-and-hold':    row('AS/DR3   AS/DS    AA1/DR1  DS        '),
    assault:              row('AA2/DS   AA1/DS   -        AE/DE     '),
    'escalating-assault': row('AS/DR2   -        AA1/DS   AS        '),
    blitzkrieg:           row('-        AE/DS    AS/DE    AA2/DS/DR2'),
  },
  '2:1': {
    engage:               row('AA1/DR3  -        AS/DS    AR2/DS    '),
    'engage-and-hold':    row('-        AS/DS    EX       AE/DS     '),
    'escalating-assault': row('DS       AA1/DR1  -        AS/DE     '),
    blitzkrieg:           row('AA2/DR3  EX       AS/DE    AE/DE     '),
  },
  '3:1': {
    'engage-and-hold':    row('-        -        DS       DE        '),
    'escalating-assault': row('-        DE       EX       AS/DE     '),
    blitzkrieg:           row('AA2/DS   EX       AA1/DS   AS/DE     '),
  },
  '4:1': {
    'engage-and-hold':    row('AA1/DR2  DE       AA2/DS   -         '),
    'escalating-assault': row('AA2/DR2  DE       AS/DE    -         '),
    blitzkrieg:           row('AA3/DE   AA2/DR3  DE       -         '),
  },
};
