import { menu } from '../../../core/engine/procedures.js';
import { pass, schedule } from '../../agenda.js';
import { battleIn } from '../../combat/strength.js';
import type { Procedure, Survey, Umpire } from '../../model/game.js';
import { opponentOf, type Player } from '../../model/names.js';
import type { LogisticUnit } from '../../model/pieces.js';
import { checkHex } from '../../movement/entry.js';
import { checkChoice } from '../../refusals.js';
import { edit } from '../../units.js';
import type { Entry } from '../hooks.js';
import { addLogistics, editLogistics, logisticsOf, removeLogistics } from './lines.js';

/** The enemy's logistic units that no ground unit guards. */
function unguarded(survey: Survey, captor: Player): LogisticUnit[] {
  return logisticsOf(survey, opponentOf(captor)).filter(
    ({ at }) => !survey.holdsEnemyOf(captor, survey.cell(at)),
  );
}

/** §20.2 The captor may convert the `prizes`. The rest of what was captured is destroyed. */
function capture(
  umpire: Umpire,
  player: Player,
  captor: string | null,
  taken: readonly LogisticUnit[],
  prizes: readonly LogisticUnit[],
): void {
  for (const { id } of taken) removeLogistics(umpire, id, 'captured');
  if (prizes.length > 0) {
    schedule(umpire, { kind: 'spoils', player, hexes: prizes.map(({ at }) => at), captor });
  }
}

/** §20.2 Logistic units retreat with a unit in their hex. */
function bringAlong(umpire: Umpire, survey: Survey, player: Player, { from, path }: Entry): void {
  const hexes = path.map(survey.board.label);
  for (const { id, at } of logisticsOf(survey, player).filter(
    (unit) => survey.cell(unit.at) === from,
  )) {
    editLogistics(umpire, id).at = hexes.at(-1) ?? at;
    umpire.emit?.({ type: 'moved', player, unit: id, from: at, path: hexes, manner: 'retreat' });
  }
}

/** §20.2 A unit captures what it comes next to. To go on past a logistic unit is to destroy it. */
export function captureOnTheWay(umpire: Umpire, entry: Entry): void {
  const survey = umpire.survey();
  const { player, id, at } = survey.unit(entry.unit);
  const isRetreat = entry.manner === 'retreat';
  const reach = isRetreat || survey.isAtSea({ at }) ? 0 : 1;
  const firstMet = (unit: LogisticUnit) =>
    entry.path.findIndex((cell) => survey.board.distance(cell, survey.cell(unit.at)) <= reach);
  const taken = unguarded(survey, player).filter((unit) => firstMet(unit) >= 0);
  const prizes = isRetreat ? [] : taken.filter((unit) => firstMet(unit) === entry.path.length - 1);
  if (isRetreat) bringAlong(umpire, survey, player, entry);
  capture(umpire, player, id, taken, prizes);
}

/** §20.2 Logistic units whose defenders are gone fall to the attacker. */
export function captureAfterBattle(umpire: Umpire): void {
  const survey = umpire.survey();
  const { toMove } = survey.state;
  const taken = unguarded(survey, toMove).filter(({ at }) => battleIn(survey).targets.includes(at));
  capture(umpire, toMove, null, taken, taken);
}

/** §20.2 Converting a logistic unit ends its captor's move, and it may not advance either. */
export const spoils: Procedure<'spoils'> = {
  toAct: (_survey, { player, hexes }) => (hexes.length > 0 ? [player] : []),
  orders: {
    convert: {
      candidates: (_survey, player, { hexes }) => [
        menu([...new Set(hexes)], (hex) => ({ type: 'convert', player, hex })),
      ],
      check: (survey, { hex }, { hexes }) =>
        checkHex(survey, hex, (cell) => checkChoice('§20.2', survey.board.label(cell), hexes)),
      effect(umpire, { player, hex }, survey, { hexes, captor }) {
        const at = survey.printed(hex);
        hexes.splice(hexes.indexOf(at), 1);
        const unit = addLogistics(umpire.game, player, at);
        unit.isConverted = true;
        umpire.emit?.({ type: 'arrived', player, unit: unit.id, at });
        if (captor === null) return;
        const mover = edit(umpire, captor);
        mover.curb = 'halted';
        if (mover.activity !== 'spent') mover.activity = 'moved';
      },
    },
    pass,
  },
};
