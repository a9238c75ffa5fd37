import { required } from '../../core/errors.js';
import { changesFrom } from '../../core/json.js';
import { createRandom } from '../../core/random.js';
import type { BaseAction } from '../../core/ruleset.js';
import type { Bot, Guide, Planning, SecondLook, Situation } from '../bot.js';
import { best } from '../scoring.js';
import type { Budget } from './budget.js';
import { inTrialOrder, isSameAction } from './candidates.js';
import { PlanTrials, type Plan } from './plans.js';
import { FINALISTS, secondLook, type Finalist } from './second-look.js';

/** The share of the budget that goes to changes anywhere, before the piece to move next has the rest. */
const EXPLORING = 0.5;

/** The share of the budget that is kept for a second look, if the guide asks for one. */
const SECOND_LOOK = 0.8;

/** A gain that is only rounding. */
const TRIFLE = 1e-9;

function unitOf(action: BaseAction): string | undefined {
  return 'unit' in action && typeof action.unit === 'string' ? action.unit : undefined;
}

/** The best plan so far, and the changes that may yet better it. */
class Evolution {
  private readonly trials: PlanTrials;
  private readonly bot: Bot;
  private readonly planning: Planning;
  private readonly actorOf: (action: BaseAction) => string | undefined;
  /** The legal actions, in the order in which to try them. */
  private readonly changes: readonly BaseAction[];
  /** The changes that have been tried, and the pieces that have been tried without orders. */
  private readonly tried = new Set<BaseAction | string>();
  /** What the new order of each piece has gained. */
  private readonly gains = new Map<string | undefined, number>();
  /** The plans of the guide's bot and of its scripts. */
  private readonly drafts: Plan[];
  private readonly considered: Plan[] = [];
  private plan: Plan;

  constructor(
    private readonly situation: Situation,
    guide: Guide,
    private readonly budget: Budget,
  ) {
    const { ruleset, view, actions, seed } = situation;
    this.bot = required(guide.bot, 'a bot to draft plans');
    this.planning = guide.planning ?? {};
    this.actorOf = this.planning.actorOf ?? unitOf;
    this.trials = new PlanTrials(situation, guide);
    this.plan = this.trials.completed([], this.bot);
    this.drafts = [this.plan];
    const shortlist = guide.shortlist?.(this.trials.guess, actions, ruleset) ?? [];
    const worthy = actions.filter((action) => this.planning.isWorthTrying?.(action, view) ?? true);
    this.changes = inTrialOrder(worthy, undefined, shortlist, createRandom(`order:${seed}`));
  }

  get iterations(): number {
    return this.trials.iterations;
  }

  get spent(): number {
    return this.budget(this.iterations);
  }

  /** The action to take now: the change that gained most, or else the first in the plan. */
  get next(): BaseAction {
    const { orders, last } = this.plan;
    const firsts = orders.filter((order) => this.tried.has(order));
    const gainOf = (order: BaseAction) => this.gains.get(this.actorOf(order)) ?? 0;
    return required(best(firsts, gainOf, 0) ?? orders[0] ?? last, 'a planned action');
  }

  /** The plans for a second look, with the one to beat first. No two begin with the same action. */
  finalists({
    finalists = FINALISTS,
    entrants: most = finalists,
    trustsBot,
  }: SecondLook): Finalist[] {
    const runnersUp = [...this.considered].sort((a, b) => b.worth - a.worth);
    const all = [...this.drafts, ...runnersUp].flatMap((plan): Finalist | [] => {
      const next = plan.orders[0] ?? plan.last;
      return next ? { plan, next } : [];
    });
    all.splice(trustsBot ? 1 : 0, 0, { plan: this.plan, next: this.next });

    const chosen: Finalist[] = [];
    for (const one of all) {
      const isKnown = ({ plan, next }: Finalist) =>
        plan === one.plan || isSameAction(next, one.next);
      if (chosen.length < most && !chosen.some(isKnown)) chosen.push(one);
    }
    return chosen;
  }

