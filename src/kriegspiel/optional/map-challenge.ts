import * as c from '../../core/codec/index.js';
import { proceed } from '../agenda.js';
import { openingControl } from '../cities.js';
import { edgesFor, theatreOf } from '../map/theatre.js';
import type { FrameRules } from '../model/game.js';
import { firstFaction, opponentOf, type Player } from '../model/names.js';
import { checkChoice, refuse } from '../refusals.js';
import { isBegun, tossForFirst } from '../setup/first-move.js';
import { optionalRule } from './hooks.js';

const defaults: { readonly first: Player | 'random' } = { first: 'random' };

/** The parameter of a rule under which one faction goes first, by agreement or by a coin. */
export const WHO_IS_FIRST = { codec: c.object({ first: firstFaction }), defaults };

/** One faction offers an edge of its half-map, and the other joins one of its own to it. */
export const mapChallenge = optionalRule({
  id: 'map-challenge',
  title: 'Map configuration challenge',
  section: '§10',
  parameters: WHO_IS_FIRST,
  hooks: ({ first }) => ({
    opening: (steps) => [
      { kind: 'choose-edge', next: first === 'random' ? null : first, offered: null },
      ...steps,
    ],
  }),
});

export const chooseEdge: FrameRules<'choose-edge'> = {
  toAct: (_lookups, { next }) => [next ?? 'red'],
  actions: {
    roll: tossForFirst,
    'choose-edge': {
      candidates: (_lookups, _player, frame) => edgesFor(frame.offered).map((edge) => ({ edge })),
      check: (_lookups, { edge }, frame) =>
        isBegun(frame)
          ? checkChoice('§2', edge, edgesFor(frame.offered))
          : refuse('coin-first', '§10'),
      effect(game, { player, edge }, referee, frame) {
        const { rules } = referee.before;
        const { offered } = frame;
        referee.emit?.({ type: 'edge-chosen', player, edge });
        if (!offered) return void Object.assign(frame, { offered: edge, next: opponentOf(player) });
        const join = player === 'red' ? { red: edge, blue: offered } : { red: offered, blue: edge };
        Object.assign(game, {
          join,
          control: openingControl(theatreOf(rules.maps, join)),
          phase: 'deployment',
        });
        proceed(referee);
      },
    },
  },
};
