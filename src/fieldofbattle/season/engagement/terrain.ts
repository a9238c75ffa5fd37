import type { Draft } from 'immer';
import { leaveFrame } from '../../../core/engine/frames.js';
import { required } from '../../../core/errors.js';
import { pieceById } from '../../../core/pieces.js';
import { opponentOf, PLAYERS } from '../../model/names.js';
import type { Feature, FeatureOf } from '../../model/terrain.js';
import { battlefieldsOf } from '../battlefields/generator.js';
import { layOut } from '../battlefields/layout.js';
import type { Lookups } from '../lookups.js';
import type { FrameRules, Referee } from '../model/game.js';
import { CLASSED } from '../model/names.js';
import { checkChoice, refuse } from '../refusals.js';
import { rolling } from '../steps.js';
import { benefit, engagementIn } from './set-up.js';

export type Classed = FeatureOf<(typeof CLASSED)[number]>;
const isClassed = (feature: Feature): feature is Classed =>
  CLASSED.some((kind) => kind === feature.kind);

export const featuresOf = (lookups: Lookups): Classed[] =>
  lookups.engagement.terrain.filter(isClassed);

/** The battlefields that the attacker could draw next, if it has a draw left. */
export function undrawn(lookups: Lookups): number[] {
  const { drawn, difference } = lookups.engagement;
  if (drawn.length >= benefit(lookups, 'battlefields', difference)) return [];
  return battlefieldsOf(lookups.densityOf(lookups.state.front)).filter(
    (number) => !drawn.includes(number),
  );
}

const choicesOf = (lookups: Lookups): readonly number[] =>
  undrawn(lookups).length > 0 ? [] : lookups.engagement.drawn;

/** §11.61 The attacker draws battlefields of the area's density, one at a time, and keeps one. */
export const battlefieldChoice: FrameRules<'battlefield'> = {
  toAct: (lookups) => [lookups.engagement.attacker],
  actions: {
    roll: {
      ...rolling<'battlefield'>(({ game, dice, emit }, player, lookups) => {
        const battlefield = Number(dice.draw(undrawn(lookups).map(String), player, 'battlefield'));
        engagementIn(game).drawn.push(battlefield);
        emit?.({ type: 'battlefield-drawn', battlefield });
      }),
      check: (lookups) => (undrawn(lookups).length > 0 ? null : refuse('choice-made', '§11.61')),
    },
    'choose-battlefield': {
      candidates: (lookups) => choicesOf(lookups).map((battlefield) => ({ battlefield })),
      check: (lookups, { battlefield }) => checkChoice('§11.61', battlefield, choicesOf(lookups)),
      effect(game, { battlefield }, { emit, before: { rules } }) {
        const terrain = layOut(rules, battlefield);
        Object.assign(engagementIn(game), { battlefield, terrain });
        game.stack.pop();
        emit?.({ type: 'battlefield-chosen', battlefield });
      },
    },
  },
};

/** §11.5 The attacker picks the edges, unless only the defender has spent a card on that. */
export const orientation: FrameRules<'orientation'> = {
  toAct({ engagement: { attacker, sides } }) {
    const claimants = PLAYERS.filter((player) => sides[player].orients);
    return claimants.length === 1 ? claimants : [attacker];
  },
  actions: {
    'choose-edge': {
      candidates: () => [{ edge: 'south' }, { edge: 'north' }],
      effect(game, { player, edge }, { emit, before: lookups }) {
        const south = edge === 'south' ? player : opponentOf(player);
        const features = featuresOf(lookups).map(({ id }) => id);
        engagementIn(game).south = south;
        game.stack.pop();
        game.stack.push({ kind: 'terrain-classes', features });
        emit?.({ type: 'edges-taken', south });
      },
    },
  },
};

/** The terrain is replaced and not edited, since what is worked out from it is kept by its identity. */
export function setClass({ game, emit, before }: Referee, feature: string, value: number): void {
  const terrain = before.engagement.terrain.map((one) =>
    one.id === feature ? { ...one, class: value } : one,
  );
  engagementIn(game).terrain = terrain as Draft<Feature>[];
  emit?.({ type: 'feature-classed', feature, class: value });
}

/** §11.12 A D10 for each hill contour, river, town section and wood. */
export const terrainClasses: FrameRules<'terrain-classes'> = {
  toAct: (lookups, { features }) => (features.length > 0 ? [lookups.engagement.attacker] : []),
  actions: {
    roll: rolling<'terrain-classes'>((referee, player, lookups, { features }) => {
      const { id, kind } = pieceById(featuresOf(lookups), required(features.shift()));
      const chart =
        lookups.rules.tables.terrainClasses[lookups.densityOf(lookups.state.front)][kind];
      const classOf = (face: number) => 1 + chart.filter((highest) => face > highest).length;
      const die = { sides: 10, player, purpose: 'terrain-class' };
      setClass(referee, id, referee.dice.pool([die], classOf));
    }),
  },
  resolve: leaveFrame,
};
