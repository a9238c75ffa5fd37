import { leaveFrame, planned } from '../../core/engine/frames.js';
import { menu } from '../../core/engine/menus.js';
import { required } from '../../core/errors.js';
import { pass } from '../contests.js';
import { turned } from '../geometry/bearings.js';
import { distance } from '../geometry/points.js';
import { officerIn } from '../losses.js';
import type { FrameRules, Referee } from '../model/game.js';
import { refuse } from '../refusals.js';
import { enemyAgainst, homeOf, moveOfficer, refugeOf, rideTo } from './officer-places.js';

/** The bearings that are listed, in degrees from that of the officer's own edge. */
const COMPASS = [0, 45, 90, 135, 180, 225, 270, 315];

/** §7.1 An officer who survives contact rides clear at once, and his player may then choose another way. */
export function evade(referee: Referee, id: string, inches: number): void {
  const { game } = referee;
  const lookups = referee.lookups();
  const officer = lookups.officer(id);
  const { player, isCommander } = officer;
  const from = { ...required(officer.at) };
  const refuge = refugeOf(lookups, officer, from, inches);
  if (isCommander) officerIn(game, id).atRisk = true;
  const earlier = game.stack.findIndex(
    (frame) => frame.kind === 'officer-evasion' && frame.officer === id,
  );
  if (earlier >= 0) game.stack.splice(earlier, 1);
  if (!refuge) return;
  moveOfficer(referee, id, refuge.to);
  game.stack.push({ kind: 'officer-evasion', player, officer: id, from, distance: refuge.inches });
}

export const officerEvasion: FrameRules<'officer-evasion'> = {
  toAct: (lookups, { player, officer }) => (lookups.officer(officer).lost ? [] : [player]),
  actions: {
    'evade-officer': planned({
      candidates: (lookups, player, { officer }) => [
        menu(COMPASS, (angle) => {
          const bearing = turned(homeOf(lookups, player), angle);
          return { type: 'evade-officer', player, officer, bearing };
        }),
      ],
      plan(lookups, { officer: piece, bearing }, { officer, from, distance: inches }) {
        if (piece !== officer) return refuse('unknown-officer', '§7.1', { officer: piece });
        const to = rideTo(lookups, from, bearing, inches);
        const enemy = enemyAgainst(lookups, lookups.officer(officer), to);
        return enemy ? refuse('no-room', '§7.1', { piece, by: enemy.id }) : { officer, from, to };
      },
      effect(game, { officer, to }, referee) {
        game.stack.pop();
        moveOfficer(referee, officer, to);
      },
      preview: (_lookups, { from, to }) => ({
        kind: 'move',
        to,
        distance: distance(from, to),
        segments: 0,
        contact: null,
      }),
    }),
    pass,
  },
  resolve: leaveFrame,
};
