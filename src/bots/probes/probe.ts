import { required } from '../../core/errors.js';
import { distance, type Point } from '../../core/plane.js';
import { createRandom } from '../../core/random.js';
import type { BaseAction } from '../../core/ruleset.js';
import type { Bot, BotKit, Situation } from '../bot.js';
import { sceneBot } from '../scene/drafting.js';
import { plainChoice } from '../scene/plain.js';
import { Reading, type Order, type Placed } from '../scene/reading.js';
import { NEXT_DOOR } from '../scene/ways.js';
import { best } from '../scoring.js';
import type { Habit } from './habits.js';

/** A gain in distance that is only rounding. */
const TRIFLE = 1e-6;

/** One decision of a probe. */
class Probing {
  private readonly orders: readonly Order[];

  constructor(
    private readonly situation: Situation,
    private readonly reading: Reading,
    private readonly heuristic: Bot,
  ) {
    this.orders = situation.actions.map((action) => reading.orderOf(action));
  }

  /** The move that gains most ground. Those in front go first, and so make room for the rest. */
  private approach(goals: readonly Point[], moves: readonly Order[]): BaseAction | undefined {
    const { situation, reading } = this;
    const byPiece = new Map<Placed, Order[]>();
    for (const move of moves) {
      const [actor] = move.actors;
      if (actor && !byPiece.get(actor)?.push(move)) byPiece.set(actor, [move]);
    }
    const random = createRandom(situation.seed);
    const pieces = [...byPiece].map(([{ at }, own]) => ({ gap: reading.walk(goals, at), own }));
    for (const { gap, own } of random.shuffled(pieces).sort((a, b) => a.gap - b.gap)) {
      const gainOf = (move: Order) => {
        const end = reading.endOf(move, situation);
        return end ? gap - reading.walk(goals, end) : 0;
      };
      const move = best(random.shuffled(own), gainOf, TRIFLE);
      if (move) return move.action;
    }
    return undefined;
  }

  /** The heuristic's choice, when it is shown only some orders. It may yet answer with another. */
  private advice(orders: readonly Order[]): Order {
    const actions = orders.map(({ action }) => action);
    return this.reading.orderOf(this.heuristic.choose({ ...this.situation, actions }));
  }

  /** The way to decline stays among the choices, since a heuristic may count on it. */
  private attack(): BaseAction | undefined {
    const attacks = this.orders.filter(({ isAttack }) => isAttack);
    if (attacks.length === 0) return undefined;
    const advice = this.advice(this.orders.filter(({ isAttack, isBare }) => isAttack || isBare));
    if (advice.isAttack) return advice.action;
    const most = attacks.reduce((count, { actors }) => Math.max(count, actors.length), 0);
    return plainChoice(this.situation, attacks, ({ actors }) => actors.length === most);
  }

  /** Leaves the choice among what is allowed to others. Where nothing is, the rules force its hand. */
  private defer(isAllowed: (order: Order) => boolean): BaseAction {
    const allowed = this.orders.filter(isAllowed);
    const open = allowed.length > 0 ? allowed : this.orders;
    const advice = open.length > 1 ? this.advice(open) : required(open[0]);
    if (allowed.length === 0 || isAllowed(advice)) return advice.action;
    // A heuristic that wants what it cannot have is content to do nothing.
    return plainChoice(this.situation, open, ({ isBare }) => isBare);
  }

  /** In many games, a piece that comes up next to an enemy must attack. */
  private picksFight({ isAttack, isMove, actors: [actor], to }: Order): boolean {
    const { enemies, scene } = this.reading;
    if (isAttack || !isMove || !actor || !to || scene.table) return isAttack;
    const isInContact = (spot: Point) => enemies.some(({ at }) => distance(at, spot) < NEXT_DOOR);
    return isInContact(to) && !isInContact(actor.at);
  }

  choose({ moves, attacks }: Habit): BaseAction {
    const attack = attacks === 'always' ? this.attack() : undefined;
    if (attack) return attack;
    if (typeof moves === 'function') {
      const all = this.orders.filter(({ isMove }) => isMove);
      const move = all.length > 0 && this.approach(moves(this.reading), all);
      if (move) return move;
    }
    return this.defer(
      (order) => !(order.isMove && moves) && !(attacks === 'never' && this.picksFight(order)),
    );
  }
}

/** Why a probe cannot play a game. */
export const lacksScene = (probe: string, ruleset: string): string =>
  `"${probe}" plays by the scene, and the ruleset "${ruleset}" has none. Give it a scene, or use search, random or a bot of your own.`;

/** A bot with one fixed habit, which plays any game that has a scene. */
export function probeOf(name: string, habit: Habit, kitIn: (situation: Situation) => BotKit): Bot {
  return {
    name,
    choose(situation) {
      const { ruleset, view, actions } = situation;
      const kit = kitIn(situation);
      if (!kit.scene) throw new Error(lacksScene(name, ruleset.id));
      const first = required(actions[0], 'a legal action');
      if (actions.length === 1) return first;
      const reading = new Reading(kit.scene(view), first.player);
      return new Probing(situation, reading, kit.heuristic ?? sceneBot(kit.scene)).choose(habit);
    },
  };
}
