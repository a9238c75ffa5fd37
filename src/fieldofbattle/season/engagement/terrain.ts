import type { Draft } from 'immer';
import { menu } from '../../../core/engine/procedures.js';
import { required } from '../../../core/errors.js';
import { opponentOf, PLAYERS } from '../../model/names.js';
import type { Feature, FeatureOf } from '../../model/terrain.js';
import { battlefieldsOf } from '../battlefields/generator.js';
import { layOut } from '../battlefields/layout.js';
import type { Procedure, Survey, Umpire } from '../model/game.js';
import { CLASSED } from '../model/names.js';
import { rolling } from '../orders.js';
import { checkChoice, refuse } from '../refusals.js';
import { benefit, engagementIn } from './set-up.js';

export type Classed = FeatureOf<(typeof CLASSED)[number]>;
const isClassed = (feature: Feature): feature is Classed =>
  CLASSED.some((kind) => kind === feature.kind);

export const featuresOf = (survey: Survey): Classed[] =>
  survey.engagement.terrain.filter(isClassed);

function undrawn(survey: Survey): number[] {
  const { drawn, difference } = survey.engagement;
  if (drawn.length >= benefit(survey, 'battlefields', difference)) return [];
  return battlefieldsOf(survey.densityOf(survey.state.front)).filter(
    (number) => !drawn.includes(number),
  );
}

const choicesOf = (survey: Survey): readonly number[] =>
  undrawn(survey).length > 0 ? [] : survey.engagement.drawn;

/** §11.61 The attacker draws battlefields of the area's density, one at a time, and keeps one. */
export const battlefieldChoice: Procedure<'battlefield'> = {
  toAct: (survey) => [survey.engagement.attacker],
  orders: {
    roll: {
      ...rolling<'battlefield'>(({ game, dice, emit }, player, survey) => {
        const battlefield = Number(dice.draw(undrawn(survey).map(String), player, 'battlefield'));
        engagementIn(game).drawn.push(battlefield);
        emit?.({ type: 'battlefield-drawn', battlefield });
      }),
      check: (survey) => (undrawn(survey).length > 0 ? null : refuse('choice-made', '§11.61')),
    },
    'choose-battlefield': {
      candidates: (survey, player) => [
        menu(choicesOf(survey), (battlefield) => ({
          type: 'choose-battlefield',
          player,
          battlefield,
        })),
      ],
      check: (survey, { battlefield }) =>
        checkChoice('§11.61', String(battlefield), choicesOf(survey).map(String)),
      effect({ game, emit }, { battlefield }, { rules }) {
        const terrain = layOut(rules, battlefield);
        Object.assign(engagementIn(game), { battlefield, terrain });
        game.stack.pop();
        emit?.({ type: 'battlefield-chosen', battlefield });
      },
    },
  },
};

/** §11.5 The attacker picks the edges, unless only the defender has spent a card on that. */
export const orientation: Procedure<'orientation'> = {
  toAct({ engagement: { attacker, sides } }) {
    const claimants = PLAYERS.filter((player) => sides[player].orients);
    return claimants.length === 1 ? claimants : [attacker];
  },
  orders: {
    'choose-edge': {
      candidates: (_survey, player) => [
        menu(['south', 'north'] as const, (edge) => ({ type: 'choose-edge', player, edge })),
      ],
      effect({ game, emit }, { player, edge }, survey) {
        const south = edge === 'south' ? player : opponentOf(player);
        const features = featuresOf(survey).map(({ id }) => id);
        engagementIn(game).south = south;
        game.stack.pop();
        game.stack.push({ kind: 'terrain-classes', features });
        emit?.({ type: 'edges-taken', south });
      },
    },
  },
};

/** The terrain is replaced and not edited, since what is worked out from it is kept by its identity. */
export function setClass(
  { game, emit }: Umpire,
  survey: Survey,
  feature: string,
  value: number,
): void {
  const terrain = survey.engagement.terrain.map((one) =>
    one.id === feature ? { ...one, class: value } : one,
  );
  engagementIn(game).terrain = terrain as Draft<Feature>[];
  emit?.({ type: 'feature-classed', feature, class: value });
}

/** §11.12 A D10 for each hill contour, river, town section and wood. */
export const terrainClasses: Procedure<'terrain-classes'> = {
  toAct: (survey, { features }) => (features.length > 0 ? [survey.engagement.attacker] : []),
  orders: {
    roll: rolling<'terrain-classes'>((umpire, player, survey, { features }) => {
      const next = features.shift();
      const { id, kind } = required(featuresOf(survey).find((feature) => feature.id === next));
      const chart = survey.rules.tables.terrainClasses[survey.densityOf(survey.state.front)][kind];
      const classOf = (face: number) => 1 + chart.filter((highest) => face > highest).length;
      setClass(
        umpire,
        survey,
        id,
        umpire.dice.pool([{ sides: 10, player, purpose: 'terrain-class' }], classOf),
      );
    }),
  },
};
