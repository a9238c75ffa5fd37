import { memoized } from '../../core/cache.js';
import { distance, type Point } from '../../core/plane.js';
import { required } from '../../core/errors.js';
import { createRandom } from '../../core/random.js';
import type { BaseAction, BaseView } from '../../core/ruleset.js';
import type { Scene } from '../../core/scene.js';
import type { Bot, Situation } from '../bot.js';
import { best, total } from '../scoring.js';
import { Forces, placesOf, reaches, type Force } from './forces.js';
import { plainChoice } from './plain.js';
import { Reading, type Order } from './reading.js';
import { surveyOf } from './survey.js';
import { gapTo, NEXT_DOOR } from './ways.js';

/** Each move on an open table takes a preview, so only some are looked at. */
const MOST_MEASURED = 16;

/** The gain for which a piece is moved. */
const WORTHWHILE = 0.005;

/** How many pieces can be expected to join in one attack. */
const MOST_JOINING = 4;

/** An order that puts a piece somewhere. One that is not on the board yet has no `force`. */
interface Going {
  readonly order: Order;
  readonly force: Force | undefined;
  readonly end: Point;
}

/** The orders of one decision, each with what it seems to gain. */
export class Drafting {
  readonly orders: readonly Order[];
  readonly forces: Forces;
  private readonly goings: readonly Going[];
  private readonly front: readonly Point[];
  /** For each enemy, the pieces that could attack it, from where they are or after a move. */
  private readonly joiners = new Map<Force, Force[]>();

  constructor(
    private readonly situation: Situation,
    reading: Reading,
    isAttackSafe: boolean,
  ) {
    const forces = (this.forces = new Forces(reading, isAttackSafe));
    this.orders = situation.actions.map((action) => reading.orderOf(action));
    this.front = forces.front();
    let going = this.orders.filter(({ isMove, isAttack, to }) => isMove || (to && !isAttack));
    if (reading.scene.table) {
      going = createRandom(situation.seed).shuffled(going).slice(0, MOST_MEASURED);
    }
    this.goings = going.flatMap((order) => {
      const [end, [actor]] = [reading.endOf(order, situation), order.actors];
      return end ? { order, force: actor && forces.forceOf(actor), end: forces.inCells(end) } : [];
    });
    for (const enemy of forces.enemies) {
      const able = new Set(forces.own.filter((force) => reaches(force, enemy)));
      for (const { force, end } of this.goings) {
        if (force && reaches(force, enemy, end)) able.add(force);
      }
      this.joiners.set(enemy, [...able].sort((a, b) => b.attack - a.attack).slice(0, MOST_JOINING));
    }
  }

  /** A piece's share in the attack that it could make from a spot, if its friends joined in. */
  private contact(force: Force, spot: Point): number {
    const targets = this.forces.enemies.filter((enemy) => reaches(force, enemy, spot));
    if (targets.length === 0) return 0;
    const neighbours = targets.filter(({ at }) => distance(at, spot) < NEXT_DOOR).length;
    const worths = targets.map((enemy) => {
      const others = (this.joiners.get(enemy) ?? []).filter((other) => other !== force);
      const strength = force.attack + total(others, ({ attack }) => attack);
      const worth = this.forces.prospect(strength / Math.max(1, neighbours), enemy);
      const share = worth > 0 ? (worth * force.attack) / strength : neighbours && worth;
      return share + this.forces.encircling(force, spot, enemy);
    });
    return Math.max(...worths);
  }

  /** Gives a function that says what each spot is worth to a piece, while the rest stand still. */
  private appraiserOf(piece: Force | undefined): (spot: Point) => number {
    const { forces, front } = this;
    const force = piece ?? forces.own[0] ?? { at: { x: 0, y: 0 }, attack: 1, defence: 1, reach: 1 };
    const ours = placesOf(forces.own.filter((other) => other !== piece));
    const theirs = placesOf(forces.enemies);
    const races = forces.objectives.map((at) => {
      return { at, ourGap: forces.gapOf(ours, at), theirGap: forces.gapOf(theirs, at) };
    });
    return (spot) =>
      total(races, ({ at, ourGap, theirGap }) =>
        forces.hold(Math.min(ourGap, forces.walk([at], spot)), theirGap),
      ) +
      forces.post(force, spot, front) +
      this.contact(force, spot);
  }

  /** The moves and placings, best first. */
  rankedMoves(): { order: Order; gain: number; isPlacing: boolean }[] {
    const appraiserOf = memoized((force: Force | undefined) => this.appraiserOf(force));
    const present = memoized((force: Force) => appraiserOf(force)(force.at));
    const gains = this.goings.map(({ order, force, end }) => {
      const gain = appraiserOf(force)(end) - (force ? present(force) : 0);
      return { order, gain, isPlacing: !force };
    });
    return gains.sort((a, b) => b.gain - a.gain);
  }

  /** An attack's ratio of strengths. If it names no attacker, all in reach are taken to join in. */
  oddsOf({ actors, targets }: Order): number {
    const { forces } = this;
    const defenders = targets.map((placed) => forces.forceOf(placed));
    const attackers =
      actors.length > 0
        ? actors.map((placed) => forces.forceOf(placed))
        : forces.own.filter((force) => defenders.some((enemy) => reaches(force, enemy)));
    const defence = total(defenders, (force) => force.defence);
    const odds = total(attackers, (force) => force.attack) / Math.max(1, defence);
    const isFromAfar = attackers.every(({ at }) => gapTo(placesOf(defenders), at) > 1.5);
    return isFromAfar ? Math.max(1, odds) : odds;
  }

  /** It attacks at even odds or better, or at any if that is safe, brings on what it can, and moves while that gains anything. */
  choose(): BaseAction {
    const attacks = this.orders.filter(({ isAttack, isMove }) => isAttack && !isMove);
    const attack = best(attacks, (order) => this.oddsOf(order));
    if (attack && (this.forces.isAttackSafe || this.oddsOf(attack) >= 1)) return attack.action;
    const moves = this.rankedMoves();
    const move = moves.find(({ gain, isPlacing }) => isPlacing || gain > WORTHWHILE);
    if (move) return move.order.action;
    const rest = this.orders.filter(({ isMove, isAttack }) => !isMove && !isAttack);
    const forced = rest.length === 0 ? (attack ?? moves[0]?.order) : undefined;
    if (forced) return forced.action;
    return plainChoice(
      this.situation,
      rest.length > 0 ? rest : this.orders,
      ({ isBare }) => isBare,
    );
  }
}

/** A bot that plays by rules of thumb from the scene alone. */
export function sceneBot(scene: (view: BaseView) => Scene): Bot {
  return {
    name: 'scene',
    choose(situation) {
      const first = required(situation.actions[0], 'a legal action');
      if (situation.actions.length === 1) return first;
      const reading = new Reading(scene(situation.view), first.player);
      const { isAttackSafe } = surveyOf(situation.ruleset)(scene);
      return new Drafting(situation, reading, isAttackSafe).choose();
    },
  };
}
