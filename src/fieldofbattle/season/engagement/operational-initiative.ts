import { leaveFrame } from '../../../core/engine/frames.js';
import { sidesFrom, type Player } from '../../model/names.js';
import type { Lookups } from '../lookups.js';
import type { FrameRules } from '../model/game.js';
import { INITIATIVE_USES } from '../model/names.js';
import { checkChoice } from '../refusals.js';
import { engagementIn } from './set-up.js';

const usesOf = ({ engagement }: Lookups, player: Player) =>
  INITIATIVE_USES.filter((use) => use !== 'orientation' || !engagement.sides[player].orients);

/** §11.5 Each Operational Initiative card is spent on one of three things, the attacker's first. */
export const operationalInitiative: FrameRules<'operational-initiative'> = {
  toAct: (lookups) =>
    sidesFrom(lookups.engagement.attacker)
      .filter((player) => lookups.state.nations[player].initiatives.length > 0)
      .slice(0, 1),
  actions: {
    'spend-initiative': {
      candidates: (lookups, player) => usesOf(lookups, player).map((on) => ({ on })),
      check: (lookups, { player, on }) => checkChoice('§11.5', on, usesOf(lookups, player)),
      effect(game, { player, on }, { emit }) {
        const squares = game.nations[player].initiatives.shift() ?? 0;
        const side = engagementIn(game).sides[player];
        if (on === 'orientation') side.orients = true;
        if (on === 'squares') side.squaresDue += squares;
        if (on === 'initiative') side.operationalInitiatives++;
        emit?.({ type: 'initiative-spent', player, on });
      },
    },
  },
  resolve: leaveFrame,
};
