import type { Draft } from 'immer';
import { menu } from '../../../core/engine/procedures.js';
import { required } from '../../../core/errors.js';
import { copyJson } from '../../../core/json.js';
import { boxOf, cornersOf, distanceTo, liesOn, overlaps } from '../../geometry/boxes.js';
import type { Point } from '../../geometry/points.js';
import { holds, polygonOf, reachesInto, stripsOf } from '../../geometry/polygons.js';
import { enemyOf, PLAYERS, type Player } from '../../model/names.js';
import type { Feature, FeatureOf } from '../../model/terrain.js';
import { centreOf } from '../../setup/zones.js';
import { groundOf, riverUnder } from '../../table/ground.js';
import { battlefieldsOf, generateBattlefield } from '../battlefields/generator.js';
import { edgeOf, SQUARES, TABLE, zoneOf } from '../battlefields/squares.js';
import type { Pending, Procedure, Refusal, Survey, Umpire } from '../model/game.js';
import { CLASSED } from '../model/names.js';
import { pass, rolling } from '../orders.js';
import { checkChoice, refuse } from '../refusals.js';
import { benefit, engagementIn } from './set-up.js';

type Classed = FeatureOf<(typeof CLASSED)[number]>;
type Works = Pending<'terrain-works'>;

/** Room for one unit in line. */
const EARTHWORK = { width: 8, depth: 4 };

const isClassed = (feature: Feature): feature is Classed =>
  CLASSED.some((kind) => kind === feature.kind);

const featuresOf = (survey: Survey): Classed[] => survey.engagement.terrain.filter(isClassed);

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
        const terrain = copyJson(
          rules.battlefields[battlefield] ?? generateBattlefield(battlefield),
        );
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
        const south = edge === 'south' ? player : enemyOf(player);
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
function setClass({ game, emit }: Umpire, survey: Survey, feature: string, value: number): void {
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

const earthworkAt = ({ x, y }: Point) =>
  boxOf({ at: { x, y: y - EARTHWORK.depth / 2 }, facing: 0, ...EARTHWORK });

function checkSite(survey: Survey, player: Player, at: Point): Refusal | null {
  const ground = groundOf(survey.engagement.terrain);
  const box = earthworkAt(at);
  const isSouth = edgeOf(survey.engagement, player) === 'south';
  const behindMidline = (at.y - TABLE.depth / 2) * (isSouth ? 1 : -1);
  const isFree =
    behindMidline >= EARTHWORK.depth / 2 &&
    liesOn(box, TABLE) &&
    !riverUnder(ground, box) &&
    !ground.towns.some((town) => overlaps(box, town.box)) &&
    !ground.areas.some(({ kind, polygon }) => kind === 'works' && reachesInto(box, polygon));
  return isFree ? null : refuse('bad-site', '§11.61');
}

const CHOICES = ['earthworks', 'removals', 'definitions'] as const;

const checkLeft = (frame: Works, choice: (typeof CHOICES)[number]): Refusal | null =>
  frame[choice] > 0 ? null : refuse('choice-made', '§11.61');

function spend(frame: Draft<Works>, choice: (typeof CHOICES)[number]): void {
  for (const other of CHOICES) frame[other] = other === choice ? frame[other] - 1 : 0;
}

/** The classes that a feature could be given. A town is never Class I. */
const otherClasses = ({ kind, class: now }: Classed): number[] =>
  [1, 2, 3].filter((value) => value !== now && (value > 1 || kind !== 'town'));

/** Whether a feature is a contour on a hill, or a bridge or ford on a river. */
function restsOn(feature: Feature, base: Feature): boolean {
  if (feature.kind === 'hill' && base.kind === 'hill') {
    const polygon = polygonOf(base.outline);
    const isHigher = (feature.level ?? 1) > (base.level ?? 1);
    return isHigher && feature.outline.some((corner) => holds(polygon, corner));
  }
  if (base.kind !== 'river' || (feature.kind !== 'bridge' && feature.kind !== 'ford')) return false;
  return stripsOf(base.path, base.width).some((strip) => distanceTo(strip, feature.at) === 0);
}

/** A feature, with all that would be left in the air without it. */
function removedWith(survey: Survey, id: string): string[] {
  const { terrain } = survey.engagement;
  const base = required(terrain.find((feature) => feature.id === id));
  return [id, ...terrain.filter((feature) => restsOn(feature, base)).map((one) => one.id)];
}

/** §11.61 The defender digs, or removes features, or sets their classes. */
export const terrainWorks: Procedure<'terrain-works'> = {
  toAct: (_survey, frame) => (CHOICES.some((choice) => frame[choice] > 0) ? [frame.player] : []),
  orders: {
    dig: {
      candidates: (_survey, player) => [
        menu(SQUARES, (label) => ({ type: 'dig', player, at: centreOf(zoneOf(label)) })),
      ],
      check: (survey, { player, at }, frame) =>
        checkLeft(frame, 'earthworks') ?? checkSite(survey, player, at),
      effect({ game, emit }, { at }, survey, frame) {
        const { terrain } = survey.engagement;
        const ids = terrain.map(({ id }) => id);
        const id = required(
          [...ids, '']
            .map((_, index) => `earthwork-${index + 1}`)
            .find((name) => !ids.includes(name)),
        );
        const works: Feature = { kind: 'works', id, outline: cornersOf(earthworkAt(at)), class: 2 };
        engagementIn(game).terrain = [...terrain, works] as Draft<Feature>[];
        spend(frame, 'earthworks');
        emit?.({ type: 'earthwork-dug', feature: id, at });
      },
    },
    'remove-feature': {
      candidates: (survey, player) => [
        menu(featuresOf(survey), ({ id }) => ({ type: 'remove-feature', player, feature: id })),
      ],
      check: (survey, { feature }, frame) =>
        checkLeft(frame, 'removals') ??
        checkChoice(
          '§11.61',
          feature,
          featuresOf(survey).map(({ id }) => id),
        ),
      effect({ game, emit }, { feature }, survey, frame) {
        const gone = removedWith(survey, feature);
        const terrain = survey.engagement.terrain.filter(({ id }) => !gone.includes(id));
        engagementIn(game).terrain = terrain as Draft<Feature>[];
        spend(frame, 'removals');
        for (const id of gone) emit?.({ type: 'feature-removed', feature: id });
      },
    },
    'define-feature': {
      candidates: (survey, player) =>
        featuresOf(survey).map((feature) =>
          menu(otherClasses(feature), (value) => ({
            type: 'define-feature',
            player,
            feature: feature.id,
            class: value,
          })),
        ),
      check(survey, action, frame) {
        const open = featuresOf(survey).filter(({ id }) => !frame.defined.includes(id));
        const feature = open.find(({ id }) => id === action.feature);
        return (
          checkLeft(frame, 'definitions') ??
          checkChoice(
            '§11.61',
            action.feature,
            open.map(({ id }) => id),
          ) ??
          checkChoice('§11.12', String(action.class), otherClasses(required(feature)).map(String))
        );
      },
      effect(umpire, action, survey, frame) {
        setClass(umpire, survey, action.feature, action.class);
        frame.defined.push(action.feature);
        spend(frame, 'definitions');
      },
    },
    pass,
  },
};