  private consider(plan: Plan, actor?: string): void {
    this.considered.push(plan);
    const gain = plan.worth - this.plan.worth;
    const isEmpty = plan.orders.length === 0 && !plan.last;
    if (isEmpty || gain <= (this.planning.margin ?? TRIFLE)) return;
    if (actor === undefined) this.gains.clear();
    else this.gains.set(actor, (this.gains.get(actor) ?? 0) + gain);
    this.plan = plan;
  }

  /** Takes the best script's plan, and then lets each group follow whichever script serves it best. */
  mixScripts(): void {
    const { drafts } = this;
    for (const script of this.planning.scripts ?? []) {
      if (this.spent >= (this.planning.draftingShare ?? 1)) break;
      drafts.push(this.trials.completed([], script));
      this.consider(required(drafts.at(-1)));
    }
    const { groupOf = this.actorOf } = this.planning;
    const groupIn = (order: BaseAction) => groupOf(order, this.situation.view);
    for (const group of new Set(drafts.flatMap(({ orders }) => orders.map(groupIn)))) {
      for (const draft of drafts) {
        if (group === undefined || this.spent >= EXPLORING) break;
        const { orders, last } = this.plan;
        const isMember = (order: BaseAction) => groupIn(order) === group;
        const [now, theirs] = [orders.filter(isMember), draft.orders.filter(isMember)];
        if (changesFrom(now, theirs) === '') continue;
        const others = orders.filter((order) => !now.includes(order));
        this.consider(this.trials.tried({ orders: [...theirs, ...others], last }, this.bot));
      }
    }
  }

  /** Puts an action first, in place of its piece's orders. One that moves no piece begins a new plan. */
  private change(action: BaseAction): void {
    this.tried.add(action);
    const { orders, last } = this.plan;
    const [actor, first] = [this.actorOf(action), orders[0] ?? last];
    if (first && isSameAction(action, first)) return;
    if (actor === undefined) return void this.consider(this.trials.completed([action], this.bot));
    const others = orders.filter((order) => this.actorOf(order) !== actor);
    this.consider(this.trials.tried({ orders: [action, ...others], last }, this.bot), actor);
  }

  private standFast(actor: string): void {
    this.tried.add(actor);
    const { orders, last } = this.plan;
    const others = orders.filter((order) => this.actorOf(order) !== actor);
    if (others.length === orders.length) return;
    this.consider(this.trials.tried({ orders: others, last }, this.bot), actor);
  }

  /** Tries one change. Gives `false` if none is left. */
  step(): boolean {
    const isNew = (action: BaseAction) => !this.tried.has(action);
    const actor = this.actorOf(this.next);
    if (actor !== undefined && !this.tried.has(actor)) {
      this.standFast(actor);
      return true;
    }
    const isSettling = this.spent >= EXPLORING && actor !== undefined;
    const isNext = (action: BaseAction) => isSettling && this.actorOf(action) === actor;
    const action =
      this.changes.find((one) => isNext(one) && isNew(one)) ?? this.changes.find(isNew);
    if (action) this.change(action);
    return action !== undefined;
  }
}

/**
 * Chooses by evolving a plan for the rest of the phase. It starts from what the guide's bot would do, and
 * keeps each change that ends in a better position. Only one action is taken, and the next decision
 * plans afresh, so that no choice depends on an earlier question.
 */
export function planFrom(situation: Situation, guide: Guide, budget: Budget): BaseAction {
  const look = guide.planning?.secondLook;
  const share = look ? 1 - (look.share ?? SECOND_LOOK) : 1;
  const evolution = new Evolution(situation, guide, (done) => budget(done) / share);
  evolution.mixScripts();
  while (evolution.spent < 1 && evolution.step());
  const rest: Budget = (done) => budget(evolution.iterations + done);
  const next = look
    ? secondLook(situation, guide, evolution.finalists(look), rest)
    : evolution.next;
  return situation.actions.find((action) => isSameAction(action, next)) ?? next;
}
