import { menu } from '../../core/engine/procedures.js';
import { required } from '../../core/errors.js';
import { pass } from '../contests.js';
import { turned } from '../geometry/bearings.js';
import { distance, type Point } from '../geometry/points.js';
import { officerIn } from '../losses.js';
import type { Procedure, Umpire } from '../model/game.js';
import { planned } from '../orders.js';
import { refuse } from '../refusals.js';
import { enemyAgainst, homeOf, moveOfficer, refugeOf, rideTo } from './officer-places.js';

/** The bearings that are listed, in degrees from that of the officer's own edge. */
const COMPASS = [0, 45, 90, 135, 180, 225, 270, 315];

/** §7.1 An officer who survives contact rides clear at once, and his player may then choose another way. */
export function evade(umpire: Umpire, id: string, inches: number): void {
  const { game } = umpire;
  const survey = umpire.survey();
  const officer = survey.officer(id);
  const { player, isCommander } = officer;
  const from = { ...required(officer.at) };
  const refuge = refugeOf(survey, officer, from, inches);
  if (isCommander) officerIn(game, id).atRisk = true;
  const earlier = game.stack.findIndex(
    (frame) => frame.kind === 'officer-evasion' && frame.officer === id,
  );
  if (earlier >= 0) game.stack.splice(earlier, 1);
  if (!refuge) return;
  moveOfficer(umpire, id, refuge.to);
  game.stack.push({ kind: 'officer-evasion', player, officer: id, from, distance: refuge.inches });
}

export const officerEvasion: Procedure<'officer-evasion'> = {
  toAct: (survey, { player, officer }) => (survey.officer(officer).lost ? [] : [player]),
  orders: {
    'evade-officer': planned<'evade-officer', 'officer-evasion', { from: Point; to: Point }>({
      candidates: (survey, player, { officer }) => [
        menu(COMPASS, (angle) => {
          const bearing = turned(homeOf(survey, player), angle);
          return { type: 'evade-officer', player, officer, bearing };
        }),
      ],
      plan(survey, { officer: piece, bearing }, { officer, from, distance: inches }) {
        if (piece !== officer) return refuse('unknown-officer', '§7.1', { officer: piece });
        const to = rideTo(survey, from, bearing, inches);
        const enemy = enemyAgainst(survey, survey.officer(officer), to);
        return enemy ? refuse('no-room', '§7.1', { piece, by: enemy.id }) : { from, to };
      },
      carryOut(umpire, { officer }, { to }) {
        umpire.game.stack.pop();
        moveOfficer(umpire, officer, to);
      },
      preview: (_survey, { from, to }) => ({
        kind: 'move',
        to,
        distance: distance(from, to),
        segments: 0,
        contact: null,
      }),
    }),
    pass,
  },
};
