import { leaveFrame } from '../../../core/engine/frames.js';
import { pieceById } from '../../../core/pieces.js';
import { pass, schedule } from '../../agenda.js';
import { battleIn } from '../../combat/strength.js';
import type { Entry, FrameRules, Lookups, Referee } from '../../model/game.js';
import { opponentOf, type Player } from '../../model/names.js';
import type { LogisticUnit } from '../../model/pieces.js';
import { checkHex } from '../../movement/entry.js';
import { checkChoice } from '../../refusals.js';
import { edit } from '../../units.js';
import { addLogistics, logisticsOf, removeLogistics } from './lines.js';

/** The enemy's logistic units that no ground unit guards. */
function unguarded(lookups: Lookups, captor: Player): LogisticUnit[] {
  return logisticsOf(lookups, opponentOf(captor)).filter(
    ({ at }) => !lookups.holdsEnemyOf(captor, lookups.cell(at)),
  );
}

/** §20.2 The captor may convert the `prizes`. The rest of what was captured is destroyed. */
function capture(
  referee: Referee,
  player: Player,
  captor: string | null,
  taken: readonly LogisticUnit[],
  prizes: readonly LogisticUnit[],
): void {
  for (const { id } of taken) removeLogistics(referee, id, 'captured');
  if (prizes.length > 0) {
    schedule(referee, { kind: 'spoils', player, hexes: prizes.map(({ at }) => at), captor });
  }
}

/** §20.2 Logistic units retreat with a unit in their hex. */
function bringAlong(
  referee: Referee,
  lookups: Lookups,
  player: Player,
  { from, path }: Entry,
): void {
  const hexes = path.map(lookups.board.label);
  for (const { id, at } of logisticsOf(lookups, player)) {
    if (lookups.cell(at) !== from) continue;
    pieceById(referee.game.logistics, id).at = hexes.at(-1) ?? at;
    referee.emit?.({ type: 'moved', player, unit: id, from: at, path: hexes, manner: 'retreat' });
  }
}

/** §20.2 A unit captures what it comes next to. To go on past a logistic unit is to destroy it. */
export function captureOnTheWay(referee: Referee, entry: Entry): void {
  const lookups = referee.lookups();
  const { player, id, at } = lookups.unit(entry.unit);
  const isRetreat = entry.manner === 'retreat';
  const reach = isRetreat || lookups.isAtSea({ at }) ? 0 : 1;
  const firstMet = (unit: LogisticUnit) =>
    entry.path.findIndex((cell) => lookups.board.distance(cell, lookups.cell(unit.at)) <= reach);
  const taken = unguarded(lookups, player).filter((unit) => firstMet(unit) >= 0);
  const prizes = isRetreat ? [] : taken.filter((unit) => firstMet(unit) === entry.path.length - 1);
  if (isRetreat) bringAlong(referee, lookups, player, entry);
  capture(referee, player, id, taken, prizes);
}

/** §20.2 Logistic units whose defenders are gone fall to the attacker. */
export function captureAfterBattle(referee: Referee): void {
  const lookups = referee.lookups();
  const { toMove } = lookups.state;
  const taken = unguarded(lookups, toMove).filter(({ at }) =>
    battleIn(lookups).targets.includes(at),
  );
  capture(referee, toMove, null, taken, taken);
}

/** §20.2 Converting a logistic unit ends its captor's move, and it may not advance either. */
export const spoils: FrameRules<'spoils'> = {
  toAct: (_lookups, { player, hexes }) => (hexes.length > 0 ? [player] : []),
  actions: {
    convert: {
      candidates: (_lookups, _player, { hexes }) => [...new Set(hexes)].map((hex) => ({ hex })),
      check: (lookups, { hex }, { hexes }) =>
        checkHex(lookups, hex, (cell) => checkChoice('§20.2', lookups.board.label(cell), hexes)),
      effect(game, { player, hex }, referee, { hexes, captor }) {
        const at = referee.before.printed(hex);
        hexes.splice(hexes.indexOf(at), 1);
        const unit = addLogistics(game, player, at);
        unit.isConverted = true;
        referee.emit?.({ type: 'arrived', player, unit: unit.id, at });
        if (captor === null) return;
        const mover = edit(referee, captor);
        mover.curb = 'halted';
        if (mover.activity !== 'spent') mover.activity = 'moved';
      },
    },
    pass,
  },
  resolve: leaveFrame,
};
