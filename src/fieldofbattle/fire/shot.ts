import { readOnce } from '../../core/dice/enumerated.js';
import { shifted, type OpposedRoll } from '../../core/dice/ladder.js';
import {
  fireDie,
  fireResult,
  rangesMissed,
  strayShift,
  type FireFacts,
} from '../arithmetic/fire.js';
import { contest, contestOf, roll, type Advantages } from '../contests.js';
import { bearingTo } from '../geometry/bearings.js';
import { boxOf } from '../geometry/boxes.js';
import { along } from '../geometry/points.js';
import { amendmentOf, fightFacts } from '../house-rules.js';
import { disorder, endanger, loseIntegrity, unitIn } from '../losses.js';
import type { Frame } from '../model/frames.js';
import type { FrameOf, GameDraft, Lookups, Referee, Refusal } from '../model/game.js';
import type { Player } from '../model/names.js';
import type { Unit } from '../model/pieces.js';
import type { FireOutcome } from '../model/previews.js';
import { fallBack } from '../movement/forced.js';
import { rout } from '../movement/rout.js';
import { refuse } from '../refusals.js';
import { enemiesTouching } from '../table/contact.js';
import { fighterOf } from '../table/facts.js';
import {
  firerOf,
  lineOfFire,
  rangeTo,
  whyUnready,
  type Firer,
  type LineOfFire,
} from './line-of-fire.js';

/** A shot that may be taken. The target stands where it will be hit. */
export interface Shot {
  readonly firer: Firer;
  readonly target: Unit;
  readonly line: LineOfFire;
  /** The table that it was measured on. */
  readonly table: Lookups;
}

/** §5.1 The shot of a player's unit at a target, or why there is none. */
export function shotAt(lookups: Lookups, player: Player, id: string, target: Unit): Shot | Refusal {
  const unit = lookups.own(player, id);
  if (!unit) return refuse('unknown-unit', '§5.1', { unit: id });
  const firer = firerOf(lookups, unit);
  if (!firer) return whyUnready(lookups, unit);
  const line = lineOfFire(lookups, firer, target);
  if (typeof line !== 'string') return { firer, target, line, table: lookups };
  if (line === 'cannot-fire') return refuse(line, '§5.1', { unit: id });
  if (line !== 'out-of-range') return refuse(line, '§5.11', { unit: id, target: target.id });
  const range = rangeTo(lookups, firer, target);
  const ranges = rangesMissed(firer.weapon, unit, range, lookups.rules.scale);
  return refuse(line, '§5.12', { unit: id, target: target.id, ...ranges });
}

const accumulates = (lookups: Lookups, unit: Unit): boolean =>
  lookups.hooks.accumulates.every((adds) => adds(lookups, unit));

/** §5.11 The hits that a unit's fire would add to. It never adds to its own. */
export function spareHitsFor({ state }: Lookups, unit: string, target: string): number {
  const spare = state.spareHits.find((one) => one.target === target);
  return spare && !spare.firers.includes(unit) ? spare.hits : 0;
}

/** What house rules do to the die of a shot. */
export function fireAmendment(
  lookups: Lookups,
  unit: Unit,
  target: Unit,
  { range, aspect }: Pick<LineOfFire, 'range' | 'aspect'>,
) {
  return amendmentOf(lookups, () => ({
    kind: 'fire',
    ...fightFacts(lookups, unit, target),
    range,
    aspect,
  }));
}

export function factsOf(
  lookups: Lookups,
  { firer: { unit, weapon }, target, line }: Shot,
): FireFacts {
  return {
    firer: fighterOf(lookups, unit),
    target: fighterOf(lookups, target, line.spot, unit),
    weapon,
    range: line.range,
    aspect: line.aspect,
    firstShot: !unit.hasFired,
    spareHits: accumulates(lookups, unit) ? spareHitsFor(lookups, unit.id, target.id) : 0,
    amendment: fireAmendment(lookups, unit, target, line),
  };
}

/** The rolls of a shot, the last first: at friends who are in the way, at the target, of a rocket. */
export function framesOf(lookups: Lookups, shot: Shot): Frame[] {
  const { firer, target, line } = shot;
  const { id: unit, player } = firer.unit;
  const facts = factsOf(lookups, shot);
  const modified = fireDie(lookups.rules.sheet, facts);
  const at = (victim: Unit, shift: number): FrameOf<'shot'> => ({
    kind: 'shot',
    ...contestOf(player),
    unit,
    target: victim.id,
    die: facts.firer.combatDie,
    shift,
    away: bearingTo(line.from, boxOf(victim)),
    accumulates: accumulates(lookups, firer.unit),
    stray: victim !== target,
  });
  const frames: Frame[] = enemiesTouching(lookups, target)
    .filter(({ id }) => id !== unit)
    .map((friend) => at(friend, strayShift(modified)));
  frames.push(at(target, modified.shift));
  if (firer.weapon.rocket) {
    const centre = boxOf(target);
    const from = firer.unit.at;
    const to = along(from, { x: centre.x - from.x, y: centre.y - from.y }, 1);
    frames.push({ kind: 'rocket', player, unit, from, to });
  }
  return frames;
}

