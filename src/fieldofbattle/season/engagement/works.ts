import type { Draft } from 'immer';
import { menu } from '../../../core/engine/procedures.js';
import { required } from '../../../core/errors.js';
import { boxOf, cornersOf, distanceTo, liesOn, overlaps, type Box } from '../../geometry/boxes.js';
import { snapped, type Point } from '../../geometry/points.js';
import { holds, polygonOf, reachesInto, stripsOf } from '../../geometry/polygons.js';
import { type Player } from '../../model/names.js';
import type { Feature } from '../../model/terrain.js';
import { centreOf } from '../../setup/zones.js';
import { boardOf, riverUnder } from '../../table/board.js';
import { edgeOf, everySquare, zoneOf } from '../battlefields/squares.js';
import type { Pending, Procedure, Refusal, Survey } from '../model/game.js';
import { pass } from '../orders.js';
import { checkChoice, refuse } from '../refusals.js';
import { engagementIn } from './set-up.js';
import { featuresOf, setClass, type Classed } from './terrain.js';

type Works = Pending<'terrain-works'>;

/** Room for one unit in line. */
const EARTHWORK = { width: 8, depth: 4 };

function earthworkAt({ rules: { scale } }: Survey, { x, y }: Point): Box {
  const [width, depth] = [snapped(EARTHWORK.width * scale), snapped(EARTHWORK.depth * scale)];
  return boxOf({ at: { x, y: y - snapped(depth / 2) }, facing: 0, width, depth });
}

function checkSite(survey: Survey, player: Player, at: Point): Refusal | null {
  const { table } = survey.rules;
  const ground = boardOf(survey.engagement.terrain);
  const box = earthworkAt(survey, at);
  const isSouth = edgeOf(survey.engagement, player) === 'south';
  const behindMidline = (at.y - table.depth / 2) * (isSouth ? 1 : -1);
  const isFree =
    behindMidline >= box.halfDepth &&
    liesOn(box, table) &&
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
      candidates: ({ rules }, player) => [
        menu(everySquare(rules), (label) => ({
          type: 'dig',
          player,
          at: centreOf(zoneOf(rules, label)),
        })),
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
        const works: Feature = {
          kind: 'works',
          id,
          outline: cornersOf(earthworkAt(survey, at)),
          class: 2,
        };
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
