import { readOnce } from '../../core/dice/enumerated.js';
import { shifted, type OpposedRoll } from '../../core/dice/ladder.js';
import { required } from '../../core/errors.js';
import { fireDie, fireResult, strayShift, type FireFacts } from '../arithmetic/fire.js';
import { contest, contestOf, roll, type Advantages } from '../contests.js';
import { bearingTo } from '../geometry/bearings.js';
import { boxOf } from '../geometry/boxes.js';
import { along } from '../geometry/points.js';
import { disorder, endanger, loseIntegrity, unitIn } from '../losses.js';
import type { Frame } from '../model/frames.js';
import type { Pending, Refusal, Survey, Umpire } from '../model/game.js';
import type { Player } from '../model/names.js';
import type { Unit } from '../model/pieces.js';
import type { FireOutcome } from '../model/previews.js';
import { fallBack } from '../movement/forced.js';
import { rout } from '../movement/rout.js';
import { refuse } from '../refusals.js';
import { enemiesTouching } from '../table/contact.js';
import { fighterOf } from '../table/facts.js';
import { checkLoaded, firerOf, lineOfFire, type Firer, type LineOfFire } from './line-of-fire.js';

/** A shot that may be taken. The target stands where it will be hit. */
export interface Shot {
  readonly firer: Firer;
  readonly target: Unit;
  readonly line: LineOfFire;
  /** The table that it was measured on. */
  readonly table: Survey;
}

/** §5.1 The shot of a player's unit at a target, or why there is none. */
export function shotAt(survey: Survey, player: Player, id: string, target: Unit): Shot | Refusal {
  const unit = survey.own(player, id);
  if (!unit) return refuse('unknown-unit', '§5.1', { unit: id });
  const firer = firerOf(survey, unit);
  if (!firer) return required(checkLoaded(survey, unit));
  const line = lineOfFire(survey, firer, target);
  if (typeof line !== 'string') return { firer, target, line, table: survey };
  return refuse(line, line === 'out-of-range' ? '§5.12' : '§5.11', { unit: id, target: target.id });
}

const accumulates = (survey: Survey, unit: Unit): boolean =>
  survey.hooks.accumulates.every((adds) => adds(survey, unit));

/** §5.11 The hits that a unit's fire would add to. It never adds to its own. */
function spareHitsFor({ state }: Survey, unit: string, target: string): number {
  const spare = state.spareHits.find((one) => one.target === target);
  return spare && !spare.firers.includes(unit) ? spare.hits : 0;
}

export function factsOf(
  survey: Survey,
  { firer: { unit, weapon }, target, line }: Shot,
): FireFacts {
  return {
    firer: fighterOf(survey, unit),
    target: fighterOf(survey, target, line.spot, unit),
    weapon,
    range: line.range,
    aspect: line.aspect,
    firstShot: !unit.hasFired,
    spareHits: accumulates(survey, unit) ? spareHitsFor(survey, unit.id, target.id) : 0,
  };
}

/** The rolls of a shot, the last first: at friends who are in the way, at the target, of a rocket. */
export function framesOf(survey: Survey, shot: Shot): Frame[] {
  const { firer, target, line } = shot;
  const { id: unit, player } = firer.unit;
  const facts = factsOf(survey, shot);
  const modified = fireDie(survey.rules.sheet, facts);
  const at = (victim: Unit, shift: number): Pending<'shot'> => ({
    kind: 'shot',
    ...contestOf(player),
    unit,
    target: victim.id,
    die: facts.firer.combatDie,
    shift,
    away: bearingTo(line.from, boxOf(victim)),
    accumulates: accumulates(survey, firer.unit),
    stray: victim !== target,
  });
  const frames: Frame[] = enemiesTouching(survey, target)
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
export function discharge({ game }: Umpire, survey: Survey, shot: Shot): void {
  const frames = framesOf(survey, shot);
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
  { game }: Umpire,
  { unit, target }: Pending<'shot'>,
  added: boolean,
  hits: number,
) {
  const index = game.spareHits.findIndex((one) => one.target === target);
  const [earlier] = index < 0 ? [] : game.spareHits.splice(index, 1);
  const firers = added && earlier ? [...earlier.firers, unit] : [unit];
  if (hits > 0) game.spareHits.push({ target, hits, firers });
}

/** §5.16 The firer's die and the target's. The Defense Die against a stray shot is the firing side's own. */
export function shotDice(survey: Survey, frame: Pending<'shot'>, [own, enemy]: Advantages) {
  const [onFire, onDefense] = frame.stray ? [enemy, own] : [own, enemy];
  const bonus = onFire ? (survey.rules.sheet.fire.circumstances['tactical-advantage'] ?? 0) : 0;
  return [
    shifted(frame.die, frame.shift + bonus),
    shifted(survey.unit(frame.target).defenseDie, Number(onDefense)),
  ] as const;
}

const spareHitsOf = (survey: Survey, frame: Pending<'shot'>): number =>
  frame.accumulates ? spareHitsFor(survey, frame.unit, frame.target) : 0;

/** §5.16, §7.2 All that follows from a shot's dice, before the target tries to give way. */
export function shotResult(survey: Survey, frame: Pending<'shot'>, thrown: OpposedRoll) {
  const fighter = fighterOf(survey, survey.unit(frame.target));
  const result: FireOutcome = fireResult(fighter, spareHitsOf(survey, frame), thrown);
  const incidents = survey.hooks.afterShot
    .filter(({ follows }) => !frame.stray && follows(survey, thrown))
    .map(({ card }) => card);
  return incidents.length > 0 ? { ...result, incidents } : result;
}

/** §5.16 Carries out the result of a shot. */
export function takeFire(umpire: Umpire, frame: Pending<'shot'>, result: FireOutcome): void {
  const { player, unit, target, away } = frame;
  const { hits, integrityLost, spareHits, effect, distance, incidents } = result;
  const survey = umpire.survey();
  const wasAdded = spareHitsOf(survey, frame) > 0;
  umpire.emit?.({ type: 'fired', player, unit, target, hits });
  if (frame.stray) endanger(umpire.game, survey.unit(target));
  for (const { card, befall } of survey.hooks.afterShot) {
    if (incidents?.includes(card)) befall(umpire, unit);
  }
  if (hits > 0 && frame.accumulates) keepSpareHits(umpire, frame, wasAdded, spareHits);

  if (!loseIntegrity(umpire, target, integrityLost, 'fire')) return;
  if (effect === 'disordered') disorder(umpire, target);
  if (effect === 'falls-back') fallBack(umpire, target, away, distance);
  if (effect === 'routs') rout(umpire, target, away, distance);
}

/** §5.16 */
export const shot = contest<'shot'>((umpire, frame, played) => {
  const survey = umpire.survey();
  if (!survey.find(frame.target)) return;
  const pair = shotDice(survey, frame, played);
  const result = readOnce(umpire.dice, (dice) =>
    shotResult(survey, frame, roll({ ...umpire, dice }, 'fire', frame.player, frame.unit, pair)),
  );
  takeFire(umpire, frame, result);
});
