import { leaveFrame } from '../../../core/engine/frames.js';
import { required } from '../../../core/errors.js';
import type { Point } from '../../geometry/points.js';
import { PLAYERS, type Player } from '../../model/names.js';
import { edgeAt } from '../../movement/arrivals.js';
import { isInZones } from '../../setup/zones.js';
import { entryPointsOf, zonesOf } from '../battlefields/squares.js';
import type { Lookups } from '../lookups.js';
import type { FrameRules } from '../model/game.js';
import { refuse } from '../refusals.js';
import { rolling } from '../steps.js';
import { engagementIn } from './set-up.js';

/** §11.61 A group that is drawn at random begins a secret D10 of segments away. */
export const offBoard: FrameRules<'off-board'> = {
  toAct: (_lookups, { players }) => players.slice(0, 1),
  actions: {
    roll: rolling<'off-board'>(({ game, dice, emit }, player, lookups, { players }) => {
      const groups = lookups.leading(player).map(({ id }) => id);
      const command = dice.draw(groups, player, 'off-board-group');
      const segments = dice.roll({ sides: 10, player, purpose: 'off-board-distance' });
      players.shift();
      engagementIn(game).sides[player].offBoard = { command, segments, at: null, placed: false };
      emit?.({ type: 'group-off-board', player, command });
      emit?.({ type: 'distance-rolled', player, segments });
    }),
  },
  resolve: leaveFrame,
};

export const isEntry = ({ rules, engagement }: Lookups, player: Player, at: Point): boolean =>
  edgeAt(at, rules.table) !== undefined && isInZones(zonesOf(rules, engagement, player), at);

/** §11.61 Each side with a group off the table notes, in secret, where it will come on. */
export const entries: FrameRules<'entries'> = {
  toAct: ({ engagement }) =>
    PLAYERS.filter((player) => engagement.sides[player].offBoard?.placed === false),
  actions: {
    'choose-entry': {
      candidates: ({ rules, engagement }, player) =>
        entryPointsOf(rules, engagement, player).map((at) => ({ at })),
      check: (lookups, { player, at }) =>
        isEntry(lookups, player, at) ? null : refuse('bad-entry', '§11.61'),
      effect(game, { player, at }, { emit }) {
        const group = required(engagementIn(game).sides[player].offBoard);
        group.at = { ...at };
        group.placed = true;
        emit?.({ type: 'entry-noted', player, at });
      },
    },
  },
  resolve: leaveFrame,
};
