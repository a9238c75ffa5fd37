import type { Draft } from 'immer';
import { leaveFrame, planned } from '../../../core/engine/frames.js';
import { findById, pieceById } from '../../../core/pieces.js';
import {
  boxBehind,
  cornersOf,
  distanceTo,
  liesOn,
  overlaps,
  type Box,
} from '../../geometry/boxes.js';
import { snapped, type Point } from '../../geometry/points.js';
import { holds, polygonOf, reachesInto, stripsOf } from '../../geometry/polygons.js';
import type { Player } from '../../model/names.js';
import type { Feature } from '../../model/terrain.js';
import { centreOf } from '../../setup/zones.js';
import { boardOf, riverUnder } from '../../table/board.js';
import { edgeOf, everySquare, zoneOf } from '../battlefields/squares.js';
import type { Lookups } from '../lookups.js';
import type { FrameOf, FrameRules, Refusal } from '../model/game.js';
import { checkChoice, refuse } from '../refusals.js';
import { pass } from '../steps.js';
import { engagementIn } from './set-up.js';
import { featuresOf, setClass, type Classed } from './terrain.js';

type Works = FrameOf<'terrain-works'>;

/** Room for one unit in line. */
const EARTHWORK = { width: 8, depth: 4 };

function earthworkAt({ rules: { scale } }: Lookups, { x, y }: Point): Box {
  const [width, depth] = [snapped(EARTHWORK.width * scale), snapped(EARTHWORK.depth * scale)];
  return boxBehind({ x, y: y - snapped(depth / 2) }, 0, width, depth);
}

function isOpenSite(lookups: Lookups, player: Player, at: Point, box: Box): boolean {
  const { table } = lookups.rules;
  const board = boardOf(lookups.engagement.terrain);
  const isSouth = edgeOf(lookups.engagement, player) === 'south';
  const behindMidline = (at.y - table.depth / 2) * (isSouth ? 1 : -1);
  return (
    behindMidline >= box.halfDepth &&
    liesOn(box, table) &&
    !riverUnder(board, box) &&
    !board.towns.some((town) => overlaps(box, town.box)) &&
    !board.areas.some(({ kind, polygon }) => kind === 'works' && reachesInto(box, polygon))
  );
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
function removedWith(lookups: Lookups, id: string): string[] {
  const { terrain } = lookups.engagement;
  const base = pieceById(terrain, id);
  return [id, ...terrain.filter((feature) => restsOn(feature, base)).map((one) => one.id)];
}

/** §11.61 The defender digs, or removes features, or sets their classes. */
export const terrainWorks: FrameRules<'terrain-works'> = {
  toAct: (_lookups, frame) => (CHOICES.some((choice) => frame[choice] > 0) ? [frame.player] : []),
  actions: {
    dig: planned({
      candidates: ({ rules }) =>
        everySquare(rules).map((label) => ({ at: centreOf(zoneOf(rules, label)) })),
      plan(lookups, { player, at }, frame) {
        const box = earthworkAt(lookups, at);
        return (
          checkLeft(frame, 'earthworks') ??
          (isOpenSite(lookups, player, at, box) ? { at, box } : refuse('bad-site', '§11.61'))
        );
      },
      effect(game, { at, box }, { emit, before: lookups }, frame) {
        const { terrain } = lookups.engagement;
        let number = 1;
        while (findById(terrain, `earthwork-${number}`)) number++;
        const id = `earthwork-${number}`;
        const works: Feature = { kind: 'works', id, outline: cornersOf(box), class: 2 };
        engagementIn(game).terrain = [...terrain, works] as Draft<Feature>[];
        spend(frame, 'earthworks');
        emit?.({ type: 'earthwork-dug', feature: id, at });
      },
    }),
    'remove-feature': {
      candidates: (lookups) => featuresOf(lookups).map(({ id }) => ({ feature: id })),
      check: (lookups, { feature }, frame) =>
        checkLeft(frame, 'removals') ?? checkChoice('§11.61', feature, featuresOf(lookups)),
      effect(game, { feature }, { emit, before: lookups }, frame) {
        const gone = removedWith(lookups, feature);
        const terrain = lookups.engagement.terrain.filter(({ id }) => !gone.includes(id));
        engagementIn(game).terrain = terrain as Draft<Feature>[];
        spend(frame, 'removals');
        for (const id of gone) emit?.({ type: 'feature-removed', feature: id });
      },
    },
    'define-feature': {
      candidates: (lookups) =>
        featuresOf(lookups).flatMap((feature) =>
          otherClasses(feature).map((value) => ({ feature: feature.id, class: value })),
        ),
      check(lookups, action, frame) {
        const open = featuresOf(lookups).filter(({ id }) => !frame.defined.includes(id));
        return (
          checkLeft(frame, 'definitions') ??
          checkChoice('§11.61', action.feature, open) ??
          checkChoice('§11.12', action.class, otherClasses(pieceById(open, action.feature)))
        );
      },
      effect(_game, action, referee, frame) {
        setClass(referee, action.feature, action.class);
        frame.defined.push(action.feature);
        spend(frame, 'definitions');
      },
    },
    pass,
  },
  resolve: leaveFrame,
};
