import { menu } from '../../../core/engine/procedures.js';
import { sidesFrom, type Player } from '../../model/names.js';
import type { Procedure, Survey } from '../model/game.js';
import { INITIATIVE_USES } from '../model/names.js';
import { checkChoice } from '../refusals.js';
import { engagementIn } from './set-up.js';

const usesOf = ({ engagement }: Survey, player: Player) =>
  INITIATIVE_USES.filter((use) => use !== 'orientation' || !engagement.sides[player].orients);

/** §11.5 Each Operational Initiative card is spent on one of three things, the attacker's first. */
export const operationalInitiative: Procedure<'operational-initiative'> = {
  toAct: (survey) =>
    sidesFrom(survey.engagement.attacker)
      .filter((player) => survey.state.nations[player].initiatives.length > 0)
      .slice(0, 1),
  orders: {
    'spend-initiative': {
      candidates: (survey, player) => [
        menu(usesOf(survey, player), (on) => ({ type: 'spend-initiative', player, on })),
      ],
      check: (survey, { player, on }) => checkChoice('§11.5', on, usesOf(survey, player)),
      effect({ game, emit }, { player, on }) {
        const squares = game.nations[player].initiatives.shift() ?? 0;
        const side = engagementIn(game).sides[player];
        if (on === 'orientation') side.orients = true;
        if (on === 'squares') side.squaresDue += squares;
        if (on === 'initiative') side.operationalInitiatives++;
        emit?.({ type: 'initiative-spent', player, on });
      },
    },
  },
};
