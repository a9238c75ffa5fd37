import { opponentOf, type Player } from '../model/names.js';
import type { Picks } from '../model/play.js';
import type { Lookups } from './lookups.js';

interface Transfer {
  readonly unit: string;
  readonly from: number;
  readonly to: number;
}

function transfersOf(lookups: Lookups, picks: Picks): Transfer[] {
  const transfers: Transfer[] = [];
  for (const { unit, sector: to } of picks) {
    const from = lookups.unit(unit).sector;
    if (from !== null) transfers.push({ unit, from, to });
  }
  return transfers;
}

/** Along a line, two units meet if they would end in the opposite order. Elsewhere, if they would swap. */
function meet(isLinear: boolean, one: Transfer, other: Transfer): boolean {
  if (isLinear) return (one.from - other.from) * (one.to - other.to) < 0;
  return one.to === other.from && one.from === other.to;
}

/**
 * Basic C: nobody passes through the enemy. A unit of the holder's that meets an assailant head on
 * gets no further than the sector which that assailant attacks. Gives each such unit, with that sector.
 */
export function stoppedShort(
  lookups: Lookups,
  zone: string,
  picks: Readonly<Record<Player, Picks>>,
): Picks {
  const { holder } = lookups.zone(zone);
  const isLinear = lookups.site(zone).shape === 'linear';
  const attacks = transfersOf(lookups, picks[opponentOf(holder)]);
  if (attacks.length === 0) return [];
  return transfersOf(lookups, picks[holder]).flatMap((transfer) => {
    const attack = attacks.find((other) => meet(isLinear, transfer, other));
    return attack ? { unit: transfer.unit, sector: attack.to } : [];
  });
}