/** §5.1 Fixes a shot's modifiers and marks the firer. The dice follow when it comes up on the stack. */
export function discharge(game: GameDraft, lookups: Lookups, shot: Shot): void {
  const frames = framesOf(lookups, shot);
  const { unit, weapon } = shot.firer;
  const reload = game.reloads.indexOf(unit.id);
  if (reload >= 0) game.reloads.splice(reload, 1);
  const draft = unitIn(game, unit.id);
  draft.fireMarkers += (weapon.rocket ? 2 : 1) - (reload >= 0 ? 1 : 0);
  draft.hasFired = true;
  endanger(game, shot.target);
  game.stack.push(...(frames as typeof game.stack));
}

function keepSpareHits(
  { game }: Referee,
  { unit, target }: FrameOf<'shot'>,
  added: boolean,
  hits: number,
) {
  const index = game.spareHits.findIndex((one) => one.target === target);
  const [earlier] = index < 0 ? [] : game.spareHits.splice(index, 1);
  const firers = added && earlier ? [...earlier.firers, unit] : [unit];
  if (hits > 0) game.spareHits.push({ target, hits, firers });
}

/** §5.16 The firer's die and the target's. The Defense Die against a stray shot is the firing side's own. */
export function shotDice(lookups: Lookups, frame: FrameOf<'shot'>, [own, enemy]: Advantages) {
  const [onFire, onDefense] = frame.stray ? [enemy, own] : [own, enemy];
  const bonus = onFire ? (lookups.rules.sheet.fire.circumstances['tactical-advantage'] ?? 0) : 0;
  return [
    shifted(frame.die, frame.shift + bonus),
    shifted(lookups.unit(frame.target).defenseDie, Number(onDefense)),
  ] as const;
}

const spareHitsOf = (lookups: Lookups, frame: FrameOf<'shot'>): number =>
  frame.accumulates ? spareHitsFor(lookups, frame.unit, frame.target) : 0;

/** §5.16, §7.2 All that follows from a shot's dice, before the target tries to give way. */
export function shotResult(lookups: Lookups, frame: FrameOf<'shot'>, thrown: OpposedRoll) {
  const fighter = fighterOf(lookups, lookups.unit(frame.target));
  const result: FireOutcome = fireResult(fighter, spareHitsOf(lookups, frame), thrown);
  const incidents = lookups.hooks.afterShot
    .filter(({ follows }) => !frame.stray && follows(lookups, thrown))
    .map(({ card }) => card);
  return incidents.length > 0 ? { ...result, incidents } : result;
}

/** §5.16 Carries out the result of a shot. */
export function takeFire(referee: Referee, frame: FrameOf<'shot'>, result: FireOutcome): void {
  const { player, unit, target, away } = frame;
  const { hits, integrityLost, spareHits, effect, distance, incidents } = result;
  const lookups = referee.lookups();
  const wasAdded = spareHitsOf(lookups, frame) > 0;
  referee.emit?.({ type: 'fired', player, unit, target, hits });
  if (frame.stray) endanger(referee.game, lookups.unit(target));
  for (const { card, befall } of lookups.hooks.afterShot) {
    if (incidents?.includes(card)) befall(referee, unit);
  }
  if (hits > 0 && frame.accumulates) keepSpareHits(referee, frame, wasAdded, spareHits);

  if (!loseIntegrity(referee, target, integrityLost, 'fire')) return;
  if (effect === 'disordered') disorder(referee, target);
  if (effect === 'falls-back') fallBack(referee, target, away, distance);
  if (effect === 'routs') rout(referee, target, away, distance);
}

/** §5.16 */
export const shot = contest<'shot'>((referee, frame, played) => {
  const lookups = referee.before;
  if (!lookups.find(frame.target)) return;
  const pair = shotDice(lookups, frame, played);
  const result = readOnce(referee.dice, (dice) =>
    shotResult(
      lookups,
      frame,
      roll({ dice, emit: referee.emit }, 'fire', frame.player, frame.unit, pair),
    ),
  );
  takeFire(referee, frame, result);
});
