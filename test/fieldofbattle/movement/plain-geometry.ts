import { offset } from './drill.js';

/* Units and town sections as four corners, by plain trigonometry. */

/** Clockwise from the front left, drawn in by `inset`. */
export function cornersOf({ at, facing, width, depth }, inset = 0) {
  const [side, front, back] = [width / 2 - inset, -inset, inset - depth];
  return [
    [front, -side],
    [front, side],
    [back, side],
    [back, -side],
  ].map(([ahead, right]) => offset(at, facing, ahead, right));
}

export const middleOf = ({ at, facing, depth }) => offset(at, facing, -depth / 2);
export const tailOf = ({ at, facing, depth }) => offset(at, facing, -depth);

/** How a unit that filled a town section would stand. */
export const stanceOf = ({ at, facing = 0, width, depth }) => ({
  at: offset(at, facing, depth / 2),
  facing,
  width,
  depth,
});

/** How far a point is from the nearest part of a unit. */
export function distanceFrom(stance, point) {
  const [middle, angle] = [middleOf(stance), (stance.facing * Math.PI) / 180];
  const [x, y] = [point.x - middle.x, point.y - middle.y];
  const ahead = Math.abs(x * Math.sin(angle) - y * Math.cos(angle)) - stance.depth / 2;
  const aside = Math.abs(x * Math.cos(angle) + y * Math.sin(angle)) - stance.width / 2;
  return Math.hypot(Math.max(0, ahead), Math.max(0, aside));
}

const turnOf = (a, b, c) => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);

/** Whether two units overlap by more than rounding allows: no side of either has the other beyond it. */
export function overlap(one, other) {
  const [a, b] = [cornersOf(one, 1 / 30), cornersOf(other, 1 / 30)];
  const parts = (own, theirs) =>
    own.some((corner, index) =>
      theirs.every((point) => turnOf(corner, own[(index + 1) % 4], point) <= 0),
    );
  return !parts(a, b) && !parts(b, a);
}

/** Whether a point is inside an outline: a line due east of it crosses an odd number of sides. */
export function isWithin(outline, { x, y }) {
  const crossed = outline.filter((a, index) => {
    const b = outline[(index + 1) % outline.length];
    return a.y > y !== b.y > y && x < a.x + ((y - a.y) / (b.y - a.y)) * (b.x - a.x);
  });
  return crossed.length % 2 === 1;
}
